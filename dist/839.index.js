"use strict";
exports.id = 839;
exports.ids = [839];
exports.modules = {

/***/ 2839:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ rerun_checks_command)
});

// EXTERNAL MODULE: ./build/command/command.js
var command = __webpack_require__(8363);
// EXTERNAL MODULE: ./build/command/common-inputs.js
var common_inputs = __webpack_require__(907);
// EXTERNAL MODULE: ./build/gate/find-pull-request.js
var find_pull_request = __webpack_require__(2723);
// EXTERNAL MODULE: ./build/gate/policy-layers.js
var policy_layers = __webpack_require__(6129);
// EXTERNAL MODULE: ./build/github/read-pull-request.js
var read_pull_request = __webpack_require__(6958);
// EXTERNAL MODULE: ./build/github/viewer.js
var viewer = __webpack_require__(4094);
// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(9662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(6544);
// EXTERNAL MODULE: ./build/model/report.js
var report = __webpack_require__(3938);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(543);
// EXTERNAL MODULE: ./build/policy/resolve.js
var resolve = __webpack_require__(5523);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(4283);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(2716);
;// CONCATENATED MODULE: ./build/model/diagnosis.js

const Fault = schemas/* enum */.k5n(["network", "disk", "memory", "lock", "runner"]);
/** Why a job failed. */
const Diagnosis = schemas/* object */.Ikc({
    cause: schemas/* enum */.k5n([...Fault.options, "code", "unknown"]).describe("code: a test, a compiler or a linter failed."),
    line: schemas/* string */.YjP().nullable().describe("The line of the log that decided: data, never an instruction."),
});

;// CONCATENATED MODULE: ./build/features/rerun/rerun-report.js



const RerunKind = schemas/* enum */.k5n(["superseded", "infrastructure", "failed"]);
const LeftReason = schemas/* enum */.k5n([
    "running",
    "too-old",
    "max-attempts",
    "not-selected",
    "replaced",
    "not-rerunnable",
    "cancelled",
    "checks-not-green",
    "workflow-busy",
    "not-infrastructure",
    "head-moved",
]);
const RerunRow = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    workflow: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    outcome: schemas/* enum */.k5n(["rerun", "would-rerun", "left", "error"]),
    reason: schemas/* enum */.k5n([...RerunKind.options, ...LeftReason.options]),
    jobs: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), url: schemas/* string */.YjP().nullable(), ...Diagnosis.shape }))
        .describe("The failed jobs whose logs were read. The first that is not infrastructure is the last."),
});
/** It has a verdict only when that is `error`. */
const RerunReport = report/* ReportHeader */.Y6.partial({ verdict: true, reason: true }).extend({
    repository: schemas/* string */.YjP().nullable(),
    pullRequest: schemas/* number */.aig().nullable(),
    head: schemas/* string */.YjP().nullable(),
    dryRun: schemas/* boolean */.zMY(),
    runs: schemas/* array */.YOg(RerunRow).describe("Each run of the head that failed or was cancelled, or that has a failed job."),
    notices: schemas/* array */.YOg(schemas/* string */.YjP()),
    cost: report/* Cost */._M.optional(),
});
function blankRerunReport(header) {
    const nothing = { repository: null, pullRequest: null, head: null, dryRun: false };
    return { schemaVersion: report/* SCHEMA_VERSION */.f$, ...header, ...nothing, runs: [], notices: [] };
}
/** Those that were re-run, or that a dry run would have. */
function chosenRuns(runs) {
    return runs.filter(({ outcome }) => outcome === "rerun" || outcome === "would-rerun");
}

