require("../index.js").action("post-review");
