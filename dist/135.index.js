"use strict";
exports.id = 135;
exports.ids = [135];
exports.modules = {

/***/ 67276:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ gateInputs)
/* harmony export */ });
/* harmony import */ var _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50907);
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19662);
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26544);
/* harmony import */ var _policy_rule_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54283);
/* harmony import */ var _snapshot_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74986);





/** The inputs of `review-state`. Its presets offer some of them. */
const gateInputs = {
    ..._command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .target */ .aC,
    all: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt, "false", "Read every open pull request once, as a `schedule` does."),
    policy: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .policy */ .JN,
    author: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .login */ .iD, "With `all`, read only this account's pull requests. `@me` is the token's."),
    ..._policy_rule_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .rules */ .aO,
    checkRunId: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .checkRunId */ .np,
    timeout: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .timeout */ .wR,
    interval: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .interval */ .YP,
    settle: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .settle */ .G9,
    shareWait: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt, "false", "End at once, as `pending`, if a run of this workflow that began in the last two minutes is waiting for the same review under the same `status-context`.", { only: "action" }),
    request: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt, "false", "Ask for a review of a head that has none and none in flight, at most twice."),
    requestToken: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .requestToken */ .Fr,
    statusContext: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .statusContext */ .s,
    comment: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .comment */ .Im,
    failOn: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .failOn */ .Ko,
    expectLogin: _command_common_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .expectLogin */ .vp,
    verifyAuthors: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt, "false", "Look up whether each person in the report is `trusted`, at up to one request each. Otherwise that field can be null. Also reads what the token's account has marked as `seen`."),
    checkWorkspace: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt, "false", "Stop if the checkout is on another branch than the pull request's, or has uncommitted or unpushed work.", { only: "cli" }),
    ..._snapshot_file_js__WEBPACK_IMPORTED_MODULE_4__/* .snapshotInputs */ .q,
};


/***/ }),

/***/ 51359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iP: () => (/* binding */ GATE_EXIT_CODES),
  vc: () => (/* binding */ GATE_OUTPUTS),
  SH: () => (/* binding */ gateOutcome)
});

// EXTERNAL MODULE: ./build/gate/step-ending.js
var step_ending = __webpack_require__(67848);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/render/excerpt.js
var excerpt = __webpack_require__(93896);
// EXTERNAL MODULE: ./build/render/inert.js
var inert = __webpack_require__(59221);
;// CONCATENATED MODULE: ./build/render/annotations.js



/** The runner keeps this many annotations of a level from one step. */
const MAX_ANNOTATIONS = 10;
function annotationsOf(report) {
    const placed = (0,model_report/* blockingFindings */.Ur)(report).filter((finding) => finding.path !== null);
    return placed.slice(0, MAX_ANNOTATIONS).map(({ id, author, path, line, outdated, plainText }) => {
        const prose = (0,excerpt/* excerptOf */.z)(plainText).flatMap((passage) => (passage.type === "prose" ? [passage.spans] : []));
        return {
            title: (0,inert/* inertLine */.Fq)(`Finding ${id} from ${author}`),
            message: prose.map((spans) => spans.map((span) => span.text).join("")).join("\n"),
            path: (0,inert/* inertLine */.Fq)(path ?? ""),
            // An outdated finding's line number belongs to an older commit.
            line: outdated ? null : line,
        };
    });
}

// EXTERNAL MODULE: ./build/render/report-view.js
var report_view = __webpack_require__(58313);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/render/finding-blocks.js
var finding_blocks = __webpack_require__(89775);
// EXTERNAL MODULE: ./build/render/headline.js
var headline = __webpack_require__(24709);
// EXTERNAL MODULE: ./build/render/view.js
var view = __webpack_require__(82668);
;// CONCATENATED MODULE: ./build/features/review-state/sweep-view.js






const MAX_TITLE = 50;
/** The pull requests share this many findings with their text, so that all fit in one summary. */
const MAX_WITH_TEXT = 400;
function sweepView(sweep) {
    const rows = sweep.pullRequests.map((report) => [
        { text: `#${report.pullRequest}`, href: report.url },
        (0,model_text/* clip */.$Q)(report.title, MAX_TITLE),
        report.author,
        { text: report.verdict, tone: headline/* VERDICT_TONES */.g9[report.verdict] },
        report.verdict === "clean" ? (0,headline/* capitalised */.Iu)((0,headline/* briefOf */.Gb)(report)) : `${(0,headline/* capitalised */.Iu)((0,headline/* briefOf */.Gb)(report))}. ${report.next}`,
    ]);
    const title = `Swept ${(0,model_text/* count */.U9)(rows.length, "open pull request")}`;
    return [
        { type: "title", tone: sweep.verdict === "error" ? "bad" : "neutral", text: title },
        { type: "text", line: sweep.next },
        ...(0,view/* table */.tp)(["Pull request", "Title", "Author", "Verdict", "Who does what next"], rows),
        ...(0,view/* section */.uW)("Findings", findingsOfEach(sweep.pullRequests)),
        ...(0,report_view/* noticesBlocks */.m_)(sweep.notices),
        (0,report_view/* footer */.qr)(sweep.cost, sweep.repository),
    ];
}
/** A status that a sweep posts links to this summary. */
function findingsOfEach(reports) {
    const blocked = reports.filter((report) => (0,model_report/* blockingFindings */.Ur)(report).length > 0);
    const display = { ...finding_blocks/* IN_SUMMARY */.xy, most: Math.min(finding_blocks/* IN_SUMMARY */.xy.most, Math.floor(MAX_WITH_TEXT / blocked.length)) };
    return blocked.map((report) => ({
        type: "folded",
        label: `#${report.pullRequest}: ${(0,headline/* briefOf */.Gb)(report)}`,
        blocks: [...(0,finding_blocks/* blockingBlocks */.C6)(report, display), ...(0,finding_blocks/* leadBlocks */.nL)(report)],
    }));
}

;// CONCATENATED MODULE: ./build/features/review-state/gate-outcome.js





const GATE_OUTPUTS = {
    ...step_ending/* VERDICT_OUTPUTS */.v,
    head: "The commit that was judged.",
    "findings-count": "How many findings block.",
    "unanswered-count": "How many findings and comments await a reply from the author, blocking or not.",
    checks: "`errored`, `failed`, `cancelled`, `pending`, `missing` or `passed`; `off`; or `unknown` if unreadable.",
    "timed-out": "`true` if the wait reached its `timeout`.",
};
const GATE_EXIT_CODES = "0 clean or exempt, 10 findings, 20 pending, 30 unavailable, 40 closed, 1 error, 64 usage";
function gateOutcome(given, blocking, github) {
    const notices = [...given.notices, ...(blocking.statusFailure ? [blocking.statusFailure.message] : [])];
    const report = { ...given, notices, cost: github?.meter.cost };
    const each = "pullRequests" in report ? report.pullRequests : [report];
    return {
        report,
        view: "pullRequests" in report ? sweepView(report) : (0,report_view/* reportView */.yl)(report),
        outputs: {
            verdict: report.verdict,
            reason: report.reason,
            next: report.next,
            head: report.head,
            "findings-count": each.flatMap(model_report/* blockingFindings */.Ur).length,
            "unanswered-count": each.flatMap(model_report/* unanswered */.bj).length,
            checks: report.checks.state,
            "timed-out": report.timedOut,
        },
        annotations: annotationsOf(report),
        ...(0,step_ending/* ending */.K)(report, blocking),
    };
}


