"use strict";
exports.id = 958;
exports.ids = [958];
exports.modules = {

/***/ 27274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ claim_review_command)
});

// EXTERNAL MODULE: ./build/command/command.js
var command = __webpack_require__(38363);
// EXTERNAL MODULE: ./build/command/common-inputs.js
var common_inputs = __webpack_require__(50907);
// EXTERNAL MODULE: ./build/gate/find-pull-request.js
var find_pull_request = __webpack_require__(72723);
// EXTERNAL MODULE: ./build/gate/policy-layers.js
var policy_layers = __webpack_require__(46129);
// EXTERNAL MODULE: ./build/gate/poll.js
var poll = __webpack_require__(58345);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(26544);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(54283);
// EXTERNAL MODULE: ./build/github/comments.js
var comments = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/reviewers/queue/finding-history.js
var finding_history = __webpack_require__(13803);
// EXTERNAL MODULE: ./build/reviewers/queue/queue-log.js
var queue_log = __webpack_require__(2855);
// EXTERNAL MODULE: ./build/features/queue/election.js + 2 modules
var election = __webpack_require__(35146);
// EXTERNAL MODULE: ./build/features/queue/queue-api.js
var queue_api = __webpack_require__(31364);
// EXTERNAL MODULE: ./build/features/queue/queue-reports.js
var queue_reports = __webpack_require__(43375);
// EXTERNAL MODULE: ./build/features/queue/rules/claims.js
var claims = __webpack_require__(17449);
// EXTERNAL MODULE: ./build/model/account.js
var account = __webpack_require__(60741);
// EXTERNAL MODULE: ./build/reviewers/queue/queue-reviewer.js
var queue_reviewer = __webpack_require__(96934);
// EXTERNAL MODULE: ./build/reviewers/registry.js + 18 modules
var registry = __webpack_require__(20364);
// EXTERNAL MODULE: ./build/verdict/authority.js
var authority = __webpack_require__(12831);
// EXTERNAL MODULE: ./build/verdict/conversation/conversation.js
var conversation = __webpack_require__(11605);
// EXTERNAL MODULE: ./build/verdict/conversation/replies.js
var replies = __webpack_require__(34080);
// EXTERNAL MODULE: ./build/verdict/findings/answers.js
var answers = __webpack_require__(64774);
// EXTERNAL MODULE: ./build/verdict/findings/finding-ids.js
var finding_ids = __webpack_require__(90187);
// EXTERNAL MODULE: ./build/verdict/findings/threadless.js
var threadless = __webpack_require__(32980);
// EXTERNAL MODULE: ./build/verdict/findings/threads.js
var threads = __webpack_require__(39260);
// EXTERNAL MODULE: ./build/verdict/reviews/approvals.js
var approvals = __webpack_require__(51316);
// EXTERNAL MODULE: ./build/verdict/trust.js
var trust = __webpack_require__(31252);
;// CONCATENATED MODULE: ./build/features/queue/rules/discussion.js
















