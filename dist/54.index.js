"use strict";
exports.id = 54;
exports.ids = [54];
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

/***/ 6054:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ request_review_command)
});

// EXTERNAL MODULE: ./build/github/pull-request.js
var pull_request = __webpack_require__(1351);
// EXTERNAL MODULE: ./build/github/viewer.js
var github_viewer = __webpack_require__(4094);
// EXTERNAL MODULE: ./build/github/write-once.js
var write_once = __webpack_require__(2907);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(2011);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
// EXTERNAL MODULE: ./build/render/author/views.js
var views = __webpack_require__(1495);
// EXTERNAL MODULE: ./build/model/severity.js
var model_severity = __webpack_require__(6271);
// EXTERNAL MODULE: ./build/reviewers/named.js + 1 modules
var named = __webpack_require__(7382);
// EXTERNAL MODULE: ./build/reviewers/testimony.js
var reviewers_testimony = __webpack_require__(8897);
// EXTERNAL MODULE: ./build/rules/in-flight.js
var in_flight = __webpack_require__(4292);
// EXTERNAL MODULE: ./build/rules/standing.js
var rules_standing = __webpack_require__(4566);
// EXTERNAL MODULE: ./build/rules/threads.js
var rules_threads = __webpack_require__(2985);
;// CONCATENATED MODULE: ./build/rules/author/next-round.js






/** Why asking this reviewer now would be wasted, if it would. `force` overrides those in `OVERRIDABLE`. */
function whyNotAsk(standing, snapshot, maxRounds) {
    const { reviewer, decision, testimony } = standing;
    const isCovered = decision.verdict === "clean" || decision.verdict === "exempt";
    if (snapshot.state !== "open")
        return "closed";
    // A waiver hides work in flight from the decision.
    if (decision.reason === "in-progress" || (isCovered && (0,in_flight/* inFlight */.C)(reviewer, testimony.signals, snapshot))) {
        return "in-flight";
    }
    if (reviewer.triggers.length === 0 && !(0,named/* requestLogin */.D8)(reviewer))
        return "cannot-be-asked";
    if (isCovered)
        return "covered";
    if ((0,rules_standing/* roundsOf */.T)([testimony]) >= maxRounds)
        return "round-limit";
    const lastTwo = severitiesByRound(standing, snapshot).slice(-2);
    return lastTwo.length === 2 && lastTwo.every(isOnlyNits) ? "only-nits" : undefined;
}
const OVERRIDABLE = ["covered", "round-limit", "only-nits"];
/** Whether a later read shows a request, or work that one started, which an earlier read did not. */
function showsRequest(before, after) {
    const signs = ({ testimony }) => testimony.signals.filter(({ kind }) => kind !== "request-removed").length;
    return after.decision.reason === "in-progress" || signs(after) > signs(before);
}
function isOnlyNits(severities) {
    return severities.length > 0 && !severities.some((severity) => (0,model_severity/* isAtLeast */.du)(severity, "medium"));
}
/** Of every finding, open or not, for each commit that the reviewer reviewed, oldest first. */
function severitiesByRound(standing, { reviews, threads }) {
    const { reviewer, testimony } = standing;
    const roundOf = ({ commit, url }) => commit ?? url;
    const rounds = new Map((0,reviewers_testimony/* reviewsIn */.b)(testimony).map((review) => [roundOf(review), []]));
    const roundByReview = new Map([...reviews, ...(0,reviewers_testimony/* reviewsIn */.b)(testimony)].map((review) => [review.nodeId, roundOf(review)]));
    const rate = (0,rules_threads/* threadRater */.nA)([standing]);
    for (const thread of threads) {
        const { author, reviewNodeId } = thread.opening;
        if (reviewer.is(author) && reviewNodeId)
            rounds.get(roundByReview.get(reviewNodeId) ?? null)?.push(rate(thread));
    }
    for (const statement of testimony.statements) {
        if (statement.source !== "assessment")
            rounds.get(roundOf(statement))?.push(statement.severity);
    }
    return [...rounds.values()];
}

// EXTERNAL MODULE: ./build/gate/examiner.js
var gate_examiner = __webpack_require__(5167);
// EXTERNAL MODULE: ./build/gate/request.js + 2 modules
var request = __webpack_require__(5261);
;// CONCATENATED MODULE: ./build/gate/author/request-round.js









