require("../index.js").action("request-review");
