// Lets `npm test` and `npm run demo` work on a fresh clone: installs the dependencies unless they match the lockfile.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const packagesIn = (file) => JSON.parse(readFileSync(file, "utf8")).packages;
const INSTALLED = "node_modules/.package-lock.json";

const installed = existsSync(INSTALLED) ? packagesIn(INSTALLED) : {};
const isCurrent = Object.entries(packagesIn("package-lock.json")).every(
  ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
);
if (!isCurrent) execSync("npm ci --include=dev --no-audit --no-fund --loglevel=error", { stdio: "inherit" });