/***/ }),

/***/ 21135:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ review_state_command),
  reviewState: () => (/* binding */ reviewState)
});

// EXTERNAL MODULE: ./build/command/command.js
var command = __webpack_require__(38363);
// EXTERNAL MODULE: ./build/command/common-inputs.js
var common_inputs = __webpack_require__(50907);
// EXTERNAL MODULE: ./build/model/report.js
var report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/model/snapshot.js
var snapshot = __webpack_require__(61612);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/input.js
var model_input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/input-schema.js
var input_schema = __webpack_require__(31120);
// EXTERNAL MODULE: ./build/policy/conditions.js
var conditions = __webpack_require__(16421);
// EXTERNAL MODULE: ./build/policy/policy-file.js + 1 modules
var policy_file = __webpack_require__(58527);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(54283);
;// CONCATENATED MODULE: ./build/policy/policy-schema.js






function shapeOf(...tables) {
    const keys = tables.flatMap((table) => Object.entries(table));
    return Object.fromEntries(keys.map(([key, input]) => {
        const fallback = input.default ? ` Default: \`${input.default}\`.` : "";
        return [(0,model_input/* inputName */.yu)(key), (0,input_schema/* valueSchema */.h)(input).optional().describe(`${input.description}${fallback}`)];
    }));
}
const Rule = schemas/* strictObject */.rej({
    if: schemas/* strictObject */.rej(shapeOf(conditions/* conditionKeys */.Ee)).optional().describe("Conditions, all of which must hold."),
    ...shapeOf(policy_file/* ruleKeys */.dv, rule_inputs/* policyKeys */.f8),
});
/** Published for editors. It is made from the same tables that `parsePolicyFile` reads by. */
const PolicySchema = schemas/* strictObject */.rej({
    ...shapeOf(policy_file/* fileKeys */.Nh, rule_inputs/* policyKeys */.f8),
    rules: schemas/* array */.YOg(Rule).nullish().describe("The first that matches a pull request applies."),
});

// EXTERNAL MODULE: ./build/features/review-state/gate-inputs.js
var gate_inputs = __webpack_require__(67276);
// EXTERNAL MODULE: ./build/features/review-state/gate-outcome.js + 2 modules
var gate_outcome = __webpack_require__(51359);
// EXTERNAL MODULE: ./build/features/review-state/run-review-state.js + 4 modules
var run_review_state = __webpack_require__(7452);
// EXTERNAL MODULE: ./build/features/review-state/sweep-report.js
var sweep_report = __webpack_require__(57934);
;// CONCATENATED MODULE: ./build/features/review-state/review-state.js









const reviewState = {
    name: "review-state",
    summary: "Say whether a pull request is clean, has findings or is pending",
    examples: [
        ["review-state", "the current branch's pull request"],
        ["review-state 7 --json", "the whole report, for a program"],
        ["review-state --all --author @me", "each of your open pull requests"],
        ["review-state 7 --reviewers copilot,coderabbit --require any --timeout 10m", "wait for either of two bots"],
        ["review-state 7 --save-snapshot read.json", "record what was read, to replay with --snapshot"],
    ],
    exitCodes: gate_outcome/* GATE_EXIT_CODES */.iP,
    permissions: [
        ...common_inputs/* READ_PERMISSIONS */.Cb,
        ["statuses: write", "`status-context`"],
        ["pull-requests: write", "`request` and `comment`"],
    ],
    inputs: gate_inputs/* gateInputs */.l,
    outputs: gate_outcome/* GATE_OUTPUTS */.vc,
    schemas: { report: report/* Report */.pl, "sweep-report": sweep_report/* SweepReport */.$, snapshot: snapshot/* SnapshotFile */.VR, policy: PolicySchema },
    errorReport: report/* blankReport */.VD,
    run: (inputs, host, raw) => (0,run_review_state/* runReviewState */.n)(inputs, host, raw, { rules: {} }),
};
const review_state_command = (0,command/* defineCommand */.N)(reviewState);


/***/ }),

/***/ 7452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ runReviewState)
});

// EXTERNAL MODULE: ./build/command/common-inputs.js
var common_inputs = __webpack_require__(50907);
// EXTERNAL MODULE: ./build/gate/check-workspace.js + 1 modules
var check_workspace = __webpack_require__(9530);
// EXTERNAL MODULE: ./build/gate/evaluator.js + 1 modules
var evaluator = __webpack_require__(68874);
// EXTERNAL MODULE: ./build/gate/find-pull-request.js
var find_pull_request = __webpack_require__(72723);
// EXTERNAL MODULE: ./build/gate/policy-layers.js
var policy_layers = __webpack_require__(46129);
// EXTERNAL MODULE: ./build/gate/poll.js
var poll = __webpack_require__(58345);
// EXTERNAL MODULE: ./build/github/review-requests.js
var review_requests = __webpack_require__(85423);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/reviewers/activity.js
var reviewers_activity = __webpack_require__(58770);
// EXTERNAL MODULE: ./build/verdict/history.js
var verdict_history = __webpack_require__(72006);
// EXTERNAL MODULE: ./build/verdict/reviews/in-flight.js
var in_flight = __webpack_require__(58148);
// EXTERNAL MODULE: ./build/verdict/reviews/standing.js + 2 modules
var reviews_standing = __webpack_require__(25945);
;// CONCATENATED MODULE: ./build/verdict/reviews/requests.js





