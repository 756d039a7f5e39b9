require("../index.js").action("watch", "1.2.0");
