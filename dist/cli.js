#!/usr/bin/env node
require("./index.js").cli("1.2.0");