/** Reviews cost money, so one head gets no more automatic requests than this. */
const MAX_REQUESTS = 2;
/** Refusals that a bot posts without being asked. It would still review the commit on request. */
const DECLINED = ["skipped", "paused"];
const MENDED_BY_ASKING = ["not-requested", "failed", ...DECLINED];
/** The reviewers whose review a request could bring. Once one is enough, or is on its way, no other is paid for. */
function worthAsking({ standings, review, policy }) {
    const { verdict, reason } = review?.decision ?? {};
    if (verdict === "clean" || verdict === "exempt" || (policy.require === "any" && reason === "in-progress"))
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
    if ((0,reviews_standing/* roundsOf */.T)([standing.activity]) >= maxRounds)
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
function answersOnHead({ activity }, snapshot) {
    const since = (0,verdict_history/* baseChangeTime */.du)(snapshot);
    return (0,in_flight/* aboutHead */.EN)(activity.signals, snapshot).filter((signal) => (0,reviewers_activity/* isAnswer */.Tq)(signal) && signal.at > since);
}
/** A request names no commit, so one that an earlier commit's review answered is not counted. */
function requestsOnHead(standing, snapshot) {
    const { signals } = standing.activity;
    const onHead = (0,in_flight/* aboutHead */.EN)(signals, snapshot);
    const earlierAnswers = signals.filter((signal) => (0,reviewers_activity/* isAnswer */.Tq)(signal) && !onHead.includes(signal));
    const since = (0,time/* latest */.IW)([(0,verdict_history/* baseChangeTime */.du)(snapshot), ...earlierAnswers.map((answer) => answer.at)]);
    const requests = onHead.filter((signal) => signal.kind === "request" && signal.at >= since);
    // An automatic request can leave no trace but its answer.
    const answers = answersOnHead(standing, snapshot);
    const attempts = answers.filter((answer) => answer.kind !== "refusal" || !DECLINED.includes(answer.reason));
    return Math.max(requests.length, attempts.length);
}

// EXTERNAL MODULE: ./build/gate/ask-for-review.js
var ask_for_review = __webpack_require__(53218);
;// CONCATENATED MODULE: ./build/gate/requester.js




/** The `request` input: asks for the reviews that a wait needs, and no more often than the rules allow. */
class Requester {
    notices = [];
    #github;
    #host;
    #halfTime;
    #attempts = new Map();
    /** `github` holds the token that makes the requests. */
    constructor(github, host, timeout) {
        this.#github = github;
        this.#host = host;
        this.#halfTime = timeout > 0 ? github.clock.now() + timeout / 2 : Number.POSITIVE_INFINITY;
    }
    /** The reviewers to ask now. */
    due(judgement) {
        const isLate = this.#github.clock.now() >= this.#halfTime;
        return worthAsking(judgement).filter((standing) => {
            const timing = this.#timing(standing, judgement);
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
            const failure = await (0,errors/* orError */.M)((0,ask_for_review/* askForReview */.b)(this.#github.within({ deadline }), reviewer, snapshot));
            const refusal = failure instanceof errors/* GateError */.ue && !failure.isTransient ? failure : undefined;
            this.#attempts.set(key, { ...asked, at: this.#github.clock.now(), refusal });
            if (failure instanceof errors/* GateError */.ue)
                this.#notice(failure.message);
        }
        return due.length > 0;
    }
    /** Notes each request that the read after it does not show. */
    confirm(judgement) {
        for (const standing of worthAsking(judgement)) {
            if (!this.#awaited(standing, judgement.snapshot))
                continue;
            this.#notice(`GitHub does not show the request to ${standing.reviewer.label}. If this lasts, check that the token's account may ask for its reviews, or pass another as request-token.`);
        }
    }
    /** Whether a request of this run may yet be answered, or another may be made. */
    isHoping(judgement) {
        return worthAsking(judgement).some((standing) => {
            const attempt = this.#awaited(standing, judgement.snapshot);
            const isRecent = attempt !== undefined && this.#github.clock.now() - attempt.at < judgement.policy.grace;
            return isRecent || this.#timing(standing, judgement) !== "never";
        });
    }
    /** GitHub's refusal to take a request leaves no trace on the pull request, so it is added to each read. */
    withRefusals(snapshot) {
        if (snapshot.subject === "commit")
            return snapshot;
        const refusedRequests = [...this.#attempts]
            .filter(([key, { refusal }]) => key.startsWith(snapshot.head) && refusal instanceof review_requests/* RequestRefusal */._L)
            .map(([key]) => key.slice(snapshot.head.length));
        return { ...snapshot, refusedRequests };
    }
    #timing(standing, { snapshot, policy }) {
        const attempt = this.#attempts.get(keyOf(standing, snapshot));
        if (snapshot.subject === "commit" || attempt?.refusal)
            return "never";
        return requestTiming(standing, snapshot, policy.maxRounds, attempt);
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

// EXTERNAL MODULE: ./build/gate/run-gate.js + 4 modules
var run_gate = __webpack_require__(10005);
// EXTERNAL MODULE: ./build/github/viewer.js
var github_viewer = __webpack_require__(4094);
// EXTERNAL MODULE: ./build/model/lookups.js + 1 modules
var model_lookups = __webpack_require__(84746);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/policy/find-policy.js
var find_policy = __webpack_require__(58211);
// EXTERNAL MODULE: ./build/policy/resolve.js
var resolve = __webpack_require__(65523);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(54283);
// EXTERNAL MODULE: ./build/verdict/judge.js + 8 modules
var judge = __webpack_require__(25764);
// EXTERNAL MODULE: ./build/features/review-state/gate-outcome.js + 2 modules
var gate_outcome = __webpack_require__(51359);
// EXTERNAL MODULE: ./build/features/review-state/snapshot-file.js
var snapshot_file = __webpack_require__(74986);
// EXTERNAL MODULE: ./build/gate/comment-keeper.js + 2 modules
var comment_keeper = __webpack_require__(75093);
// EXTERNAL MODULE: ./build/gate/publish.js
var publish = __webpack_require__(22489);
// EXTERNAL MODULE: ./build/gate/status-poster.js
var status_poster = __webpack_require__(3418);
// EXTERNAL MODULE: ./build/gate/write-then-read.js
var write_then_read = __webpack_require__(28698);
// EXTERNAL MODULE: ./build/github/meter.js
var github_meter = __webpack_require__(44955);
// EXTERNAL MODULE: ./build/github/open-pull-requests.js
var open_pull_requests = __webpack_require__(40525);
// EXTERNAL MODULE: ./build/model/account.js
var account = __webpack_require__(60741);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/reviewers/registry.js + 18 modules
var registry = __webpack_require__(20364);
// EXTERNAL MODULE: ./build/gate/related.js
var related = __webpack_require__(34477);
// EXTERNAL MODULE: ./build/github/snapshot-batches.js
var snapshot_batches = __webpack_require__(77805);
;// CONCATENATED MODULE: ./build/features/review-state/sweep-reader.js




/** After this many failures in a row, the fault is GitHub's and not a pull request's. */
const FAILURES_IN_A_ROW = 3;
/** Evaluates the open pull requests of one repository, in batches. */
class SweepReader {
    #evaluator;
    #repository;
    #open;
    #snapshots;
    constructor(evaluator, repository, open) {
        this.#evaluator = evaluator;
        this.#repository = repository;
        this.#open = open;
        this.#snapshots = (0,snapshot_batches/* snapshotReader */.G)(evaluator.scope);
    }
    /** Every ref gets an evaluation. After a stop, all the rest get a failed one. */
    async *batches(github, refs) {
        const left = new Set(refs);
        let failedLookups = 0;
        for await (const batch of this.#snapshots.batches(github, refs)) {
            let { stop } = batch;
            const evaluations = [];
            for (const [ref, read] of batch.results) {
                left.delete(ref);
                const { requests } = github.meter.cost;
                const result = read instanceof errors/* GateError */.ue ? read : (stop ?? (await (0,errors/* orError */.M)(this.#judge(github, read))));
                evaluations.push(result instanceof errors/* GateError */.ue ? this.#failed(result, ref) : result);
                if (stop || read instanceof errors/* GateError */.ue)
                    continue;
                // A verdict that needed no lookup says nothing of whether lookups work.
                if (result instanceof errors/* GateError */.ue && result.isTransient)
                    failedLookups++;
                else if (github.meter.cost.requests > requests)
                    failedLookups = 0;
                if (result instanceof errors/* GateError */.ue && ((0,errors/* stopsEveryRead */.$f)(result) || failedLookups === FAILURES_IN_A_ROW))
                    stop = result;
            }
            if (stop)
                for (const ref of left)
                    evaluations.push(this.#failed(stop, ref));
            yield { evaluations, stop };
            if (stop)
                return;
        }
    }
    /** The same pull requests again, and any that has come to share a head with one since they were listed. */
    async reread(github, earlier) {
        const heads = new Map(earlier.map(({ report }) => [report.pullRequest, report.head]));
        const relatedTo = (evaluation) => {
            const { head } = evaluation.report;
            const listed = this.#open.filter((other) => other.head === head).map(({ number }) => number);
            const twins = [...listed, ...(0,related/* twinsOf */.HJ)(evaluation)];
            for (const number of twins)
                if (!heads.has(number))
                    heads.set(number, head);
            return twins;
        };
        const evaluate = async (numbers) => {
            const refs = numbers.map((number) => ({
                repository: this.#repository,
                number,
                head: heads.get(number) ?? "",
                threads: this.#open.find((listed) => listed.number === number)?.threads ?? 0,
                withTwins: true,
            }));
            const evaluations = [];
            for await (const batch of this.batches(github, refs))
                evaluations.push(...batch.evaluations);
            return evaluations;
        };
        return (0,related/* withRelated */.a_)(await evaluate(earlier.flatMap(({ report }) => report.pullRequest ?? [])), relatedTo, evaluate);
    }
    /** A rule takes a failed lookup as "no". That must not pass for news about a pull request whose status is green. */
    async #judge(github, snapshot) {
        const earlier = this.#evaluator.failedLookup;
        const judgement = await this.#evaluator.judge(github, snapshot);
        const failure = this.#evaluator.failedLookup;
        const passes = ["clean", "exempt"].includes(judgement.report.verdict);
        if (failure && failure !== earlier && !passes && snapshot.status?.state === "success")
            throw failure;
        return judgement;
    }
    #failed(error, { number, head }) {
        return (0,publish/* failedEvaluation */.MU)(error, { repository: this.#repository, pullRequest: number, head });
    }
}

// EXTERNAL MODULE: ./build/features/review-state/sweep-report.js
var sweep_report = __webpack_require__(57934);
;// CONCATENATED MODULE: ./build/features/review-state/sweep.js














/**
 * Reads every open pull request once, and refreshes its status. One that fails does not stop the others. When GitHub
 * fails, the sweep stops and leaves statuses alone. `github` ends at the timeout.
 */
async function sweep(github, repository, options) {
    const { host, evaluator, failOn, timeout } = options;
    const { statusContext } = evaluator.layers.run;
    const { clock, limits, meter } = github;
    const poster = statusContext ? new status_poster/* StatusPoster */.m(statusContext, host.runUrl) : undefined;
    const keeper = (0,comment_keeper/* commentKeeperFor */.d)(github, host, options.commentMode);
    const { reading, writing } = (0,write_then_read/* publishingClients */.c$)(github, limits.deadline + (0,poll/* overtimeAfter */.YN)(timeout, "timeout"));
    const open = await byAuthor(github, await (0,open_pull_requests/* listOpenPullRequests */.o)(github, repository), options.author);
    const reader = new SweepReader(evaluator, repository, open);
    const reports = new Map();
    async function refresh(evaluations) {
        const reread = (earlier) => reader.reread(reading, earlier);
        const final = poster || keeper ? await (0,publish/* publish */.mk)(writing, evaluations, { poster, keeper, failOn, reread }) : evaluations;
        for (const { report } of final)
            reports.set(report.pullRequest, report);
        host.progress(`Read ${reports.size} of ${(0,model_text/* count */.U9)(open.length, "open pull request")}`);
    }
    const unread = new Map(open.map(({ number, head }) => [number, head]));
    /** Read, and waiting for a twin or for a sign that GitHub is up. */
    let held = [];
    let lastGood;
    let failedBatches = 0;
    let stop;
    /** A failure is a pull request's own only if another can be read after it. Returns whether one could. */
    async function isGitHubUp() {
        if (!lastGood)
            return false;
        for await (const { evaluations } of reader.batches(github, [lastGood]))
            stop = evaluations.find(isUnexplained)?.report;
        return !stop;
    }
    const shouldYield = () => Boolean(limits.signal?.aborted || meter.budgetBelow(github_meter/* RESERVE */.B) || poster?.isHeldUp);
    for await (const batch of reader.batches(github, shouldYield() ? [] : fromRandomStart(open, clock.random()))) {
        held.push(...batch.evaluations);
        for (const { report } of batch.evaluations)
            unread.delete(report.pullRequest);
        const good = batch.evaluations.find(({ snapshot }) => snapshot);
        lastGood = open.find(({ number }) => number === good?.report.pullRequest) ?? lastGood;
        stop = batch.stop && (0,model_report/* errorHeader */.GI)(batch.stop);
        const doubtful = held.some(isUnexplained) && (stop || !(await isGitHubUp())) ? held.filter(isUnexplained) : [];
        // Those that share a head have one status, so each waits for the others.
        const awaited = new Set([...unread.values(), ...doubtful.map(({ report }) => report.head)]);
        const ready = held.filter(({ report }) => !awaited.has(report.head));
        held = held.filter((evaluation) => !ready.includes(evaluation));
        await refresh(ready);
        failedBatches = ready.length === 0 && doubtful.length > 0 ? failedBatches + 1 : 0;
        if (stop || failedBatches === FAILURES_IN_A_ROW || shouldYield())
            break;
    }
    const outage = limits.signal?.aborted ? undefined : (stop ?? held.find(isUnexplained)?.report);
    // Where `error` passes, as under the off switch, an outage must hold up no merge.
    if (outage && poster && !failOn.includes("error")) {
        const header = { verdict: "error", reason: outage.reason, next: outage.next };
        const rest = [...unread].map(([pullRequest, head]) => ({ ...(0,model_report/* blankReport */.VD)(header), repository, pullRequest, head }));
        await refresh([...held, ...rest.map((report) => ({ report, snapshot: undefined }))]);
    }
    const report = (0,sweep_report/* sweepReport */.l)(repository, open, [...reports.values()], outage);
    const timedOut = report.skipped.length > 0 && clock.now() >= limits.deadline;
    return { report: { ...report, timedOut }, statusFailure: poster?.failure };
}
async function byAuthor(github, open, name) {
    if (!name)
        return open;
    const viewer = name.toLowerCase() === "@me" ? await (0,github_viewer/* readViewer */.n)(github) : undefined;
    return open.filter(({ author }) => (viewer ? (0,account/* isSameAccount */.se)(author, viewer) : (0,registry/* isAmong */.FB)(author, [name])));
}
/** A failed read that may say more about GitHub than about the pull request. */
function isUnexplained({ snapshot, report }) {
    return !snapshot && report.reason !== "over-limit" && report.reason !== "policy";
}
/** A sweep that always runs out of budget must not always leave out the same pull requests. */
function fromRandomStart(all, random) {
    const start = Math.floor(random * all.length);
    return [...all.slice(start), ...all.slice(0, start)];
}

;// CONCATENATED MODULE: ./build/features/review-state/run-review-state.js



















const RECORDED = { ...rule_inputs/* rules */.aO, statusContext: common_inputs/* statusContext */.s, policy: common_inputs/* policy */.JN };
/** `review-state`, and each of its presets. */
async function runReviewState(inputs, host, raw, preset) {
    const typed = Object.fromEntries(Object.entries(raw).filter(([key, value]) => key in RECORDED && value?.trim()));
    if (inputs.checkWorkspace && (inputs.all || inputs.snapshot)) {
        throw new errors/* UsageError */.eb("The input check-workspace is about one live pull request, so leave out all and snapshot.");
    }
    if (inputs.author && !inputs.all)
        throw new errors/* UsageError */.eb("The input author picks among all pull requests, so add all.");
    if (inputs.author && inputs.statusContext) {
        // Pull requests with one head have one status, so it cannot be told from one author's alone.
        throw new errors/* UsageError */.eb("A status can depend on other authors' pull requests, so leave out author or status-context.");
    }
    if (inputs.snapshot)
        return replay(inputs, inputs.snapshot, host, preset.rules, typed);
    const repository = await (0,find_pull_request/* findRepository */.W1)(inputs, host);
    const github = await host.connect(inputs.token);
    const outcome = await (0,errors/* orError */.M)(runLive(github, repository, inputs, host, preset, typed));
    if (!(outcome instanceof errors/* GateError */.ue))
        return outcome;
    // These are faults of the set-up, which `fail-on` is not about.
    if (["usage", "wrong-login", "file", "workspace"].includes(outcome.reason))
        throw outcome;
    return (0,gate_outcome/* gateOutcome */.SH)({ ...(0,model_report/* blankReport */.VD)((0,model_report/* errorHeader */.GI)(outcome)), repository }, inputs, github);
}
async function runLive(github, repository, inputs, host, preset, typed) {
    const event = (0,find_pull_request/* ownEvent */.zD)(inputs, host);
    const commit = preset.findCommit?.(repository);
    const { statusContext, verifyAuthors, comment } = inputs;
    const layers = await (0,policy_layers/* layersOf */.w)(typed, host, {
        preset: (0,resolve/* typedRules */.SN)(preset.rules),
        statusContext,
        verifyAuthors,
        reacts: comment,
    });
    const gate = {
        ...inputs,
        host,
        evaluator: new evaluator/* Evaluator */.o(layers),
        commentMode: comment ? "keep" : undefined,
    };
    const { startedAt, bounded } = (0,poll/* startTimeout */.kk)(github, inputs.timeout);
    if (!commit && (inputs.all || (host.event?.kind === "sweep" && !inputs.pullRequest))) {
        if (inputs.pullRequest || inputs.saveSnapshot) {
            throw new errors/* UsageError */.eb("A sweep reads every open pull request, so it takes neither pull-request nor save-snapshot.");
        }
        await (0,github_viewer/* checkLogin */.wD)(bounded, inputs.expectLogin);
        const { report, statusFailure } = await sweep(bounded, repository, { ...gate, author: inputs.author });
        return (0,gate_outcome/* gateOutcome */.SH)(report, { ...inputs, statusFailure }, github);
    }
    const workspace = inputs.checkWorkspace ? await (0,check_workspace/* readWorkspace */.i)(host) : undefined;
    const subject = commit ?? (await (0,find_pull_request/* findPullRequest */._f)(bounded, repository, inputs, host));
    if (!subject) {
        const next = "Nothing to do: this event has no open pull request.";
        const report = { ...(0,model_report/* blankReport */.VD)({ verdict: "closed", reason: "no-pull-request", next }), repository };
        return (0,gate_outcome/* gateOutcome */.SH)(report, { failOn: [] }, github);
    }
    const mergeGroup = !commit && event?.kind === "merge-group" ? event : undefined;
    const asks = inputs.request && !mergeGroup;
    const asking = asks && inputs.requestToken ? await host.connect(inputs.requestToken) : github;
    // Each token that writes is checked, and `token` also when none does.
    if (asking === github || statusContext || comment)
        await (0,github_viewer/* checkLogin */.wD)(bounded, inputs.expectLogin);
    if (asking !== github)
        await (0,github_viewer/* checkLogin */.wD)(asking.within({ deadline: bounded.limits.deadline }), inputs.expectLogin);
    if (workspace && !("sha" in subject))
        await (0,check_workspace/* checkWorkspace */.M)(bounded, subject, workspace, host);
    const { report, snapshot, statusFailure } = await (0,run_gate/* runGate */.R)(github, subject, {
        ...gate,
        ...(mergeGroup ? run_gate/* ONE_READ */.s : { startedAt }),
        mergeGroup,
        eventHead: event?.kind === "pull-request" ? event.head : undefined,
        requester: asks ? new Requester(asking, host, inputs.timeout) : undefined,
    });
    if (inputs.saveSnapshot && snapshot)
        await (0,snapshot_file/* saveSnapshot */.Os)(host, inputs.saveSnapshot, snapshot, { typed, preset: preset.rules, policy: layers.source });
    return (0,gate_outcome/* gateOutcome */.SH)(report, { ...inputs, statusFailure }, github);
}
/** Nothing is fetched or posted, so a fact that the snapshot lacks counts against passing. */
async function replay(inputs, path, host, preset, typed) {
    const saved = await (0,snapshot_file/* loadSnapshot */.N2)(host, path);
    const { snapshot } = saved;
    const recorded = Object.fromEntries(Object.entries(saved.inputs).filter(([key]) => !(key in preset)));
    const layers = {
        typed: (0,resolve/* typedRules */.SN)({ ...recorded, ...typed }),
        preset: (0,resolve/* typedRules */.SN)({ ...saved.preset, ...preset }),
        source: inputs.policy ? await (0,policy_layers/* policySourceOf */.R)(inputs.policy, host) : saved.policy,
        run: { statusContext: inputs.statusContext ?? recorded.statusContext?.trim(), caller: saved.caller ?? undefined },
    };
    const lookups = new model_lookups/* Lookups */.E(snapshot);
    const policy = (0,resolve/* resolvePolicy */.nZ)(layers, (0,find_policy/* policySubjectOf */.mU)(snapshot, lookups));
    if (policy instanceof errors/* GateError */.ue)
        return (0,gate_outcome/* gateOutcome */.SH)((0,model_report/* blankReport */.VD)((0,model_report/* errorHeader */.GI)(policy)), { failOn: inputs.failOn });
    const { report } = (0,judge/* judge */.S)(snapshot, policy, lookups);
    const lacking = "These rules need facts that the snapshot does not hold. Save it again with the same inputs.";
    const notices = [...report.notices, ...(lookups.needs.length > 0 ? [lacking] : [])];
    return (0,gate_outcome/* gateOutcome */.SH)({ ...report, notices }, { failOn: inputs.failOn });
}


/***/ }),

/***/ 74986:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N2: () => (/* binding */ loadSnapshot),
/* harmony export */   Os: () => (/* binding */ saveSnapshot),
/* harmony export */   q: () => (/* binding */ snapshotInputs)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19662);
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26544);
/* harmony import */ var _model_json_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17195);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61612);






const snapshotInputs = {
    saveSnapshot: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .file */ .NJ, "Record what was read in this file, so that the verdict can be replayed."),
    snapshot: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .file */ .NJ, "Judge a recorded snapshot offline. Its rule inputs apply unless others are given."),
};
function saveSnapshot(host, path, snapshot, { typed, preset, policy }) {
    const given = (inputs) => Object.fromEntries(Object.entries(inputs).flatMap(([key, value]) => (value ? [[key, value]] : [])));
    const content = {
        snapshotVersion: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .SNAPSHOT_VERSION */ .CJ,
        inputs: given(typed),
        preset: given(preset),
        policy,
        caller: host.caller ?? null,
        snapshot,
    };
    return host.writeFile(path, `${JSON.stringify(content, null, 2)}\n`, "save-snapshot");
}
const Versioned = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ snapshotVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() });
async function loadSnapshot(host, path) {
    const content = (0,_model_json_input_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJsonInput */ .ou)("snapshot", await host.readFile(path, "snapshot"), Versioned);
    if (content.snapshotVersion > _model_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .SNAPSHOT_VERSION */ .CJ) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("The input snapshot was saved by a newer review-gate, so upgrade to open it.");
    }
    return (0,_model_json_input_js__WEBPACK_IMPORTED_MODULE_3__/* .checkInput */ .DR)("snapshot", content, _model_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .SnapshotFile */ .VR);
}


/***/ }),

