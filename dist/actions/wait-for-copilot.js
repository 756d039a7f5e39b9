require("../index.js").action("wait-for-copilot");
