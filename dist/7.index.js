"use strict";
exports.id = 7;
exports.ids = [7];
exports.modules = {

/***/ 5138:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ gateInputs)
/* harmony export */ });
/* harmony import */ var _declaration_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7752);
/* harmony import */ var _declaration_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5039);
/* harmony import */ var _inputs_common_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(224);
/* harmony import */ var _inputs_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8398);
/* harmony import */ var _inputs_snapshots_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8204);





/** The inputs of `review-state`. Its presets offer some of them. */
const gateInputs = {
    ..._inputs_common_js__WEBPACK_IMPORTED_MODULE_2__/* .target */ .aC,
    all: (0,_declaration_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_declaration_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, "false", "Read every open pull request once, as a `schedule` does."),
    ..._inputs_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rules */ .aO,
    timeout: _inputs_common_js__WEBPACK_IMPORTED_MODULE_2__/* .timeout */ .wR,
    interval: _inputs_common_js__WEBPACK_IMPORTED_MODULE_2__/* .interval */ .YP,
    settle: _inputs_common_js__WEBPACK_IMPORTED_MODULE_2__/* .settle */ .G9,
    request: (0,_declaration_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_declaration_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, "false", "Ask for a review of a head that has none and none in flight, at most twice."),
    requestToken: (0,_declaration_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_declaration_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .token */ .Sh, "The token that asks for reviews. By default `token`.", { secret: true }),
    statusContext: _inputs_common_js__WEBPACK_IMPORTED_MODULE_2__/* .statusContext */ .s,
    failOn: _inputs_common_js__WEBPACK_IMPORTED_MODULE_2__/* .failOn */ .Ko,
    expectLogin: _inputs_common_js__WEBPACK_IMPORTED_MODULE_2__/* .expectLogin */ .vp,
    verifyAuthors: (0,_declaration_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_declaration_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, "false", "Look up whether each person in the report is `trusted`, at up to one request each. Otherwise that field can be null. Also reads what the token's account has marked as `seen`."),
    checkWorkspace: (0,_declaration_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_declaration_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, "false", "Stop if the checkout is on another branch than the pull request's, or has uncommitted or unpushed work.", { only: "cli" }),
    ..._inputs_snapshots_js__WEBPACK_IMPORTED_MODULE_4__/* .snapshotInputs */ .q,
};


/***/ }),

/***/ 5255:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K1: () => (/* binding */ ending),
/* harmony export */   SH: () => (/* binding */ gateOutcome),
/* harmony export */   iP: () => (/* binding */ GATE_EXIT_CODES),
/* harmony export */   vC: () => (/* binding */ VERDICT_OUTPUTS),
/* harmony export */   vc: () => (/* binding */ GATE_OUTPUTS)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3938);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(543);
/* harmony import */ var _render_findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5267);
/* harmony import */ var _render_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(931);




const VERDICT_OUTPUTS = {
    verdict: "`clean`, `exempt`, `findings`, `pending`, `unavailable`, `closed` or `error`.",
    reason: "Why, in one word.",
    next: "Who does what next, in one sentence. It holds no text from the pull request.",
};
const GATE_OUTPUTS = {
    ...VERDICT_OUTPUTS,
    head: "The commit that was judged.",
    "findings-count": "How many findings block.",
    "unanswered-count": "How many findings and comments await a reply from the author, blocking or not.",
    checks: "`errored`, `failed`, `cancelled`, `pending`, `missing` or `passed`; `off`; or `unknown` if unreadable.",
    "timed-out": "`true` if the wait reached its `timeout`.",
};
const GATE_EXIT_CODES = "0 clean or exempt, 10 findings, 20 pending, 30 unavailable, 40 closed, 1 error, 64 usage";
/** A blocking verdict fails the step, unless a status carries it. Then only a failure of the gate itself does. */
function ending(report, { failOn, statusContext, statusFailure }) {
    if (statusFailure)
        return { exitCode: _model_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.error, failure: statusFailure.message };
    const fails = failOn.includes(report.verdict) && (!statusContext || report.verdict === "error");
    return { exitCode: _model_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai[report.verdict], failure: fails ? report.next : undefined };
}
function gateOutcome(given, blocking, github) {
    const notices = [...given.notices, ...(blocking.statusFailure ? [blocking.statusFailure.message] : [])];
    const report = { ...given, notices, cost: github?.meter.cost };
    const each = "pullRequests" in report ? report.pullRequests : [report];
    return {
        report,
        view: "pullRequests" in report ? (0,_render_report_js__WEBPACK_IMPORTED_MODULE_3__/* .sweepView */ .oE)(report) : (0,_render_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportView */ .yl)(report),
        outputs: {
            verdict: report.verdict,
            reason: report.reason,
            next: report.next,
            head: report.head,
            "findings-count": each.flatMap(_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .blockingFindings */ .Ur).length,
            "unanswered-count": each.flatMap(_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .unanswered */ .bj).length,
            checks: report.checks.state,
            "timed-out": report.timedOut,
        },
        annotations: (0,_render_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationsOf */ .I)(report),
        ...ending(report, blocking),
    };
}