/** Asks each reviewer in turn, unless that would be wasted. One failure does not stop the others. */
async function requestRound(github, ref, { policy, force, asking }) {
    const examiner = new gate_examiner/* Examiner */.o(policy);
    const read = async () => examiner.judge(github, await (0,pull_request/* readPullRequest */.D)(github, ref, examiner.scope));
    const { snapshot, standings } = await read();
    const requests = [];
    const triggered = [];
    for (const standing of standings) {
        const { name: reviewer, label, triggers } = standing.reviewer;
        const skip = whyNotAsk(standing, snapshot, policy.maxRounds);
        if (skip && !(force && OVERRIDABLE.includes(skip))) {
            requests.push({ reviewer, outcome: "skipped", reason: skip, detail: (0,views/* skipSentence */.v8)(skip, label) });
            continue;
        }
        const failure = await (0,errors/* orError */.M)(ask(asking, standing, snapshot, read));
        if (failure) {
            requests.push({ reviewer, outcome: "failed", reason: failure.reason, detail: failure.message });
            continue;
        }
        const detail = `${label} is asked, so wait with review-state.`;
        requests.push({ reviewer, outcome: "requested", reason: skip ? "forced" : "uncovered", detail });
        if (triggers.length > 0)
            triggered.push(label);
    }
    return { head: snapshot.head, requests, notices: await botTokenNotices(asking, triggered) };
}
async function ask(github, standing, snapshot, read) {
    const { reviewer } = standing;
    const shows = ({ standings }) => standings.some((after) => after.reviewer.name === reviewer.name && showsRequest(standing, after));
    const isShown = async () => shows(await (0,write_once/* readUntil */.L)(github, read, shows));
    await (0,write_once/* writeOnce */.F)(() => (0,request/* askForReview */.b)(github, reviewer, snapshot), isShown);
    // A comment is its own proof. A review request can be accepted and dropped.
    if (reviewer.triggers.length > 0 || (await isShown()))
        return;
    throw new errors/* GateError */.ue("refused", `GitHub took the request to ${reviewer.label} and does not show it, so check that the account of the token may ask for its reviews, or pass another as request-token.`);
}
async function botTokenNotices(github, triggered) {
    const viewer = triggered.length > 0 ? await (0,errors/* orError */.M)((0,github_viewer/* readViewer */.n)(github)) : undefined;
    if (viewer instanceof errors/* GateError */.ue || viewer?.kind !== "bot")
        return [];
    return [
        `${(0,model_text/* listed */.KE)(triggered)} may ignore a trigger that a bot posts, as this token does. If no review comes, pass a person's token as request-token.`,
    ];
}

// EXTERNAL MODULE: ./build/gate/target.js
var target = __webpack_require__(213);
// EXTERNAL MODULE: ./build/model/author/reports.js
var reports = __webpack_require__(8500);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(3938);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(543);
// EXTERNAL MODULE: ./build/commands/declaration/command.js
var command = __webpack_require__(3613);
// EXTERNAL MODULE: ./build/commands/declaration/input.js
var input = __webpack_require__(7752);
// EXTERNAL MODULE: ./build/commands/declaration/kinds.js
var kinds = __webpack_require__(5039);
// EXTERNAL MODULE: ./build/commands/gate/inputs.js
var inputs = __webpack_require__(5138);
// EXTERNAL MODULE: ./build/commands/inputs/common.js
var common = __webpack_require__(224);
// EXTERNAL MODULE: ./build/commands/inputs/rules.js
var rules = __webpack_require__(8398);
;// CONCATENATED MODULE: ./build/commands/request-review.js













