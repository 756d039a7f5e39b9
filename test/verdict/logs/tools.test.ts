import { expect, test } from "vitest";
import { diagnose } from "../../../src/verdict/logs/diagnose.ts";
import { logLines } from "../../../src/verdict/logs/log-lines.ts";

// How common tools end a step, footers included. `»` marks the line that decides.

const MAVEN_FOOTER = `[ERROR]
[ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
[ERROR] Re-run Maven using the -X switch to enable full debug logging.
[ERROR] For more information about the errors and possible solutions, please read the following articles:
[ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/DependencyResolutionException
[ERROR] After correcting the problems, you can resume the build with the command
[ERROR]   mvn <args> -rf :cart`;
const GRADLE_FOOTER = `* Try:
> Run with --stacktrace option to get the stack trace.
> Run with --info or --debug option to get more log output.
> Run with --scan to get full insights.
> Get more help at https://help.gradle.org.
BUILD FAILED in 41s
3 actionable tasks: 3 executed`;
const BUILDKIT_FOOTER = `------
Dockerfile:4
--------------------
   2 |     WORKDIR /app
   3 |     COPY . .
   4 | >>> RUN make
   5 |
   6 |     CMD ["./app"]
--------------------
ERROR: failed to solve: process "/bin/sh -c make" did not complete successfully: exit code: 1`;
const RESET = "Error: read ECONNRESET";