/***/ 57934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ SweepReport),
/* harmony export */   l: () => (/* binding */ sweepReport)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53938);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70271);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70543);





const SweepReport = _model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .Report */ .pl.extend({
    pullRequests: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .Report */ .pl.extend({ title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), author: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }))
        .describe("Those that were refreshed. The outer verdict is the worst of theirs."),
    skipped: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()).describe("Left for the next sweep, with their statuses as they were."),
});
/** `outage` is the failure that stopped the sweep, if one did. */
function sweepReport(repository, open, reports, outage) {
    const listing = new Map(open.map((it) => [it.number, it]));
    const pullRequests = reports
        .map((report) => {
        const { title = "", author = _model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .GHOST */ .SE } = listing.get(report.pullRequest) ?? {};
        return { ...report, title, author: (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(author) };
    })
        .sort((a, b) => (a.pullRequest ?? 0) - (b.pullRequest ?? 0));
    const read = new Set(pullRequests.map((report) => report.pullRequest));
    const skipped = open.map(({ number }) => number).filter((number) => !read.has(number));
    const unread = skipped.length > 0 ? [{ verdict: "pending", reason: "in-progress" }] : [];
    const [first, ...others] = [...pullRequests.filter(({ verdict }) => verdict !== "closed"), ...unread];
    const { verdict, reason } = first
        ? (0,_model_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .worst */ .QZ)(first, ...others)
        : { verdict: "closed", reason: "no-pull-request" };
    const tally = _model_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .Verdict */ .Y.options.flatMap((kind) => {
        const n = pullRequests.filter((report) => report.verdict === kind).length;
        return n > 0 ? [`${kind} (${n})`] : [];
    });
    const failure = pullRequests.find((report) => report.verdict === "error");
    const summary = tally.length > 0 ? `The verdicts are ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(tally)}.` : "No pull request was read.";
    const why = outage
        ? "GitHub could not be read"
        : "it was cancelled, the API budget ran low or GitHub took no more statuses";
    const left = `The sweep left ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(skipped.length, "pull request")} for the next one, because ${why}.`;
    const header = outage
        ? { verdict: "error", reason: outage.reason, next: outage.next }
        : { verdict, reason, next: failure?.next ?? summary };
    return {
        ...(0,_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .blankReport */ .VD)(header),
        repository,
        notices: skipped.length > 0 ? [left] : [],
        pullRequests,
        skipped,
    };
}


/***/ }),

