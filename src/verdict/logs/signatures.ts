import type { Fault } from "../../model/diagnosis.ts";

// What tools print. Each pattern is tried on one trimmed line, less the runner's `##[error]` and any PREFIX.

/** What BuildKit (`#9 3.12`) and task runners (`web:test:`) put before another tool's line. */
export const PREFIX = /^(?:(?:#\d+ )?\d+\.\d+|[\w@/-]+:[a-z][\w:-]*:) +/;

/** A test, a compiler or a linter has found something. */
export const CODE_FAILURES = [
  /Assertion(?:Failed)?Error|\bassertion\b.*\bfailed|\bpanicked at\b|^panic: |^Failure\/Error:/i,
  /^(?:--- )?FAIL(?:ED)?\b(?!:? to |: .*\.o(?:bj)?$)|^\[FAIL(?:ED)?\]|^\(fail\)|^not ok \d|^ERROR: test\w* \(/,
  /^[✕✗✘×✖●] (?!Console$|Failed to (?:download|fetch))|(?:\.\.\.| > .*) FAILED$/,
  /(?<!\S|\b(?:attempt|try|port) )\(?[1-9]\d* (?:tests? |specs? )?(?:failed|failing|failures?)\b(?! (?:to|with|attempt))/i,
  /\b(?:Failures|Failed): +(?![45]\d\d\b)[1-9]|\bTests run: .*\bErrors: [1-9]|^[#ℹ] fail [1-9]|\btests? (?:suite )?failed\b/i,
  /\btest timed out\b|\bExceeded timeout of\b|\bTimeout of \d+ms exceeded|\bwaiting for expect\(/i,
  /^(?:Error: )?expect(?:ed\b.* (?:to|but|got)\b|\()|^(?:Expected|Received):/i,
  /\berror (?:TS|CS)\d+|^error\[E\d+\]|:\d+:\d+: (?:fatal )?error\b(?!: error writing)|^\d+:\d+ +error\b|COMPILATION ERROR/,
  /^(?:Syntax|Reference|Name|Attribute)Error\b|^TypeError\b(?!: fetch failed)/,
];

/** A bare word such as "timeout" or "ECONNRESET" is no fault: these are the forms in which tools report one. */
export const FAULTS: Record<Fault, readonly RegExp[]> = {
  runner: [
    /runner has received a shutdown signal|lost communication with the server|not acquired by Runner/i,
    /hosted runner encountered an error|internal error when running your job/i,
    /^Failed to (?:download action|resolve action download info).*(?:\b5\d\d\b|unavailable|timeout)/i,
  ],
  disk: [/No space (?:left )?on device|\bENOSPC\b(?!.*watchers)|not enough space on the disk|Disk quota exceeded/i],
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
    /\b(?:read|write|connect|getaddrinfo|code:?|errno|error:?|ERR!) '?E(?:CONNRESET|TIMEDOUT|AI_AGAIN|NOTFOUND|NETUNREACH|HOSTUNREACH)\b/i,
    /(?::|code) ESOCKETTIMEDOUT|: (?:socket hang up|Socket timeout)|\bnpm (?:error|ERR!) (?:network\b|code E50[234])/,
    /Could not resolve host|Temporary failure (?:in name resolution|resolving)|Network is unreachable/i,
    /Connection reset by peer|[:>▶] (?:Connection reset|(?:Connection|Connect|Read|operation) timed out)\b/i,
    /TLS handshake timeout|\b(?:dial|read) tcp .*i\/o timeout|\bReadTimeoutError\b|\[28\] Timeout was reached/i,
    /Client\.Timeout (?:exceeded|of \d)|stream error: .*INTERNAL_ERROR|^curl: \((?:6|18|28|35|52|56)\)/,
    /(?:Failed to|Could not) connect to .*(?:timed out|port 443\b)|\bconnect to host .*timed out|ECONNREFUSED \S+:443\b/i,
    /\bRPC failed; curl|remote end hung up unexpectedly|^fatal: early EOF|\btoomanyrequests:/i,
    /\b(?:502\W+Bad Gateway|503\W+Service (?:Temporarily )?Unavailable|504\W+Gateway Time-?out|429\W+Too Many Requests)/i,
    // A 500 is as often the tested code's own, so it counts only in the words of a tool that downloads.
    /(?:URL returned error:|unexpected HTTP (?:response|status):|not indicate success:|Received status code|response from .*, got) (?:429|5\d\d)\b/i,
  ],
};

/** The step was still at work here, so it had got over any fault above: a test passed, or a request is tried again. */
export const RECOVERY = [
  /^(?:[✓✔√] |ok\b|(?:--- )?PASS\b)|\bPASSED\b|\.\.\. ok$|\b\d+ (?:passed|passing)\b/,
  /\bretrying (?:in|after)\b|\bwill retry\b|\bretrying\W*$|\bbefore (?:trying again|retry)\b/i,
];

/** pip reports its last try as a warning, and no fault after it. */
export const WARNING = /^(?:##\[warning\]|\W?(?:npm )?warn)(?!.*Retry\(total=0)/i;

/** A server that the job itself runs is part of what is tested. */
export const OWN_SERVER = /\blocalhost\b|\b127\.0\.0\.1\b|[\s'[]::1\b/;

/** What tools say on their way out, whatever the cause. */
export const AFTERMATH = [
  /\bexit(?:ed with)? (?:code|status)\b|^The operation was canceled|^make(?:\[\d+\])?: \*\*\*|^ninja: build stopped/i,
  /^npm (?:error|ERR!)(?! code E(?!LIFECYCLE))|^ELIFECYCLE\b|^info (?:If you think|Visit)/,
  /\b(?:failed|unable) to (?:fetch|download|solve|pull|install|write|lock)\b|\bcould not (?:install|download)\b/i,
  /^fatal: (?:fetch-pack|index-pack)|Could not find a version that|No matching distribution|^error: could not compile/,
  /^Aborted\b|^at |^\d+: 0x|^[-=}\]]+$|^-+ \w+ stack trace|^\d+ \||^Dockerfile:\d/,
  // Git's advice on a lock, and the footers of Gradle and Maven.
  /\bgit process\b|^(?:Owner|Our) (?:PID|[Oo]peration):/,
  /^BUILD FAILED|^\* Try:|^> (?:Run with|Get more help)|^\d+ actionable tasks?:/,
  /^\[ERROR\](?:$| +(?:To see the full|Re-run Maven|For more information|(?:-> )?\[Help \d|After correcting|mvn ))/,
];

export const COMPLAINT = /error|fail|fatal|exception/i;