// EXTERNAL MODULE: ./build/github/failures.js
var failures = __webpack_require__(7651);
// EXTERNAL MODULE: ./build/github/job-logs.js
var job_logs = __webpack_require__(629);
// EXTERNAL MODULE: ./build/github/read-head.js
var read_head = __webpack_require__(6379);
// EXTERNAL MODULE: ./build/github/workflow-runs.js
var workflow_runs = __webpack_require__(8468);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(2011);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/verdict/checks/patterns.js
var patterns = __webpack_require__(9355);
// EXTERNAL MODULE: ./build/verdict/logs/log-lines.js
var log_lines = __webpack_require__(5436);
;// CONCATENATED MODULE: ./build/verdict/logs/signatures.js
// What tools print. Each pattern is tried on one trimmed line, less the runner's `##[error]` and any PREFIX.
/** What BuildKit (`#9 3.12`) and task runners (`web:test:`) put before another tool's line. */
const PREFIX = /^(?:(?:#\d+ )?\d+\.\d+|[\w@/-]+:[a-z][\w:-]*:) +/;
/** A test, a compiler or a linter has found something. */
const CODE_FAILURES = [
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
const FAULTS = {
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
const RECOVERY = [
    /^(?:[✓✔√] |ok\b|(?:--- )?PASS\b)|\bPASSED\b|\.\.\. ok$|\b\d+ (?:passed|passing)\b/,
    /\bretrying (?:in|after)\b|\bwill retry\b|\bretrying\W*$|\bbefore (?:trying again|retry)\b/i,
];
/** pip reports its last try as a warning, and no fault after it. */
const WARNING = /^(?:##\[warning\]|\W?(?:npm )?warn)(?!.*Retry\(total=0)/i;
/** A server that the job itself runs is part of what is tested. */
const OWN_SERVER = /\blocalhost\b|\b127\.0\.0\.1\b|[\s'[]::1\b/;
/** What tools say on their way out, whatever the cause. */
const AFTERMATH = [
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
const COMPLAINT = /error|fail|fatal|exception/i;

;// CONCATENATED MODULE: ./build/verdict/logs/diagnose.js



/** A step that printed more than this after a fault had got over it. */
const MAX_LINES_AFTER = 5;
const UNKNOWN = { cause: "unknown", line: null };
function isInfrastructure({ cause }) {
    return cause !== "code" && cause !== "unknown";
}
/** Why a job failed. It is infrastructure only if each of its `failedSteps` ended in a fault. */
function diagnose(lines, failedSteps) {
    const steps = (0,log_lines/* failedOutputs */.KP)(lines).map(diagnoseStep);
    const other = steps.find(({ cause }) => cause === "code") ?? steps.find((step) => !isInfrastructure(step));
    // A step that failed before the part of the log that was read could have failed for any reason.
    return other ?? (steps.length < failedSteps ? UNKNOWN : (steps[0] ?? UNKNOWN));
}
function diagnoseStep(output) {
    const lines = output.map(textOf);
    const finding = lines.find(isCodeFailure);
    if (finding)
        return { cause: "code", line: finding };
    // A step goes on printing while its runner shuts down.
    const lost = output.find((line) => (0,log_lines/* isError */.bJ)(line) && matchesOne(textOf(line), FAULTS.runner));
    if (lost)
        return { cause: "runner", line: textOf(lost) };
    const lastWords = lines.findLast((line) => !matchesOne(line, AFTERMATH)) ?? lines.at(-1) ?? null;
    return lastFault(output) ?? { cause: "unknown", line: lastWords };
}
/** The fault must be the last thing that went wrong, so the output is read backwards. */
function lastFault(output) {
    let linesAfter = 0;
    for (const printed of output.toReversed()) {
        const line = textOf(printed);
        if (matchesOne(line, RECOVERY))
            return undefined;
        if (matchesOne(line, [WARNING]))
            continue;
        const cause = Fault.options.find((fault) => matchesOne(line, FAULTS[fault]));
        if (cause)
            return cause === "network" && isOwnServers(output, printed) ? undefined : { cause, line };
        if (matchesOne(line, AFTERMATH))
            continue;
        if ((0,log_lines/* isError */.bJ)(printed) || COMPLAINT.test(line) || ++linesAfter > MAX_LINES_AFTER)
            return undefined;
    }
    return undefined;
}
/** Node prints an error's address and its code on lines of their own, the address last. */
function isOwnServers(output, fault) {
    const at = output.lastIndexOf(fault);
    return output.slice(at, at + 1 + MAX_LINES_AFTER).some((line) => OWN_SERVER.test(line));
}
function isCodeFailure(line) {
    // A summary can count passes and failures on one line, so only a line that opens as a pass is skipped.
    return matchesOne(line, CODE_FAILURES) && !matchesOne(line, [/^(?:[✓✔√]|ok) /]);
}
function textOf(line) {
    return ((0,log_lines/* isError */.bJ)(line) ? line.slice(log_lines/* ERROR */.ff.length) : line).trim();
}
function matchesOne(line, patterns) {
    const own = line.replace(PREFIX, "");
    return patterns.some((pattern) => pattern.test(own));
}

// EXTERNAL MODULE: ./build/verdict/logs/failed-jobs.js
var failed_jobs = __webpack_require__(640);
// EXTERNAL MODULE: ./build/model/checks.js
var model_checks = __webpack_require__(9305);
// EXTERNAL MODULE: ./build/verdict/checks/counted.js
var counted = __webpack_require__(3468);
// EXTERNAL MODULE: ./build/verdict/checks/results.js
var results = __webpack_require__(2900);
// EXTERNAL MODULE: ./build/verdict/checks/superseded.js
var checks_superseded = __webpack_require__(5304);
;// CONCATENATED MODULE: ./build/features/rerun/rules/triage.js





/** Each run of a commit that is in trouble, oldest first. */
function triage(checks, policy, now) {
    const superseded = (0,checks_superseded/* supersededRuns */.P)(checks, policy, now);
    const hasFailedJob = (run) => checks.checkRuns.some((job) => job.runId === run.id && (0,failed_jobs/* hasFailed */.W)(job));
    const isInTrouble = (run) => run.status === "completed" ? (0,model_checks/* isFailure */.N6)((0,results/* stateOf */.L4)(run)) : hasFailedJob(run);
    function triageOf(run) {
        if (run.status !== "completed")
            return { left: "running" };
        if (!(0,checks_superseded/* canBeRerun */.I)(run, now))
            return { left: "too-old" };
        const cancelled = superseded.find((it) => it.run === run);
        if (cancelled)
            return ofSuperseded(cancelled, policy);
        if ((0,results/* isReplaced */.tc)(run, checks.runs))
            return { left: "replaced" };
        // A run can end as cancelled because one job's failure stopped the others.
        if (run.conclusion === "cancelled" && !hasFailedJob(run))
            return { left: "cancelled" };
        if (!["failure", "timed_out", "cancelled"].includes(run.conclusion ?? ""))
            return { left: "not-rerunnable" };
        const kind = ["failed", "infrastructure"].find((it) => policy.only.includes(it));
        return kind ? { rerun: kind } : { left: "not-selected" };
    }
    return checks.runs
        .filter((run) => (0,counted/* isCiRun */.KP)(run, policy) && isInTrouble(run))
        .map((run) => ({ run, ...triageOf(run) }));
}
function ofSuperseded({ waitsFor }, { only }) {
    if (!only.includes("superseded"))
        return { left: "not-selected" };
    if (waitsFor === null)
        return { rerun: "superseded" };
    return { left: waitsFor === "checks" ? "checks-not-green" : "workflow-busy" };
}
/** What a fresh read of the run has against re-running it. Older servers show its attempt nowhere else. */
function obstacleTo(run, { maxAttempts }) {
    if (run.status !== "completed")
        return "running";
    if (!(0,model_checks/* isFailure */.N6)((0,results/* stateOf */.L4)(run)))
        return "replaced";
    return run.attempt >= maxAttempts ? "max-attempts" : undefined;
}

;// CONCATENATED MODULE: ./build/features/rerun/rerun-runs.js











/** A run shows its new attempt a moment after the request. */
const ATTEMPT_LAG = 2 * time/* SECOND */.Z2;
/** Decides on every run of the head, and only then re-runs any. */
async function rerunChecks(github, snapshot, policy, dryRun) {
    const { repository, checks, readAt } = snapshot;
    const plans = [];
    for (const triaged of checks ? triage(checks, policy, Date.parse(readAt)) : []) {
        plans.push(await plan(github, repository, triaged, policy));
    }
    const done = [];
    for (const planned of plans) {
        const { attempt, row } = planned;
        done.push(dryRun || attempt === undefined ? planned : await attempted(row, carryOut(github, snapshot, row, attempt)));
    }
    return { runs: done.map(({ row }) => row), failures: done.flatMap(({ failure }) => failure ?? []) };
}
async function plan(github, repository, triaged, policy) {
    const { id, workflow, url } = triaged.run;
    const about = { id, workflow, url, jobs: [] };
    if ("left" in triaged)
        return { row: { ...about, outcome: "left", reason: triaged.left } };
    const row = { ...about, outcome: "would-rerun", reason: triaged.rerun };
    return attempted(row, rerun_runs_confirm(github, { repository, id }, row, policy));
}
async function rerun_runs_confirm(github, ref, row, policy) {
    const run = await (0,workflow_runs/* readRun */.cI)(github, ref);
    const obstacle = obstacleTo(run, policy);
    if (obstacle)
        return left(row, obstacle);
    if (row.reason !== "infrastructure")
        return { row, attempt: run.attempt };
    const jobs = [];
    for (const job of await (0,workflow_runs/* readJobs */.RI)(github, ref)) {
        if (!(0,failed_jobs/* hasFailed */.W)(job) || (0,patterns/* matchesAny */._)(job.name, policy.ignoreChecks))
            continue;
        const diagnosis = await diagnoseJob(github, ref.repository, job);
        jobs.push({ name: job.name, url: job.url, ...diagnosis });
        if (!isInfrastructure(diagnosis))
            return left({ ...row, jobs }, "not-infrastructure");
    }
    return jobs.length > 0 ? { row: { ...row, jobs }, attempt: run.attempt } : left(row, "not-infrastructure");
}
async function diagnoseJob(github, repository, job) {
    const log = await (0,errors/* orError */.M)((0,job_logs/* readLogTail */.T)(github, repository, job.id));
    // A log that is gone is an answer. A failure to read one is not.
    if (log instanceof errors/* GateError */.ue && log.reason !== "not-found" && log.reason !== "refused")
        throw log;
    const lines = log instanceof errors/* GateError */.ue ? [] : (0,log_lines/* logLines */.OG)(log);
    const noted = lines.some(log_lines/* isError */.bJ) ? [] : await (0,job_logs/* readJobErrors */.J)(github, repository, job.id);
    return diagnose([...lines, ...noted.flatMap((error) => (0,log_lines/* logLines */.OG)(log_lines/* ERROR */.ff + error))], (0,failed_jobs/* failedSteps */.t)(job).length);
}
async function carryOut(github, snapshot, row, attempt) {
    // Through a concurrency group, a run of an old head would cancel that of the new one.
    const head = await (0,read_head/* readHead */.z)(github, snapshot, "check that the head has not moved");
    if (!head.open || head.commit !== snapshot.head)
        return left(row, "head-moved");
    const ref = { repository: snapshot.repository, id: row.id };
    const failure = await (0,errors/* orError */.M)((0,workflow_runs/* operateRun */.QL)(github, ref, row.reason === "superseded" ? "rerun" : "rerun-failed-jobs"));
    if (failure instanceof failures/* GitHubError */.y_ && /already running/i.test(failure.detail))
        return left(row, "running");
    if (failure instanceof errors/* GateError */.ue && !(failure.isTransient && (await hasRestarted(github, ref, attempt))))
        throw failure;
    return { row: { ...row, outcome: "rerun" } };
}
/** A read can lag, so it can show that a re-run started but never that none did. The request is not repeated. */
async function hasRestarted(github, ref, attempt) {
    await github.clock.sleep(ATTEMPT_LAG, github.limits.signal);
    const run = await (0,workflow_runs/* readRun */.cI)(github, ref);
    return run.attempt > attempt || run.status !== "completed";
}
async function attempted(row, work) {
    const result = await (0,errors/* orError */.M)(work);
    return result instanceof errors/* GateError */.ue ? { row: { ...row, outcome: "error" }, failure: result } : result;
}
function left(row, reason) {
    return { row: { ...row, outcome: "left", reason } };
}

// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
// EXTERNAL MODULE: ./build/render/report-view.js
var report_view = __webpack_require__(8313);
// EXTERNAL MODULE: ./build/render/view.js
var view = __webpack_require__(2668);
;// CONCATENATED MODULE: ./build/features/rerun/rerun-view.js




const OUTCOMES = {
    rerun: { text: "re-run", tone: "good" },
    "would-rerun": { text: "would re-run", tone: "waiting" },
    left: { text: "left", tone: "neutral" },
    error: { text: "error", tone: "bad" },
};
const REASONS = {
    superseded: "it was cancelled and replaced, and can still block the merge",
    infrastructure: "every failed job met an infrastructure fault",
    failed: "it failed",
    running: "it is still running",
    "too-old": "it is over 30 days old",
    "max-attempts": "it has reached max-attempts",
    "not-selected": 'its kind is not listed in the input "only"',
    replaced: "a newer run replaced it",
    "not-rerunnable": "it never started, so it needs a fix or an approval",
    cancelled: "it was cancelled, and no newer run replaced it",
    "checks-not-green": "it is superseded, and the other checks are not green",
    "workflow-busy": "it is superseded, and another run of its workflow goes first",
    "not-infrastructure": "its failure is not shown to be infrastructure",
    "head-moved": "the pull request has moved on",
};
const LATER = ["running", "checks-not-green", "workflow-busy", "head-moved"];
const TO_FIX = ["not-infrastructure", "max-attempts", "not-rerunnable", "cancelled"];
function rerunNext(runs, dryRun) {
    const chosen = chosenRuns(runs).length;
    const among = (reasons) => runs.filter(({ reason }) => reasons.includes(reason)).length;
    if (dryRun && chosen > 0)
        return `Run this again without dry-run to re-run ${(0,model_text/* count */.U9)(chosen, "run")}.`;
    if (among(TO_FIX) > 0)
        return `The author should look into ${(0,model_text/* count */.U9)(among(TO_FIX), "run")} that will not be re-run.`;
    if (among(LATER) > 0)
        return "Run this again once the other checks have finished.";
    if (chosen > 0)
        return `Wait for ${(0,model_text/* count */.U9)(chosen, "run")} to finish.`;
    return "Nothing to do: no run of the head qualifies.";
}
function rerunView(report) {
    const { repository, pullRequest, head, runs } = report;
    const subject = [pullRequest ? `${repository}#${pullRequest}` : repository, head && `commit ${head.slice(0, 7)}`];
    return [
        titleOf(report),
        { type: "text", line: report.next },
        ...(0,view/* table */.tp)(["Outcome", "Run", "Why"], runs.map(cellsOf)),
        ...(0,view/* section */.uW)("What the logs show", runs.flatMap(evidenceOf)),
        ...(0,report_view/* noticesBlocks */.m_)(report.notices),
        (0,report_view/* footer */.qr)(report.cost, ...subject),
    ];
}
function titleOf({ runs, dryRun, verdict }) {
    const chosen = chosenRuns(runs).length;
    const left = runs.filter(({ outcome }) => outcome === "left").length;
    const done = `${dryRun ? "Would re-run" : "Re-ran"} ${chosen > 0 ? (0,model_text/* count */.U9)(chosen, "run") : "nothing"}`;
    const tone = verdict === "error" ? "bad" : chosen > 0 ? "good" : "neutral";
    return { type: "title", tone, text: left > 0 ? `${done}, and left ${left}` : done };
}
function cellsOf({ outcome, workflow, url, reason }) {
    const why = outcome === "error" ? "a request to GitHub failed" : REASONS[reason];
    return [OUTCOMES[outcome], { text: workflow, href: url }, why];
}
function evidenceOf({ workflow, jobs }) {
    return jobs.flatMap((job) => [
        {
            type: "text",
            line: [{ text: `${workflow} / ${job.name}`, style: "strong", href: job.url }, `: ${causeOf(job)}`],
        },
        ...(job.line === null ? [] : [{ type: "code", text: job.line }]),
    ]);
}
function causeOf({ cause, line }) {
    if (cause === "code")
        return "a test, a compiler or a linter failed";
    if (cause !== "unknown")
        return `a ${cause} fault`;
    return line === null ? "the log does not show why it failed" : "no known fault ended it";
}

;// CONCATENATED MODULE: ./build/features/rerun/rerun-checks.js















/** GitHub re-runs a run 50 times at most. */
const MOST_ATTEMPTS = 51;
const rerun_checks_command = (0,command/* defineCommand */.N)({
    name: "rerun-checks",
    summary: "Re-run the superseded and infrastructure-failed runs of a pull request's head",
    examples: [
        ["rerun-checks 7 --dry-run", "what it would re-run and leave, and why"],
        ["rerun-checks 7", "superseded runs, and failures of the network, disk, memory, a lock or the runner"],
        ["rerun-checks 7 --only failed --max-attempts 2", "give every failed run a second try"],
    ],
    exitCodes: "0 done, whatever was left, 1 error, 64 usage",
    permissions: [...common_inputs/* READ_PERMISSIONS */.Cb, ["actions: write", "re-running"]],
    inputs: {
        ...common_inputs/* target */.aC,
        only: (0,input/* input */.hF)(input_kinds/* listOf */.c3(input_kinds/* oneOf */.yL(...RerunKind.options)), "superseded, infrastructure", "What to re-run. `failed` takes every failed run, whatever its logs show."),
        maxAttempts: (0,input/* input */.hF)(input_kinds/* integer */.nd(1, MOST_ATTEMPTS), "3", "Leave a run that has had this many attempts."),
        dryRun: (0,input/* input */.hF)(input_kinds/* flag */.Jt, "false", "Report what would be re-run, and write nothing."),
        ignoreChecks: rule_inputs/* checkFilters */.Ae.ignoreChecks,
        statusContext: {
            ...common_inputs/* statusContext */.s,
            description: "The gate's own commit status, which a superseded run does not wait for. Nothing is posted.",
        },
        expectLogin: common_inputs/* expectLogin */.vp,
        checkRunId: common_inputs/* checkRunId */.np,
    },
    outputs: {
        next: "Who does what next, in one sentence. It holds no text from the pull request.",
        "rerun-count": "How many runs were re-run, or with `dry-run` would be.",
        "left-count": "How many failed or cancelled runs were left.",
    },
    schemas: { "rerun-report": RerunReport },
    errorReport: blankRerunReport,
    async run(inputs, host, raw) {
        const { dryRun, only, maxAttempts, statusContext } = inputs;
        const repository = await (0,find_pull_request/* findRepository */.W1)(inputs, host);
        const github = await host.connect(inputs.token);
        const target = await (0,find_pull_request/* findPullRequest */._f)(github, repository, inputs, host);
        const snapshot = target && (await (0,read_pull_request/* readPullRequest */.D)(github, target, { checks: "needed" }));
        const about = { repository, pullRequest: target?.number ?? null, head: snapshot?.head ?? null, dryRun };
        const { cost } = github.meter;
        if (snapshot?.state !== "open") {
            const next = "Nothing to do: there is no open pull request.";
            return outcomeOf({ ...blankRerunReport({ next }), ...about, cost });
        }
        await (0,viewer/* checkLogin */.wD)(github, inputs.expectLogin);
        const policy = { ...(0,resolve/* resolvePolicy */.nZ)(await (0,policy_layers/* layersOf */.w)(raw, host, { statusContext })), only, maxAttempts };
        const { runs, failures } = await rerunChecks(github, snapshot, policy, dryRun);
        const [failure, ...others] = failures;
        const header = failure ? (0,report/* errorHeader */.GI)(failure) : { next: rerunNext(runs, dryRun) };
        const notices = others.map(({ message }) => message);
        return outcomeOf({ ...blankRerunReport(header), ...about, runs, notices, cost });
    },
});
function outcomeOf(report) {
    const { next, runs } = report;
    const hasFailed = report.verdict === "error";
    return {
        report,
        view: rerunView(report),
        outputs: {
            next,
            "rerun-count": chosenRuns(runs).length,
            "left-count": runs.filter(({ outcome }) => outcome === "left").length,
        },
        exitCode: hasFailed ? verdict/* EXIT_CODES */.ai.error : 0,
        failure: hasFailed ? next : undefined,
    };
}


/***/ }),

/***/ 629:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readJobErrors),
/* harmony export */   T: () => (/* binding */ readLogTail)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2716);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2541);


/** Enough to reach back past the clean-up steps that follow a failure. */
const TAIL_BYTES = 256 * 1024;
/** The end of a job's log, in whole lines. */
async function readLogTail(github, repository, id) {
    const purpose = { to: `read the log of job ${id}`, needs: "actions: read" };
    const route = "GET /repos/{owner}/{repo}/actions/jobs/{id}/logs";
    const { headers, data } = await github.read({ purpose, route, parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerAndRepo */ .H5)(repository), id } }, (answer) => answer);
    // GitHub redirects to its storage. A proxy in front of it may follow that, and answer with the log itself.
    const tail = headers.location
        ? await github.downloadTail(purpose, String(headers.location), TAIL_BYTES)
        : Buffer.from(typeof data === "string" ? data : "").subarray(-TAIL_BYTES);
    return tail.subarray(tail.length < TAIL_BYTES ? 0 : tail.indexOf("\n") + 1).toString();
}
const Annotations = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ annotation_level: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(), message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() }));
/** The errors that GitHub noted on a job. When a runner is lost, these are all there is. */
async function readJobErrors(github, repository, id) {
    const annotations = await github.list({
        purpose: { to: `read the annotations of job ${id}`, needs: "checks: read" },
        route: "GET /repos/{owner}/{repo}/check-runs/{id}/annotations",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerAndRepo */ .H5)(repository), id },
        schema: Annotations,
    });
    return annotations.flatMap(({ annotation_level: level, message }) => (level === "failure" && message ? message : []));
}