/***/ }),

/***/ 6199:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ runReviewState)
});

// EXTERNAL MODULE: ./build/github/pull-request.js
var pull_request = __webpack_require__(1351);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(2011);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
;// CONCATENATED MODULE: ./build/rules/author/workspace.js

/** Why work in this checkout would not be work on what was reviewed. It quotes no branch, which is someone's text. */
function workspaceProblem(workspace, snapshot) {
    const { number, headBranch, head, commits } = snapshot;
    const upstreams = [`refs/heads/${headBranch}`, `refs/pull/${number}/head`];
    if (workspace.branch !== headBranch && !upstreams.includes(workspace.upstream ?? "")) {
        return `This checkout is not on the branch of pull request ${number}, so run gh pr checkout ${number}.`;
    }
    if (workspace.hasChanges) {
        return "This checkout has uncommitted changes or untracked files, so commit, stash or ignore them.";
    }
    if (workspace.commit === head || commits.some(({ oid }) => oid === workspace.commit))
        return undefined;
    return `This checkout has unpushed commits, up to ${(0,model_text/* shortCommit */.Ax)(workspace.commit)}, so push them, or pull if the branch was rewritten.`;
}

;// CONCATENATED MODULE: ./build/gate/author/workspace.js



async function readWorkspace(host) {
    const commit = await host.git("rev-parse", "--verify", "HEAD");
    const changes = commit && (await host.git("status", "--porcelain", "--untracked-files=normal"));
    if (!commit || changes === undefined) {
        throw new errors/* UsageError */.eb("The input check-workspace needs a git checkout, so run this in one or leave it out.");
    }
    const branch = (await host.git("symbolic-ref", "--quiet", "HEAD"))?.replace(/^refs\/heads\//, "");
    const upstream = branch && (await host.git("config", `branch.${branch}.merge`));
    return { branch, upstream, commit, hasChanges: changes !== "" };
}
/** It has a read of its own, so that it stops a run before any wait, request or status. */
async function checkWorkspace(github, ref, workspace, host) {
    const snapshot = await (0,pull_request/* readPullRequest */.D)(github, ref, { checks: "none" });
    // Whoever is watching must still learn that it is over.
    if (snapshot.state !== "open")
        return;
    const problem = workspaceProblem(workspace, snapshot);
    if (problem)
        throw new errors/* GateError */.ue("workspace", problem);
    if (workspace.commit !== snapshot.head)
        host.warn("This checkout is behind the pull request, so pull before editing.");
}

// EXTERNAL MODULE: ./build/gate/poll.js
var poll = __webpack_require__(8345);
// EXTERNAL MODULE: ./build/gate/request.js + 2 modules
var request = __webpack_require__(5261);
// EXTERNAL MODULE: ./build/github/batch.js
var batch = __webpack_require__(5258);
// EXTERNAL MODULE: ./build/github/open-pull-requests.js
var open_pull_requests = __webpack_require__(525);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(3938);
// EXTERNAL MODULE: ./build/model/verdict.js
var model_verdict = __webpack_require__(543);
// EXTERNAL MODULE: ./build/gate/examiner.js
var gate_examiner = __webpack_require__(5167);
// EXTERNAL MODULE: ./build/gate/publish.js
var publish = __webpack_require__(2489);
// EXTERNAL MODULE: ./build/gate/status.js
var gate_status = __webpack_require__(8346);
;// CONCATENATED MODULE: ./build/gate/sweep.js









/** The share of the API budget that a sweep leaves to other workflows. */
const RESERVE = 0.1;
/** Reads every open pull request once, and refreshes its status. One that fails does not stop the others. */
async function sweep(github, repository, { host, policy, failOn }) {
    const examiner = new gate_examiner/* Examiner */.o(policy);
    const poster = policy.statusContext ? new gate_status/* StatusPoster */.m(policy.statusContext, host.runUrl) : undefined;
    const open = await (0,open_pull_requests/* listOpenPullRequests */.o)(github, repository);
    async function rule(wanted) {
        const rulings = [];
        for (const [number, read] of await (0,batch/* readBatch */.x)(github, repository, wanted, examiner.scope)) {
            const judgement = read instanceof errors/* GateError */.ue ? read : await (0,errors/* orError */.M)(examiner.judge(github, read));
            const head = wanted.find((pullRequest) => pullRequest.number === number)?.head ?? null;
            rulings.push(judgement instanceof errors/* GateError */.ue ? (0,publish/* failedRuling */.r)(judgement, { repository, pullRequest: number, head }) : judgement);
        }
        return rulings;
    }
    const reports = [];
    for (const batch of batchesOf(open, github.clock.random())) {
        if (github.limits.signal?.aborted || github.meter.budgetBelow(RESERVE))
            break;
        const rulings = await rule(batch);
        if (rulings.some(({ report }) => (0,errors/* stopsEveryRead */.$f)(report)))
            break;
        const reread = (passed) => rule(batch.filter(({ number }) => passed.some(({ report }) => report.pullRequest === number)));
        const final = poster ? await (0,publish/* publish */.m)(github, rulings, { poster, failOn, reread }) : rulings;
        reports.push(...final.map(({ report }) => report));
        host.progress(`Read ${reports.length} of ${(0,model_text/* count */.U9)(open.length, "open pull request")}`);
    }
    return { report: sweepReport(repository, open, reports), statusFailure: poster?.failure };
}
/**
 * Those that share a head stay together. The order starts at a random batch, so that a sweep which always runs out of
 * budget does not always leave out the same pull requests.
 */
function batchesOf(open, random) {
    const byHead = new Map();
    for (const pullRequest of open)
        byHead.set(pullRequest.head, [...(byHead.get(pullRequest.head) ?? []), pullRequest]);
    const batches = [];
    for (const group of byHead.values()) {
        const last = batches.at(-1);
        if (last && last.length + group.length <= batch/* BATCH_SIZE */.B)
            last.push(...group);
        else
            batches.push(group);
    }
    const start = Math.floor(random * batches.length);
    return [...batches.slice(start), ...batches.slice(0, start)];
}
function sweepReport(repository, open, reports) {
    const pullRequests = reports.sort((a, b) => (a.pullRequest ?? 0) - (b.pullRequest ?? 0));
    const read = new Set(pullRequests.map((report) => report.pullRequest));
    const skipped = open.map(({ number }) => number).filter((number) => !read.has(number));
    const unread = skipped.length > 0 ? [{ verdict: "pending", reason: "in-progress" }] : [];
    const [first, ...others] = [...pullRequests.filter(({ verdict }) => verdict !== "closed"), ...unread];
    const { verdict, reason } = first
        ? (0,model_verdict/* worst */.QZ)(first, ...others)
        : { verdict: "closed", reason: "no-pull-request" };
    const tally = model_verdict/* Verdict */.Y.options.flatMap((kind) => {
        const n = pullRequests.filter((report) => report.verdict === kind).length;
        return n > 0 ? [`${kind} (${n})`] : [];
    });
    const failure = pullRequests.find((report) => report.verdict === "error");
    const summary = tally.length > 0 ? `The verdicts are ${(0,model_text/* listed */.KE)(tally)}.` : "No pull request was read.";
    const left = `The sweep left ${(0,model_text/* count */.U9)(skipped.length, "pull request")} for the next one, because it was cancelled or the API budget ran low.`;
    return {
        ...(0,model_report/* blankReport */.VD)({ verdict, reason, next: failure?.next ?? summary }),
        repository,
        notices: skipped.length > 0 ? [left] : [],
        pullRequests,
        skipped,
    };
}

// EXTERNAL MODULE: ./build/gate/target.js
var target = __webpack_require__(213);
// EXTERNAL MODULE: ./build/gate/verdict.js + 1 modules
var verdict = __webpack_require__(2693);
// EXTERNAL MODULE: ./build/github/viewer.js
var viewer = __webpack_require__(4094);
// EXTERNAL MODULE: ./build/model/lookups.js
var model_lookups = __webpack_require__(9953);
// EXTERNAL MODULE: ./build/rules/verdict.js + 4 modules
var rules_verdict = __webpack_require__(5681);
// EXTERNAL MODULE: ./build/commands/declaration/input.js
var input = __webpack_require__(7752);
// EXTERNAL MODULE: ./build/commands/inputs/common.js
var common = __webpack_require__(224);
// EXTERNAL MODULE: ./build/commands/inputs/rules.js
var rules = __webpack_require__(8398);
// EXTERNAL MODULE: ./build/commands/inputs/snapshots.js
var snapshots = __webpack_require__(8204);
// EXTERNAL MODULE: ./build/commands/gate/outcome.js
var gate_outcome = __webpack_require__(5255);
;// CONCATENATED MODULE: ./build/commands/gate/run.js
















const RECORDED = { ...rules/* rules */.aO, statusContext: common/* statusContext */.s };
/** `review-state`, and each of its presets. */
async function runReviewState(inputs, host, raw, preset) {
    const typed = Object.fromEntries(Object.entries(raw).filter(([key, value]) => key in RECORDED && value?.trim()));
    if (inputs.checkWorkspace && (inputs.all || inputs.snapshot)) {
        throw new errors/* UsageError */.eb("The input check-workspace is about one live pull request, so leave out all and snapshot.");
    }
    if (inputs.snapshot)
        return replay(inputs, inputs.snapshot, host, preset.rules, typed);
    const repository = await (0,target/* findRepository */.W1)(inputs, host);
    const github = await host.connect(inputs.token);
    const outcome = await (0,errors/* orError */.M)(runLive(github, repository, inputs, host, preset, { ...preset.rules, ...typed }));
    if (!(outcome instanceof errors/* GateError */.ue))
        return outcome;
    // These are faults of the set-up, which `fail-on` is not about.
    if (["usage", "wrong-login", "file", "workspace"].includes(outcome.reason))
        throw outcome;
    return (0,gate_outcome/* gateOutcome */.SH)({ ...(0,model_report/* blankReport */.VD)((0,model_report/* errorOutline */.lK)(outcome)), repository }, inputs, github);
}
async function runLive(github, repository, inputs, host, preset, recorded) {
    const trigger = (0,target/* ownTrigger */.nb)(inputs, host);
    const commit = preset.findCommit?.(repository);
    const gate = { ...inputs, host, policy: (0,rules/* policyOf */.US)(inputs, host) };
    const { startedAt, bounded } = (0,poll/* startTimeout */.kk)(github, inputs.timeout);
    if (!commit && (inputs.all || (host.trigger?.kind === "sweep" && !inputs.pullRequest))) {
        if (inputs.pullRequest || inputs.saveSnapshot) {
            throw new errors/* UsageError */.eb("A sweep reads every open pull request, so it takes neither pull-request nor save-snapshot.");
        }
        await (0,viewer/* checkLogin */.wD)(github, inputs.expectLogin);
        const { report, statusFailure } = await sweep(github, repository, gate);
        return (0,gate_outcome/* gateOutcome */.SH)(report, { ...inputs, statusFailure }, github);
    }
    const workspace = inputs.checkWorkspace ? await readWorkspace(host) : undefined;
    const subject = commit ?? (await (0,target/* findPullRequest */._f)(bounded, repository, inputs, host));
    if (!subject) {
        const next = "Nothing to do: this event has no open pull request.";
        const report = { ...(0,model_report/* blankReport */.VD)({ verdict: "closed", reason: "no-pull-request", next }), repository };
        return (0,gate_outcome/* gateOutcome */.SH)(report, { failOn: [] }, github);
    }
    await (0,viewer/* checkLogin */.wD)(bounded, inputs.expectLogin);
    if (workspace && !("sha" in subject))
        await checkWorkspace(bounded, subject, workspace, host);
    const groupCommit = !commit && trigger?.kind === "merge-group" ? trigger.sha : undefined;
    const asking = inputs.requestToken ? await host.connect(inputs.requestToken) : github;
    const { report, snapshot, statusFailure } = await (0,verdict/* runGate */.R)(github, subject, {
        ...gate,
        ...(groupCommit ? verdict/* ONE_READ */.s : { startedAt }),
        groupCommit,
        eventHead: trigger?.kind === "pull-request" ? trigger.head : undefined,
        requester: inputs.request && !groupCommit ? new request/* Requester */.D(asking, host, gate.policy, inputs.timeout) : undefined,
    });
    if (inputs.saveSnapshot && snapshot)
        await (0,snapshots/* saveSnapshot */.Os)(host, inputs.saveSnapshot, snapshot, recorded);
    return (0,gate_outcome/* gateOutcome */.SH)(report, { ...inputs, statusFailure }, github);
}
/** Nothing is fetched or posted, so a fact that the snapshot lacks counts against passing. */
async function replay(inputs, path, host, preset, typed) {
    const { snapshot, caller, inputs: recorded } = await (0,snapshots/* loadSnapshot */.N2)(host, path);
    const ruleValues = (0,input/* parseInputs */.TL)(RECORDED, { ...recorded, ...preset, ...typed });
    const lookups = new model_lookups/* Lookups */.E(snapshot);
    const { report } = (0,rules_verdict/* judge */.S)(snapshot, (0,rules/* policyOf */.US)(ruleValues, { caller: caller ?? undefined }), lookups);
    const lacking = "These rules need facts that the snapshot does not hold. Save it again with the same inputs.";
    const notices = [...report.notices, ...(lookups.needs.length > 0 ? [lacking] : [])];
    return (0,gate_outcome/* gateOutcome */.SH)({ ...report, notices }, { failOn: inputs.failOn });
}


/***/ }),

