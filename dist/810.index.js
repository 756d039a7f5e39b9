"use strict";
exports.id = 810;
exports.ids = [810];
exports.modules = {

/***/ 3545:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gb: () => (/* binding */ readJsonText),
/* harmony export */   my: () => (/* binding */ jsonOrFile),
/* harmony export */   nb: () => (/* binding */ readJsonInput)
/* harmony export */ });
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26544);
/* harmony import */ var _model_json_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17195);


/** JSON, or the path of a file with it, which in the CLI may be `-`. `readJsonInput` tells which. */
function jsonOrFile(allowed) {
    return {
        placeholder: "json|file",
        allowed: `${allowed}, or the path of a file with one`,
        schema: (0,_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .parsedBy */ .f3)((it) => it),
    };
}
async function readJsonInput(host, name, value, schema) {
    return (0,_model_json_input_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonInput */ .ou)(name, await readJsonText(host, name, value), schema);
}
async function readJsonText(host, name, value) {
    return /^[[{]/.test(value) ? value : host.readFile(value, name);
}


/***/ }),

/***/ 12810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ post_review_command)
});

// EXTERNAL MODULE: ./build/command/command.js
var command = __webpack_require__(38363);
// EXTERNAL MODULE: ./build/command/common-inputs.js
var common_inputs = __webpack_require__(50907);
// EXTERNAL MODULE: ./build/command/json-or-file.js
var json_or_file = __webpack_require__(3545);
// EXTERNAL MODULE: ./build/gate/evaluator.js + 1 modules
var gate_evaluator = __webpack_require__(68874);
// EXTERNAL MODULE: ./build/gate/find-pull-request.js
var find_pull_request = __webpack_require__(72723);
// EXTERNAL MODULE: ./build/gate/policy-layers.js
var policy_layers = __webpack_require__(46129);
// EXTERNAL MODULE: ./build/gate/run-gate.js + 4 modules
var run_gate = __webpack_require__(10005);
// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(26544);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(70543);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(54283);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/json-input.js
var json_input = __webpack_require__(17195);
// EXTERNAL MODULE: ./build/model/marker.js
var marker = __webpack_require__(46974);
// EXTERNAL MODULE: ./build/model/queue-records.js
var queue_records = __webpack_require__(24474);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/reviewers/queue/finding-history.js
var finding_history = __webpack_require__(13803);
// EXTERNAL MODULE: ./build/reviewers/queue/queue-log.js
var queue_log = __webpack_require__(2855);
// EXTERNAL MODULE: ./build/features/queue/election.js + 2 modules
var election = __webpack_require__(35146);
// EXTERNAL MODULE: ./build/features/queue/queue-comments.js
var queue_comments = __webpack_require__(58252);
// EXTERNAL MODULE: ./build/features/queue/queue-reports.js
var queue_reports = __webpack_require__(43375);
// EXTERNAL MODULE: ./build/features/queue/rules/claims.js
var claims = __webpack_require__(17449);
// EXTERNAL MODULE: ./build/features/queue/rules/evidence.js
var rules_evidence = __webpack_require__(51125);
// EXTERNAL MODULE: ./build/features/queue/rules/fingerprint.js
var fingerprint = __webpack_require__(48098);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./build/features/queue/review-input.js



const REVIEW_VERSION = 1;
/** Why a follow-up may raise a blocker that the first review did not. */
const LATE_CATEGORIES = ["regression", "missed-high-impact"];
const Prose = schemas/* string */.YjP().trim().min(1);
const Id = Prose.max(100)
    .regex(/^[^\r\n]+$/, "must be on one line")
    .describe("Your own name for the finding, which follow-ups refer to.");