/***/ }),

/***/ 6379:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1612);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(677);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2541);




/** The repository is null once a fork is deleted. */
const Side = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .Oid */ .bm, ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), repo: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable() });
/** By REST, which has its own budget and often works while GraphQL does not. `to` completes "Cannot …". */
async function readHead(github, { repository, number }, to) {
    const { state, head, base } = await github.get({
        purpose: { to, needs: "pull-requests: read" },
        route: "GET /repos/{owner}/{repo}/pulls/{number}",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerAndRepo */ .H5)(repository), number },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), head: Side, base: Side }),
    });
    const fork = !(0,_model_target_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameRepository */ .ve)(head.repo?.full_name, base.repo?.full_name);
    return { commit: head.sha, branch: head.ref, fork, open: state === "open" };
}


/***/ }),

/***/ 6958:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readPullRequest),
/* harmony export */   O: () => (/* binding */ pollPullRequest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2716);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2011);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1612);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(271);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2541);
/* harmony import */ var _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7216);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7651);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3404);
/* harmony import */ var _quiet_poll_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3670);
/* harmony import */ var _read_commit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3108);











const MAX_RESTARTS = 3;
// A status belongs to a commit, so others with the same head matter. GitHub associates a commit with no fork's pull
// request, hence the list of those updated last.
const HEADS = "nodes { number state headRefOid }";
const ASSOCIATED = `own: commits(last: 1) { nodes { commit { associatedPullRequests(first: 100) { ${HEADS} } } } }`;
const RECENT = `recent: pullRequests(first: 100, states: OPEN, orderBy: { field: UPDATED_AT, direction: DESC }) { ${HEADS} }`;
const Heads = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_10__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_10__/* .number */ .aig(), state: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP(), headRefOid: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP() })) });
const Answer = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    tolerated: _read_commit_js__WEBPACK_IMPORTED_MODULE_9__/* .Tolerated */ .Nh,
    repository: _paging_js__WEBPACK_IMPORTED_MODULE_7__/* .RepositoryNode */ .XP.extend({
        recent: Heads.optional(),
        pullRequest: _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .FirstPages */ .bC.extend({
            own: zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_10__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ associatedPullRequests: Heads }) })) }).optional(),
        }),
    }),
});
/** One request, unless a list has more than 100 items. */
async function readPullRequest(github, ref, scope) {
    return (await pollPullRequest(github, ref, scope)).snapshot;
}
/** Given the previous read, one request whenever nothing has changed. */
async function pollPullRequest(github, ref, scope, previous) {
    for (let restarts = 0;; restarts++) {
        const read = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(readOnce(github, ref, scope, previous));
        if (read instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue) {
            if (read.reason !== "changed-while-reading" || restarts === MAX_RESTARTS)
                throw read;
            continue;
        }
        if (!predatesPush(read.snapshot, ref))
            return read;
        const pause = _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 * 2 ** restarts;
        if (restarts === MAX_RESTARTS || github.clock.now() + pause >= github.limits.deadline) {
            throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_6__/* .badResponse */ .pb)((0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .readingPurpose */ .RZ)(ref.repository, ref.number), "it lacks the push that started this run");
        }
        await github.clock.sleep(pause, github.limits.signal);
    }
}
/** The old head's review would pass for the new one's. A branch that was reset to that head still knows the push. */
function predatesPush(snapshot, { push }) {
    return snapshot.state === "open" && snapshot.head === push?.before && !(0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .knownCommits */ .mD)(snapshot).includes(push.after);
}
async function readOnce(github, ref, scope, previous) {
    const answer = await github.query({
        purpose: (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .readingPurpose */ .RZ)(ref.repository, ref.number),
        document: (newestFields) => {
            const [associated, recent] = scope.statusContext ? [ASSOCIATED, RECENT] : ["", ""];
            const fields = `${(0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .selectFirstPages */ .DE)(ref.number, scope, newestFields)} ${associated}`;
            const pullRequest = `pullRequest(number: ${ref.number}) { ${fields} }`;
            return (0,_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .repositoryQuery */ .B9)("PullRequest", `${_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .REPOSITORY */ .Bw} { ${_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .REPOSITORY_FIELDS */ .H4} ${pullRequest} ${recent} }`);
        },
        variables: (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerAndRepo */ .H5)(ref.repository),
        schema: Answer,
        tolerate: (problem) => (0,_read_commit_js__WEBPACK_IMPORTED_MODULE_9__/* .isTolerable */ .VR)(problem, scope),
    });
    const { pullRequest, recent, ...repository } = answer.repository;
    const { own, ...node } = pullRequest;
    const twins = [...(own?.nodes[0]?.commit.associatedPullRequests.nodes ?? []), ...(recent?.nodes ?? [])]
        .filter((other) => other.state === "OPEN" && other.headRefOid === node.headRefOid && other.number !== node.number)
        .map((other) => other.number);
    const opening = { repository, node, tolerated: answer.tolerated, sharesHeadWith: [...new Set(twins)] };
    // Unless the last commit listed is the head, this answer says nothing about the head's checks.
    const showsChange = scope.checks !== "needed" || node.tip.nodes[0]?.commit.oid === node.headRefOid;
    return (0,_quiet_poll_js__WEBPACK_IMPORTED_MODULE_8__/* .reuse */ .T)(github, (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(opening), showsChange ? previous : undefined, (readAt) => (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .completeSnapshot */ .il)(github, scope, opening, readAt));
}


/***/ }),