/** What has been said beside the queue's own reviews, so that a follow-up neither ignores an answer nor repeats a point. */
function discussionOf(log, context) {
    return { answers: answersSinceReview(log, context), otherFindings: otherFindings(context) };
}
function answersSinceReview(log, context) {
    const [first] = log.cycles;
    const blockers = blockersByGateId(log, context);
    const offered = (0,answers/* offeredAnswers */.HQ)(context).filter(({ comment }) => (0,authority/* may */._L)(comment.author, "answersBy", (0,answers/* asProposal */.jA)(context)));
    const namedIn = (post) => offered
        .filter(({ comment }) => comment === post)
        .flatMap(({ ids }) => (ids === "all" ? raisedBefore(post, log) : ids.flatMap((id) => blockers.get(id) ?? [])));
    return (0,conversation/* conversationOf */.$y)(context)
        .filter((post) => first && (0,time/* byTimeThenId */.F7)(post, first.comment) > 0 && !(0,queue_log/* isQueueComment */.zT)(post) && (0,trust/* isInOwnWords */.NB)(post))
        .map((post) => ({ post, findings: [...new Set(namedIn(post))] }))
        .filter(({ post, findings }) => findings.length > 0 || (0,trust/* isPullRequestAuthor */.yk)(post.author, context) || (0,replies/* isAgentPost */.Ck)(post, context))
        .map(({ post, findings }) => ({ ...(0,trust/* remarkOf */.M5)(post, context), findings }));
}
/** An answer names a blocker by the gate's id for it, and a worker by its own. */
function blockersByGateId({ cycles }, context) {
    const logins = new Set(cycles.map(({ comment }) => (0,account/* fullLogin */.vL)(comment.author)));
    const stated = (0,finding_ids/* statedFindings */.c)([...logins].map((login) => (0,threadless/* activeReviewer */.iY)((0,queue_reviewer/* queueReviewer */.P)(login), context)));
    return new Map(stated.flatMap(({ id, newest: { ownId } }) => (ownId ? [[id, ownId]] : [])));
}
function raisedBefore(post, { cycles }) {
    const earlier = cycles.filter(({ comment }) => (0,time/* byTimeThenId */.F7)(comment, post) < 0);
    return (0,finding_history/* findingHistory */.qp)(earlier)
        .filter(finding_history/* isOpenBlocker */.By)
        .map(({ item }) => item.id);
}
function otherFindings(context) {
    const { snapshot, policy } = context;
    const isHeard = ({ author }) => !(0,registry/* isAmong */.FB)(author, policy.ignoreAuthors);
    const ofThread = (thread) => ({
        id: (0,threads/* threadId */.sV)(thread),
        ...(0,trust/* remarkOf */.M5)(thread.opening, context),
        text: context.readings.thread(thread.opening).plainText,
        path: thread.path,
        line: thread.line,
        open: false,
        answer: null,
        replies: thread.replies.filter(isHeard).map((reply) => (0,trust/* remarkOf */.M5)(reply, context)),
    });
    const standing = (0,approvals/* formalReviews */.rK)(context);
    const ofObjection = (review) => ({
        id: (0,conversation/* commentId */.Zr)(review),
        ...(0,trust/* remarkOf */.M5)(review, context),
        path: null,
        line: null,
        open: standing.includes(review),
        answer: null,
        replies: [],
    });
    const isObjection = (review) => review.author.kind === "human" && review.state === "changes_requested" && review.body.trim() !== "";
    return [
        ...(0,threadless/* threadlessFindings */.Sb)([], (0,threadless/* otherBots */.js)([], context), context).map((it) => queue_reports/* OtherFinding */.MY.parse({ ...it, text: it.plainText })),
        ...snapshot.threads.filter(({ resolved, opening }) => resolved && isHeard(opening)).map(ofThread),
        ...snapshot.reviews.filter((review) => isObjection(review) && isHeard(review)).map(ofObjection),
    ];
}

;// CONCATENATED MODULE: ./build/features/queue/claim.js











