require("../index.js").action("wait-for-checks", "1.1.0");
