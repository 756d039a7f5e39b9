require("../index.js").action("audit", "1.2.0");