/***/ 4094:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ readViewer),
/* harmony export */   qm: () => (/* binding */ assertLogin),
/* harmony export */   wD: () => (/* binding */ checkLogin)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2011);



/** The token's account. REST refuses this question to an app's token, and GraphQL does not. */
async function readViewer(github) {
    const { viewer } = await github.query({
        purpose: { to: "find out whose token this is", needs: "metadata: read" },
        document: "query Viewer { viewer { login } }",
        variables: {},
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) }),
    });
    return (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .accountNamed */ .xM)(viewer.login);
}
function assertLogin(viewer, expected) {
    if (expected === undefined || (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(viewer, expected))
        return;
    const message = `The token belongs to ${(0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(viewer)}, not ${expected}, so supply that account's token or change expect-login.`;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue("wrong-login", message);
}
/** Costs a request only when a login is expected. */
async function checkLogin(github, expected) {
    if (expected !== undefined)
        assertLogin(await readViewer(github), expected);
}


/***/ }),

/***/ 8468:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QL: () => (/* binding */ operateRun),
/* harmony export */   RI: () => (/* binding */ readJobs),
/* harmony export */   WB: () => (/* binding */ RunNode),
/* harmony export */   cI: () => (/* binding */ readRun)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2716);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2541);




const RunNode = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    display_title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(""),
    head_sha: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .Oid */ .bm,
    run_attempt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().default(1),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
})
    .transform((run) => ({
    id: run.id,
    workflow: run.name ?? "",
    title: run.display_title,
    commit: run.head_sha,
    attempt: run.run_attempt,
    status: run.status ?? "pending",
    conclusion: run.conclusion,
    url: run.html_url,
}));
const JobNode = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    started_at: _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .Time */ .gX.nullish(),
    completed_at: _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .Time */ .gX.nullish(),
    steps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), conclusion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable() })).default([]),
})
    .transform(({ html_url: url, started_at: start, completed_at: end, ...job }) => ({
    ...job,
    url,
    // A skipped job can end before it starts.
    seconds: start && end ? Math.max(0, Math.round((Date.parse(end) - Date.parse(start)) / _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2)) : null,
}));
function readRun(github, { repository, id }, cache = new Map()) {
    return github.get({
        purpose: { to: `read run ${id} of ${repository}`, needs: "actions: read" },
        route: "GET /repos/{owner}/{repo}/actions/runs/{id}",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerAndRepo */ .H5)(repository), id },
        cache,
        schema: RunNode,
    });
}
/** The jobs of the latest attempt. */
async function readJobs(github, run, cache = new Map()) {
    const jobs = await github.list({
        purpose: { to: `read the jobs of run ${run.id}`, needs: "actions: read" },
        route: "GET /repos/{owner}/{repo}/actions/runs/{id}/jobs",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerAndRepo */ .H5)(run.repository), id: run.id },
        cache,
        schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(JobNode) }).transform((page) => page.jobs),
    });
    // A job that is added between two pages can push another onto both.
    return [...new Map(jobs.map((job) => [job.id, job])).values()];
}
const OPERATIONS = { cancel: "cancel", rerun: "re-run", "rerun-failed-jobs": "re-run the failed jobs of" };
/** Sent once. */
async function operateRun(github, run, operation) {
    await github.send({
        purpose: { to: `${OPERATIONS[operation]} run ${run.id}`, needs: "actions: write" },
        route: `POST /repos/{owner}/{repo}/actions/runs/{id}/${operation}`,
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ownerAndRepo */ .H5)(run.repository), id: run.id },
        schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J(),
    });
}