const request_review_command = (0,command/* defineCommand */.N)({
    name: "request-review",
    summary: "Ask reviewers for a round, unless that would be wasted",
    examples: [
        ["request-review", "ask Copilot about the current branch's pull request"],
        ["request-review 7 --reviewers copilot,coderabbit", "ask each in its own way"],
        ["request-review 7 --force", "ask even if the head is reviewed, or max-rounds is reached"],
    ],
    exitCodes: "0 requested or skipped, 1 a request failed or error, 64 usage",
    permissions: [["pull-requests: write", "requests and trigger comments"], ...common/* READ_PERMISSIONS */.Cb.slice(1)],
    inputs: {
        ...common/* target */.aC,
        reviewers: { ...rules/* reviewRules */.QV.reviewers, description: "Whom to ask, named as in `review-state`." },
        coverage: rules/* reviewRules */.QV.coverage,
        maxRounds: rules/* reviewRules */.QV.maxRounds,
        trustedAuthors: rules/* trustedAuthors */.QF,
        force: (0,input/* input */.hF)(kinds/* flag */.Jt, "false", "Ask even if the round looks wasted, unless one is in flight."),
        requestToken: inputs/* gateInputs */.l.requestToken,
        expectLogin: common/* expectLogin */.vp,
    },
    outputs: {
        "requested-count": "How many reviewers were asked.",
        "failed-count": "How many requests failed.",
        head: "The commit that they were asked about.",
    },
    schemas: { "request-review-report": reports/* RequestReport */.Yr },
    errorReport: (outline) => ({ ...outline, ...reports/* NO_SUBJECT */.Zg, requests: [], notices: [] }),
    async run(inputs, host) {
        const repository = await (0,target/* findRepository */.W1)(inputs, host);
        const github = await host.connect(inputs.token);
        const asking = inputs.requestToken ? await host.connect(inputs.requestToken) : github;
        const ref = await (0,target/* needPullRequest */.bG)(github, repository, inputs, host);
        await (0,github_viewer/* checkLogin */.wD)(asking, inputs.expectLogin);
        // Whoever runs this wants a review, even of an author who needs none.
        const policy = (0,rules/* policyOf */.US)({ ...inputs, exemptAuthors: [], checks: "off" }, host);
        const round = await requestRound(github, ref, { policy, force: inputs.force, asking });
        for (const notice of host.kind === "action" ? round.notices : [])
            host.warn(notice);
        const subject = { repository, pullRequest: ref.number };
        const report = { schemaVersion: model_report/* SCHEMA_VERSION */.f$, ...subject, ...round, cost: github.meter.cost };
        const those = (outcome) => round.requests.filter((request) => request.outcome === outcome);
        const failed = those("failed");
        return {
            report,
            view: (0,views/* requestView */.DU)(report),
            outputs: { "requested-count": those("requested").length, "failed-count": failed.length, head: round.head },
            exitCode: failed.length > 0 ? verdict/* EXIT_CODES */.ai.error : 0,
            failure: failed[0]?.detail,
        };
    },
});


/***/ }),

/***/ 5167:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Examiner)
/* harmony export */ });
/* harmony import */ var _github_commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(145);
/* harmony import */ var _github_pull_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1351);
/* harmony import */ var _model_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(154);
/* harmony import */ var _reviewers_named_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7382);
/* harmony import */ var _rules_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5681);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6033);






/** Reads and judges under one policy. */
class Examiner {
    policy;
    scope;
    #facts = new _facts_js__WEBPACK_IMPORTED_MODULE_4__/* .FactFinder */ .V();
    constructor(policy) {
        const provesByCheck = (0,_reviewers_named_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewersNamed */ .MD)(policy.reviewers).some((reviewer) => reviewer.readCheck);
        const shown = policy.checks === "off" ? "none" : "optional";
        this.policy = policy;
        this.scope = {
            checks: (0,_model_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .checksDecide */ .S)(policy) || provesByCheck ? "needed" : shown,
            statusContext: policy.statusContext,
            // They show what an agent has marked as seen, and make every comment's answer longer.
            reactions: policy.verifyAuthors,
        };
    }
    reader(subject) {
        let commit;
        let pullRequest;
        return async (github, quick) => {
            if ("sha" in subject) {
                commit = await (0,_github_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .readCommit */ .kN)(github, subject, this.scope, quick ? commit : undefined);
                return commit;
            }
            pullRequest = await (0,_github_pull_request_js__WEBPACK_IMPORTED_MODULE_1__/* .pollPullRequest */ .O)(github, subject, this.scope, quick ? pullRequest : undefined);
            return pullRequest;
        };
    }
    judge(github, read) {
        return this.#facts.apply(github, read, (snapshot, lookups) => (0,_rules_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .judge */ .S)(snapshot, this.policy, lookups));
    }
    /** `amend` adds what this run knows and GitHub does not show. */
    async examine(github, subject, amend) {
        return this.judge(github, amend((await this.reader(subject)(github, false)).snapshot));
    }
}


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

/***/ 8500:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mb: () => (/* binding */ RespondReport),
/* harmony export */   Yr: () => (/* binding */ RequestReport),
/* harmony export */   Zg: () => (/* binding */ NO_SUBJECT)
/* harmony export */ });
/* unused harmony exports SkipReason, ReviewRequest, WriteKind, AnswerResult */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3938);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9803);