/***/ 53218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ askForReview)
/* harmony export */ });
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5274);
/* harmony import */ var _github_review_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85423);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);



/** Sends one request, in the way that this reviewer is asked. Only a later read shows whether it took. */
async function askForReview(github, reviewer, snapshot) {
    const [trigger] = reviewer.triggers;
    const { request } = reviewer;
    if (trigger)
        await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .addComment */ .BC)(github, snapshot, trigger);
    else if (!request)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue("refused", `Cannot request a review: ${reviewer.label} has no way to be asked.`);
    else if (request.mutation)
        await (0,_github_review_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .requestCopilot */ .M4)(github, snapshot, request.login);
    else
        await (0,_github_review_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .requestReviewer */ .VS)(github, snapshot, request.login);
}


/***/ }),

/***/ 9530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ checkWorkspace),
  i: () => (/* binding */ readWorkspace)
});

// EXTERNAL MODULE: ./build/github/read-pull-request.js
var read_pull_request = __webpack_require__(56958);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
;// CONCATENATED MODULE: ./build/verdict/workspace.js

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

;// CONCATENATED MODULE: ./build/gate/check-workspace.js



/** Untracked files count as changes, unless they are only to be warned of. */
async function readWorkspace(host, { untracked } = {}) {
    const commit = await host.git("rev-parse", "--verify", "HEAD");
    const changes = commit && (await host.git("status", "--porcelain", "--untracked-files=normal"));
    if (!commit || changes === undefined) {
        throw new errors/* UsageError */.eb("The input check-workspace needs a git checkout, so run this in one or leave it out.");
    }
    const branch = (await host.git("symbolic-ref", "--quiet", "HEAD"))?.replace(/^refs\/heads\//, "");
    const upstream = branch && (await host.git("config", `branch.${branch}.merge`));
    const entries = changes.split("\n").filter(Boolean);
    const counted = untracked === "warn" ? entries.filter((entry) => !entry.startsWith("??")) : entries;
    if (counted.length < entries.length)
        host.warn("This checkout has untracked files, so add any that belong to the change.");
    return { branch, upstream, commit, hasChanges: counted.length > 0 };
}
/** It has a read of its own, so that it stops a run before any wait, request or status. */
async function checkWorkspace(github, ref, workspace, host) {
    const snapshot = await (0,read_pull_request/* readPullRequest */.D)(github, ref, { checks: "none" });
    // Whoever is watching must still learn that it is over.
    if (snapshot.state !== "open")
        return;
    const problem = workspaceProblem(workspace, snapshot);
    if (problem)
        throw new errors/* GateError */.ue("workspace", problem);
    if (workspace.commit !== snapshot.head)
        host.warn("This checkout is behind the pull request, so pull before editing.");
}


/***/ }),

