require("../index.js").action("post-review", "1.2.0");