/***/ 8204:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N2: () => (/* binding */ loadSnapshot),
/* harmony export */   Os: () => (/* binding */ saveSnapshot),
/* harmony export */   q: () => (/* binding */ snapshotInputs)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2716);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2011);
/* harmony import */ var _model_json_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7195);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1612);
/* harmony import */ var _declaration_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7752);
/* harmony import */ var _declaration_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5039);






const snapshotInputs = {
    saveSnapshot: (0,_declaration_input_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_declaration_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .file */ .NJ, "Record what was read in this file, so that the verdict can be replayed."),
    snapshot: (0,_declaration_input_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(_declaration_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .file */ .NJ, "Judge a recorded snapshot offline. Its rule inputs apply unless others are given."),
};
function saveSnapshot(host, path, snapshot, inputs) {
    const typed = Object.entries(inputs).flatMap(([key, value]) => (value ? [[key, value]] : []));
    const content = {
        snapshotVersion: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .SNAPSHOT_VERSION */ .CJ,
        inputs: Object.fromEntries(typed),
        caller: host.caller ?? null,
        snapshot,
    };
    return host.writeFile(path, `${JSON.stringify(content, null, 2)}\n`, "save-snapshot");
}
const Versioned = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ snapshotVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() });
async function loadSnapshot(host, path) {
    const content = (0,_model_json_input_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonInput */ .ou)("snapshot", await host.readFile(path, "snapshot"), Versioned);
    if (content.snapshotVersion > _model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .SNAPSHOT_VERSION */ .CJ) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("The input snapshot was saved by a newer review-gate, so upgrade to open it.");
    }
    return (0,_model_json_input_js__WEBPACK_IMPORTED_MODULE_1__/* .checkInput */ .DR)("snapshot", content, _model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .SnapshotFile */ .VR);
}