const Common = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(),
    head: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    notices: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    cost: _report_js__WEBPACK_IMPORTED_MODULE_0__/* .Cost */ ._M.optional(),
});
const NO_SUBJECT = { repository: null, pullRequest: null, head: null };
const SkipReason = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["closed", "in-flight", "covered", "round-limit", "only-nits", "cannot-be-asked"]);
const ReviewRequest = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    reviewer: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["requested", "skipped", "failed"]),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .describe(`Requested: uncovered or forced. Skipped: ${SkipReason.options.join(", ")}. Failed: the cause.`),
    detail: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe("The same in one sentence, with the way on."),
});
/** `verdict`, `reason` and `next` are there only when the command ended in an error before it asked anyone. */
const RequestReport = _report_js__WEBPACK_IMPORTED_MODULE_0__/* .Outline */ .Rc.partial({ verdict: true, reason: true, next: true }).extend({
    ...Common.shape,
    requests: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(ReviewRequest),
});
const WriteKind = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["reply", "reaction", "resolve", "comment", "description"]);
const AnswerResult = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    outcome: _answers_js__WEBPACK_IMPORTED_MODULE_1__/* .AnswerOutcome */ .nZ,
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable().describe("Of what is answered."),
    result: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["recorded", "already-recorded", "planned", "failed"]),
    writes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(WriteKind).describe("What this run wrote for it, or in a dry run would write."),
    problem: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
});
/** The verdict is the pull request's after the answers, or `error` if one of them is not recorded. */
const RespondReport = _report_js__WEBPACK_IMPORTED_MODULE_0__/* .Outline */ .Rc.extend({
    ...Common.shape,
    dryRun: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    answers: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(AnswerResult),
    hidden: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe("Links to the triggers and acknowledgements that were hidden, or would be."),
    tally: _report_js__WEBPACK_IMPORTED_MODULE_0__/* .Tally */ .F0.nullable(),
});


/***/ }),

/***/ 1495:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ requestView),
/* harmony export */   fG: () => (/* binding */ respondView),
/* harmony export */   v8: () => (/* binding */ skipSentence)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(271);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4709);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(931);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2668);
/* harmony import */ var _briefing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7281);





const MAX_ROWS = 100;
const TONES = {
    requested: "good",
    recorded: "good",
    "already-recorded": "neutral",
    skipped: "neutral",
    planned: "waiting",
    failed: "bad",
};
function skipSentence(reason, who) {
    const wayOn = "so a person should review or waive this commit, or pass force";
    const sentences = {
        closed: "The pull request is no longer open.",
        "in-flight": `${who} is already asked or at work, so wait with review-state.`,
        covered: `This commit needs no further review from ${who}.`,
        "round-limit": `${who} reached the limit on rounds, ${wayOn}.`,
        "only-nits": `The last two rounds from ${who} found only minor things, ${wayOn}.`,
        "cannot-be-asked": `No request or trigger is known for ${who}, so wait for it or start it as it expects.`,
    };
    return sentences[reason];
}
function requestView(report) {
    const named = (outcome) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(report.requests.filter((request) => request.outcome === outcome).map(({ reviewer }) => reviewer));
    let title = { type: "title", tone: "neutral", text: "No review was requested" };
    if (named("requested"))
        title = { type: "title", tone: "good", text: `Requested a review from ${named("requested")}` };
    if (named("failed"))
        title = { type: "title", tone: "bad", text: `Could not request a review from ${named("failed")}` };
    const rows = report.requests.map(({ reviewer, outcome, detail }) => [
        reviewer,
        { text: outcome, tone: TONES[outcome] },
        detail,
    ]);
    return [title, ...(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)(["Reviewer", "Outcome", "Why"], rows), ...ending(report)];
}
function respondView(report) {
    const { answers, hidden, dryRun, verdict, next } = report;
    const failed = answers.filter(({ result }) => result === "failed");
    const shown = [...failed, ...answers.filter(({ result }) => result !== "failed")].slice(0, MAX_ROWS);
    const problems = new Set(failed.flatMap(({ problem }) => (problem && problem !== next ? [problem] : [])));
    const lines = [
        ...(answers.length > MAX_ROWS ? [`The report lists ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(answers.length - MAX_ROWS, "more answer")}.`] : []),
        ...(hidden.length > 0 ? [`${dryRun ? "Would hide" : "Hid"} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(hidden.length, "trigger comment")}.`] : []),
        verdict === "error" ? next : [{ text: `Verdict: ${verdict}.`, tone: _headline_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT_TONES */ .g9[verdict] }, ` ${next}`],
        ...problems,
    ];
    return [
        { type: "title", tone: failed.length > 0 ? "bad" : dryRun ? "neutral" : "good", text: respondTitle(report) },
        ...(0,_view_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)(["To", "Outcome", "Result", dryRun ? "Would write" : "Wrote"], shown.map(answerCells)),
        ...lines.map((line) => ({ type: "text", line })),
        ...(0,_briefing_js__WEBPACK_IMPORTED_MODULE_3__/* .tallyBlocks */ .F)(report.tally),
        ...ending(report),
    ];
}
function respondTitle({ answers, dryRun }) {
    const good = answers.filter(({ result }) => result !== "failed").length;
    const some = `${good < answers.length ? `${good} of ` : ""}${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(answers.length, "answer")}`;
    return dryRun ? `Dry run: ${some} can be recorded` : `Recorded ${some}`;
}
function answerCells({ id, url, outcome, result, writes }) {
    const shown = { text: result.replace("-", " "), tone: TONES[result] };
    return [{ text: id, style: "code", href: url }, outcome, shown, writes.join(", ") || "nothing"];
}
function ending({ notices, cost, repository, pullRequest, head }) {
    const last = (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(cost, `${repository}#${pullRequest}`, head && `commit ${head.slice(0, 7)}`);
    return [...(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .noticesBlocks */ .m_)(notices), last];
}


/***/ }),

