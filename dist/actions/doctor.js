require("../index.js").action("doctor");
