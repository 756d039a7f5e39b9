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
