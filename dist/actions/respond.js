require("../index.js").action("respond", "1.2.0");