/***/ }),

/***/ 8007:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command),
/* harmony export */   reviewState: () => (/* binding */ reviewState)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3938);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1612);
/* harmony import */ var _declaration_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3613);
/* harmony import */ var _gate_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5138);
/* harmony import */ var _gate_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5255);
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6199);
/* harmony import */ var _inputs_common_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(224);







const reviewState = {
    name: "review-state",
    summary: "Say whether a pull request is clean, has findings or is pending",
    examples: [
        ["review-state", "the current branch's pull request"],
        ["review-state 7 --json", "the whole report, for a program"],
        ["review-state 7 --reviewers copilot,coderabbit --require any --timeout 10m", "wait for either of two bots"],
        ["review-state 7 --save-snapshot read.json", "record what was read, to replay with --snapshot"],
    ],
    exitCodes: _gate_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .GATE_EXIT_CODES */ .iP,
    permissions: [..._inputs_common_js__WEBPACK_IMPORTED_MODULE_6__/* .READ_PERMISSIONS */ .Cb, ["statuses: write", "`status-context`"], ["pull-requests: write", "`request`"]],
    inputs: _gate_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .gateInputs */ .l,
    outputs: _gate_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .GATE_OUTPUTS */ .vc,
    schemas: { report: _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .Report */ .pl, "sweep-report": _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .SweepReport */ .$d, snapshot: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .SnapshotFile */ .VR },
    errorReport: _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .blankReport */ .VD,
    run: (inputs, host, raw) => (0,_gate_run_js__WEBPACK_IMPORTED_MODULE_5__/* .runReviewState */ .n)(inputs, host, raw, { rules: {} }),
};
const command = (0,_declaration_command_js__WEBPACK_IMPORTED_MODULE_2__/* .defineCommand */ .N)(reviewState);


