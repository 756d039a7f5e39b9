"use strict";
exports.id = 192;
exports.ids = [192];
exports.modules = {

/***/ 13192:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ request_review_command)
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
// EXTERNAL MODULE: ./build/github/viewer.js
var github_viewer = __webpack_require__(4094);
// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(26544);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(70543);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(54283);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/verdict/reviews/next-round.js
var next_round = __webpack_require__(67766);
;// CONCATENATED MODULE: ./build/features/request-review/request-report.js



const ReviewRequest = schemas/* object */.Ikc({
    reviewer: schemas/* string */.YjP(),
    outcome: schemas/* enum */.k5n(["requested", "skipped", "failed"]),
    reason: schemas/* string */.YjP()
        .describe(`Requested: uncovered or forced. Skipped: ${next_round/* SkipReason */.K1.options.join(", ")}. Failed: the cause.`),
    detail: schemas/* string */.YjP().describe("The same in one sentence, with the way on."),
});
/** `verdict`, `reason` and `next` are there only when the command ended in an error before it asked anyone. */
const RequestReport = model_report/* ReportHeader */.Y6.partial({ verdict: true, reason: true, next: true }).extend({
    ...model_report/* ReportSubject */.nv.shape,
    requests: schemas/* array */.YOg(ReviewRequest),
});

// EXTERNAL MODULE: ./build/gate/ask-for-review.js
var ask_for_review = __webpack_require__(53218);
// EXTERNAL MODULE: ./build/github/read-pull-request.js
var read_pull_request = __webpack_require__(56958);
// EXTERNAL MODULE: ./build/github/write-once.js
var write_once = __webpack_require__(82907);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/render/report-view.js
var report_view = __webpack_require__(58313);
// EXTERNAL MODULE: ./build/render/view.js
var view = __webpack_require__(82668);
;// CONCATENATED MODULE: ./build/features/request-review/request-view.js



const TONES = { requested: "good", skipped: "neutral", failed: "bad" };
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
    const named = (outcome) => (0,model_text/* listed */.KE)(report.requests.filter((request) => request.outcome === outcome).map(({ reviewer }) => reviewer));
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
    return [title, ...(0,view/* table */.tp)(["Reviewer", "Outcome", "Why"], rows), ...(0,report_view/* closingBlocks */.s6)(report)];
}

;// CONCATENATED MODULE: ./build/features/request-review/request-round.js








/** Asks each reviewer in turn, unless that would be wasted. One failure does not stop the others. */
async function requestRound(github, ref, { evaluator, force, asking }) {
    const read = async () => evaluator.judge(github, await (0,read_pull_request/* readPullRequest */.D)(github, ref, evaluator.scope));
    const { snapshot, policy, standings } = await read();
    const requests = [];
    const triggered = [];
    for (const standing of standings) {
        const { name: reviewer, label, triggers } = standing.reviewer;
        const skip = (0,next_round/* whyNotAsk */.Hu)(standing, snapshot, policy.maxRounds, evaluator.readings);
        if (skip && !(force && next_round/* OVERRIDABLE */.cu.includes(skip))) {
            requests.push({ reviewer, outcome: "skipped", reason: skip, detail: skipSentence(skip, label) });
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
    const shows = ({ standings }) => standings.some((after) => after.reviewer.name === reviewer.name && (0,next_round/* showsRequest */.yj)(standing, after));
    const isShown = async () => shows(await (0,write_once/* readUntil */.L)(github, read, shows));
    await (0,write_once/* writeOnce */.F)(() => (0,ask_for_review/* askForReview */.b)(github, reviewer, snapshot), isShown);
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

;// CONCATENATED MODULE: ./build/features/request-review/request-review.js














const request_review_command = (0,command/* defineCommand */.N)({
    name: "request-review",
    summary: "Ask reviewers for a round, unless that would be wasted",
    examples: [
        ["request-review", "ask Copilot about the current branch's pull request"],
        ["request-review 7 --reviewers copilot,coderabbit", "ask each in its own way"],
        ["request-review 7 --force", "ask even if the head is reviewed, or max-rounds is reached"],
    ],
    exitCodes: "0 requested or skipped, 1 a request failed or error, 64 usage",
    permissions: [["pull-requests: write", "requests and trigger comments"], ...common_inputs/* READ_PERMISSIONS */.Cb.slice(1)],
    inputs: {
        ...common_inputs/* target */.aC,
        policy: common_inputs/* policy */.JN,
        reviewers: { ...rule_inputs/* reviewRules */.QV.reviewers, description: "Whom to ask, named as in `review-state`." },
        coverage: rule_inputs/* reviewRules */.QV.coverage,
        maxRounds: rule_inputs/* reviewRules */.QV.maxRounds,
        trustedAuthors: rule_inputs/* trustedAuthors */.QF,
        force: (0,input/* input */.hF)(input_kinds/* flag */.Jt, "false", "Ask even if the round looks wasted, unless one is in flight."),
        requestToken: common_inputs/* requestToken */.Fr,
        expectLogin: common_inputs/* expectLogin */.vp,
    },
    tool: {
        advice: "Use it when todo lists a request-review. Set force only if your user asks.",
        inputs: ["pullRequest", "repository", "reviewers", "force"],
    },
    outputs: {
        "requested-count": "How many reviewers were asked.",
        "failed-count": "How many requests failed.",
        head: "The commit that they were asked about.",
    },
    schemas: { "request-review-report": RequestReport },
    errorReport: (header) => ({ ...header, ...model_report/* NO_SUBJECT */.Zg, requests: [], notices: [] }),
    async run(inputs, host, raw) {
        const repository = await (0,find_pull_request/* findRepository */.W1)(inputs, host);
        const github = await host.connect(inputs.token);
        const asking = inputs.requestToken ? await host.connect(inputs.requestToken) : github;
        const ref = await (0,find_pull_request/* needPullRequest */.bG)(github, repository, inputs, host);
        await (0,github_viewer/* checkLogin */.wD)(asking, inputs.expectLogin);
        // Whoever runs this wants a review, even of a pull request that needs none.
        const evaluator = new gate_evaluator/* Evaluator */.o(await (0,policy_layers/* layersOf */.w)(raw, host, { preset: { exemptAuthors: [], exempt: false, checks: "off" } }));
        const round = await requestRound(github, ref, { evaluator, force: inputs.force, asking });
        for (const notice of host.kind === "action" ? round.notices : [])
            host.warn(notice);
        const subject = { repository, pullRequest: ref.number };
        const report = { schemaVersion: model_report/* SCHEMA_VERSION */.f$, ...subject, ...round, cost: github.meter.cost };
        const those = (outcome) => round.requests.filter((request) => request.outcome === outcome);
        const failed = those("failed");
        return {
            report,
            view: requestView(report),
            outputs: { "requested-count": those("requested").length, "failed-count": failed.length, head: round.head },
            exitCode: failed.length > 0 ? verdict/* EXIT_CODES */.ai.error : 0,
            failure: failed[0]?.detail,
        };
    },
});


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

/***/ 46129:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ policySourceOf),
/* harmony export */   w: () => (/* binding */ layersOf)
/* harmony export */ });
/* harmony import */ var _policy_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65523);

