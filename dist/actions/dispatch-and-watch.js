require("../index.js").action("dispatch-and-watch", "1.1.0");
