import type { Fault } from "../../model/report/diagnosis.ts";

// What tools print about a fault. Each pattern is tried on one trimmed line, less the runner's `##[error]`.

/** A bare word such as "timeout" or "ECONNRESET" is no fault: these are the forms in which tools report one. */
export const FAULTS: Record<Fault, readonly RegExp[]> = {
  runner: [
    /runner has received a shutdown signal|lost communication with the server|not acquired by Runner/i,
    /hosted runner encountered an error|internal error when running your job|while awaiting a runner/i,
    /job was not started because it repeatedly failed to be acquired|request was rejected by the remote provider/i,
    /^Failed to (?:download action|resolve action download info).*(?:\b5\d\d\b|unavailable|timeout|Internal Server)/i,
  ],
  disk: [
    /^(?!.*(?:watch|inotify)).*(?:No space (?:left )?on device|\bENOSPC\b)|not enough space on the disk|Disk quota exceeded/i,
    /You don't have enough free space/,
  ],
  memory: [
    /heap out of memory|\bOutOfMemoryError\b|Cannot allocate memory|\bENOMEM\b|\bOOMKilled\b|^MemoryError\b/i,
    /(?:^|error: |runtime: )out of memory|^Killed$|: +\d+ Killed\b|\bexit code:? 137\b|signal: (?:killed|9\b)/i,
    /Killed signal terminated program|daemon disappeared unexpectedly/,
  ],
  lock: [
    /Could not get lock|Unable to acquire the dpkg|Timeout waiting to lock|Error acquiring the state lock/i,
    /Unable to create '.*\.lock': File exists|\bEBUSY: resource busy or locked/i,
  ],
  network: [
    // Names and connections.
    /(?:\b(?:read|write|connect|getaddrinfo|code:?|errno|error:?|request:)|\bERR!) '?E(?:CONNRESET|TIMEDOUT|AI_AGAIN|NOTFOUND|NETUNREACH|HOSTUNREACH)\b/i,
    /(?::|code) ESOCKETTIMEDOUT|: (?:socket hang up|Socket timeout)|^(?:socket hang up|Request timeout: \/)|\bnpm (?:error|ERR!) (?:network\b|code E5\d\d)/,
    /Could(?: not|n't) resolve host|Temporary failure (?:in name resolution|resolving)|Network is unreachable|name or address could not be resolved/i,
    /Connection reset by peer|[:>▶] (?:Connection reset|(?:Connection|Connect|Read|operation) timed out)\b|forcibly closed by the remote host/i,
    /TLS handshake timeout|\b(?:dial|read) tcp .*i\/o timeout|\b(?:Read|Connect)TimeoutError\b|\bNet::(?:Open|Read)Timeout\b/i,
    /Client\.Timeout (?:exceeded|of \d)|stream error: .*INTERNAL_ERROR|\bhttp2: (?:server sent GOAWAY|client connection lost)/i,
    /(?:Failed to|Could not) connect to .*(?:timed out|port 443\b)|\bconnect to host .*timed out|ECONNREFUSED \S+:443\b/i,
    // libcurl's errors of transport, as curl, Cargo, Composer and mamba number them.
    /(?:\bcurl: \(|\bcurl error \(?|\bDownload error \(|(?:^|: )\[(?=\d+\] [A-Z]))(?:6|16|18|28|35|52|55|56|92)\b/,
    // An answer that was cut short.
    /\bRPC failed[;,] (?:curl|HTTP 5)|remote end hung up unexpectedly|^fatal: early EOF|\bIncompleteRead\(|\bChunkedEncodingError\b/i,
    /Premature end of Content-Length|response ended prematurely|Remote end closed connection|Mirror sync in progress|Hash Sum mismatch|attempts to download the nupkg/i,
    /\b(?:Clearsigned|Signed) file isn't valid, got 'NO(?:SPLIT|DATA)'|\b(?:first byte|between bytes) timeout\b/,
    /^gzip: stdin: unexpected end of file|tar: Unexpected EOF in archive|^error: Fail extracting tarball/,
    // A server that is down or busy. A 500 is as often the tested code's own, so it counts here only in a downloader's words.
    /\b(?:502\W+Bad Gateway|503\W+Service (?:Temporarily )?Unavailable|504\W+Gateway Time-?out|429\W+Too Many Requests)|\btoomanyrequests:/i,
    /(?:URL returned error:|unexpected HTTP (?:response|status):|not indicate success:|Received status code|response from .*, got) (?:429|5\d\d)\b/i,
    /remote server returned an error: \(5\d\d\)|\bERR_PNPM_FETCH_5\d\d|\berror code: 52\d\b|^remote: Internal Server Error|\bCondaHTTPError: HTTP (?:000|5\d\d)/,
    /\bservice responded with (?:429|5\d\d)|Our services aren't available right now|No server is currently available to service your request/i,
    /\bkeyserver receive failed: (?:Server indicated|End of file|Cannot assign)|_exchange_identification: .*(?:closed|reset)/,
    /^Failed to \w+Artifacts?: .*(?:Failed|Unable) to make request(?!.*\(40\d\))/,
  ],
};

/** These are a fault of the network only where they are about a transfer from another host. */
export const TRANSFER_FAULTS = [
  /\b(?:status(?:[ _]?code)?|HTTP(?:\/[\d.]+)?|error|returned|respon[sd]\w*(?: with| code)?|code|got)\W{1,4}(?:429|5[0-3]\d)\b(?![.:]\d)/i,
  /\b(?:transfer|fetch|download)\w*\b.* https?:\S+ +(?:429|5[0-3]\d)(?: |$)/i,
  /\bInternal Server Error\b|\bBad Gateway\b|\bService (?:Temporarily )?Unavailable\b|\bGateway Time-?out\b|\bToo Many Requests\b/i,
  /\bunexpected[ _](?:EOF|end of file)\b|: EOF\b|\bcontext deadline exceeded|\bbroken pipe\b|\bpremature(?:ly)? (?:EOF|close|end)|\bBytes read \d+ but wanted/i,
  /\btimed out\b(?! waiting)|\b(?:request|connect(?:ion)?|read|socket|i\/o|network|idle) time-?out\b|\bTimeout (?:was reached|awaiting)|TimeoutException\b/i,
  /\bconnection (?:was )?(?:reset|closed|aborted|broken|failed|refused|lost|terminated|error)\b|\b(?:unable|failed|could not|couldn't|cannot) (?:to )?(?:connect|establish)\b/i,
  /\bE(?:CONN(?:RESET|REFUSED|ABORTED)|TIMEDOUT|PIPE)\b|\bUND_ERR_(?:SOCKET|\w+_TIMEOUT)|\bother side closed\b|Error: aborted$|\bfailed to respond\b/,
  /\bno such host\b|\bserver misbehaving\b|\bdns error\b|\bUnknownHostException\b|\bName or service not known|\bNo route to host|\bnetwork error\b/i,
  /\b(?:SSL|TLS)[ _](?:connect |read |recv )?error|\bSSL_ERROR_SYSCALL\b|\bterminated the handshake|\bgnutls_handshake\b|\bbad record mac\b|\bnon-properly terminated/i,
  /\berror (?:sending request|decoding response body|reading a body)\b|\bTried to reconnect at offset|\bWinHttp\w+\(\) failed|\bFile has unexpected size/i,
  /\bfail\w*\W{1,4}timeout\b|\bdue to (?:a )?timeout|\bexecution expired|\bfetch failed$|\bnxdomain\b|\bMax retries exceeded|\bwhen performing the request/i,
  // The forms that Go, libgit2, Java and Python keep for an error of transport, whatever it was.
  /\b(?:Get|Head|Post|Put|Patch) "https?:\S+": (?!unauthorized|denied|unknown|unsupported|no basic auth|.*\b40\d\b)|\b(?:dial|read|write) tcp\b|\bclass=(?:Net|Ssl)\b/,
  /\bjava\.net\.(?:Socket|Connect|NoRoute)\w*Exception|\b(?:NewConnection|Protocol|ConnectionReset)Error\b|\bRemoteDisconnected\b|\burlopen error\b/,
  // libcurl's words, in tools that leave out its number.
  /\bFailure when receiving data|\bEmpty reply from server|\bRecv failure|\bHTTP2 framing layer|\bnot closed cleanly|\btransfer closed with|\bpartial file\b/i,
  /\btoo many 5\d\d\b|: 50[0234](?: |$)|\bServer Error\b|\btemporar(?:y error|ily unavailable)|\bfailed after \d+ (?:retries|attempts)|\b(?:progress|download) stalled/i,
];

/** The words of a transfer, for a tool that names no host. Node's `fetch` fails alike for any host. */
export const TRANSFER =
  /(?<![a-z])(?:download|upload|(?<!TypeError: )fetch|pull(?!.request)|push(?:ing| to)|clon(?:e|ing)|transfer|retriev|registry|mirror|npm (?:error|ERR!) (?:network|code))/i;

/** A link to something to read, which says nothing about the host that a tool tried to reach. */
export const HELP_LINK =
  /\b(?:(?:read|learn) more|more (?:info(?:rmation)?|details|help)|see(?: also)?|visit|documentation)(?: at| here)?:? +https?:\S+|https?:\/\/docs\.\S+/gi;

/** GitHub's note on a job that it would not start. */
export const BILLING = /\bjob was not started because\b.*\b(?:payments?|spending limit|billing|budget)\b/i;

// What tools print after a fault, which tells whether that fault is what ended the step.

/** The step was still at work here, so it had got over any fault above: a test passed, or a request is tried again. */
export const RECOVERY = [
  /^(?:[✓✔√] |ok\b|(?:--- )?PASS\b)|\bPASSED\b|\.\.\. ok$|\b\d+ (?:passed|passing)\b/,
  /\bretrying (?:\w+ )?(?:in|after)\b|\bwill retry\b|\bretrying\W*$|\bbefore (?:trying again|retry)\b|\bfalling back\b/i,
  /^Successfully (?:installed|built)\b|^added \d+ packages?\b|^Bundle complete!|^BUILD SUCCESSFUL|\btest session starts\b/,
];

/** pip and apk report their last try as a warning, and no fault after it. */
export const WARNING = /^(?:##\[warning\]|\W?(?:npm )?warn|W: )(?!.*(?:Retry\(total=0|temporary error \(try))/i;

/** A refusal or a mistake that another try would meet again. */
export const LASTING_CAUSES = [
  /\b(?:status(?: code)?|HTTP(?: response)?|error|returned|success|code)\W{1,4}4(?:0[0-79]|1\d|22)\b(?![.:]\d)|\b40[134]\W+(?:Unauthorized|Forbidden|Not Found)/i,
  /\bPermission denied\b|\bare you root\b|\bAccess ?Denied|\bauthentication (?:failed|required)\b|\bmanifest unknown\b|\bno matching manifest\b/i,
  /\bcertificate (?:verif\w+ failed|has expired|signed by unknown)|\bself.signed certificate|\bwrong version number\b|\bunknown protocol\b|\bx509: |^curl: \((?:[123]|23|60)\)/i,
  /^npm (?:error|ERR!) code E(?:RESOLVE|USAGE|TARGET|NOENT|4\d\d|INTEGRITY|BADENGINE)|\(from versions: \d|\bResolutionImpossible\b/,
];

/** What tools say on their way out, whatever the cause. */
export const AFTERMATH = [
  /\bexit(?:ed)?(?: with)?[ -]?(?:code|status)\b|\bnon-?zero\b|^The operation was canceled|^g?make(?:\[\d+\])?: |^ninja: build stopped/i,
  /\b(?:command|process|build|task|script|step|job|recipe|execution|installation|subcommand)\b.* failed\b|\bdid not (?:complete|run) successfully/i,
  /^npm (?:error|ERR!)|^ELIFECYCLE\b|^Node\.js v\d|^Aborted\b|\baborting\b|^compilation terminated|^error: could not compile|^FAIL(?:$|.*\[setup failed\]$)/,
  // What was not obtained.
  /\b(?:fail(?:ed|ure)|unable|could ?n[o']t|cannot|error|errors)\b.*\b(?:fetch|download|upload|(?:re)?solv|pull|install|writ|lock\b|clon|retriev|transfer|restor|recurs|authoriz)/i,
  /\b(?:fetch|download|upload|pull|install|clone|request|attempts?|index-pack|fetch-pack)\w*\b.*\b(?:fail|error|not successful)|\bnot installed\b|^Failures$/i,
  /^fatal: (?:fetch-pack|index-pack|Could not read from remote|expected '?\w+'? )|\bbytes of body are still expected|Could not find a version that|No matching distribution/,
  /\bsubprocess-exited-with-error|\bmetadata-generation-failed|\bConfiguring incomplete\b|^CMake Error at\b|\bCouldn't start the build|\bNo test targets were found/,
  /\b[Uu]nable to (?:locate|select) package|^E: The repository .* is (?:no longer|not) signed/,
  // What was then to unpack or run it.
  /^(?:\S*\/)?(?:tar|gzip|xz|unzip): /,
  // Stacks, excerpts, error pages, rules, and the progress of other work.
  /^at |^\d+: 0x|^[-=_~^}\])╵│\s]+$|^-+ \w+ stack trace|^\d+ \||^Dockerfile:\d|^File ".*", line \d|^Traceback |^\.\.\. \d+ more|^Caused by:$|^(?:from )?\S+:\d+:in /,
  /^<[!/a-z]|^##\[(?:group|command|debug)\]|^#\d+ (?:CANCELED|DONE|sha256:|extracting |transferring |resolve |\.\.\.)|^> \[.*:$/,
  /^During handling of the above|^The above exception was/,
  // Advice, and the footers of Git, Gradle, Maven, Bazel and MSBuild.
  /^(?:info|note|hint|help)\b|^(?:please|see|if|try|check|make sure|for (?:more|help|details|full)|visit|consider|you (?:can|may)|this (?:is|may|error))\b/i,
  /\bgit process\b|^(?:Owner|Our) (?:PID|[Oo]peration):|^An? (?:HTTP|remote server) error occurred|\berrors are often intermittent|^A 500-type error/,
  /^BUILD FAILED|\breview your Gradle project|^\* (?:Try:|Get more help)|^(?:> )?(?:Run with|Get more help)|^\d+ actionable tasks?:|^\d+ (?:Warning|Error)\(s\)$/,
  /^(?:\[ERROR\]|Error:)(?:$| +(?:To see the full|Re-run Maven|For more information|(?:-> )?\[Help \d|After correcting|mvn ))/,
];

/** Another thing went wrong. Advice also has these words, but seldom as the label of its line. */
export const COMPLAINT =
  /^\W*(?:[\w.]*(?:error|exception)|fatal|fail(?:ed|ure)?|E:)(?!\w)|\b(?:error|fatal|exception):|\b(?:failed|errors?)\W*$/i;

/** A later step that runs `always()` misses what the failed one was to make. */
export const NOTHING_TO_PUBLISH =
  /\bNo (?:files|test (?:report|result)s?(?: files)?|coverage (?:report|file|data)s?) (?:were |was )?found\b|^Path does not exist: /i;

// What tools print when the code is at fault. One such line outranks every fault in its step.

const FAILED_TESTS = [
  /Assertion(?:Failed)?Error|\bassertion\b.*\bfailed|\bpanicked at\b|^panic: |^Failure\/Error:|\bCypressError\b|^We received this error at the network level/i,
  // Ninja, Bazel and Go also say this of a build that never came to a test.
  /^(?:--- )?FAIL(?:ED)?\b(?!:? to |: .*\.o(?:bj)?$|: Build did NOT|.*\[setup failed\]$)|^\[ *FAIL(?:ED)? *\]|^\(fail\)|^Suite error:|^(?:status|result): +FAIL/,
  /^not ok \d|^ERROR: test\w* \(|^ERROR \S+\.py(?:::| - |$)|^(?:FAILURES|ERRORS|Failed)!|<<< (?:FAILURE|ERROR)!|\*\*\*(?:Failed|Timeout|Exception)/,
  /^[✕✗✘×✖●] (?!Console$|Failed to (?:download|fetch|install)|Downloading )|(?<!^> Task .*)(?:\.\.\.| > .*) FAILED$/,
  /(?<!\S|\b(?:attempt|try|port|[a-z]\.[a-z]+) )\(?[1-9]\d* (?:tests? |specs? )?(?:fail|failed|failing|failures?)\b(?! (?:to|with|attempt)|: )/i,
  /\b(?:Failures|Failed): +(?![45]\d\d\b|\d{4})[1-9]|\bTests(?: run)?: .*\bErrors: [1-9]|^[#ℹ] fail [1-9]|(?<![\w:])tests? (?:suite |run )?failed\b/i,
  /\b(?:failing|failed) tests?\b(?!: 0)(?<!\b0 failed tests?)|\btest failures\b|\d+ assertions, .*\b[1-9]\d* errors?|outside of examples/i,
  /\btest timed out\b|\bExceeded timeout of\b|\bTimeout of \d+ms exceeded|\bwaiting for expect\(/i,
  /^(?:Error: )?expect(?:ed\b.* (?:to|but|got)\b|\()|^(?:Expected|Received):/i,
  // The headings of failures in pytest, RSpec, Playwright, ExUnit, Vitest and dotnet test.
  /^E {3}|^=+ (?:FAILURES|ERRORS) =+$|^_+ (?:ERROR |test)|^rspec \.\/|^\d+\) (?:\[\w+\] ›|test )|⎯ Unhandled |^Failed \S+ \[[\d< ]+m?s\]/,
  // A stack that passes through a test.
  /^File ".*\btest_\w+\.py", line|^(?:at|❯) .*\.(?:test|spec)\.[cm]?[jt]sx?:\d|_(?:spec|test)\.rb:\d+:in |^\w+_test\.go:\d+: |^at [\w.$]+Tests?\.\w+\(\w+Tests?\.\w+:\d/,
  /^at org\.(?:junit|testng)\.|^File ".*[/\\](?:_pytest|unittest)[/\\]|^at .*node_modules[/\\]@?(?:jest|mocha|vitest)\b/,
];

const COMPILERS_AND_LINTERS = [
  /\berror (?:TS|CS|C|LNK)\d+|^error\[E\d+\]|:\d+:\d+: (?:fatal )?error\b(?!: error writing)|^\d+:\d+ +error\b|COMPILATION ERROR/,
  /\.(?:java|py|pyi|kt|swift):\d+: error\b|^e: file:|\bundefined reference to\b|\.go:\d+:\d+: undefined: |^Failed to compile\b/,
  /^(?:Syntax|Reference|Name|Attribute)Error\b|^TypeError\b(?!: (?:fetch failed|terminated))/,
  /\bCode style issues\b|\bwould be reformatted\b|^Found [1-9]\d* errors?\b|\b[1-9]\d* offenses? detected|\bcoverage\b.*\b(?:not met|does not meet|not reached)/i,
];

export const CODE_FAILURES = [...FAILED_TESTS, ...COMPILERS_AND_LINTERS];

/** A summary can count passes and failures on one line, so only a line that opens as a pass is one. */
export const PASSED_TEST = /^(?:[✓✔√]|ok) /;

/** A step that runs tests, whose way of reporting a failure may be none of the above. */
export const TEST_COMMAND =
  /(?<![\w./-])(?:tests?|e2e|pytest|unittest|jest|vitest|mocha|rspec|phpunit|ctest)(?![\w./-])/;

/** A test tool, a WebDriver session, or a Node socket without TLS, which no public host would be reached by. */
export const TEST_TRACES =
  /\b(?:_?pytest|unittest|nose|junit|testng|jest|vitest|mocha|supertest|rspec|minitest|testcontainers|selenium)\b|\/session\/[\da-f]|\bat TCP\.on/i;

/** How a job that sums up the others says that one of them failed. */
export const FAILED_JOBS =
  /\b(?:(?:a|any|some|more|required|needed|dependent|upstream|previous|all)\b.* jobs?|(?:required|upstream) checks?)\b.*\b(?:fail|cancel|not (?:succe|pass))|"result": "(?:failure|cancelled)"/i;