/***/ 67848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ ending),
/* harmony export */   v: () => (/* binding */ VERDICT_OUTPUTS)
/* harmony export */ });
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70543);

const VERDICT_OUTPUTS = {
    verdict: "`clean`, `exempt`, `findings`, `pending`, `unavailable`, `closed` or `error`.",
    reason: "Why, in one word.",
    next: "Who does what next, in one sentence. It holds no text from the pull request.",
};
/** A blocking verdict fails the step, unless a status carries it. Then only a failure of the gate itself does. */
function ending(report, { failOn, statusContext, statusFailure }) {
    if (statusFailure)
        return { exitCode: _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai.error, failure: statusFailure.message };
    const fails = failOn.includes(report.verdict) && (!statusContext || report.verdict === "error");
    return { exitCode: _model_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai[report.verdict], failure: fails ? report.next : undefined };
}


/***/ }),

/***/ 87076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ BatchReader)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);
/* harmony import */ var _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7216);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17651);
/* harmony import */ var _nodes_list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45958);
/* harmony import */ var _read_commit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93108);
/* harmony import */ var _retries_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23604);








/** After this many failed requests in a row, plus the client's retries, the fault is GitHub's and not a pull request's. */
const OUTAGE = 3;
const Answer = zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({ tolerated: _read_commit_js__WEBPACK_IMPORTED_MODULE_5__/* .Tolerated */ .Nh });
/**
 * Reads many pull requests, of any repositories, in few requests. One that GitHub cannot answer for fails its whole
 * request, so those of a failed request go in batches of half the size, until it is alone. A client that retries gets
 * that within one read, and a polling one over its next polls.
 */
