import fc from "fast-check";
import { expect, test } from "vitest";
import { diagnose, isInfrastructure } from "../../../src/verdict/logs/diagnose.ts";
import { logLines } from "../../../src/verdict/logs/log-lines.ts";
import { propertyRuns } from "../../harness.js";

const EXIT = "##[error]Process completed with exit code 1.";
const step = (script, ...output) => [`##[group]Run ${script}`, script, "##[endgroup]", ...output];
const stamped = (lines) => lines.map((line) => `2026-06-01T12:00:00.1234567Z ${line}\r\n`).join("");
const of = (lines, failedSteps = 1) => diagnose(logLines(stamped(lines)), failedSteps);
const ending = (...output) => of([...step("make", ...output, EXIT), "Post job cleanup.", "git version 2.50"]);

/** The cause, the line that shows it, and what the tool prints next. */
const FAULTS = [
  ["network", "npm error network aborted", "npm error A complete log of this run can be found in: debug.log"],
  ["network", "Error: connect ETIMEDOUT 192.0.2.1:443", "    at afterConnect (node:net:1)", "  errno: -110,", "}"],
  ["network", "fatal: unable to access 'https://example.com/a.git/': Could not resolve host: example.com"],
  ["network", "curl: (28) Operation timed out after 30001 milliseconds", "make: *** [fetch] Error 28"],
  ["network", "Error response from daemon: Get https://example.com/v2/: net/http: TLS handshake timeout"],
  [
    "network",
    "WARNING: Retrying (Retry(total=0)) after: Temporary failure in name resolution",
    "ERROR: No matching distribution found for x",
  ],
  ["network", "Err:1 http://example.com noble 503  Service Unavailable", "E: Unable to fetch some archives"],
  ["disk", "tar: cache.tzst: Cannot write: No space left on device"],
  [
    "memory",
    "FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory",
    " 1: 0xb8 node::Abort()",
  ],
  ["memory", "/tmp/a.sh: line 1:  2041 Killed  cargo build"],
  ["lock", "E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 1"],
  ["lock", "fatal: Unable to create '/w/.git/index.lock': File exists."],
  ["runner", "The runner has received a shutdown signal.", "##[error]The operation was canceled."],
];

const CODE = [
  "AssertionError: expected 3 to be 4",
  " FAIL  test/client.test.ts > retries on ECONNRESET",
  "Error: Test timed out in 5000ms.",
  "FAILED tests/test_io.py::test_disk - OSError: No space left on device",
  "--- FAIL: TestDial (0.01s)",
  "Tests: 1 failed, 20 passed, 21 total",
  "  2 failing",
  "not ok 3 - survives read ECONNRESET",
  "[ERROR] Tests run: 9, Failures: 1, Errors: 0",
  "src/a.ts(3,1): error TS2322: Type 'string' is not assignable",
  "TypeError: Cannot read properties of undefined (reading 'ECONNRESET')",
];

test.each(FAULTS)("a %s fault is quoted: %s", (cause, line, ...after) => {
  expect(ending("Tests: 0 failed, 3 passed", line, ...after)).toEqual({ cause, line });
});

test.each(CODE)("a failure of the code outranks any fault before or after it: %s", (line) => {
  for (const [, fault] of FAULTS) {
    expect(ending(fault, line)).toEqual({ cause: "code", line: line.trim() });
    expect(ending(line, fault)).toEqual({ cause: "code", line: line.trim() });
  }
});

test.each([
  ["a bare mention", ["handling timeout and ECONNRESET"]],
  ["the title of a passing test", ["✓ retries after read ECONNRESET", "Coverage is below 80%"]],
  ["a fault that a passing test printed", ["Error: read ECONNRESET", "✓ retries", "Coverage is below 80%"]],
  ["a warning", ["npm warn fetch: read ECONNRESET", "The licence header is missing"]],
  ["a fault that was retried", ["Error: socket hang up, retrying in 2s", "The licence header is missing"]],
  ["a fault before another error", ["Error: read ECONNRESET", "error: the lockfile is out of date"]],
  ["a fault long before the end", ["Error: read ECONNRESET", ..."abcdef"]],
  ["the job's own server", ["Error: connect ETIMEDOUT 127.0.0.1:5432"]],
  ["the job's time limit", ["The job has exceeded the maximum execution time of 10m0s"]],
])("%s is not infrastructure", (_, output) => {
  expect(ending(...output)).toEqual({ cause: "unknown", line: output.at(-1) });
});

test("a step's script, an earlier step and the clean-up are not its output", () => {
  const fault = "Error: read ECONNRESET";
  expect(of([...step("setup", fault), ...step(`echo ${fault}`, EXIT), "Post job cleanup.", fault]).cause).toBe(
    "unknown",
  );
});

test("an upload that fails on the network does not excuse the step that failed before it", () => {
  const upload = step("actions/upload-artifact", "##[error]read ECONNRESET");
  expect(of(upload).cause).toBe("network");
  expect(of([...step("lint", "3 problems", EXIT), ...upload], 2)).toEqual({ cause: "unknown", line: "3 problems" });
  expect(of(upload, 2)).toEqual({ cause: "unknown", line: null });
});

test("no text around a failed assertion makes it infrastructure", () => {
  const lines = fc.array(fc.oneof(fc.string(), fc.constantFrom(...FAULTS.map(([, line]) => line))));
  const property = fc.property(
    lines,
    lines,
    (before, after) => !isInfrastructure(ending(...before, CODE[0], ...after)),
  );
  fc.assert(property, propertyRuns(200));
});

test("a later step that finds nothing to upload does not hide the fault before it", () => {
  const upload = step("actions/upload-artifact", "##[error]No files were found with the provided path: dist.");
  expect(of([...step("make", "Error: read ECONNRESET", EXIT), ...upload], 2).cause).toBe("network");
  expect(of([...upload, ...step("make", "Error: read ECONNRESET", EXIT)], 2).cause).toBe("unknown");
});

test.each([
  ["curl -f https://example.com/a", "curl: (56) Recv failure: Connection reset by peer", "network"],
  ["curl -f localhost:8080/health", "curl: (56) Recv failure: Connection reset by peer", "unknown"],
  ["npm test", "Error: read ECONNRESET", "unknown"],
  ["npm test", "Error: EBUSY: resource busy or locked, rmdir 'tmp'", "unknown"],
  ["npm ci && npm test", "npm error code ECONNRESET", "network"],
])("where the script is %s, a fault that names no host (%s) is %s", (script, line, cause) => {
  expect(of(step(script, line, EXIT)).cause).toBe(cause);
});

test("a compiler's error is read through any escape sequence", () => {
  const gcc =
    "\x1b[01m\x1b[Ka.c:1:2:\x1b[m\x1b[K \x1b[01;31m\x1b[Kerror: \x1b[m\x1b[K\x1b]8;;https://example.com\x07oops\x1b]8;;\x07";
  expect(ending(gcc, "Error: read ECONNRESET")).toEqual({ cause: "code", line: "a.c:1:2: error: oops" });
});

test("the cause at the end of a very long line is kept", () => {
  const { cause, line } = ending(`[ERROR] Missing ${"a:b:1, ".repeat(9000)}from https://example.com/: status code 500`);
  expect([cause, line.length <= 800]).toEqual(["network", true]);
});

test("a fault is not found behind pages of indented progress", () => {
  const after = (lines) => ending("Error: read ECONNRESET", ...Array(lines).fill("   Compiling cart")).cause;
  expect([after(10), after(100)]).toEqual(["network", "unknown"]);
});