/** Five minutes, once the jitter is added. */
const LONGEST_PAUSE = (5 * time/* MINUTE */.pY) / (1 + poll/* JITTER */.Zj);
const IDLE = {
    closed: "is closed",
    draft: "is a draft",
    claimed: "is claimed by another worker",
    reviewed: "is reviewed, and nothing has changed since",
    unacknowledged: "waits for its author to say that the last review is addressed",
    disputed: "has had every follow-up that one commit gets, and waits for a push or a person",
};
/** Takes the first pull request that needs this worker, and waits for one if there is a timeout. */
async function claimNext(github, worker, search) {
    const { host, policy, number, timeout, startedAt, interval } = search;
    // Once a claim is posted, the deadline and signals must wait until the worker knows whether it won.
    const unhurried = () => (0,poll/* afterWait */.CW)(github.within({ signal: github.limits.cutoff }), timeout, "done");
    async function read(bounded) {
        let idle;
        for (const next of number === undefined ? await (0,election/* readQueue */.Qf)(bounded, worker, policy) : [number]) {
            const look = await worker.look(bounded, next);
            const result = await (0,errors/* orError */.M)((0,election/* elect */.cR)(unhurried(), worker, look, policy));
            if (result instanceof errors/* GateError */.ue && result.isTransient)
                throw result;
            // Otherwise one locked conversation would hold up the whole queue.
            if (next !== number && result instanceof errors/* GateError */.ue && (0,comments/* isLockedOut */.Ne)(result)) {
                worker.notices.add(`Pull request ${next} is passed over: its conversation is locked, so unlock it.`);
                continue;
            }
            // The polling loop would take a refused write for a blip, and try it ten times.
            if (result instanceof errors/* GateError */.ue)
                return { refusal: result };
            if (typeof result !== "string")
                return result;
            if (next === number)
                idle = result;
        }
        if (timeout > 0)
            host.progress("Waiting for a pull request that needs a review");
        return idle;
    }
    const { value, ending } = await (0,poll/* poll */.wt)(github, {
        timeout,
        startedAt,
        interval: (polls) => Math.min(interval * 2 ** (polls - 1), Math.max(interval, LONGEST_PAUSE)),
        read,
        isDone: (result) => typeof result === "object" || result === "closed",
        onFailure: (error) => host.log(`A poll failed. ${error.message}`),
    });
    const isCancelled = github.limits.signal?.aborted;
    if (typeof value === "object") {
        if ("refusal" in value)
            throw value.refusal;
        if (!isCancelled)
            return reportOn(unhurried(), worker, value);
        await release((0,poll/* afterWait */.CW)(github, timeout, "cancelled"), worker, value.look.snapshot.number, value.claim.claimId);
    }
    const why = typeof value === "string" ? `pull request ${number} ${IDLE[value]}` : "no pull request needs a review";
    const next = isCancelled ? "The run was cancelled, and holds no claim." : `Nothing to do: ${why}.`;
    return { ...(0,queue_reports/* blankClaimReport */.V0)({ next }), timedOut: ending === "timeout" };
}
async function renew(github, worker, number, claimId) {
    let look = await worker.look(github, number);
    const current = () => {
        const claim = worker.held(look, claimId);
        if (!claim)
            throw worker.lost(look, claimId);
        if (look.snapshot.state === "open" && (0,claims/* isCurrent */.Oz)(claim, look.candidate))
            return { claim, look };
        const cause = look.snapshot.state === "open" ? "has a new head or base" : "is closed";
        throw new errors/* GateError */.ue("lost-claim", `Pull request ${number} ${cause}, so discard the work and run claim-review again.`);
    };
    const { claim } = current();
    if (!(0,claims/* isJustRenewed */.rt)(claim, look.snapshot.readAt))
        look = await worker.record(github, look, (0,election/* renewal */.Bf)(claim));
    await worker.tidy(github, look);
    return reportOn(github, worker, current());
}
/** Releasing a claim that has ended does nothing, so a job can always do it last. */
async function release(github, worker, number, claimId) {
    let look = await worker.look(github, number);
    const own = look.log.claims.find((claim) => claim.claimId === claimId && (0,queue_log/* isBy */._m)(claim, worker.name, worker.account));
    if (!own)
        throw worker.lost(look, claimId);
    const holds = own === look.log.holder;
    if (holds)
        look = await worker.record(github, look, { ...(0,election/* renewal */.Bf)(own), event: "release" });
    await worker.tidy(github, look);
    const next = holds
        ? `The claim is released, and pull request ${number} goes to the back of the queue.`
        : "Nothing to do: the claim had already ended.";
    return { ...(0,queue_reports/* blankClaimReport */.V0)({ next }), pullRequest: number, url: look.snapshot.url };
}
const TASKS = {
    "full-review": "Review the whole change, then run post-review",
    "follow-up": "Check each open blocker against the code, weigh the answers, review the whole change, then run post-review",
    "gate-only": "Review nothing, and run post-review without a review",
};
async function reportOn(github, worker, { claim, look }) {
    const { snapshot, log } = look;
    const { claimId, head, cycle, trigger } = claim;
    const decision = queue_reports/* DECISIONS */.Yv[trigger];
    // `post-review` is told the name of its status, and this command learns it from the last verdict.
    const statusContext = log.cycles.at(-1)?.gate.exclusions.statusContext ?? undefined;
    const evidence = await worker.evidence(github, look, statusContext);
    const isContinued = decision !== "gate-only" && log.cycles.length > 0;
    const discussion = isContinued && (await worker.evaluator.apply(github, snapshot, (it) => discussionOf(log, it)));
    const issues = await (0,errors/* orError */.M)((0,queue_api/* readLinkedIssues */.E3)(github, snapshot));
    const unreadable = log.unreadable.map(({ url }) => `An earlier verdict cannot be read, so review everything: ${url}`);
    return {
        ...(0,queue_reports/* blankClaimReport */.V0)({ next: `${TASKS[decision]}, with claim-id ${claimId}.` }),
        ...evidence,
        ...discussion,
        decision,
        pullRequest: snapshot.number,
        url: snapshot.url,
        head,
        base: snapshot.base,
        title: snapshot.title,
        description: snapshot.description,
        claimId,
        cycle,
        trigger,
        staleAt: new Date((0,queue_log/* staleAt */.NF)(claim, claim.staleAfter)).toISOString(),
        reviewedHead: (0,queue_log/* reviewsOf */.Nv)(log).findLast(({ status }) => status !== "blocked")?.head ?? null,
        linkedIssues: issues instanceof errors/* GateError */.ue ? null : issues,
        findings: (0,finding_history/* findingHistory */.qp)(log.cycles).map(queue_reports/* findingOf */.hD),
        notices: [...evidence.notices, ...unreadable, ...(issues instanceof errors/* GateError */.ue ? [issues.message] : [])],
    };
}

