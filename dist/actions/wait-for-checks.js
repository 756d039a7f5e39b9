require("../index.js").action("wait-for-checks", "1.2.0");