async function layersOf(raw, host, { preset = {}, ...run }) {
    return {
        typed: (0,_policy_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .typedRules */ .SN)(raw),
        preset,
        source: await policySourceOf(raw.policy, host),
        run: { ...run, caller: host.caller },
    };
}
/** What the input `policy` names. */
async function policySourceOf(typed, host) {
    const path = typed?.trim();
    if (!path)
        return { kind: "repository" };
    return path.toLowerCase() === "none"
        ? { kind: "none" }
        : { kind: "local", path, text: await host.readFile(path, "policy") };
}


/***/ }),

/***/ 5274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ minimizeComment),
/* harmony export */   BB: () => (/* binding */ addReaction),
/* harmony export */   BC: () => (/* binding */ addComment),
/* harmony export */   Ne: () => (/* binding */ isLockedOut),
/* harmony export */   QA: () => (/* binding */ editComment),
/* harmony export */   Tu: () => (/* binding */ deleteComment)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17651);
/* harmony import */ var _nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8629);



const NEEDS = "pull-requests: write";
/** Sent once. After a transient fault it may have landed: see `writeOnce`. */
async function addComment(github, pullRequest, body) {
    const answer = await github.mutate({
        purpose: { to: "post a comment", needs: NEEDS },
        document: `mutation AddComment($id: ID!, $body: String!) { addComment(input: { subjectId: $id, body: $body }) {
      commentEdge { node { ${_nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMENTS */ .r_.fields({ newestFields: false })} } } } }`,
        variables: { id: pullRequest.nodeId, body },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ addComment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commentEdge: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ node: _nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMENTS */ .r_.node }) }) }),
    });
    return answer.addComment.commentEdge.node;
}
/** Whether a comment was refused because the conversation is locked. Only GitHub's wording tells. */
function isLockedOut(failure) {
    return failure instanceof _failures_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubError */ .y_ && /\block/i.test(failure.detail);
}
async function editComment(github, comment, body) {
    await github.mutate({
        purpose: { to: "edit a comment", needs: NEEDS },
        document: `mutation EditComment($id: ID!, $body: String!) {
      updateIssueComment(input: { id: $id, body: $body }) { issueComment { id } } }`,
        variables: { id: comment.nodeId, body },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ updateIssueComment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }),
    });
}
async function minimizeComment(github, comment, classifier) {
    await github.mutate({
        purpose: { to: "hide a comment", needs: NEEDS },
        document: `mutation Minimize($id: ID!) {
      minimizeComment(input: { subjectId: $id, classifier: ${classifier} }) { minimizedComment { isMinimized } } }`,
        variables: { id: comment.nodeId },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ minimizeComment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }),
    });
}
async function deleteComment(github, comment) {
    await github.mutate({
        purpose: { to: "delete a comment", needs: NEEDS },
        document: "mutation DeleteComment($id: ID!) { deleteIssueComment(input: { id: $id }) { clientMutationId } }",
        variables: { id: comment.nodeId },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ deleteIssueComment: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }),
    });
}
async function addReaction(github, post, content) {
    await github.mutate({
        purpose: { to: "add a reaction", needs: NEEDS },
        document: `mutation React($id: ID!, $content: ReactionContent!) {
      addReaction(input: { subjectId: $id, content: $content }) { reaction { content } } }`,
        variables: { id: post.nodeId, content },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ addReaction: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) }),
    });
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


