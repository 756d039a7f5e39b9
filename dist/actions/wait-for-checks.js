require("../index.js").action("wait-for-checks");
