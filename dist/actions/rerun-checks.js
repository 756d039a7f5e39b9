require("../index.js").action("rerun-checks", "1.1.0");