/***/ 4151:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ unsettledReport),
/* harmony export */   Vk: () => (/* binding */ NOT_REQUESTED_FOR),
/* harmony export */   d$: () => (/* binding */ isDecided),
/* harmony export */   vu: () => (/* binding */ keepVigil)
/* harmony export */ });
/* harmony import */ var _model_slash_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2587);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);


/** An automatic review is requested within moments of a push. After this long, none is coming. */
const NOT_REQUESTED_FOR = 3 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
function keepVigil(previous, { snapshot, review }) {
    const now = Date.parse(snapshot.readAt);
    const same = previous?.head === snapshot.head ? previous : undefined;
    const isIdle = review?.decision.reason === "not-requested" || review?.decision.reason === "round-limit";
    return {
        head: snapshot.head,
        headSeenAt: same?.headSeenAt ?? now,
        idleSince: isIdle ? (same?.idleSince ?? now) : undefined,
    };
}
/** Whether waiting longer could only repeat this verdict. Open findings do not end a wait. */
function isDecided({ snapshot, report, review, checks }, { idleSince }) {
    if (report.verdict === "closed" || review?.decision.verdict === "unavailable")
        return true;
    if (review?.decision.verdict !== "pending")
        return checks.decision?.verdict !== "pending";
    if (review.decision.reason === "draft")
        return true;
    return idleSince !== undefined && Date.parse(snapshot.readAt) - idleSince >= NOT_REQUESTED_FOR;
}
/**
 * A review's threads, or another workflow, can come moments after what seemed to be the last word. So a passing
 * verdict on evidence younger than `settle` is replaced by this pending one.
 */
function unsettledReport({ snapshot, report, standings, checks }, { headSeenAt }, settle) {
    if (settle === 0 || (report.verdict !== "clean" && report.verdict !== "exempt"))
        return undefined;
    const reviewed = standings.filter(({ decision }) => decision.verdict === "clean");
    const reviewedAt = (0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .latest */ .IW)(reviewed.flatMap(({ evidence }) => evidence?.at ?? []));
    const hasNoChecks = checks.deciding.length === 0;
    const checkedAt = (0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .latest */ .IW)(checks.decision ? [hasNoChecks ? headSeenAt : checks.finishedAt] : []);
    if (Date.parse(snapshot.readAt) - Math.max(reviewedAt, checkedAt) >= settle)
        return undefined;
    const ofChecks = hasNoChecks ? "no-checks" : "checks-pending";
    return {
        ...report,
        verdict: "pending",
        reason: reviewedAt >= checkedAt ? "in-progress" : ofChecks,
        next: `Nothing blocks so far, so wait ${(0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(settle)} for late arrivals, then run the gate again.`,
        wayOut: snapshot.subject === "commit" ? [] : [_model_slash_command_js__WEBPACK_IMPORTED_MODULE_0__/* .REFRESH_COMMAND */ .UQ],
    };
}


/***/ })

};
;