/***/ }),

/***/ 5261:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ Requester),
  b: () => (/* binding */ askForReview)
});

// EXTERNAL MODULE: ./build/github/comments.js
var comments = __webpack_require__(5274);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(2716);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(2011);
// EXTERNAL MODULE: ./build/github/client.js + 2 modules
var client = __webpack_require__(2541);
// EXTERNAL MODULE: ./build/github/failures.js
var failures = __webpack_require__(7651);
;// CONCATENATED MODULE: ./build/github/review-requests.js




const PURPOSE = { to: "request a review", needs: "pull-requests: write" };
// GitHub can accept any of these and do nothing, so only a later read confirms a request.
/** `login` is spelled as REST spells it. */
async function requestReviewer(github, { repository, number }, login) {
    await github.send({
        purpose: PURPOSE,
        route: "POST /repos/{owner}/{repo}/pulls/{number}/requested_reviewers",
        parameters: { ...(0,client/* ownerAndRepo */.H5)(repository), number, reviewers: [login] },
        schema: schemas/* unknown */.L5J(),
    });
}
/** GitHub will not ask Copilot, for want of quota or a licence. */
class RequestRefusal extends errors/* GateError */.ue {
}
const REFUSALS = new Map([
    ["NO_QUOTA_REMAINING", "the requester has no Copilot quota left"],
    ["ACTOR_INELIGIBLE", "the token's account may not use Copilot, so pass another as request-token"],
    ["REPOSITORY_INELIGIBLE", "Copilot code review is not enabled for this repository"],
    ["APP_NOT_INSTALLED", "Copilot code review is not installed for this repository"],
    ["LICENSED_ORGANIZATION_UNAVAILABLE", "no organization can be billed for it"],
]);
/** The mutation says why it refuses. The REST route, for servers without it, does not. */
async function requestCopilot(github, snapshot, login) {
    const answer = await (0,errors/* orError */.M)(github.mutate({
        purpose: PURPOSE,
        document: `mutation RequestCopilot($id: ID!) {
        request: requestCopilotCodeReview(input: { pullRequestId: $id }) { success failureReason } }`,
        variables: { id: snapshot.nodeId },
        schema: schemas/* object */.Ikc({ request: schemas/* object */.Ikc({ failureReason: schemas/* string */.YjP().regex(/^\w+$/).nullable() }) }),
    }));
    if (answer instanceof failures/* SchemaError */.Ar)
        return requestReviewer(github, snapshot, login);
    if (answer instanceof errors/* GateError */.ue)
        throw answer;
    const { failureReason } = answer.request;
    if (failureReason === null || failureReason === "REQUEST_CONFLICT")
        return;
    throw new RequestRefusal("refused", `Cannot ${PURPOSE.to}: ${REFUSALS.get(failureReason) ?? `GitHub says ${failureReason}`}.`);
}

