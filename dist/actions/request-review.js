require("../index.js").action("request-review", "1.1.0");
