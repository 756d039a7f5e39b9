require("../index.js").action("claim-review", "1.2.0");