// EXTERNAL MODULE: ./build/reviewers/named.js + 1 modules
var named = __webpack_require__(7382);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/reviewers/testimony.js
var reviewers_testimony = __webpack_require__(8897);
// EXTERNAL MODULE: ./build/rules/case.js
var rules_case = __webpack_require__(3642);
// EXTERNAL MODULE: ./build/rules/in-flight.js
var in_flight = __webpack_require__(4292);
// EXTERNAL MODULE: ./build/rules/standing.js
var rules_standing = __webpack_require__(4566);
;// CONCATENATED MODULE: ./build/rules/requests.js





/** Reviews cost money, so one head gets no more automatic requests than this. */
const MAX_REQUESTS = 2;
/** A reviewer says these unasked, about a commit that it would review on request. */
const DECLINED = ["skipped", "paused"];
const MENDED_BY_ASKING = ["not-requested", "failed", ...DECLINED];
/** The reviewers whose review a request could bring. Once one is enough, or is on its way, no other is paid for. */
function worthAsking({ standings, review }, require) {
    const { verdict, reason } = review?.decision ?? {};
    if (verdict === "clean" || verdict === "exempt" || (require === "any" && reason === "in-progress"))
        return [];
    return standings.filter(({ decision }) => MENDED_BY_ASKING.includes(decision.reason));
}
/** When `request` should ask a reviewer who is worth asking. */
function requestTiming(standing, snapshot, maxRounds, asked) {
    if (snapshot.state !== "open" || snapshot.draft)
        return "never";
    const answers = answersOnHead(standing, snapshot);
    if (answers.some((answer) => answer.kind === "refusal" && answer.reason === "limited"))
        return "never";
    if ((0,rules_standing/* roundsOf */.T)([standing.testimony]) >= maxRounds)
        return "never";
    if (Math.max(requestsOnHead(standing, snapshot), asked?.requests ?? 0) >= MAX_REQUESTS)
        return "never";
    return asked && isUnanswered(standing, snapshot, asked) ? "at-half-time" : "now";
}
function afterAsking(standing, snapshot, asked) {
    const requests = Math.max(requestsOnHead(standing, snapshot), asked?.requests ?? 0) + 1;
    return { requests, answers: answersOnHead(standing, snapshot).length };
}
function isUnanswered(standing, snapshot, asked) {
    return answersOnHead(standing, snapshot).length <= asked.answers;
}
function answersOnHead({ testimony }, snapshot) {
    const since = (0,rules_case/* baseChangeTime */.d)(snapshot);
    return (0,in_flight/* aboutHead */.E)(testimony.signals, snapshot).filter((signal) => (0,reviewers_testimony/* isAnswer */.T)(signal) && signal.at > since);
}
/** A request names no commit, so one that an earlier commit's review answered is not counted. */
function requestsOnHead(standing, snapshot) {
    const { signals } = standing.testimony;
    const onHead = (0,in_flight/* aboutHead */.E)(signals, snapshot);
    const earlierAnswers = signals.filter((signal) => (0,reviewers_testimony/* isAnswer */.T)(signal) && !onHead.includes(signal));
    const since = (0,time/* latest */.IW)([(0,rules_case/* baseChangeTime */.d)(snapshot), ...earlierAnswers.map((answer) => answer.at)]);
    const requests = onHead.filter((signal) => signal.kind === "request" && signal.at >= since);
    // An automatic request can leave no trace but its answer.
    const answers = answersOnHead(standing, snapshot);
    const attempts = answers.filter((answer) => answer.kind !== "refusal" || !DECLINED.includes(answer.reason));
    return Math.max(requests.length, attempts.length);
}

