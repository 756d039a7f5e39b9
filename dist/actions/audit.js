require("../index.js").action("audit", "1.1.0");
