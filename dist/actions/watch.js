require("../index.js").action("watch", "1.1.0");
