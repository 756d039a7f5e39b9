require("../index.js").action("audit");
