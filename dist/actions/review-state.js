require("../index.js").action("review-state", "1.1.0");
