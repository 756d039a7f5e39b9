require("../index.js").action("respond", "1.1.0");
