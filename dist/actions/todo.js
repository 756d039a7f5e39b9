require("../index.js").action("todo");