const Item = schemas/* strictObject */.rej({
    id: Id,
    path: Prose.max(1000).nullish(),
    line: schemas/* int */.Whr().min(1).nullish(),
    text: Prose.describe("Markdown."),
    category: (0,json_input/* word */.Vm)(Prose.max(100))
        .nullish()
        .describe("A blocker that is new in a follow-up needs regression or missed-high-impact."),
});
const Shape = schemas/* strictObject */.rej({
    $schema: schemas/* string */.YjP().optional(),
    schemaVersion: schemas/* literal */.euz(REVIEW_VERSION),
    pullRequest: schemas/* int */.Whr()
        .min(1)
        .max(2 ** 31 - 1),
    head: (0,json_input/* word */.Vm)(schemas/* string */.YjP().regex(/^[0-9a-f]{7,64}$/, "must be a commit, as 7 or more hexadecimal digits")).describe("The commit that was reviewed: the head of the claim."),
    status: (0,json_input/* word */.Vm)(queue_records/* ReviewStatus */.v_),
    summary: Prose.describe("Markdown."),
    blocking: schemas/* array */.YOg(Item).default([]),
    nonBlocking: schemas/* array */.YOg(Item).default([]),
    prior: schemas/* array */.YOg(schemas/* strictObject */.rej({ id: Id, disposition: (0,json_input/* word */.Vm)(queue_records/* Disposition */.Og) }))
        .nullish()
        .transform((prior) => prior ?? [])
        .describe("What became of earlier findings. A follow-up names every blocker that is still open."),
    blockedReason: schemas/* string */.YjP().trim().nullish().describe("Why the review could not be made. Only with blocked."),
});
/** What an agent hands to `post-review`. The rules that need the pull request are in `rules/follow-up.ts`. */
const WorkerReview = Shape.superRefine((review, context) => {
    const refuse = (path, message) => context.addIssue({ code: "custom", path, message });
    const { status, blocking, prior, blockedReason } = review;
    if (status === "merge-ready" && blocking.length > 0)
        refuse(["blocking"], "must be empty when status is merge-ready");
    if (status === "needs-work" && blocking.length === 0 && prior.every(({ disposition }) => (0,queue_records/* closes */.UR)(disposition))) {
        refuse(["blocking"], "needs at least one blocker when status is needs-work");
    }
    if (status === "blocked" && !blockedReason)
        refuse(["blockedReason"], "is missing, and status blocked needs it");
    if (status !== "blocked" && blockedReason)
        refuse(["blockedReason"], "must be left out unless status is blocked");
    const [findings, disposed] = [new Set(), new Set()];
    for (const list of ["blocking", "nonBlocking", "prior"]) {
        const seen = list === "prior" ? disposed : findings;
        for (const [index, { id }] of review[list].entries()) {
            if (seen.has(id))
                refuse([list, index, "id"], "repeats an earlier id, so give each finding its own");
            seen.add(id);
        }
    }
});

;// CONCATENATED MODULE: ./build/features/queue/rules/follow-up.js





/** The review as a verdict stores it, with the blockers that stay open. Throws if it disagrees with the earlier ones. */
function findingsAfter(review, earlier, trigger) {
    const { status, prior } = review;
    const known = new Map(earlier.map((entry) => [entry.item.id, entry]));
    const dispositions = new Map(prior.map(({ id, disposition }) => [id, disposition]));
    const staysOpen = (entry) => {
        const disposition = dispositions.get(entry.item.id);
        return disposition ? entry.blocking && !(0,queue_records/* closes */.UR)(disposition) : (0,finding_history/* isOpenBlocker */.By)(entry);
    };
    const carried = new Map(earlier.filter(staysOpen).map(({ item }) => [item.id, item]));
    const stranger = prior.findIndex(({ id }) => !known.has(id));
    if (stranger >= 0)
        throw refusal(["prior", stranger, "id"], "names no earlier finding, so remove or correct it");
    const undisposed = earlier.filter((entry) => (0,finding_history/* isOpenBlocker */.By)(entry) && !dispositions.has(entry.item.id));
    // A worker that could not review has nothing to say about them, and they stay open.
    if (undisposed.length > 0 && status !== "blocked") {
        throw refusal(["prior"], `needs a disposition for ${idsOf(undisposed.map(({ item }) => item))}`);
    }
    for (const [index, { id, category }] of review.blocking.entries()) {
        if ((0,queue_records/* closes */.UR)(dispositions.get(id))) {
            throw refusal(["blocking", index], `is called ${dispositions.get(id)} in prior, so keep one of the two`);
        }
        if (trigger !== "first" && !carried.has(id) && !LATE_CATEGORIES.includes(category ?? "")) {
            const remedy = `so give it the category ${(0,model_text/* listed */.KE)(LATE_CATEGORIES, "or")}, or move it to nonBlocking`;
            throw refusal(["blocking", index], `is new after the first review, ${remedy}`);
        }
    }
    const demoted = review.nonBlocking.findIndex(({ id }) => carried.has(id));
    if (demoted >= 0)
        throw refusal(["nonBlocking", demoted], "is an open blocker, so call it superseded in prior first");
    const blocking = [...new Map([...carried, ...review.blocking.map((it) => [it.id, itemOf(it)])]).values()];
    if (status === "merge-ready" && blocking.length > 0) {
        throw refusal(["status"], `cannot be merge-ready while prior leaves ${idsOf(blocking)} open`);
    }
    if (status === "needs-work" && blocking.length === 0) {
        throw refusal(["blocking"], "needs at least one blocker when status is needs-work");
    }
    return { status, blocking, nonBlocking: review.nonBlocking.map(itemOf), prior };
}
function refusal(path, problem) {
    return (0,json_input/* invalidInput */.aY)("review", path, problem);
}
function idsOf(items) {
    return (0,model_text/* listed */.KE)(items.map(({ id }) => (0,model_text/* plain */.pj)(id)));
}
function itemOf({ id, path, line, text, category }) {
    return { id, path: path ?? null, line: line ?? null, text, category: category ?? null };
}

