require("../index.js").action("doctor", "1.1.0");
