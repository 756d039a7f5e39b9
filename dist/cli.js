#!/usr/bin/env node
require("./index.js").cli("1.1.0");
