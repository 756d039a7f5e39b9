require("../index.js").action("todo", "1.2.0");
