"use strict";
exports.id = 89;
exports.ids = [89];
exports.modules = {

/***/ 33089:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ rerun_checks_command)
});

// EXTERNAL MODULE: ./build/command/command.js
var command = __webpack_require__(38363);
// EXTERNAL MODULE: ./build/command/common-inputs.js
var common_inputs = __webpack_require__(50907);
// EXTERNAL MODULE: ./build/gate/evaluator.js + 1 modules
var gate_evaluator = __webpack_require__(68874);
// EXTERNAL MODULE: ./build/gate/find-pull-request.js
var find_pull_request = __webpack_require__(72723);
// EXTERNAL MODULE: ./build/gate/policy-layers.js
var policy_layers = __webpack_require__(46129);
// EXTERNAL MODULE: ./build/github/open-pull-requests.js
var open_pull_requests = __webpack_require__(40525);
// EXTERNAL MODULE: ./build/github/read-pull-request.js
var read_pull_request = __webpack_require__(56958);
// EXTERNAL MODULE: ./build/github/viewer.js
var viewer = __webpack_require__(4094);
// EXTERNAL MODULE: ./build/github/workflow-runs.js
var workflow_runs = __webpack_require__(38468);
// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(26544);
// EXTERNAL MODULE: ./build/model/report.js
var report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/model/rerun.js
var rerun = __webpack_require__(67628);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(70543);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(54283);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/diagnosis.js
var diagnosis = __webpack_require__(45711);
;// CONCATENATED MODULE: ./build/features/rerun/rerun-report.js




