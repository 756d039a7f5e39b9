import type { Fault } from "../../model/rerun-report.ts";

// What tools print. Each pattern is tried on one trimmed line, less the runner's `##[error]`.

/** A test, a compiler or a linter has found something. */
export const CODE_FAILURES = [
  /Assertion(?:Failed)?Error|\bassertion\b.*\bfailed|\bpanicked at\b|^panic: |^Failure\/Error:/i,
  /^(?:--- )?FAIL(?:ED)?\b(?!:? to )|^not ok \d|^[✕✗✘×✖●] (?!Console$)|\.\.\. FAILED$|^\[FAIL(?:ED)?\]/,
  /(?<![\d.])[1-9]\d* (?:tests? |specs? )?(?:failed|failing|failures?)\b(?! (?:to|with|attempt))/i,
  /\b(?:Failures|Failed): +[1-9]|\btests? (?:suite )?failed\b|\btest timed out\b|\bExceeded timeout of\b/i,
  /^(?:Error: )?expect(?:ed\b.* (?:to|but|got)\b|\()|^(?:Expected|Received):|\bTimeout of \d+ms exceeded/i,
  /\berror (?:TS|CS)\d+|^error\[E\d+\]|:\d+:\d+: (?:fatal )?error\b|^\d+:\d+ +error\b|COMPILATION ERROR/,
  /^(?:Syntax|Reference|Name|Attribute)Error\b|^TypeError\b(?!: fetch failed)/,
];

/** A test that passed, whatever its title says. The step was still at work here. */
export const PASSED_TEST = /^(?:[✓✔√] |ok\b|(?:--- )?PASS\b)|\bPASSED\b|\.\.\. ok$|\b\d+ (?:passed|passing)\b/;

/** A bare word such as "timeout" or "ECONNRESET" is no fault: these are the forms in which tools report one. */
export const FAULTS: Record<Fault, readonly RegExp[]> = {
  runner: [
    /runner has received a shutdown signal|lost communication with the server|not acquired by Runner/i,
    /hosted runner encountered an error|^Failed to (?:download action|resolve action download info).*(?:5\d\d|unavailable|timeout)/i,
  ],
  disk: [/No space left on device|\bENOSPC\b(?!.*watchers)|not enough space on the disk|Disk quota exceeded/i],
  memory: [
    /heap out of memory|\bOutOfMemoryError\b|Cannot allocate memory|\bENOMEM\b|\bOOMKilled\b|^MemoryError\b/i,
    /(?:^|error: |runtime: )out of memory|^Killed$|: +\d+ Killed\b|\bexit code:? 137\b|signal: killed/i,
  ],
  lock: [
    /Could not get lock|Unable to acquire the dpkg|Timeout waiting to lock|Error acquiring the state lock/i,
    /Unable to create '.*\.lock': File exists|\bEBUSY: resource busy or locked/i,
  ],
  network: [
    /\b(?:read|write|connect|getaddrinfo|code:?|errno|error:) '?E(?:CONNRESET|TIMEDOUT|SOCKETTIMEDOUT|AI_AGAIN|NOTFOUND|NETUNREACH|HOSTUNREACH)\b/i,
    /: (?:ESOCKETTIMEDOUT|socket hang up)|\bnpm (?:error|ERR!) (?:network\b|code E50[234])/,
    /Could not resolve host|Temporary failure (?:in name resolution|resolving)|Network is unreachable/i,
    /Connection reset by peer|TLS handshake timeout|\b(?:dial|read) tcp .*i\/o timeout|\bReadTimeoutError\b/i,
    /(?:Failed to|Could not) connect to .*timed out|\bconnect to host .*timed out|^curl: \((?:6|18|28|35|52|56)\)/i,
    /\bRPC failed; curl|remote end hung up unexpectedly|^fatal: early EOF|\btoomanyrequests:/i,
    /\b(?:502:? +Bad Gateway|503:? +Service (?:Temporarily )?Unavailable|504:? +Gateway Time-?out|429:? +Too Many Requests)/i,
    /(?:URL returned error|Unexpected HTTP response): (?:429|50[0234])\b/i,
  ],
};

/** A fault that the tool got over, or one of a server that the job itself runs. */
export const HARMLESS =
  /^(?:##\[warning\]|\W?(?:npm )?warn)(?!.*Retry\(total=0)|\bretrying (?:in|after)\b|\bwill retry\b|\bretrying\W*$|\blocalhost\b|\b127\.0\.0\.1\b|\s::1\b/i;

/** What tools say on their way out, whatever the cause. */
export const AFTERMATH = [
  /\bexit(?:ed with)? (?:code|status)\b|^The operation was canceled|^make(?:\[\d+\])?: \*\*\*|^npm (?:error|ERR!)/i,
  /\b(?:failed|unable) to (?:fetch|download|solve|pull|install|write|lock)\b|\bcould not (?:install|download)\b/i,
  /^fatal: (?:fetch-pack|index-pack)|Could not find a version that|No matching distribution/,
  /^BUILD FAILED|^Aborted\b|^at |^\d+: 0x|^[-=}\]]+$|^-+ \w+ stack trace/,
];

export const COMPLAINT = /error|fail|fatal|exception/i;
