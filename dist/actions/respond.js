require("../index.js").action("respond");