/***/ }),

/***/ 82907:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ writeOnce),
/* harmony export */   L: () => (/* binding */ readUntil)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);


const MAX_ATTEMPTS = 3;
const LAG_PAUSES = [_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, 2 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2];
/** A write whose answer was lost may have landed, so it is repeated only after a read shows that it did not. */
async function writeOnce(write, hasLanded) {
    for (let attempt = 1;; attempt++) {
        const result = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(write());
        if (!(result instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue))
            return;
        const landed = result.isTransient ? await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(hasLanded()) : undefined;
        if (landed === true)
            return;
        if (landed !== false || attempt === MAX_ATTEMPTS)
            throw result;
    }
}
/** GitHub can take a moment to show a write or a push. Returns the first read that shows it, or else the last. */
async function readUntil(github, read, shows) {
    let value = await read();
    for (const pause of LAG_PAUSES) {
        if (shows(value))
            break;
        await github.clock.sleep(pause, github.limits.signal);
        value = await read();
    }
    return value;
}


/***/ }),

/***/ 67766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hu: () => (/* binding */ whyNotAsk),
/* harmony export */   K1: () => (/* binding */ SkipReason),
/* harmony export */   cu: () => (/* binding */ OVERRIDABLE),
/* harmony export */   yj: () => (/* binding */ showsRequest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96271);
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58770);
/* harmony import */ var _findings_threads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39260);
/* harmony import */ var _in_flight_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58148);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25945);






const SkipReason = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["closed", "in-flight", "covered", "round-limit", "only-nits", "cannot-be-asked"]);
/** Why asking this reviewer now would be wasted, if it would. `force` overrides those in `OVERRIDABLE`. */
function whyNotAsk(standing, snapshot, maxRounds, readings) {
    const { reviewer, decision, activity } = standing;
    const isCovered = decision.verdict === "clean" || decision.verdict === "exempt";
    if (snapshot.state !== "open")
        return "closed";
    // Under a waiver the decision is `exempt`, even while the reviewer is at work.
    if (decision.reason === "in-progress" || (isCovered && (0,_in_flight_js__WEBPACK_IMPORTED_MODULE_3__/* .inFlight */ .CC)(reviewer, activity.signals, snapshot))) {
        return "in-flight";
    }
    if (reviewer.triggers.length === 0 && !reviewer.request)
        return "cannot-be-asked";
    if (isCovered)
        return "covered";
    if ((0,_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .roundsOf */ .T)([activity]) >= maxRounds)
        return "round-limit";
    const lastTwo = severitiesByRound(standing, snapshot, readings).slice(-2);
    return lastTwo.length === 2 && lastTwo.every(isOnlyNits) ? "only-nits" : undefined;
}
const OVERRIDABLE = ["covered", "round-limit", "only-nits"];
/** Whether a later read shows a request, or work that one started, which an earlier read did not. */
function showsRequest(before, after) {
    const signs = ({ activity }) => activity.signals.filter(({ kind }) => kind !== "request-removed").length;
    return after.decision.reason === "in-progress" || signs(after) > signs(before);
}
function isOnlyNits(severities) {
    return severities.length > 0 && !severities.some((severity) => (0,_model_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, "medium"));
}
/** Of every finding, open or not, for each commit that the reviewer reviewed, oldest first. */
function severitiesByRound(standing, { reviews, threads }, readings) {
    const { reviewer, activity } = standing;
    const roundOf = ({ commit, url }) => commit ?? url;
    const rounds = new Map((0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewsIn */ .bF)(activity).map((review) => [roundOf(review), []]));
    const roundByReview = new Map([...reviews, ...(0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewsIn */ .bF)(activity)].map((review) => [review.nodeId, roundOf(review)]));
    const rate = (0,_findings_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadRater */ .nA)([standing], readings);
    for (const thread of threads) {
        const { author, reviewNodeId } = thread.opening;
        if (reviewer.is(author) && reviewNodeId)
            rounds.get(roundByReview.get(reviewNodeId) ?? null)?.push(rate(thread));
    }
    for (const statement of activity.statements) {
        if (statement.source !== "assessment")
            rounds.get(roundOf(statement))?.push(statement.severity);
    }
    return [...rounds.values()];
}


/***/ })

};
;