// EXTERNAL MODULE: ./build/rules/waiting.js
var waiting = __webpack_require__(4151);
;// CONCATENATED MODULE: ./build/gate/request.js






/** Sends one request, in the way that this reviewer is asked. Only a later read shows whether it took. */
async function askForReview(github, reviewer, snapshot) {
    const [trigger] = reviewer.triggers;
    const login = (0,named/* requestLogin */.D8)(reviewer);
    if (trigger)
        await (0,comments/* addComment */.BC)(github, snapshot, trigger);
    else if (!login)
        throw new errors/* GateError */.ue("refused", `Cannot request a review: ${reviewer.label} has no way to be asked.`);
    else if (reviewer.name === "copilot")
        await requestCopilot(github, snapshot, login);
    else
        await requestReviewer(github, snapshot, login);
}
/** The `request` input: asks for the reviews that a wait needs, and no more often than the rules allow. */
class Requester {
    notices = [];
    #github;
    #host;
    #rules;
    #halfTime;
    #attempts = new Map();
    /** `github` holds the token that makes the requests. */
    constructor(github, host, rules, timeout) {
        this.#github = github;
        this.#host = host;
        this.#rules = rules;
        this.#halfTime = timeout > 0 ? github.clock.now() + timeout / 2 : Number.POSITIVE_INFINITY;
    }
    /** The reviewers to ask now. */
    due(judgement) {
        const isLate = this.#github.clock.now() >= this.#halfTime;
        return worthAsking(judgement, this.#rules.require).filter((standing) => {
            const timing = this.#timing(standing, judgement.snapshot);
            return timing === "now" || (timing === "at-half-time" && isLate);
        });
    }
    /** Returns whether it asked anyone. */
    async ask(judgement, deadline) {
        const { snapshot } = judgement;
        const due = this.due(judgement);
        if (snapshot.subject === "commit")
            return false;
        for (const standing of due) {
            const { reviewer } = standing;
            const key = keyOf(standing, snapshot);
            const asked = afterAsking(standing, snapshot, this.#attempts.get(key));
            this.#host.log(`Requesting a review from ${reviewer.label}.`);
            const failure = await (0,errors/* orError */.M)(askForReview(this.#github.within({ deadline }), reviewer, snapshot));
            const refusal = failure instanceof errors/* GateError */.ue && !failure.isPassing ? failure : undefined;
            this.#attempts.set(key, { ...asked, at: this.#github.clock.now(), refusal });
            if (failure instanceof errors/* GateError */.ue)
                this.#notice(failure.message);
        }
        return due.length > 0;
    }
    /** Notes each request that the read after it does not show. */
    confirm(judgement) {
        for (const standing of worthAsking(judgement, this.#rules.require)) {
            if (!this.#awaited(standing, judgement.snapshot))
                continue;
            this.#notice(`GitHub does not show the request to ${standing.reviewer.label}. If this lasts, check that the token's account may ask for its reviews, or pass another as request-token.`);
        }
    }
    /** Whether a request of this run may yet be answered, or another may be made. */
    isHoping(judgement) {
        return worthAsking(judgement, this.#rules.require).some((standing) => {
            const attempt = this.#awaited(standing, judgement.snapshot);
            const isRecent = attempt !== undefined && this.#github.clock.now() - attempt.at < waiting/* NOT_REQUESTED_FOR */.Vk;
            return isRecent || this.#timing(standing, judgement.snapshot) !== "never";
        });
    }
    /** GitHub's refusal to take a request leaves no trace on the pull request, so it is added to each read. */
    withRefusals(snapshot) {
        if (snapshot.subject === "commit")
            return snapshot;
        const refusedRequests = [...this.#attempts]
            .filter(([key, { refusal }]) => key.startsWith(snapshot.head) && refusal instanceof RequestRefusal)
            .map(([key]) => key.slice(snapshot.head.length));
        return { ...snapshot, refusedRequests };
    }
    #timing(standing, snapshot) {
        const attempt = this.#attempts.get(keyOf(standing, snapshot));
        if (snapshot.subject === "commit" || attempt?.refusal)
            return "never";
        return requestTiming(standing, snapshot, this.#rules.maxRounds, attempt);
    }
    #awaited(standing, snapshot) {
        const attempt = this.#attempts.get(keyOf(standing, snapshot));
        if (snapshot.subject === "commit" || snapshot.state !== "open" || !attempt || attempt.refusal)
            return undefined;
        return isUnanswered(standing, snapshot, attempt) ? attempt : undefined;
    }
    #notice(text) {
        if (this.notices.includes(text))
            return;
        this.notices.push(text);
        this.#host.warn(text);
    }
}
function keyOf({ reviewer }, { head }) {
    return head + reviewer.name;
}


/***/ }),