const RerunRow = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    workflow: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    outcome: schemas/* enum */.k5n(["rerun", "would-rerun", "left", "error"]),
    reason: schemas/* enum */.k5n([...rerun/* RerunKind */.tr.options, ...rerun/* LeftReason */.o5.options]),
    jobs: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), url: schemas/* string */.YjP().nullable(), ...diagnosis/* Diagnosis */.O.shape }))
        .describe("The failed, lost and stuck jobs that were looked at. The first that is not infrastructure is the last."),
});
/** It has a verdict only when that is `error`. */
const RerunReport = report/* ReportHeader */.Y6.partial({ verdict: true, reason: true }).extend({
    repository: schemas/* string */.YjP().nullable(),
    pullRequest: schemas/* number */.aig().nullable(),
    head: schemas/* string */.YjP().nullable(),
    dryRun: schemas/* boolean */.zMY(),
    runs: schemas/* array */.YOg(RerunRow)
        .describe("Each run of the head that failed or was cancelled, or that has a failed or stuck job."),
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

// EXTERNAL MODULE: ./build/gate/failed-run-reader.js + 1 modules
var failed_run_reader = __webpack_require__(34804);
// EXTERNAL MODULE: ./build/gate/poll.js
var poll = __webpack_require__(58345);
// EXTERNAL MODULE: ./build/github/failures.js
var failures = __webpack_require__(17651);
// EXTERNAL MODULE: ./build/github/read-head.js
var read_head = __webpack_require__(6379);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/verdict/checks/triage.js
var triage = __webpack_require__(98680);
;// CONCATENATED MODULE: ./build/features/rerun/rerun-runs.js








/** A run shows its new attempt a moment after the request. */
const ATTEMPT_LAG = { timeout: 3 * time/* SECOND */.Z2, interval: time/* SECOND */.Z2 };
/** Decides on every run of the head, or on `runId` alone, and only then re-runs any. */
async function rerunChecks(github, snapshot, policy, { dryRun, runId }) {
    const { repository, checks, readAt } = snapshot;
    const reader = new failed_run_reader/* FailedRunReader */.S(github, repository, policy);
    const plans = [];
    for (const triaged of checks ? (0,triage/* triage */.N)(checks, policy, Date.parse(readAt)) : []) {
        if (runId !== undefined && triaged.run.id !== runId)
            continue;
        const row = rowOf(triaged);
        plans.push(await attempted(row, plan(reader, triaged, row)));
    }
    const done = [];
    for (const planned of plans) {
        const { order, row } = planned;
        done.push(dryRun || !order ? planned : await attempted(row, carryOut(github, snapshot, row, order)));
    }
    const last = plans.findLast((_, index) => done[index]?.row.outcome === "rerun");
    // A `wait-for-checks` that comes next would otherwise still see the old failure.
    if (last?.order)
        await (0,errors/* orError */.M)(hasRestarted(github, { repository, id: last.row.id }, last.order.attempt));
    return { runs: done.map(({ row }) => row), failures: done.flatMap(({ failure }) => failure ?? []) };
}
function rowOf(triaged) {
    const { id, workflow, url } = triaged.run;
    return {
        id,
        workflow,
        url,
        outcome: "would-rerun",
        reason: "left" in triaged ? triaged.left : triaged.rerun,
        jobs: [],
    };
}
async function plan(reader, triaged, blank) {
    const decision = await reader.decide(triaged);
    const row = { ...blank, jobs: decision.jobs.map(({ name, url, cause, line }) => ({ name, url, cause, line })) };
    return "left" in decision ? left(row, decision.left) : { row, order: decision };
}
async function carryOut(github, snapshot, row, { attempt, whole }) {
    // Through a concurrency group, a run of an old head would cancel that of the new one.
    const head = await (0,read_head/* readHead */.z)(github, snapshot, "check that the head has not moved");
    if (!head.open || head.commit !== snapshot.head)
        return left(row, "head-moved");
    const ref = { repository: snapshot.repository, id: row.id };
    const failure = await (0,errors/* orError */.M)((0,workflow_runs/* operateRun */.QL)(github, ref, whole ? "rerun" : "rerun-failed-jobs"));
    if (failure instanceof failures/* GitHubError */.y_ && /already running/i.test(failure.detail))
        return left(row, "running");
    if (failure instanceof errors/* GateError */.ue && !(failure.isTransient && (await hasRestarted(github, ref, attempt))))
        throw failure;
    return { row: { ...row, outcome: "rerun" } };
}
/** A read can lag, so it can show that a re-run started but never that none did. The request is not repeated. */
async function hasRestarted(github, ref, attempt) {
    const read = async (polling) => {
        const run = await (0,workflow_runs/* readRun */.cI)(polling, ref);
        return run.attempt > attempt || run.status !== "completed";
    };
    return (await (0,poll/* poll */.wt)(github, { ...ATTEMPT_LAG, read, isDone: (restarted) => restarted })).value;
}
async function attempted(row, work) {
    const result = await (0,errors/* orError */.M)(work);
    return result instanceof errors/* GateError */.ue ? { row: { ...row, outcome: "error" }, failure: result } : result;
}
function left(row, reason) {
    return { row: { ...row, outcome: "left", reason } };
}

// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/render/report-view.js
var report_view = __webpack_require__(58313);
// EXTERNAL MODULE: ./build/render/view.js
var view = __webpack_require__(82668);
;// CONCATENATED MODULE: ./build/features/rerun/rerun-view.js




const OUTCOMES = {
    rerun: { text: "re-run", tone: "good" },
    "would-rerun": { text: "would re-run", tone: "waiting" },
    left: { text: "left", tone: "neutral" },
    error: { text: "error", tone: "bad" },
};
const REASONS = {
    superseded: "it was cancelled and replaced, and can still block the merge",
    infrastructure: "each job that did not pass met an infrastructure fault",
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
function rerunNext(runs, { dryRun, runId }) {
    if (runId && runs.length === 0)
        return `Nothing to do: run ${runId} is not a failed CI run of the head.`;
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
    if (cause === "pattern")
        return "a line matches infrastructure-patterns";
    if (cause === "runner" && line === null)
        return "it is stuck, since its run finished without it";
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
        ["rerun-checks --run-id 18234567890 --only failed", "one run, whatever its logs show"],
    ],
    exitCodes: "0 done, whatever was left, 1 error, 64 usage",
    permissions: [...common_inputs/* READ_PERMISSIONS */.Cb, ["actions: write", "re-running"]],
    inputs: {
        ...common_inputs/* target */.aC,
        only: (0,input/* input */.hF)(input_kinds/* listOf */.c3(input_kinds/* oneOf */.yL(...rerun/* RerunKind */.tr.options)), rerun/* DEFAULT_RERUNS */.Y1.only.join(", "), "What to re-run. `failed` takes every failed run, whatever its logs show."),
        runId: (0,input/* optional */.lq)(input_kinds/* runId */.Vz, "Look at this run alone, given by id or URL. By default its commit says which pull request."),
        ...rule_inputs/* logRules */.W_,
        maxAttempts: (0,input/* input */.hF)(input_kinds/* integer */.nd(1, MOST_ATTEMPTS), String(rerun/* DEFAULT_RERUNS */.Y1.maxAttempts), "Leave a run that has had this many attempts."),
        dryRun: (0,input/* input */.hF)(input_kinds/* flag */.Jt, "false", "Report what would be re-run, and write nothing."),
        ignoreChecks: rule_inputs/* checkFilters */.Ae.ignoreChecks,
        statusContext: {
            ...common_inputs/* statusContext */.s,
            description: "The gate's own commit status, which a superseded run does not wait for. Nothing is posted.",
        },
        expectLogin: common_inputs/* expectLogin */.vp,
        checkRunId: common_inputs/* checkRunId */.np,
    },
    tool: {
        advice: "Use it for the checks that todo marks with rerun.",
        inputs: ["pullRequest", "repository", "only", "runId", "dryRun"],
    },
    outputs: {
        next: "Who does what next, in one sentence. It holds no text from the pull request.",
        "rerun-count": "How many runs were re-run, or with `dry-run` would be.",
        "left-count": "How many failed or cancelled runs were left.",
    },
    schemas: { "rerun-report": RerunReport },
    errorReport: blankRerunReport,
    async run(inputs, host, raw) {
        const { dryRun, runId, only, maxAttempts, statusContext } = inputs;
        const repository = await (0,find_pull_request/* findRepository */.W1)(inputs, host);
        const github = await host.connect(inputs.token);
        const target = runId && !inputs.pullRequest
            ? await pullRequestOfRun(github, repository, runId)
            : await (0,find_pull_request/* findPullRequest */._f)(github, repository, inputs, host);
        const snapshot = target && (await (0,read_pull_request/* readPullRequest */.D)(github, target, { checks: "needed" }));
        const about = { repository, pullRequest: target?.number ?? null, head: snapshot?.head ?? null, dryRun };
        const { cost } = github.meter;
        if (snapshot?.state !== "open") {
            const none = runId && !inputs.pullRequest ? `run ${runId} is not of the head of an` : "there is no";
            const next = `Nothing to do: ${none} open pull request.`;
            return outcomeOf({ ...blankRerunReport({ next }), ...about, cost });
        }
        await (0,viewer/* checkLogin */.wD)(github, inputs.expectLogin);
        const evaluator = new gate_evaluator/* Evaluator */.o(await (0,policy_layers/* layersOf */.w)(raw, host, { statusContext }));
        const rules = await evaluator.apply(github, snapshot, ({ policy }) => policy);
        const policy = { ...rules, only, maxAttempts };
        const { runs, failures } = await rerunChecks(github, snapshot, policy, inputs);
        const [failure, ...others] = failures;
        const header = failure ? (0,report/* errorHeader */.GI)(failure) : { next: rerunNext(runs, inputs) };
        const notices = others.map(({ message }) => message);
        return outcomeOf({ ...blankRerunReport(header), ...about, runs, notices, cost });
    },
});
async function pullRequestOfRun(github, repository, id) {
    const { commit, branch } = await (0,workflow_runs/* readRun */.cI)(github, { repository, id });
    const found = (await (0,open_pull_requests/* listOpenPullRequests */.o)(github, repository, branch)).find(({ head }) => head === commit);
    return found && { repository, number: found.number };
}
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

/***/ 4094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ readViewer),
/* harmony export */   qm: () => (/* binding */ assertLogin),
/* harmony export */   wD: () => (/* binding */ checkLogin)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);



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


/***/ })

};
;