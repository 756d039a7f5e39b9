require("../index.js").action("watch");