class BatchReader {
    #query;
    #size;
    /** The largest batch for each pull request whose last read failed. */
    #suspects = new Map();
    constructor(query) {
        this.#query = query;
        this.#size = query.size;
    }
    /** A batch is requested only when the one before it has been taken, so few snapshots are held at once. */
    async *batches(github, refs) {
        const { retries } = github.limits;
        const queue = [...refs];
        let largest = this.#size;
        let readable;
        for (let failuresInARow = 0; queue.length > 0;) {
            const batch = this.#takeFrom(queue, largest);
            const read = await (batch.length > 1 ? this.#send(github, batch) : this.#sendAlone(github, batch));
            const errors = [...read.values()].filter((result) => result instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue);
            const unlucky = batch.filter((ref) => isTransient(read.get(ref)));
            this.#remember(batch, unlucky, errors.some(_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .isTooHeavy */ .gz));
            // A query that times out costs extra points, so this read sends no other of its size.
            if (batch.length > 1 && errors.some(_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .isTooHeavy */ .gz))
                largest = Math.ceil(batch.length / 2);
            failuresInARow = unlucky.length === batch.length ? failuresInARow + 1 : 0;
            readable = batch.find((ref) => !(read.get(ref) instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue)) ?? readable;
            // Suspects go last, so a few unreadable pull requests fail in a row just as an outage does.
            const looksDown = failuresInARow >= OUTAGE + retries;
            if (looksDown && readable && (await this.#canRead(github, readable)))
                failuresInARow = 0;
            const again = retries > 0 && batch.length > 1 ? unlucky : [];
            const results = new Map([...read].filter(([ref]) => !again.includes(ref)));
            queue.push(...again);
            const isHopeless = failuresInARow >= OUTAGE + retries || github.clock.now() >= github.limits.deadline;
            const stop = errors.find(_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .stopsEveryRead */ .$f) ?? (isHopeless ? errors.find(isTransient) : undefined);
            if (stop) {
                yield { results: new Map([...results, ...queue.map((ref) => [ref, stop])]), stop };
                return;
            }
            if (results.size > 0)
                yield { results };
        }
    }
    async *each(github, refs) {
        for await (const { results } of this.batches(github, refs))
            yield* results;
    }
    async #canRead(github, ref) {
        return !((await this.#send(github, [ref])).get(ref) instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue);
    }
    /** The least suspect go first, and never with those that are more so. */
    #takeFrom(queue, largest) {
        const sizeFor = (ref) => Math.min(this.#suspects.get(ref) ?? this.#size, this.#size, largest);
        const rank = (ref) => (ref && this.#suspects.get(ref)) ?? this.#query.size;
        const [first] = queue.sort((a, b) => rank(b) - rank(a));
        const peers = first ? queue.slice(0, sizeFor(first)).filter((ref) => rank(ref) === rank(first)) : [];
        return queue.splice(0, peers.length);
    }
    #remember(batch, unlucky, wasTooHeavy) {
        const half = Math.ceil(batch.length / 2);
        // When a full batch times out and none of it has failed before, the next one of that size would as well.
        if (wasTooHeavy && batch.length === this.#size && !batch.some((ref) => this.#suspects.has(ref)))
            this.#size = half;
        for (const ref of batch)
            this.#suspects.delete(ref);
        for (const ref of unlucky)
            this.#suspects.set(ref, half);
    }
    /** There is nothing left to halve, so a fault in the request or in a part of its answer is retried. */
    async #sendAlone(github, batch) {
        for (let faults = 0;; faults++) {
            const size = github.querySize;
            const read = await this.#send(github, batch);
            const [result] = read.values();
            if (!isTransient(result) || faults === github.limits.retries)
                return read;
            if ((0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .isTooHeavy */ .gz)(result) && github.querySize === size)
                return read;
            if (github.clock.now() + (0,_retries_js__WEBPACK_IMPORTED_MODULE_6__/* .retryPause */ .v)(faults) >= github.limits.deadline)
                return read;
            await github.clock.sleep((0,_retries_js__WEBPACK_IMPORTED_MODULE_6__/* .retryPause */ .v)(faults), github.limits.signal);
        }
    }
    async #send(github, batch) {
        const query = this.#query;
        const aliased = new Map(batch.map((ref, index) => [`pr${index}`, ref]));
        const answer = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(this.#request(github.within({ retries: 0 }), aliased));
        const at = github.meter.now();
        async function take(alias, { repository, number }) {
            if (answer instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue)
                throw answer;
            const purpose = (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .readingPurpose */ .RZ)(repository, number);
            const problems = answer.tolerated.filter(({ path }) => path?.[0] === alias);
            const fatal = problems.filter((problem) => !query.tolerate?.(problem));
            if (fatal.length > 0)
                throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .graphqlFailure */ .gR)(purpose, fatal, {}, at);
            return query.finish(github, (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)({ purpose, schema: query.schema }, answer[alias]), { at, tolerated: problems });
        }
        const results = new Map();
        for (const [alias, ref] of aliased)
            results.set(ref, await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(take(alias, ref)));
        return results;
    }
    #request(github, aliased) {
        const { name, select, fragments = "" } = this.#query;
        const [first, second] = aliased.values();
        const ofSeveral = { to: "read the pull requests", needs: "pull-requests: read" };
        return github.query({
            purpose: first && !second ? (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .readingPurpose */ .RZ)(first.repository, first.number) : ofSeveral,
            document(newestFields, size) {
                // A batch that is too heavy is halved, so only a lone pull request needs smaller pages.
                const each = second ? { ...size, pageSize: _nodes_list_js__WEBPACK_IMPORTED_MODULE_4__/* .PAGE_SIZE */ .md } : size;
                const fields = [...aliased].map(([alias, ref]) => {
                    const { owner, repo } = (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerAndRepo */ .H5)(ref.repository);
                    const repository = `repository(owner: ${JSON.stringify(owner)}, name: ${JSON.stringify(repo)})`;
                    return `${alias}: ${repository} { ${select(ref, newestFields, aliased.size, each)} }`;
                });
                return `query ${name} { rateLimit { cost } ${fields.join("\n")} } ${fragments}`;
            },
            variables: {},
            schema: Answer,
            // A rate limit is the client's to wait out, wherever it points.
            tolerate: ({ path, type }) => aliased.has(String(path?.[0])) && !type?.startsWith("RATE_LIMIT"),
        });
    }
}
function isTransient(result) {
    return result instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue && result.isTransient;
}


/***/ }),

