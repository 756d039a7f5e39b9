require("../index.js").action("dispatch-and-watch", "1.2.0");