// EXTERNAL MODULE: ./build/features/queue/queue-inputs.js
var queue_inputs = __webpack_require__(36391);
// EXTERNAL MODULE: ./build/features/queue/queue-views.js
var queue_views = __webpack_require__(75506);
// EXTERNAL MODULE: ./build/features/queue/worker.js
var queue_worker = __webpack_require__(21986);
;// CONCATENATED MODULE: ./build/features/queue/claim-review.js














const claim_review_command = (0,command/* defineCommand */.N)({
    name: "claim-review",
    summary: "Take the oldest pull request that needs a review, or renew or release the claim",
    examples: [
        ["claim-review --worker a --json", "the next pull request, and what it needs"],
        ["claim-review --worker a --timeout 1h", "wait for one"],
        ["claim-review --worker a --operation renew --claim-id pr7-3fa2c9d1e0b4", "keep a claim during a long review"],
    ],
    exitCodes: "0 for every decision, 1 error or lost claim, 64 usage",
    permissions: [...queue_inputs/* QUEUE_PERMISSIONS */.x7, ["issues: read", "linked issues"]],
    inputs: {
        operation: (0,input/* input */.hF)(input_kinds/* oneOf */.yL("claim", "renew", "release"), "claim", "What to do."),
        worker: queue_inputs/* worker */.Dm,
        claimId: (0,input/* optional */.lq)(queue_inputs/* claimId */.o8, "The claim to renew or release."),
        pullRequest: (0,input/* optional */.lq)(input_kinds/* target */.aC, "`7`, `#7`, `owner/repo#7` or a URL. By default the oldest that is eligible."),
        ...common_inputs/* access */.T_,
        rereviewOn: (0,input/* input */.hF)(input_kinds/* oneOf */.yL("push", "acknowledgement"), "push", "What starts the follow-up of a new head: the push, or the author saying that the last review is addressed."),
        staleAfter: (0,input/* input */.hF)(input_kinds/* positiveDuration */.Cz, "20m", "A claim that is not renewed for this long can be taken over."),
        timeout: { ...common_inputs/* timeout */.wR, description: "How long to wait for a pull request. With `0` it looks once." },
        interval: { ...common_inputs/* interval */.YP, description: "The first pause between polls. It doubles up to five minutes." },
        policy: common_inputs/* policy */.JN,
        threads: queue_inputs/* threads */.eD,
        ignoreChecks: rule_inputs/* checkFilters */.Ae.ignoreChecks,
        trustedAuthors: rule_inputs/* trustedAuthors */.QF,
        expectLogin: common_inputs/* expectLogin */.vp,
        checkRunId: common_inputs/* checkRunId */.np,
    },
    outputs: {
        decision: "`full-review`, `follow-up`, `gate-only` or `none`.",
        "pull-request": "The number of the claimed pull request.",
        head: "The commit to review.",
        "claim-id": "For `post-review`, and to renew or release the claim.",
        next: "What to do next, in one sentence. It holds no text from the pull request.",
        "timed-out": "`true` if the wait reached its `timeout`.",
    },
    schemas: { "claim-report": queue_reports/* ClaimReport */.H7 },
    errorReport: queue_reports/* blankClaimReport */.V0,
    async run(inputs, host, raw) {
        const { operation, claimId, pullRequest, timeout, interval, rereviewOn, staleAfter } = inputs;
        if ((operation === "claim") !== (claimId === undefined)) {
            throw new errors/* UsageError */.eb(claimId
                ? "The input claim-id is for an existing claim, so set operation to renew or release, or leave it out."
                : `The input claim-id is missing: ${operation} takes the id that claim-review gave.`);
        }
        const existing = claimId && { claimId, number: queue_inputs/* pullRequestFor */.uT(claimId, pullRequest?.number) };
        const repository = await (0,find_pull_request/* findRepository */.W1)(inputs, host);
        const github = await host.connect(inputs.token);
        const { startedAt, bounded } = (0,poll/* startTimeout */.kk)(github, timeout);
        const worker = await queue_worker/* Worker */.T.start(bounded, repository, inputs, await (0,policy_layers/* layersOf */.w)(raw, host, {}));
        const policy = { ...worker.policy, worker: worker.name, account: worker.account, rereviewOn, staleAfter };
        const report = existing
            ? await (operation === "renew" ? renew : release)(bounded, worker, existing.number, existing.claimId)
            : await claimNext(github, worker, { host, policy, number: pullRequest?.number, timeout, startedAt, interval });
        return outcomeOf({
            ...report,
            repository,
            notices: [...report.notices, ...worker.notices],
            cost: github.meter.cost,
        });
    },
});
function outcomeOf(report) {
    const { decision, pullRequest, head, claimId, next, timedOut } = report;
    return {
        report,
        view: (0,queue_views/* claimView */.y)(report),
        outputs: { decision, "pull-request": pullRequest, head, "claim-id": claimId, next, "timed-out": timedOut },
        exitCode: 0,
        failure: undefined,
    };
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

/***/ 58345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ afterWait),
/* harmony export */   YN: () => (/* binding */ overtimeAfter),
/* harmony export */   Zj: () => (/* binding */ JITTER),
/* harmony export */   kk: () => (/* binding */ startTimeout),
/* harmony export */   wt: () => (/* binding */ poll)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);