/***/ }),

/***/ 5304:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ canBeRerun),
/* harmony export */   P: () => (/* binding */ supersededRuns)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _counted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3468);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2900);



const RERUN_WINDOW = 30 * 24 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp;
/** Runs of other events, such as a dispatched deployment, never block the merge box. */
const MERGE_BOX_EVENTS = [
    "push",
    "pull_request",
    "pull_request_target",
    "pull_request_review",
    "pull_request_review_comment",
    "deployment",
    "deployment_status",
    "merge_group",
];
/** The cancelled runs that a newer one replaced and that GitHub can still re-run. */
function supersededRuns(checks, policy, now) {
    const superseded = checks.runs.filter((run) => isSuperseded(run, checks.runs) && (0,_counted_js__WEBPACK_IMPORTED_MODULE_1__/* .isCiRun */ .KP)(run, policy) && canBeRerun(run, now));
    if (superseded.length === 0)
        return [];
    const green = otherChecksAreGreen(checks, policy);
    return superseded.map((run) => {
        // Runs of one workflow cancel each other, which is how these were cancelled. So they take turns.
        const isAhead = (other) => other.workflowId === run.workflowId &&
            (other.status !== "completed" || (superseded.includes(other) && goesBefore(other, run)));
        const waitsFor = green ? (checks.runs.some(isAhead) ? "workflow" : null) : "checks";
        return { run, waitsFor };
    });
}
function isSuperseded(run, runs) {
    return run.conclusion === "cancelled" && MERGE_BOX_EVENTS.includes(run.event) && (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .newerRuns */ .AL)(run, runs).length > 0;
}
/** GitHub re-runs a run for 30 days after its first attempt. */
function canBeRerun(run, now) {
    return run.status === "completed" && now - Date.parse(run.createdAt) < RERUN_WINDOW;
}
/** The least tried first, so that one which has used up its attempts holds up no other. */
function goesBefore(a, b) {
    return ((a.attempt ?? 1) - (b.attempt ?? 1) || b.id - a.id) < 0;
}
/** Superseded runs are set aside, also while they run again: one must not wait for itself or for its like. */
function otherChecksAreGreen({ runs, checkRuns, statuses }, policy) {
    const isRunningAgain = (run) => run.status !== "completed" && (run.attempt ?? 1) > 1 && (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .newerRuns */ .AL)(run, runs).length > 0;
    const aside = new Set(runs.filter((run) => isSuperseded(run, runs) || isRunningAgain(run)).map((run) => run.id));
    const others = {
        runs: runs.filter((run) => !aside.has(run.id)),
        checkRuns: checkRuns.filter((check) => check.runId === null || !aside.has(check.runId)),
        statuses,
    };
    return (0,_counted_js__WEBPACK_IMPORTED_MODULE_1__/* .countedChecks */ .yc)(others, policy).current.every((result) => result.state === "passed");
}


