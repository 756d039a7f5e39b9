require("../index.js").action("claim-review");
