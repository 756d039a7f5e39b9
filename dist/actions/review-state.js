require("../index.js").action("review-state");
