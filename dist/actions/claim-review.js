require("../index.js").action("claim-review", "1.1.0");
