require("../index.js").action("wait-for-copilot", "1.1.0");