// EXTERNAL MODULE: ./build/features/queue/rules/rebuttal.js
var rebuttal = __webpack_require__(29153);
// EXTERNAL MODULE: ./build/reviewers/body/places.js
var places = __webpack_require__(6030);
;// CONCATENATED MODULE: ./build/features/queue/rules/stray-paths.js


/** The most blockers whose paths are looked up. */
const MAX_PATHS = 50;
/** Names the blockers whose paths are in neither the head nor the base, which still has the files that were deleted. */
function strayPathNotices(blockers, { snapshot, lookups }) {
    const { repository, head, base } = snapshot;
    const isStray = (path) => !(0,places/* isPlainPath */.qW)(path) || [head, base].every((revision) => lookups.file({ repository, revision, path }) === "missing");
    const ids = blockers
        .slice(0, MAX_PATHS)
        .filter(({ path }) => path !== null && isStray(path.replace(/\/$/, "")))
        .map(({ id }) => (0,model_text/* plain */.pj)(id));
    if (ids.length === 0)
        return [];
    return [`The path of ${(0,model_text/* listed */.KE)(ids)} is not in the repository, so give each blocker a path from its root.`];
}

;// CONCATENATED MODULE: ./build/features/queue/post-verdict.js
















/** Ends a claim with its verdict, unless the verdict is there already or the claim no longer stands. */
async function postVerdict(github, worker, options) {
    const { claimId, review } = options;
    let look = await worker.look(github, options.number);
    const posted = () => look.log.cycles.find((it) => it.counts && it.claimId === claimId && (0,queue_log/* isBy */._m)(it, worker.name, worker.account));
    const obstacle = () => {
        const { state, head } = look.snapshot;
        const claimed = look.log.claims.find((claim) => claim.claimId === claimId);
        if (state !== "open")
            return "closed";
        if (claimed && !(0,claims/* isCurrent */.Oz)(claimed, look.candidate))
            return "head-moved";
        return [posted()?.head, review?.head].every((it) => head.startsWith(it ?? "")) ? undefined : "head-moved";
    };
    const standing = () => (posted() || obstacle() ? undefined : worker.held(look, claimId));
    const wasThere = posted() !== undefined;
    let claim = standing();
    if (claim && (0,claims/* isAgeing */.U5)(claim, look.snapshot.readAt)) {
        // An invalid review is refused before any write.
        await compose(github, worker, look, claim, review);
        // Another worker may be taking this claim over. Renewing first shows who won before a verdict is posted.
        look = await worker.record(github, look, (0,election/* renewal */.Bf)(claim));
        claim = standing();
    }
    if (claim)
        look = await worker.append(github, look, await compose(github, worker, look, claim, review));
    await worker.tidy(github, look);
    const [cycle, ending] = [posted(), obstacle()];
    if (ending)
        return stoppedReport(look, ending, cycle);
    if (!cycle)
        throw worker.lost(look, claimId);
    if (review && cycle.trigger === "gate")
        worker.notices.add("The claim is gate-only, so the review was not posted.");
    for (const notice of await checkPaths(github, worker, look, cycle))
        worker.notices.add(notice);
    return postedReport(look, cycle, await worker.evidence(github, look), wasThere);
}
/** The verdict is posted by now, so a failure is only a notice. */
async function checkPaths(github, worker, { snapshot }, cycle) {
    const notices = await (0,errors/* orError */.M)(worker.evaluator.apply(github, snapshot, (context) => strayPathNotices(cycle.blocking, context)));
    return notices instanceof errors/* GateError */.ue ? [`The blockers' paths were not checked. ${notices.message}`] : notices;
}
async function compose(github, worker, look, claim, review) {
    const { snapshot, candidate } = look;
    const { claimId, head, cycle, trigger } = claim;
    const findings = findingsFor(look, claim, review);
    const evidence = await worker.evidence(github, look);
    const record = {
        claimId,
        worker: worker.name,
        head,
        cycle,
        trigger,
        key: (0,model_text/* digest */.br)([snapshot.repository.toLowerCase(), snapshot.number, head, cycle, trigger]).slice(0, 32),
        ...findings,
        gate: (0,fingerprint/* fingerprintOf */.ax)(candidate, (0,fingerprint/* exclusionsOf */.Tf)(candidate, worker.policy)),
    };
    const isLastWord = (0,rebuttal/* reviewsLeft */.L)(look.log, candidate) <= 1;
    const gate = { ...evidence, mergeable: (0,rules_evidence/* isMergeable */.Hu)(record.status, evidence), isLastWord };
    const body = (0,queue_comments/* verdictComment */.BX)(snapshot, worker.account, record, gate, trigger === "gate" ? undefined : review);
    assertFits([...body].length);
    return body;
}
function findingsFor({ log, candidate }, { trigger }, review) {
    if (trigger === "gate") {
        // If the review was edited after the claim, nothing stands.
        const status = (0,claims/* reviewOfHead */.mj)(log, candidate)?.status ?? "blocked";
        return { status, blocking: [], nonBlocking: [], prior: [] };
    }
    if (!review)
        throw new errors/* UsageError */.eb("The input review is missing: only a gate-only claim is posted without one.");
    return findingsAfter(review, (0,finding_history/* findingHistory */.qp)(log.cycles), trigger);
}
/** `length` is that of the comment, or the least that it can be. */
function assertFits(length) {
    if (length <= marker/* MAX_BODY_LENGTH */.tr)
        return;
    const excess = `is at least ${length - marker/* MAX_BODY_LENGTH */.tr} characters too long for a comment of ${marker/* MAX_BODY_LENGTH */.tr}`;
    throw (0,json_input/* invalidInput */.aY)("review", [], `${excess}, in which each finding counts twice, so shorten it`);
}
function about({ snapshot }, cycle) {
    const { repository, number: pullRequest, url, head } = snapshot;
    if (!cycle)
        return { repository, pullRequest, url, head };
    const { status, trigger, key: cycleKey, comment } = cycle;
    const verdict = { head: cycle.head, cycle: cycle.cycle, trigger, status, cycleKey, commentUrl: comment.url };
    return { repository, pullRequest, url, ...verdict };
}
function stoppedReport(look, outcome, cycle) {
    const cause = outcome === "closed" ? "The pull request is closed" : "The head or the base is not what was reviewed";
    const result = cycle ? "the verdict that was posted makes nothing mergeable" : "nothing was posted";
    const next = `${cause} and ${result}, so run claim-review again.`;
    return { ...(0,queue_reports/* blankVerdictReport */.aW)({ next }), ...about(look, cycle), outcome };
}
function postedReport(look, cycle, evidence, wasThere) {
    const review = (0,claims/* reviewOfHead */.mj)(look.log, look.candidate);
    const status = review?.status;
    return {
        ...(0,queue_reports/* blankVerdictReport */.aW)({ next: (0,rules_evidence/* nextAfter */.On)(status, evidence) }),
        ...about(look, cycle),
        ...evidence,
        outcome: wasThere ? "already-posted" : "posted",
        mergeable: (0,rules_evidence/* isMergeable */.Hu)(status, evidence),
        findings: (0,finding_history/* findingHistoryAt */.vI)(look.log.cycles, cycle.head).map(queue_reports/* findingOf */.hD),
        acknowledgeWith: review && review.status !== "merge-ready" ? (0,queue_records/* tokenOf */.B9)(review) : null,
    };
}

