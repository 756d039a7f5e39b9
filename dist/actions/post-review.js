require("../index.js").action("post-review", "1.1.0");
