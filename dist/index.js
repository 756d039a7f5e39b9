Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
// src/hosts/main.ts
function action(name, version) {
	return require_core.runProcess(async (system) => (await Promise.resolve().then(() => require("./core.js")).then((n) => (n.init_run$2(), n.run_exports$2))).runAction(name, version, system));
}
function cli(version) {
	return require_core.runProcess(async (system) => (await Promise.resolve().then(() => require("./core.js")).then((n) => (n.init_run$1(), n.run_exports$1))).runCli(process.argv.slice(2), version, system));
}
async function library(name, version, options) {
	return (await Promise.resolve().then(() => require("./core.js")).then((n) => (n.init_run(), n.run_exports))).runLibrary(name, version, options);
}
function init_main() {
	return (init_main = require_rolldown_runtime.__esmMin((() => {
		require_core.init_system();
	})))();
}
init_main();
exports.action = action;
exports.cli = cli;
exports.library = library;
