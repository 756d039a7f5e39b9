require("../index.js").action("wait-for-copilot", "1.2.0");
