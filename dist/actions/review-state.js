require("../index.js").action("review-state", "1.2.0");