const ENDINGS = {
  network: [
    "»[ERROR] Could not transfer artifact a:b:jar:1: Transfer failed for https://example.com/b.jar 503 Backend is unhealthy",
    `»E: Failed to fetch https://example.com/InRelease  Clearsigned file isn't valid, got 'NOSPLIT'
     E: The repository 'https://example.com stable InRelease' is no longer signed.`,
    "»##[error]Response status code does not indicate success: 503 (Service Unavailable).",
    "»##[error]Response status code does not indicate success: 500 (Internal Server Error).",
    "»##[error]The request was canceled due to the configured HttpClient.Timeout of 100 seconds elapsing.",
    `The process '/usr/bin/git' failed with exit code 128
     Waiting 15 seconds before trying again
     »##[error]fatal: unable to access 'https://example.com/a/': Failed to connect to example.com port 443 after 9 ms: Couldn't connect to server
     ##[error]The process '/usr/bin/git' failed with exit code 128`,
    `»Error response from daemon: Get "https://example.com/v2/": net/http: request canceled (Client.Timeout exceeded while awaiting headers)
     ##[error]Docker pull failed with exit code 1`,
    "»##[error]received unexpected HTTP status: 500 Internal Server Error",
    `»[ERROR] Could not transfer artifact a:b:jar:5.1 from/to central (https://example.com): Connection reset -> [Help 1]\n${MAVEN_FOOTER}`,
    `> Could not GET 'https://example.com/a.jar'.\n»> Connection reset\n${GRADLE_FOOTER}`,
    `»> Could not GET 'https://example.com/a.pom'. Received status code 504 from server: Gateway Timeout\n${GRADLE_FOOTER}`,
    `»Exception in thread "main" java.net.ConnectException: Connection timed out\n\tat java.base/sun.nio.ch.Net.connect0(Native Method)`,
    `info There appears to be trouble with your network connection. Retrying...
     »error An unexpected error occurred: "https://example.com/a.tgz: ESOCKETTIMEDOUT".
     info If you think this is a bug, please open a bug report with the information provided in "/w/yarn-error.log".
     info Visit https://yarnpkg.com/en/docs/cli/install for documentation about this command.`,
    "»ERR_PNPM_META_FETCH_FAIL GET https://example.com/a: request to https://example.com/a failed, reason: Socket timeout",
    "»FetchError: request to https://example.com/base64 failed, reason: read ECONNRESET",
    "»npm error ECONNRESET",
    "»Error: download failed: 502 Bad Gateway",
    "»Error: connect ECONNREFUSED 192.0.2.1:443",
    `#10 18.23 urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='example.com', port=443): Read timed out.
     #10 ERROR: process "/bin/sh -c make" did not complete successfully: exit code: 1
     ------
     > [3/3] RUN make:
     »18.23 urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='example.com', port=443): Read timed out.
     ${BUILDKIT_FOOTER}`,
    "× Failed to download `numpy==2.1.0`\n├─▶ error sending request for url (https://example.com/)\n»╰─▶ operation timed out",
    "error: failed to download from `https://example.com/a`\nCaused by:\n»[28] Timeout was reached",
    "Caused by:\n»failed to get 200 response from `https://example.com/a`, got 502",
    '»go: example.com/a@v0.1.0: read "https://example.com/a.zip": stream error: stream ID 39; INTERNAL_ERROR; received from peer',
    `»Attempt 3 failed: ${RESET}`,
    "»E: Failed to fetch http://example.com/a.gz  File has unexpected size (9 != 7). Mirror sync in progress?\nHashes of expected file:\n- Filesize:7 [weak]\nE: Some index files failed to download.",
    "»E: Failed to fetch http://example.com/a.deb  Unable to connect to example.com:http:\nE: Unable to fetch some archives",
    '»go: example.com/a@v1: Get "https://example.com/a.zip": unexpected EOF\nmake[1]: Leaving directory\nmake: *** [deps] Error 2',
    "»a.go:3:2: example.com/a@v1: reading https://example.com/a.zip: 500 Internal Server Error\nFAIL\texample.com/cart [setup failed]\nFAIL",
    '»Error: Get "https://example.com/v2/": dial tcp: lookup example.com on 127.0.0.53:53: server misbehaving',
    "»failed to copy: read tcp 10.1.0.4:51000->192.0.2.1:443: read: connection reset by peer",
    '»##[error]Error response from daemon: Head "https://example.com/v2/a": context deadline exceeded',
    "»##[error]Failed to FinalizeArtifact: Unable to make request: ECONNRESET",
    "»[ERROR] Could not transfer a:b:1 from https://example.com/a.pom with status code 500",
    `»CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://example.com/a.json>\nElapsed: -
     An HTTP error occurred when trying to retrieve this URL.`,
    `»ERROR: Error downloading [https://example.com/a.zip] to /w/a.zip: GET returned 500 Internal Server Error
     INFO: Elapsed time: 3.1s\nFAILED: Build did NOT complete successfully (0 packages loaded)`,
    '│ Error: Failed to install provider\n│ Get "https://example.com/a_SHA256SUMS":\n»│ context deadline exceeded\n╵',
    "Connecting to example.com (example.com)|192.0.2.1|:443... connected.\n»2026-01-02 10:00:00 ERROR 500: Internal Server Error.",
    "»Error: Request to https://example.com/a.zip timed out after 30000ms\nFailed to install browsers\nError: Download failure, code=1",
    "»npm error Error: Failed to download a.node: HTTP 500\nnpm error A complete log of this run can be found in: a.log",
    "»curl: (18) transfer closed with 9 bytes remaining to read\ngzip: stdin: unexpected\ntar: Error is not recoverable: exiting now",
    "»fatal: early EOF\nfatal: clone of 'https://example.com/a' into submodule path 'a' failed\nFailed to clone 'a' a second time, aborting",
    "»[NuGet] The remote server returned an error: (503) Server Unavailable.\ncart not installed.\nChocolatey installed 0/1 packages. 1 packages failed.",
    "»Gem::RemoteFetcher::FetchError: bad response Backend is unhealthy 503 Service Unavailable (https://example.com/a.gem)\nAn error occurred while installing a (1.0), and Bundler cannot continue.",
    `»#4 9.1 Exception in thread "main" java.net.ConnectException: Connection timed out\n${"#4 9.1 \tat a.B.c(B.java:1)\n".repeat(20)}#5 CANCELED`,
    "»[ERROR] Execution of goal a:b:2.1:test failed: Could not transfer artifact from https://example.com: Connection reset",
    "»Request failed (:timeout)\n** (Mix) Package fetch failed and no cached copy available",
    "Fetching https://example.com/versions.json\n»##[error]fetch failed",
    "»[!] URL couldn't be downloaded: https://example.com/a.json Response: Failure when receiving data from the peer",
    "»Error uploading to https://example.com during POST: 502 -\n<html><head>\n<h1>Error: try later</h1>\n</html>",
    "»WARNING: fetching https://example.com/main: temporary error (try again later)\nERROR: unable to select packages:",
    '»failed to solve: Patch "https://example.com/caches/7": http: read on closed response body',
    "»##[error]error code: 522",
    "»gzip: stdin: unexpected end of file\ntar: Child returned status 1",
  ],
  disk: [
    `»= note: /usr/bin/ld: final link failed: No space left on device
     collect2: error: ld returned 1 exit status
     error: could not compile \`cart\` (lib) due to 1 previous error
     warning: build failed, waiting for other jobs to finish...`,
    "»LLVM ERROR: IO failure on output stream: no space on device",
    "»a.cpp:90:1: fatal error: error writing to /tmp/cc1.s: No space left on device\ncompilation terminated.",
  ],
  memory: [
    `FAILED: src/CMakeFiles/cart.dir/cart.cpp.o
     »c++: fatal error: Killed signal terminated program cc1plus
     ninja: build stopped: subcommand failed.`,
    `»Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)\n${GRADLE_FOOTER}`,
    `»FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory
     10: 0xb8 node::Abort()
     ELIFECYCLE  Command failed.`,
    "»process didn't exit successfully: `rustc --crate-name cart` (signal: 9, SIGKILL: kill)",
  ],
  lock: [
    `»fatal: Unable to create '/w/.git/index.lock': File exists.
     Another git process seems to be running in this repository, e.g.
     an editor opened by 'git commit'. Please make sure all processes
     are terminated then try again. If it still fails, a git process
     may have crashed in this repository earlier:
     remove the file manually to continue.`,
    `»> Timeout waiting to lock journal cache (/g/caches/journal-1). It is currently in use by another process.
     Owner PID: 49\nOur PID: 50\nOwner Operation:\nOur operation:\nLock file: /g/journal-1.lock\n${GRADLE_FOOTER}`,
  ],
  runner: [
    "»##[error]GitHub Actions has encountered an internal error when running your job.",
    "»##[error]The runner has received a shutdown signal.\n✓ rounds totals\n##[error]The operation was canceled.",
  ],
  code: [
    `»[ERROR] Tests run: 4, Failures: 0, Errors: 1, Skipped: 0\n[ERROR] CartTest.sync » Socket Connection reset by peer\n${MAVEN_FOOTER}`,
    `»CartTest > syncs() FAILED\njava.net.SocketException: Connection reset\n${GRADLE_FOOTER}`,
    `»#9 3.12 --- FAIL: TestDial (0.01s)\n#9 3.12 dial tcp 192.0.2.1:80: i/o timeout\n${BUILDKIT_FOOTER}`,
    `»web:test:  FAIL  test/sync.test.ts\nweb:test: ${RESET}`,
    `»(fail) syncs the cart [3.00ms]\n${RESET}`,
    `»# fail 1\n${RESET}`,
    "»ERROR: test_sync (cart.SyncTest.test_sync)\nConnectionResetError: [Errno 104] Connection reset by peer",
    "»Error: Timed out 5000ms waiting for expect(locator).toBeVisible()\nthe server responded with 503 (Service Unavailable)",
    ...[
      "E   ConnectionError: cart",
      "ERROR tests/test_cart.py - OSError",
      "[  FAILED  ] Cart.Syncs (3 ms)",
      "Failed Cart.Tests.Syncs [31 ms]",
      "3 runs, 5 assertions, 0 failures, 1 errors, 0 skips",
      "rspec ./spec/cart_spec.rb:4 # Cart syncs",
      "ERRORS!",
      "at org.junit.platform.Runner.run(Runner.java:1)",
      "1) [chromium] › cart.spec.ts:3:1 › syncs",
      "2/9 Test #2: cart ...***Failed  0.1 sec",
      "> There were failing tests. See the report at: file:///w/index.html",
      "at Object.<anonymous> (src/cart.test.ts:4:9)",
      'File "/w/tests/test_cart.py", line 4, in test_sync',
      "web-1  | not ok 2 - syncs",
      "[web] FAIL src/cart.ts",
      "Cart.java:4: error: cannot find symbol",
      "[warn] Code style issues found in 2 files.",
    ].map((line) => `»${line}\nError: download from https://example.com/a failed: 503 Service Unavailable`),
  ],
  billing: ["»##[error]The job was not started because an Actions budget is preventing further use."],
  unknown: [
    "»Could not render /cart. Learn more: https://example.com/errors/render\nTypeError: fetch failed",
    "»[ERROR] Transfer failed for https://example.com/b.jar 404 Not Found",
    "curl: (22) The requested URL returned error: 404\n»gzip: stdin: unexpected end of file",
    '»Error response from daemon: Head "https://example.com/v2/a/manifests/1": unauthorized',
    "TypeError: fetch failed\nat async fetch (node:internal/a:1:1)\n»code: 'ECONNREFUSED'\n}",
    `»${RESET}\nat TCP.onStreamRead (node:internal/stream_base_commons:1:1)`,
    "POST /session/9f3c/url\n»Error: socket hang up",
    "Error: getaddrinfo ENOTFOUND db\ncode: 'ENOTFOUND',\n»hostname: 'db'\n}",
    "»Error: getaddrinfo ENOTFOUND cart.shop.svc.cluster.local",
    "»curl: (6) Could not resolve host: postgres",
    "»Error: connect ETIMEDOUT 172.18.0.3:5432",
    "»Failed to fetch http://api:8080/cart: 503 Service Unavailable",
    "* Connected to localhost (::1) port 80\n* Recv failure: Connection reset by peer\n»* Closing connection 0",
    "»E: Failed to fetch http://example.com/a.deb  404  Not Found\nE: Unable to fetch some archives",
    "»error: RPC failed; HTTP 403 curl 22\nfatal: index-pack failed",
    "error: RPC failed; HTTP 413 curl 22\n»fatal: the remote end hung up unexpectedly",
    "»error sending request for url (https://example.com/): certificate verify failed",
    "»E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?",
    "»Error: UPGRADE FAILED: context deadline exceeded",
    "»Error: parsing cart.json: unexpected EOF",
    "»Failed to watch /w/src: inotify_add_watch: no space left on device",
    "Error: download of https://example.com/a timed out\nadded 9 packages in 3s\n»The licence header is missing",
    "Error: download of https://example.com/a timed out\n»error: the lockfile is out of date",
    `${RESET}\nRetrying in 2 seconds\n»The licence header is missing`,
    `${RESET}\n»Error: connect ECONNREFUSED 127.0.0.1:5432`,
    "Error: connect ETIMEDOUT ::1:5432\ncode: 'ETIMEDOUT',\naddress: '::1',\n»port: 5432\n}",
    "AggregateError [ECONNREFUSED]:\nat internalConnectMultiple (node:net:1)\n»code: 'ECONNREFUSED'\n}",
    `${RESET}\n»npm error code ERESOLVE`,
    "»##[error]Response status code does not indicate success: 404 (Not Found).",
    "»Error: GET /cart answered 500 Internal Server Error",
    "»Error: the operation timed out waiting for the cart",
  ],
};

const cases = Object.entries(ENDINGS).flatMap(([cause, logs]) =>
  logs.map((log) => [cause, /^ *»(?:##\[error\])?(.*)/m.exec(log)?.[1], log.replace(/^ *»?/gm, "")]),
);

test.each(cases)("the cause is %s, by: %s", (cause, line, log) => {
  const ended = log.includes("##[error]") ? log : `${log}\n##[error]Process completed with exit code 1.`;
  expect(diagnose(logLines(ended), 1)).toEqual({ cause, line });
});