/***/ 5258:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ BATCH_SIZE),
/* harmony export */   x: () => (/* binding */ readBatch)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2716);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2011);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2541);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(145);
/* harmony import */ var _nodes_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5958);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3404);
/* harmony import */ var _pull_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1351);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2444);








/** GitHub ends a query after ten seconds, which bounds how many pull requests one can hold. */
const BATCH_SIZE = 20;
const Answer = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ tolerated: _commit_js__WEBPACK_IMPORTED_MODULE_2__/* .Tolerated */ .Nh, repository: _paging_js__WEBPACK_IMPORTED_MODULE_4__/* .RepositoryNode */ .XP.loose() });
/** Reads up to `BATCH_SIZE` pull requests in one request. Each that this fails for is read by itself. */
async function readBatch(github, repository, wanted, scope) {
    if (wanted.length === 0)
        return new Map();
    const answer = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(queryBatch(github.within({ retries: 0 }), repository, wanted, scope));
    if (answer instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue && !answer.isPassing)
        return new Map(wanted.map(({ number }) => [number, answer]));
    const readAt = new Date(github.meter.now()).toISOString();
    const snapshots = new Map();
    for (const { number } of wanted) {
        const batched = answer instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue ? undefined : await complete(github, scope, answer, number, readAt);
        snapshots.set(number, batched ?? (await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)((0,_pull_request_js__WEBPACK_IMPORTED_MODULE_5__/* .readPullRequest */ .D)(github, { repository, number }, scope))));
    }
    return snapshots;
}
function queryBatch(github, repository, wanted, scope) {
    return github.query({
        purpose: { to: `read the pull requests of ${repository}`, needs: "pull-requests: read" },
        document: (newestFields) => {
            const fields = wanted.map(({ number, threads }) => {
                const pages = (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .selectFirstPages */ .DE)(number, scope, newestFields, Math.min(Math.max(threads, 1), _nodes_list_js__WEBPACK_IMPORTED_MODULE_3__/* .PAGE_SIZE */ .md));
                return `${alias(number)}: pullRequest(number: ${number}) { ${pages} }`;
            });
            return (0,_paging_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryQuery */ .B9)("PullRequests", `${_paging_js__WEBPACK_IMPORTED_MODULE_4__/* .REPOSITORY */ .Bw} { ${_paging_js__WEBPACK_IMPORTED_MODULE_4__/* .REPOSITORY_FIELDS */ .H4} ${fields.join("\n")} }`);
        },
        variables: (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerAndRepo */ .H5)(repository),
        schema: Answer,
        tolerate: (problem) => wanted.some(({ number }) => concerns(problem, number)),
    });
}
async function complete(github, scope, { repository, ...answer }, number, readAt) {
    const tolerated = answer.tolerated.filter((problem) => concerns(problem, number));
    const node = _snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .FirstPages */ .bC.safeParse(repository[alias(number)]).data;
    if (!node || !tolerated.every((problem) => (0,_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .isTolerable */ .VR)(problem, scope)))
        return undefined;
    const opening = { repository, node, tolerated, sharesHeadWith: [] };
    const snapshot = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)((0,_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .completeSnapshot */ .il)(github, scope, opening, readAt));
    return snapshot instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue ? undefined : snapshot;
}
function alias(number) {
    return `pr${number}`;
}
function concerns(problem, number) {
    return problem.path?.[1] === alias(number);
}


/***/ })

};
;