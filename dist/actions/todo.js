require("../index.js").action("todo", "1.1.0");
