require("../index.js").action("doctor", "1.2.0");