const MAX_FAILURES = 10;
/** After this many failed polls, the last good one is too old to report at the deadline. */
const STALE_AFTER = 3;
const JITTER = 0.1;
/** Below this share of the API budget, polls slow down to leave some for other workflows. */
const LOW_BUDGET = 0.2;
/** The share of what is left of a low budget that one wait may use. */
const FAIR_SHARE = 0.1;
/** The one polling loop. A failed poll is never a state: it is retried, or it throws. */
async function poll(github, options) {
    const { timeout, interval } = options;
    if (timeout === 0)
        return { value: await options.read(github, true), ending: "done" };
    const { clock, limits } = github;
    const deadline = (options.startedAt ?? clock.now()) + timeout;
    const bounded = github.within({ deadline, retries: 0 });
    let good;
    let failures = 0;
    // The last poll starts this long before the deadline, so that it can finish.
    let margin = Math.min(2 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, timeout / 20);
    for (let polls = 1, isLast = false;; polls++) {
        const polledAt = clock.now();
        const result = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(options.read(bounded, isLast));
        if (result instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue) {
            if (good && result.reason === "cancelled")
                return { ...good, ending: "cancelled" };
            if (isFatal(result, good !== undefined) || ++failures === MAX_FAILURES)
                throw result;
            options.onFailure?.(result);
        }
        else {
            if (options.isDone(result))
                return { value: result, ending: "done" };
            good = { value: result };
            failures = 0;
            margin = Math.max(margin, Math.min(2 * (clock.now() - polledAt), timeout / 10));
        }
        const left = deadline - margin - clock.now();
        if (isLast || left <= 0) {
            if (result instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue && (!good || failures >= STALE_AFTER))
                throw result;
            if (good)
                return { ...good, ending: "timeout" };
        }
        const pause = stretched(github, typeof interval === "number" ? interval : interval(polls));
        isLast = pause >= left;
        await clock.sleep(Math.min(pause, left), limits.signal);
    }
}
/** Starts a timeout now, so that the calls before a wait count against it too. `bounded` stops at its end. */
function startTimeout(github, timeout) {
    const startedAt = github.clock.now() - github.limits.spent;
    return { startedAt, bounded: timeout > 0 ? github.within({ deadline: startedAt + timeout }) : github };
}
/** The client for the few calls that follow a wait, which must end too. */
function afterWait(github, timeout, ending) {
    if (github.limits.signal?.aborted)
        return github.overtime();
    if (timeout === 0)
        return github;
    return github.overtime(overtimeAfter(timeout, ending));
}
/** How long those calls may take. */
function overtimeAfter(timeout, ending) {
    return Math.min(30 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, ending === "done" ? Math.max(5 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, timeout) : Math.max(3 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, timeout / 10));
}
/** The client waits out any rate limit that ends in time. After one good read, even a refusal is probably temporary. */
function isFatal(error, hasRead) {
    const isFinal = ["rate-limited", "cancelled", "usage", "over-limit", "run-unknown", "other-commit"].includes(error.reason);
    return isFinal || (!hasRead && !error.isTransient);
}
function stretched({ meter, clock }, interval) {
    const budget = meter.budgetBelow(LOW_BUDGET);
    const affordable = budget ? (budget.resetAt - meter.now()) / Math.max(1, budget.remaining * FAIR_SHARE) : 0;
    return Math.max(interval, affordable) * (1 + JITTER * (2 * clock.random() - 1));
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

/***/ 54050:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ postedView),
/* harmony export */   T: () => (/* binding */ postedText)
/* harmony export */ });
/* harmony import */ var _model_fence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7231);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66082);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59221);



