require("../index.js").action("dispatch-and-watch");
