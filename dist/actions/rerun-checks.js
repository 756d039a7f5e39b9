require("../index.js").action("rerun-checks", "1.2.0");
