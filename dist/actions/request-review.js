require("../index.js").action("request-review", "1.2.0");
