require("../index.js").action("rerun-checks");