/***/ 44955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ RESERVE),
/* harmony export */   k: () => (/* binding */ Meter)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);


const Figure = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\d+$/).transform(Number);
const BudgetHeaders = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    "x-ratelimit-resource": zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default("core"),
    "x-ratelimit-limit": Figure,
    "x-ratelimit-remaining": Figure,
    "x-ratelimit-reset": Figure,
});
/** The share of the API budget that a long read leaves to other workflows. */
const RESERVE = 0.1;
/** What the answers so far say about cost, budgets and the time at GitHub. */
class Meter {
    cost = { requests: 0, points: 0 };
    #budgets = new Map();
    #clock;
    #skew = 0;
    constructor(clock) {
        this.#clock = clock;
    }
    record(headers) {
        const date = Date.parse(headers.date ?? "");
        if (!Number.isNaN(date))
            this.#skew = date - this.#clock.now();
        const budget = BudgetHeaders.safeParse(headers).data;
        if (!budget)
            return;
        this.#budgets.set(budget["x-ratelimit-resource"], {
            limit: budget["x-ratelimit-limit"],
            remaining: budget["x-ratelimit-remaining"],
            resetAt: budget["x-ratelimit-reset"] * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2,
        });
    }
    /** GitHub's time, which stamps all evidence. A runner's own clock can be minutes off. */
    now() {
        return this.#clock.now() + this.#skew;
    }
    /** The budget with the smallest share left, if less than `share` of it remains. */
    budgetBelow(share) {
        return [...this.#budgets.values()]
            .filter((budget) => budget.resetAt > this.now() && budget.remaining < budget.limit * share)
            .sort((a, b) => a.remaining / a.limit - b.remaining / b.limit)[0];
    }
}


/***/ }),

/***/ 85423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M4: () => (/* binding */ requestCopilot),
/* harmony export */   VS: () => (/* binding */ requestReviewer),
/* harmony export */   _L: () => (/* binding */ RequestRefusal)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17651);




const PURPOSE = { to: "request a review", needs: "pull-requests: write" };
// GitHub can accept any of these and do nothing, so only a later read confirms a request.
/** `login` is spelled as REST spells it. */
async function requestReviewer(github, { repository, number }, login) {
    await github.send({
        purpose: PURPOSE,
        route: "POST /repos/{owner}/{repo}/pulls/{number}/requested_reviewers",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerAndRepo */ .H5)(repository), number, reviewers: [login] },
        schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J(),
    });
}
/** GitHub will not ask Copilot, for want of quota or a licence. */
class RequestRefusal extends _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue {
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
    const answer = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(github.mutate({
        purpose: PURPOSE,
        document: `mutation RequestCopilot($id: ID!) {
        request: requestCopilotCodeReview(input: { pullRequestId: $id }) { success failureReason } }`,
        variables: { id: snapshot.nodeId },
        schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ request: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ failureReason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^\w+$/).nullable() }) }),
    }));
    if (answer instanceof _failures_js__WEBPACK_IMPORTED_MODULE_2__/* .SchemaError */ .Ar)
        return requestReviewer(github, snapshot, login);
    if (answer instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue)
        throw answer;
    const { failureReason } = answer.request;
    if (failureReason === null || failureReason === "REQUEST_CONFLICT")
        return;
    throw new RequestRefusal("refused", `Cannot ${PURPOSE.to}: ${REFUSALS.get(failureReason) ?? `GitHub says ${failureReason}`}.`);
}


/***/ }),

/***/ 77805:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ BATCH_SIZE),
/* harmony export */   G: () => (/* binding */ snapshotReader)
/* harmony export */ });
/* harmony import */ var _batch_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87076);
/* harmony import */ var _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7216);
/* harmony import */ var _nodes_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45958);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63404);
/* harmony import */ var _read_commit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93108);
/* harmony import */ var _twins_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19277);






/** GitHub ends a query after ten seconds, which bounds how many pull requests one can hold. */
const BATCH_SIZE = 20;
const SnapshotNode = _paging_js__WEBPACK_IMPORTED_MODULE_3__/* .RepositoryNode */ .XP.extend({ pullRequest: _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .FirstPages */ .bC, recent: _twins_js__WEBPACK_IMPORTED_MODULE_5__/* .Heads */ .uc.optional() });
/** Reads whole snapshots, in batches. */
function snapshotReader(scope) {
    return new _batch_reader_js__WEBPACK_IMPORTED_MODULE_0__/* .BatchReader */ .Q({
        name: "PullRequests",
        size: BATCH_SIZE,
        select({ number, threads, withTwins }, newestFields, _among, size) {
            const pages = (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .selectFirstPages */ .DE)(number, { ...scope, size }, newestFields, Math.min(Math.max(threads, 1), _nodes_list_js__WEBPACK_IMPORTED_MODULE_2__/* .PAGE_SIZE */ .md));
            return `${_paging_js__WEBPACK_IMPORTED_MODULE_3__/* .REPOSITORY_FIELDS */ .H4} pullRequest(number: ${number}) { ${pages} } ${withTwins ? _twins_js__WEBPACK_IMPORTED_MODULE_5__/* .RECENT */ .Ot : ""}`;
        },
        schema: SnapshotNode,
        tolerate: (problem) => (0,_read_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .isTolerable */ .VR)(problem, scope),
        finish: (github, { pullRequest: node, recent, ...repository }, { at, tolerated }) => {
            const sharesHeadWith = (0,_twins_js__WEBPACK_IMPORTED_MODULE_5__/* .twinsAmong */ .iA)([recent], repository.nameWithOwner, node);
            return (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .completeSnapshot */ .il)(github, scope, { repository, node, tolerated, sharesHeadWith }, new Date(at).toISOString());
        },
    });
}


/***/ }),

/***/ 31120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ valueSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

/** The plainest spellings of a value in JSON or YAML. Its text is still read as leniently as any input's. */
function valueSchema({ json, choices, placeholder, separator }) {
    if (json)
        return json;
    if (choices)
        return zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(choices);
    if (separator)
        return zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()]);
    if (!placeholder)
        return zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY();
    if (placeholder === "n")
        return zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr();
    return placeholder === "duration" ? zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()]) : zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
}


/***/ })

};
;