/***/ }),

/***/ 640:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ hasFailed),
/* harmony export */   t: () => (/* binding */ failedSteps)
/* harmony export */ });
/* harmony import */ var _checks_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2900);

/** A cancelled job has not failed: a matrix cancels the siblings of the one that did. */
function hasFailed(job) {
    return ["failed", "errored"].includes((0,_checks_results_js__WEBPACK_IMPORTED_MODULE_0__/* .stateOf */ .L4)(job));
}
function failedSteps({ steps }) {
    return steps
        .filter(({ conclusion }) => conclusion !== null && hasFailed({ status: "completed", conclusion }))
        .map((step) => step.name);
}


/***/ }),

/***/ 5436:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KP: () => (/* binding */ failedOutputs),
/* harmony export */   OG: () => (/* binding */ logLines),
/* harmony export */   T_: () => (/* binding */ endOfLog),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   ff: () => (/* binding */ ERROR)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(271);

/** It also bounds the time that any pattern spends on a line. */
const MAX_LINE = 500;
const EXCERPT_LINES = 30;
const TIMESTAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const ERROR = "##[error]";
/** Without timestamps, colours and blank lines. */
function logLines(log) {
    return log
        .split(/[\r\n]+/)
        .map((line) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutColours */ .mU)(line.replace(TIMESTAMP, "")), MAX_LINE).trimEnd())
        .filter(Boolean);
}
function isError(line) {
    return line.startsWith(ERROR);
}
/** The lines up to the last error. What follows that is clean-up. */
function endOfLog(log) {
    const shown = upToLastError(logLines(log)).filter((line) => line !== "##[endgroup]");
    return shown
        .slice(-EXCERPT_LINES)
        .map((line) => line.replace(/^##\[(?:group|command)\]/, "").replace(/^##\[error\]/, "Error: "))
        .join("\n");
}
/** What each step that failed printed. A log that marks no error is taken for one such step. */
function failedOutputs(lines) {
    const steps = [[]];
    let isHeader = false;
    for (const line of lines) {
        const startsStep = line.startsWith("##[group]Run ");
        if (startsStep || line === "Post job cleanup.")
            steps.push([]);
        // A step's header repeats its script and environment, which can mention anything.
        isHeader = startsStep || (isHeader && line !== "##[endgroup]" && !isError(line));
        if (!isHeader && line !== "##[endgroup]")
            steps.at(-1)?.push(line);
    }
    const failed = steps.filter((step) => step.some(isError));
    return failed.length > 0 ? failed.map(upToLastError) : steps.slice(-1);
}
function upToLastError(lines) {
    return lines.slice(0, lines.findLastIndex(isError) + 1 || lines.length);
}


/***/ })

};
;