/** The first character of a mention, a tag or marker, an image, a slash command, and a trigger that has no sign. */
const LIVE = /@(?=\w)|<(?=[a-z!/?])|!(?=\[)|(?<![\w./:~-])\/(?=[a-z][\w-]{0,40}(?:\s|$))|\b(?:bugbot(?= run)|cursor(?= review))/gi;
/**
 * Markdown from a caller, made fit to post. It looks the same, in code too, but holds no live mention, HTML, image,
 * command or marker: an invisible character breaks each. It ends outside any code block.
 */
function postedText(markdown) {
    const text = (0,_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inertText */ .UJ)(markdown)
        .replace(LIVE, `$&${_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .WORD_JOINER */ .Pj}`)
        .replace(/&(?=#|commat;)/gi, `&${_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .WORD_JOINER */ .Pj}`)
        .trim();
    const fence = openFence(text);
    return fence ? `${text}\n${fence}` : text;
}
/** What is live in `LIVE`, a checkbox, and a reference that would show on another issue. Our own command is harmless. */
const LIVE_IN_QUOTES = new RegExp(`(?!/review-gate )(?:${LIVE.source}|\\[(?=[ x]\\])|#(?=\\d))`, "gi");
/** A view that quotes others, made fit to post. Its links and lines to paste stay as they are. */
function postedView(view) {
    function broken(key, value) {
        const isText = typeof value === "string" && key !== "href" && this.type !== "paste";
        return isText ? value.replace(LIVE_IN_QUOTES, `$&${_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .WORD_JOINER */ .Pj}`) : value;
    }
    return JSON.parse(JSON.stringify(view, broken));
}
/** The line that would close a code block which the text leaves open, indented as its opening is. */
function openFence(text) {
    let open = "";
    let opening = "";
    for (const line of text.split("\n")) {
        if (open === "")
            opening = line;
        open = (0,_model_fence_js__WEBPACK_IMPORTED_MODULE_2__/* .fenceAfter */ .U)(line, open);
    }
    return open && opening.slice(0, opening.indexOf(open)) + open;
}


/***/ })

};
;