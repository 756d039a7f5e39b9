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
  /\b[Uu]nable to (?:locate|select) package/,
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