// EXTERNAL MODULE: ./build/features/queue/queue-inputs.js
var queue_inputs = __webpack_require__(36391);
// EXTERNAL MODULE: ./build/features/queue/queue-views.js
var queue_views = __webpack_require__(75506);
// EXTERNAL MODULE: ./build/features/queue/worker.js
var queue_worker = __webpack_require__(21986);
;// CONCATENATED MODULE: ./build/features/queue/post-review.js

















const EXITS = {
    posted: 0,
    "already-posted": 0,
    "head-moved": verdict/* EXIT_CODES */.ai.pending,
    closed: verdict/* EXIT_CODES */.ai.closed,
    error: verdict/* EXIT_CODES */.ai.error,
};
const post_review_command = (0,command/* defineCommand */.N)({
    name: "post-review",
    summary: "Publish the verdict on a claimed pull request",
    examples: [
        ["post-review --worker a --claim-id pr7-3fa2c9d1e0b4 --review review.json", "a full review or a follow-up"],
        ["post-review --worker a --claim-id pr7-3fa2c9d1e0b4", "a gate-only pass"],
    ],
    exitCodes: "0 posted or already there, 20 the head has moved, 40 closed, 1 error or lost claim, 64 invalid review or usage",
    permissions: [...queue_inputs/* QUEUE_PERMISSIONS */.x7, ["statuses: write", "`status-context`"]],
    inputs: {
        review: (0,input/* optional */.lq)((0,json_or_file/* jsonOrFile */.my)("a JSON object"), "The review: a JSON object, or the path of a file with one. A gate-only pass needs none."),
        claimId: (0,input/* required */.mw)(queue_inputs/* claimId */.o8, "The id that `claim-review` gave."),
        worker: queue_inputs/* worker */.Dm,
        pullRequest: (0,input/* optional */.lq)(input_kinds/* target */.aC, "`7`, `#7`, `owner/repo#7` or a URL. By default the claim's."),
        ...common_inputs/* access */.T_,
        statusContext: { ...common_inputs/* statusContext */.s, description: "Also post the result as a commit status of this name." },
        policy: common_inputs/* policy */.JN,
        threads: queue_inputs/* threads */.eD,
        ...rule_inputs/* checkFilters */.Ae,
        allowNoChecks: { ...rule_inputs/* checkFilters */.Ae.allowNoChecks, description: "Let a commit with no checks be mergeable." },
        checkRunId: common_inputs/* checkRunId */.np,
        trustedAuthors: rule_inputs/* trustedAuthors */.QF,
        expectLogin: common_inputs/* expectLogin */.vp,
    },
    outputs: {
        outcome: "`posted`, `already-posted`, `head-moved` or `closed`. The step fails for none of them.",
        status: "`merge-ready`, `needs-work` or `blocked`.",
        mergeable: "`true` if the review is `merge-ready`, the checks passed and no thread blocks.",
        "pull-request": "Its number.",
        head: "The commit that the verdict is about.",
        next: "Who does what next, in one sentence. It holds no text from the pull request.",
    },
    schemas: { review: WorkerReview, verdict: queue_reports/* VerdictReport */.ig },
    errorReport: queue_reports/* blankVerdictReport */.aW,
    async run(inputs, host, raw) {
        const { claimId } = inputs;
        const review = inputs.review ? await (0,json_or_file/* readJsonInput */.nb)(host, "review", inputs.review, WorkerReview) : undefined;
        if (review)
            assertFits(leastLength(review));
        const number = queue_inputs/* pullRequestFor */.uT(claimId, review?.pullRequest, inputs.pullRequest?.number);
        const repository = await (0,find_pull_request/* findRepository */.W1)(inputs, host);
        const github = await host.connect(inputs.token);
        const layers = await (0,policy_layers/* layersOf */.w)(raw, host, { preset: { checks: "all" }, statusContext: inputs.statusContext });
        const worker = await queue_worker/* Worker */.T.start(github, repository, inputs, layers);
        const report = await postVerdict(github, worker, { number, claimId, review: review && host.redact(review) });
        const failure = EXITS[report.outcome] === 0 ? await postStatus(github, worker, number, host) : undefined;
        const notices = [...report.notices, ...worker.notices, ...(failure ? [failure] : [])];
        return outcomeOf({ ...report, notices, cost: github.meter.cost }, failure);
    },
});
function leastLength({ summary, blockedReason, blocking, nonBlocking }) {
    const findings = [...blocking, ...nonBlocking].flatMap(({ id, text }) => [id, id, text, text]);
    return [...[summary, blockedReason, ...findings].join("")].length;
}
/** What the gate says with this queue as its one reviewer. Returns why the status could not be posted. */
async function postStatus(github, worker, number, host) {
    if (!worker.policy.statusContext)
        return undefined;
    // With no checks at all, no gate-only pass would ever come to end a pending status.
    const { layers } = worker.evaluator;
    const evaluator = new gate_evaluator/* Evaluator */.o({ ...layers, typed: { ...layers.typed, allowNoChecks: true } });
    const failOn = ["findings", "pending", "unavailable", "error"];
    const subject = { repository: worker.repository, number };
    const { report, statusFailure } = await (0,run_gate/* runGate */.R)(github, subject, { ...run_gate/* ONE_READ */.s, host, evaluator, failOn });
    return statusFailure?.message ?? (report.verdict === "error" ? report.next : undefined);
}
function outcomeOf(report, failure) {
    const { outcome, status, mergeable, pullRequest, head, next } = report;
    return {
        report,
        view: (0,queue_views/* verdictView */.n)(report),
        outputs: { outcome, status, mergeable, "pull-request": pullRequest, head, next },
        exitCode: failure ? verdict/* EXIT_CODES */.ai.error : EXITS[outcome],
        failure,
    };
}


/***/ })

};
;