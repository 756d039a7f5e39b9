// Preloaded into a measured process, to print its peak resident memory in kilobytes.
process.on("exit", () => require("node:fs").writeSync(2, String(process.resourceUsage().maxRSS)));
