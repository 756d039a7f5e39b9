"use strict";
exports.id = 379;
exports.ids = [379];
exports.modules = {

/***/ 91379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ todo_command)
});

// EXTERNAL MODULE: ./build/command/command.js
var command = __webpack_require__(38363);
// EXTERNAL MODULE: ./build/command/common-inputs.js
var common_inputs = __webpack_require__(50907);
// EXTERNAL MODULE: ./build/gate/check-workspace.js + 1 modules
var check_workspace = __webpack_require__(9530);
// EXTERNAL MODULE: ./build/gate/evaluator.js + 1 modules
var gate_evaluator = __webpack_require__(68874);
// EXTERNAL MODULE: ./build/gate/find-pull-request.js
var find_pull_request = __webpack_require__(72723);
// EXTERNAL MODULE: ./build/gate/policy-layers.js
var policy_layers = __webpack_require__(46129);
// EXTERNAL MODULE: ./build/gate/poll.js
var poll = __webpack_require__(58345);
// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(26544);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(54283);
// EXTERNAL MODULE: ./build/github/read-pull-request.js
var read_pull_request = __webpack_require__(56958);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/report.js
var report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/render/inert.js
var inert = __webpack_require__(59221);
// EXTERNAL MODULE: ./build/render/terminal.js
var terminal = __webpack_require__(64425);
// EXTERNAL MODULE: ./build/gate/failed-run-reader.js + 1 modules
var failed_run_reader = __webpack_require__(34804);
// EXTERNAL MODULE: ./build/model/rerun.js
var rerun = __webpack_require__(67628);
// EXTERNAL MODULE: ./build/verdict/checks/triage.js
var triage = __webpack_require__(98680);
// EXTERNAL MODULE: ./build/verdict/logs/diagnose.js + 3 modules
var diagnose = __webpack_require__(50735);
;// CONCATENATED MODULE: ./build/features/todo/failure-logs.js





/** A matrix can fail in hundreds of jobs, mostly for one cause. `id` reads the log of any other. */
const MAX_LOGS = 10;
/** The items of some tasks, each failed job with its step, the end of its log, and what `rerun-checks` would do. */
async function withFailureLogs(github, tasks, { snapshot, policy }) {
    const rerunPolicy = { ...policy, ...rerun/* DEFAULT_RERUNS */.Y1 };
    const reader = new failed_run_reader/* FailedRunReader */.S(github, snapshot.repository, rerunPolicy);
    const triaged = snapshot.checks ? (0,triage/* triage */.N)(snapshot.checks, rerunPolicy, Date.parse(snapshot.readAt)) : [];
    const reruns = new Map();
    let logs = 0;
    async function wouldRerun({ run }) {
        const ofRun = triaged.find((it) => it.run.id === run?.id);
        if (!ofRun)
            return false;
        const would = reruns.get(ofRun) ?? "rerun" in (await reader.decide(ofRun));
        reruns.set(ofRun, would);
        return would;
    }
    async function diagnosed(item, check) {
        const { run, jobId, detail } = check;
        const decided = { ...item, rerun: await wouldRerun(check) };
        if (!run || jobId === null || detail)
            return decided;
        if (logs++ >= MAX_LOGS)
            return { ...decided, shortened: true };
        const job = (await reader.jobsOf(run.id)).find(({ id }) => id === jobId);
        if (!job)
            return decided;
        const { step, log, ...diagnosis } = await reader.diagnoseJob(job);
        const { line } = diagnosis;
        // The line that names the cause can be far above the end.
        const cause = line && !log?.includes(line) && line;
        const isEarly = run.status !== "completed" && (0,diagnose/* isInfrastructure */.O)(diagnosis);
        const headline = isEarly
            ? `${item.text} The code is not at fault, so re-run it once its run has finished.`
            : item.text;
        return {
            ...decided,
            ...(step !== null && { step }),
            text: [headline, cause, log || "It has no log."].filter(Boolean).join("\n"),
            url: log ? undefined : item.url,
        };
    }
    const items = [];
    for (const { item, check } of tasks) {
        const result = check ? await (0,errors/* orError */.M)(diagnosed(item, check)) : item;
        // The check is work whether or not its log can be read.
        items.push(result instanceof errors/* GateError */.ue ? { ...item, rerun: undefined, text: `${item.text}\n${result.message}` } : result);
    }
    return items;
}

// EXTERNAL MODULE: ./build/model/severity.js
var model_severity = __webpack_require__(96271);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/verdict/checks/checks-outcome.js + 1 modules
var checks_outcome = __webpack_require__(91139);
// EXTERNAL MODULE: ./build/verdict/judge.js + 8 modules
var judge = __webpack_require__(25764);
// EXTERNAL MODULE: ./build/verdict/waiting.js
var waiting = __webpack_require__(60249);
// EXTERNAL MODULE: ./build/model/checks.js
var checks = __webpack_require__(99305);
;// CONCATENATED MODULE: ./build/features/todo/rules/check-tasks.js


/** The author answers for all of CI, whichever checks the gate counts. Only `ignore-checks` leaves one out. */
function withAllChecks(policy) {
    const expectChecks = [...policy.expectChecks, ...policy.onlyChecks];
    return { ...policy, checks: "all", expectChecks, onlyChecks: [], allowNoChecks: true };
}
/** The checks that will not pass by waiting. Jobs that were cut short beside a failure are left to that one. */
function checkTasks({ results }) {
    const troubled = results.filter(({ state, detail }) => (0,checks/* isFailure */.N6)(state) || detail === "stuck");
    const failed = troubled.filter(({ cutShort }) => !cutShort);
    const cut = troubled.filter(({ cutShort, run }) => cutShort && !(run && failed.some((it) => it.run === run)));
    return [...failed, ...cut].map((check) => ({
        item: {
            id: `k-${(0,model_text/* digest */.br)(check.identity).slice(0, 8)}`,
            kind: "check",
            name: check.name,
            rerun: false,
            text: [headlineOf(check), check.description].filter(Boolean).join("\n"),
            ...(check.url && { url: check.url }),
        },
        whole: check.url ? { url: check.url } : {},
        check,
    }));
}
function headlineOf({ name, state, detail }) {
    if (detail === "stuck")
        return `${name} is stuck: its run finished without it.`;
    if (detail === "skipped")
        return `${name} was skipped, and must run.`;
    return `${name} ${state === "cancelled" ? "was cancelled" : "failed"}.`;
}

// EXTERNAL MODULE: ./build/model/account.js
var model_account = __webpack_require__(60741);
// EXTERNAL MODULE: ./build/model/queue-records.js
var queue_records = __webpack_require__(24474);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/reviewers/registry.js + 18 modules
var registry = __webpack_require__(20364);
// EXTERNAL MODULE: ./build/verdict/conversation/all-addressed.js
var all_addressed = __webpack_require__(94819);
// EXTERNAL MODULE: ./build/verdict/conversation/conversation.js
var conversation = __webpack_require__(11605);
// EXTERNAL MODULE: ./build/verdict/conversation/replies.js
var conversation_replies = __webpack_require__(34080);
// EXTERNAL MODULE: ./build/verdict/reviews/approvals.js
var reviews_approvals = __webpack_require__(51316);
// EXTERNAL MODULE: ./build/verdict/trust.js
var trust = __webpack_require__(31252);
;// CONCATENATED MODULE: ./build/features/todo/rules/task.js

/** What a post says, without markup or prompts for agents, and who says it. */
function wordsOf(post, context) {
    const { plainText, suggestion } = context.readings.thread(post);
    return {
        author: post.author.login,
        trusted: (0,trust/* isTrusted */.W2)(post.author, context) === true,
        text: plainText,
        ...(suggestion !== null && { suggestion }),
    };
}

;// CONCATENATED MODULE: ./build/features/todo/rules/comment-tasks.js










const WORDLESS = "Changes are requested, with no words beyond any threads of the review.";
/** The change requests that stand: people's, and those of the bots whose approval the gate needs. */
function changeRequests(standings, context) {
    const { snapshot } = context;
    const isRequest = ({ state }) => state === "changes_requested";
    const ofReviewers = (0,reviews_approvals/* objectingReviewers */.g2)(standings, snapshot).flatMap((account) => snapshot.reviews.findLast((it) => isRequest(it) && (0,model_account/* isSameAccount */.se)(it.author, account)) ?? []);
    return [...new Set([...(0,reviews_approvals/* formalReviews */.rK)(context).filter(isRequest), ...ofReviewers])];
}
/** The change requests, and the posts outside threads, that the author has yet to answer. */
function commentTasks(report, requests, context) {
    const answers = (0,conversation_replies/* conversationAnswers */.FA)(context);
    const isUnanswered = (post) => !(0,conversation_replies/* isSeen */.U4)(post) && (0,conversation/* answersSinceEdit */.yr)(post, answers).length === 0;
    const awaited = new Set(report.comments.filter(({ awaitsReply }) => awaitsReply).map(({ id }) => id));
    const spokenFor = new Set([...requests, ...withdrawnRequests(context)]);
    const comments = [
        ...(0,conversation/* conversationOf */.$y)(context).filter((post) => awaited.has((0,conversation/* commentId */.Zr)(post)) && !isAuthorsAcknowledgement(post, context)),
        ...unreadProse(report, context).filter(isUnanswered),
    ];
    return [
        ...requests
            .filter((review) => isUnanswered(review) && !isMetByDeed(review, context))
            .map((review) => requestTask(review, context)),
        ...(0,time/* oldestFirst */.sZ)(comments)
            .filter((post) => !spokenFor.has(post))
            .map((post) => commentTask(post, context)),
    ];
}
function commentTask(post, context) {
    return { item: { id: (0,conversation/* commentId */.Zr)(post), kind: "comment", ...wordsOf(post, context) }, whole: { url: post.url } };
}
function requestTask(review, context) {
    const { item, whole } = commentTask(review, context);
    const commit = review.commit && { commit: review.commit };
    return { item: { ...item, kind: "changes-requested", ...commit, text: item.text || WORDLESS }, whole };
}
/**
 * Asking its author to look again answers a request. A push may be about something else, so it answers only one that
 * says nothing. One whose words are all in its threads is answered with them.
 */
function isMetByDeed({ nodeId, author, body, commit, createdAt }, context) {
    const { events, threads, head } = context.snapshot;
    const isAskedAgain = events.some((event) => event.type === "review-requested" &&
        (0,model_account/* isSameAccount */.se)(event.reviewer, author) &&
        Date.parse(event.at) > Date.parse(createdAt));
    if (isAskedAgain || body.trim() !== "")
        return isAskedAgain;
    const own = threads.filter(({ opening }) => opening.reviewNodeId === nodeId);
    return own.length === 0 ? commit !== head : own.every((thread) => (0,conversation_replies/* unansweredPeople */.gs)(thread, context).length === 0);
}
/** The review queue can ask the author to say that all is addressed. That is an answer, and takes none. */
function isAuthorsAcknowledgement({ author, body }, context) {
    return (0,trust/* isPullRequestAuthor */.yk)(author, context) && (0,all_addressed/* acknowledges */.a)(body, body.match(queue_records/* ANY_TOKEN */.vE)?.[0]?.toLowerCase() ?? "");
}
/** The change requests of people who have since approved. */
function withdrawnRequests(context) {
    const approvals = (0,reviews_approvals/* formalReviews */.rK)(context).filter(({ state }) => state === "approved");
    return context.snapshot.reviews.filter(({ state, author }) => state === "changes_requested" && approvals.some((it) => (0,model_account/* isSameAccount */.se)(it.author, author)));
}
/** What a known bot wrote in a form that its module cannot read, unless a finding already stands for that. */
function unreadProse({ findings }, context) {
    const { snapshot, policy, readings } = context;
    const listed = new Set(findings.filter(({ source }) => source === "unparsed").map(({ url }) => url));
    const mayMatter = (post) => (0,registry/* knownBot */.nj)(post.author) !== undefined &&
        !(0,registry/* isAmong */.FB)(post.author, policy.ignoreAuthors) &&
        !post.minimized &&
        !listed.has(post.url);
    const reviews = snapshot.reviews.filter(({ state }) => state !== "approved" && state !== "dismissed");
    return [
        ...(0,conversation/* conversationOf */.$y)(context).filter((post) => mayMatter(post) && isUnread(readings.comment(post))),
        ...reviews.filter((review) => mayMatter(review) && isUnread(readings.review(review))),
    ].filter((post) => readings.thread(post).plainText !== "");
}
function isUnread(readings) {
    const findings = readings.flatMap((reading) => ("findings" in reading ? reading.findings : []));
    return readings.length === 0 || findings.some(({ source }) => source === "unparsed");
}

// EXTERNAL MODULE: ./build/model/answers-marker.js
var answers_marker = __webpack_require__(82704);
// EXTERNAL MODULE: ./build/verdict/findings/threads.js
var findings_threads = __webpack_require__(39260);
// EXTERNAL MODULE: ./build/verdict/findings/points.js
var points = __webpack_require__(93470);
// EXTERNAL MODULE: ./build/verdict/findings/restatement.js
var restatement = __webpack_require__(14211);
// EXTERNAL MODULE: ./build/verdict/findings/vocabulary.js
var vocabulary = __webpack_require__(23429);
;// CONCATENATED MODULE: ./build/features/todo/rules/earlier-answers.js








/** Each finding is compared with this many of the answered ones about its file. */
const MAX_COMPARED = 50;
const MAX_REASON = 200;
/**
 * Makes a function that says how a finding was answered before its reviewer stated it again. That only informs, so it
 * does not depend on `repeats`.
 */
function earlierAnswerFinder(findings, context) {
    const { threads } = context.snapshot;
    const recorded = recordedAnswers(context);
    const threadsById = new Map(threads.map((thread) => [(0,findings_threads/* threadId */.sV)(thread), thread]));
    const byFile = new Map();
    function pointOf({ id, line, startLine, endLine, url, ...wording }) {
        const thread = threadsById.get(id);
        if (thread)
            return (0,points/* threadPoint */.d)(thread, context);
        return { id, line, startLine, endLine, post: url, at: 0, words: (0,vocabulary/* vocabularyOf */.Y)(wording) };
    }
    function answeredOn(author, path) {
        const ofThreads = threads
            .filter((thread) => thread.resolved && thread.path === path && thread.opening.author.login === author)
            .slice(-MAX_COMPARED)
            .map((thread) => ({
            answer: recorded.get((0,findings_threads/* threadId */.sV)(thread)) ?? resolutionOf(thread, context),
            plainText: context.readings.thread(thread.opening).plainText,
            point: (0,points/* threadPoint */.d)(thread, context),
        }));
        const ofOthers = findings
            .filter((it) => it.answer && it.source === "body" && it.path === path && it.author === author)
            .slice(-MAX_COMPARED)
            .flatMap((it) => {
            if (!it.answer)
                return [];
            const { outcome, reason, url } = it.answer;
            const answer = { id: it.id, outcome, reason: (0,model_text/* clip */.$Q)(reason, MAX_REASON), url };
            return [{ answer, plainText: it.plainText, point: pointOf(it) }];
        });
        return [...ofThreads, ...ofOthers];
    }
    return (finding) => {
        const { id, source, author, path, plainText } = finding;
        // A finding without a thread keeps its id when it is stated again.
        const own = source === "thread" ? undefined : recorded.get(id);
        if (own || finding.authorKind === "human")
            return own;
        const file = JSON.stringify([author, path]);
        const answered = byFile.get(file) ?? answeredOn(author, path);
        byFile.set(file, answered);
        if (answered.length === 0)
            return undefined;
        const point = pointOf(finding);
        const isRepeated = (it) => it.point.post !== point.post && (it.plainText === plainText || (0,restatement/* restates */.e)(point, it.point));
        return answered.findLast(isRepeated)?.answer;
    };
}
/** The newest that `respond` posted for each id. */
function recordedAnswers(context) {
    const { threads, comments } = context.snapshot;
    const answers = [...threads.flatMap(({ replies }) => replies), ...comments]
        .filter((post) => (0,conversation_replies/* isAgentPost */.Ck)(post, context))
        .flatMap(({ body, url }) => (0,answers_marker/* recordedIn */.AK)(body).map(({ id, outcome, reason }) => ({ id, outcome, reason, url })));
    return new Map(answers.map((answer) => [answer.id, answer]));
}
function resolutionOf(thread, context) {
    const reply = thread.replies.findLast(({ author }) => (0,trust/* isPullRequestAuthor */.yk)(author, context));
    const reason = (0,model_text/* clip */.$Q)((0,model_text/* oneLine */.TN)(reply?.body ?? ""), MAX_REASON);
    return { id: (0,findings_threads/* threadId */.sV)(thread), outcome: "resolved", reason, url: (reply ?? thread.opening).url };
}

;// CONCATENATED MODULE: ./build/features/todo/rules/finding-tasks.js






/** The findings and threads that the author has yet to answer. Those that can be left are marked `optional`. */
function findingTasks(findings, context) {
    const { snapshot, policy } = context;
    const byId = new Map(findings.map((finding) => [finding.id, finding]));
    const earlierAnswerTo = earlierAnswerFinder(findings, context);
    const tasks = [
        ...snapshot.threads
            .filter(({ opening }) => !(0,registry/* isAmong */.FB)(opening.author, policy.ignoreAuthors))
            .flatMap((thread) => threadTask(thread, byId.get((0,findings_threads/* threadId */.sV)(thread)), context) ?? []),
        ...findings.filter(({ source }) => source !== "thread").flatMap((it) => threadlessTask(it, context) ?? []),
    ];
    return tasks.map((task) => {
        const finding = byId.get(task.item.id);
        const earlierAnswer = finding?.open && earlierAnswerTo(finding);
        return earlierAnswer ? { ...task, item: { ...task.item, earlierAnswer } } : task;
    });
}
/** `finding` is undefined for a thread that is resolved, where only a person's reply can still await an answer. */
function threadTask(thread, finding, context) {
    const { opening, path, line, startLine } = thread;
    const people = (0,conversation_replies/* unansweredPeople */.gs)(thread, context);
    const isOpen = finding !== undefined && opening.author.kind === "bot" && awaitsAuthor(finding, thread, context);
    if (people.length === 0 && !isOpen)
        return undefined;
    const replies = (isOpen ? sinceLastAnswer(thread, context) : people).filter((post) => post !== opening);
    const isRange = startLine !== null && line !== null && startLine < line;
    const item = {
        id: (0,findings_threads/* threadId */.sV)(thread),
        kind: "finding",
        ...(finding && ratingOf(finding, people.length > 0)),
        path,
        ...(isRange && { startLine }),
        ...(line !== null && { line }),
        ...(finding?.commit && { commit: finding.commit }),
        ...wordsOf(opening, context),
        ...(replies.length > 0 && { replies: replies.map((reply) => wordsOf(reply, context)) }),
    };
    const heard = thread.replies.filter(({ author }) => !(0,registry/* isAmong */.FB)(author, context.policy.ignoreAuthors));
    const whole = { url: opening.url, ...(heard.length > 0 && { replies: heard.map((it) => wordsOf(it, context)) }) };
    return { item, whole, isFromPerson: people.length > 0 };
}
/** `seen` and a reply by hand leave a bot's thread open, so one that blocks is work until `respond` has answered it. */
function awaitsAuthor({ open, blocking, proposedAnswer }, thread, context) {
    if (!open || proposedAnswer)
        return false;
    const isRecorded = (0,conversation_replies/* agentRepliesAfter */.w$)(thread.opening, thread, context).some(({ body }) => (0,answers_marker/* recordedIn */.AK)(body).length > 0);
    return (0,conversation_replies/* awaitsReply */.SH)(thread, context) || (blocking && !isRecorded);
}
function sinceLastAnswer(thread, context) {
    return (0,conversation_replies/* remarksIn */.H3)(thread, context).filter((remark) => (0,conversation_replies/* agentRepliesAfter */.w$)(remark, thread, context).length === 0);
}
function threadlessTask(finding, { snapshot }) {
    const { id, path, startLine, commit, author, trusted, plainText, suggestion, url } = finding;
    const post = [...snapshot.reviews, ...snapshot.comments].find((it) => it.url === url);
    if (!finding.awaitsReply || (!finding.blocking && post && (0,conversation_replies/* isSeen */.U4)(post)))
        return undefined;
    const line = finding.endLine ?? finding.line;
    const item = {
        id,
        kind: "finding",
        ...ratingOf(finding, false),
        ...(path !== null && { path }),
        ...(startLine !== null && { startLine }),
        ...(line !== null && { line }),
        ...(commit !== null && { commit }),
        author,
        trusted: trusted === true,
        text: plainText,
        ...(suggestion !== null && { suggestion }),
    };
    return { item, whole: { url } };
}
function ratingOf({ severity, blocking }, isAskedByPerson) {
    return { ...(severity !== "unknown" && { severity }), ...(!blocking && !isAskedByPerson && { optional: true }) };
}

// EXTERNAL MODULE: ./build/model/slash-command.js + 1 modules
var slash_command = __webpack_require__(44917);
// EXTERNAL MODULE: ./build/reviewers/activity.js
var reviewers_activity = __webpack_require__(58770);
// EXTERNAL MODULE: ./build/verdict/authority.js
var authority = __webpack_require__(12831);
// EXTERNAL MODULE: ./build/verdict/history.js
var verdict_history = __webpack_require__(72006);
// EXTERNAL MODULE: ./build/verdict/reviews/in-flight.js
var in_flight = __webpack_require__(58148);
// EXTERNAL MODULE: ./build/verdict/reviews/next-round.js
var next_round = __webpack_require__(67766);
;// CONCATENATED MODULE: ./build/features/todo/rules/holds.js








const MISSING_FOR = 30 * time/* MINUTE */.pY;
/** The longest that GitHub lets a hosted job run. */
const RUNNING_FOR = 6 * time/* HOUR */.dp;
const MAX_REQUESTS = 2;
const REFUSALS = {
    limited: "hit a usage limit",
    failed: "failed",
    "too-large": "finds the change too large",
    skipped: "skipped this commit",
    paused: "has paused its reviews",
    unrecognized: "posted something that is not a known kind of review",
};
const holds_waiting = (on) => ({ state: "waiting", on });
const person = (why) => ({ state: "needs-person", why });
/** `grace` is how long after a push a reviewer that cannot be asked may still start by itself. */
function reviewHolds({ review, standings }, grace, context) {
    if (review?.decision.verdict !== "pending" && review?.decision.verdict !== "unavailable")
        return [];
    const atWork = standings.filter(({ decision }) => decision.reason === "in-progress");
    const awaited = atWork.map(({ reviewer }) => holds_waiting(`the review by ${reviewer.label}`));
    if (context.policy.require === "any" && awaited.length > 0)
        return awaited;
    if (review.decision.reason === "draft") {
        return [...awaited, person("The pull request is a draft, so a person should mark it ready for review.")];
    }
    const idle = standings.filter((standing) => !atWork.includes(standing));
    return [...awaited, ...idle.flatMap((standing) => idleHold(standing, grace, context) ?? [])];
}
function idleHold(standing, grace, context) {
    const { snapshot, policy, readings } = context;
    const { reviewer, decision, activity } = standing;
    const handOver = (what, remedy) => person(`${reviewer.label} ${what}, so ${remedy}, or ${(0,authority/* whoMay */.as)("waiversBy", policy)} can comment ${(0,slash_command/* waiveCommand */.Uw)((0,model_text/* shortCommit */.Ax)(snapshot.head))} with a reason.`);
    if (decision.verdict === "unavailable") {
        const remedy = decision.reason === "too-large" ? "to split it" : "to request another review";
        return handOver(REFUSALS[decision.reason], `a person should decide whether ${remedy}`);
    }
    if (decision.verdict !== "pending")
        return undefined;
    const forcing = "a person should decide whether to run request-review --force";
    switch ((0,next_round/* whyNotAsk */.Hu)(standing, snapshot, policy.maxRounds, readings)) {
        case "round-limit":
            return handOver("reached the limit on rounds", forcing);
        case "only-nits":
            return handOver("found only minor things in its last two rounds", forcing);
        case "cannot-be-asked":
            return ageOf((0,verdict_history/* headTime */.aT)(snapshot), snapshot) < grace
                ? holds_waiting(`${reviewer.label} to start`)
                : handOver("cannot be asked and has not started", "wait for it with --until closed");
        default: {
            // A request lapses when nothing comes of it, and asking again each time would never end.
            const sinceAnswer = activity.signals.slice(activity.signals.findLastIndex(reviewers_activity/* isAnswer */.Tq) + 1);
            const requests = (0,in_flight/* aboutHead */.EN)(sinceAnswer, snapshot).filter(({ kind }) => kind === "request").length;
            const most = reviewer.name.startsWith("@") ? 1 : MAX_REQUESTS;
            if (requests < most)
                return { state: "work", ask: standing };
            return handOver(`has left ${(0,model_text/* count */.U9)(requests, "request")} unanswered`, "a person should find out why");
        }
    }
}
/** `checks` are all of them, and `ofGate` those that the gate counts. */
function checkHolds(checks, ofGate, snapshot) {
    const unfinished = checks.results.filter(({ state, detail }) => state === "pending" && detail !== "stuck");
    const unapproved = unfinished.filter(awaitsApproval);
    const started = unfinished.filter((check) => !awaitsApproval(check));
    const overdue = started.filter(({ order: [startedAt] }) => ageOf(startedAt, snapshot) >= RUNNING_FOR).length;
    const running = started.length - overdue;
    const missing = checks.deciding.filter(({ state }) => state === "missing").length;
    const needsAny = checks.results.length === 0 && ofGate.decision?.reason === "no-checks";
    const absent = missing > 0 ? (0,model_text/* count */.U9)(missing, "required check") : needsAny && "CI";
    const isLate = ageOf(pushTime(snapshot), snapshot) >= MISSING_FOR;
    return [
        running > 0 && holds_waiting((0,model_text/* count */.U9)(running, "check")),
        overdue > 0 &&
            person(`A person should look at ${(0,model_text/* count */.U9)(overdue, "check")} pending for over ${(0,time/* formatDuration */.a3)(RUNNING_FOR)}.`),
        unapproved.length > 0 &&
            person(`A maintainer should approve ${(0,model_text/* count */.U9)(new Set(unapproved.map(({ run }) => run)).size, "workflow run")}.`),
        // What is missing may be a job of a run that has yet to be approved.
        absent !== false &&
            unapproved.length === 0 &&
            (isLate
                ? person(`No report has come from ${absent} in ${(0,time/* formatDuration */.a3)(MISSING_FOR)}, so a person should start CI.`)
                : holds_waiting(`${absent} to report`)),
        snapshot.mergeState === "unknown" && holds_waiting("GitHub to say whether it conflicts"),
    ].filter((hold) => hold !== false);
}
/** A first-time contributor's run, or a job that deploys to a protected environment. */
function awaitsApproval({ detail, run, jobId }) {
    return detail === "awaits-approval" || run?.jobs.find(({ id }) => id === jobId)?.status === "waiting";
}
/** What the author has answered, and only someone else can close. */
function answeredHolds({ report, policy }, requests) {
    const blocking = report.findings.filter((finding) => finding.blocking);
    const proposed = blocking.filter(({ proposedAnswer }) => proposedAnswer).length;
    const open = blocking.length - proposed;
    return [
        requests.length > 0 &&
            person("Whoever requested changes should read the answer, and then approve or dismiss the review."),
        proposed > 0 &&
            person(`With answers-by: ${policy.answersBy}, ${(0,authority/* whoMay */.as)("answersBy", policy)} must close ${(0,model_text/* count */.U9)(proposed, "answered finding")}, as review-state shows.`),
        open > 0 &&
            person(`A person should reply to, or resolve, ${(0,model_text/* count */.U9)(open, "answered finding")} that the gate still counts.`),
    ].filter((hold) => hold !== false);
}
/** A commit can be pushed long after it was made. Its first run shows when. */
function pushTime(snapshot) {
    const starts = (snapshot.checks?.runs ?? []).map(({ createdAt }) => Date.parse(createdAt));
    return (0,time/* latest */.IW)([
        (0,verdict_history/* headTime */.aT)(snapshot),
        Date.parse(snapshot.createdAt),
        ...(starts.length > 0 ? [Math.min(...starts)] : []),
    ]);
}
function ageOf(time, { readAt }) {
    return Date.parse(readAt) - time;
}

;// CONCATENATED MODULE: ./build/features/todo/rules/agenda.js









const CONFLICT = {
    id: "conflict",
    kind: "conflict",
    text: "The branch conflicts with its base, and CI may not run until that is resolved. Merge or rebase, and push.",
};
function agendaOf(context, { all, wait }) {
    const { snapshot, policy, lookups, readings } = context;
    const judgement = (0,judge/* judge */.S)(snapshot, policy, lookups, readings);
    const { report, standings } = judgement;
    if (snapshot.state !== "open") {
        return { state: "closed", tasks: [], optional: [], holds: [], judgement, checks: judgement.checks };
    }
    const checks = (0,checks_outcome/* checksOutcome */.W)(snapshot, withAllChecks(policy), lookups);
    const requests = changeRequests(standings, context);
    const said = inOrder([...commentTasks(report, requests, context), ...findingTasks(report.findings, context)]);
    const optional = said.filter(({ item }) => item.optional);
    const work = [
        ...(snapshot.conflicted ? [{ item: CONFLICT }] : []),
        ...checkTasks(checks),
        ...said.filter(({ item }) => !item.optional),
        ...(all ? optional : []),
    ];
    const holds = [
        ...reviewHolds(judgement, wait ? policy.grace : 0, context),
        ...checkHolds(checks, judgement.checks, snapshot),
        ...answeredHolds(judgement, requests),
    ];
    if (holds.length === 0)
        holds.push(...lastHolds({ ...judgement, checks }, wait?.settle ?? 0));
    // A review of code that is about to change would be wasted.
    const unasked = holds.flatMap((hold) => (hold.state === "work" ? [hold.ask] : []));
    const tasks = work.length === 0 && unasked.length > 0 ? [agenda_requestTask(unasked, judgement)] : work;
    const held = ["waiting", "needs-person"].find((state) => holds.some((hold) => hold.state === state));
    const state = tasks.length > 0 ? "work" : (held ?? "done");
    return { state, tasks, optional: all ? [] : optional, holds, judgement, checks };
}
/** `done` rests on the gate's own verdict, and not on the other rules having thought of everything. */
function lastHolds(judgement, settle) {
    const { snapshot, report, checks } = judgement;
    const passes = report.verdict === "clean" || report.verdict === "exempt";
    if (!passes)
        return [{ state: "needs-person", why: report.next }];
    if (checks.report.state !== "passed")
        return [{ state: "waiting", on: "the checks" }];
    // Counted from the push and not from this call, so that a series of short waits comes to an end too.
    const waitState = { head: snapshot.head, headSeenAt: pushTime(snapshot), idleSince: undefined };
    return (0,waiting/* unsettledReport */.RY)(judgement, waitState, settle) ? [{ state: "waiting", on: "late threads or checks" }] : [];
}
/** Change requests, then findings and comments by severity. */
function inOrder(tasks) {
    const isRequest = ({ item }) => item.kind === "changes-requested";
    const rated = tasks.map((task) => ({ task, severity: rankOf(task) }));
    const sorted = (0,model_severity/* worstFirst */.md)(rated).map(({ task }) => task);
    return [...sorted.filter(isRequest), ...sorted.filter((task) => !isRequest(task))];
}
/** A person's objection weighs more than the low rating that a bot gave the thread. */
function rankOf({ item, isFromPerson }) {
    const severity = item.severity ?? "unknown";
    return isFromPerson && !(0,model_severity/* isAtLeast */.du)(severity, "high") ? "unknown" : severity;
}
function agenda_requestTask(unasked, { snapshot }) {
    const reviewers = unasked.map(({ reviewer }) => reviewer);
    const names = reviewers.map(({ name }) => name).join(",");
    // A shell would take the brackets of `name[bot]` for a pattern.
    const command = `review-gate request-review ${snapshot.number} --reviewers ${names.includes("[") ? `'${names}'` : names}`;
    const text = `This commit needs a review from ${(0,model_text/* listed */.KE)(reviewers.map(({ label }) => label))}. Run: ${command}`;
    return { item: { id: "request-review", kind: "request-review", text } };
}

;// CONCATENATED MODULE: ./build/features/todo/rules/fit.js

/** Enough of a text to tell what it is about. Below this, items are left out instead. */
const SHORTEST = 80;
/** A log says less in the same room than prose does. */
const LOG_SHARE = 4;
const MOST_REPLIES = 3;
const CUT_NOTE = "Use --id to read a shortened item whole.";
const OMITTED_NOTE = "The omitted ones follow once these are dealt with.";
/** The most of a report that fits: texts are shortened first, the longest most, and only then are items left out. */
function fitted(report, fits) {
    if (fits(report))
        return report;
    const { length } = report.items;
    const longest = JSON.stringify(report).length;
    // One item is enough to go on with, so it comes before all that is only background.
    const bare = { ...report, leads: undefined, directives: undefined, notices: undefined };
    const candidates = [report, { ...bare, leads: report.leads }, bare];
    const base = candidates.find((it) => fits(cut(it, Math.min(1, length), SHORTEST))) ?? bare;
    const kept = largest(0, length, (count) => fits(cut(base, count, SHORTEST)));
    const room = largest(SHORTEST, longest, (most) => fits(cut(base, kept, most)));
    const least = cut(base, kept, room);
    const withNext = (most) => ({ ...least, next: (0,model_text/* clip */.$Q)(least.next, most) });
    return withNext(largest(SHORTEST, longest + least.next.length, (most) => fits(withNext(most))));
}
/** The largest number in a range that passes, or else its least. */
function largest(least, most, passes) {
    // Keeping everything can be shorter than keeping a little less, which needs a note.
    if (passes(most))
        return most;
    let [low, high] = [least, most - 1];
    while (low < high) {
        const middle = Math.ceil((low + high) / 2);
        if (passes(middle))
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
function cut(report, kept, most) {
    const items = report.items.slice(0, kept).map((item) => shortened(item, most));
    const omitted = report.items.length - kept;
    const notes = [items.some((item) => item.shortened) && CUT_NOTE, omitted > 0 && OMITTED_NOTE];
    // A lead or a directive has no id to read it by, so it gets the room of a log.
    const clipped = (it) => ({
        ...it,
        text: (0,model_text/* clip */.$Q)(it.text, most * (kept ? LOG_SHARE : 1)),
    });
    return {
        ...report,
        next: [report.next, ...notes].filter(Boolean).join(" "),
        items,
        omitted,
        leads: report.leads?.map(clipped),
        directives: report.directives?.map(clipped),
    };
}
function shortened(item, most) {
    const { kind, text, replies, earlierAnswer } = item;
    const short = {
        ...item,
        ...(kind === "check" ? { text: firstLineAndEnd(text, most * LOG_SHARE) } : shortWords(item, most)),
        replies: replies?.slice(-MOST_REPLIES).map((reply) => ({ ...reply, ...shortWords(reply, most) })),
        earlierAnswer: earlierAnswer && { ...earlierAnswer, reason: (0,model_text/* clip */.$Q)(earlierAnswer.reason, most) },
    };
    return JSON.stringify(short) === JSON.stringify(item) ? item : { ...short, shortened: true };
}
/** Part of a suggestion would be wrong code, so it is whole or left out. */
function shortWords({ text, suggestion }, most) {
    const hasRoom = text.length + (suggestion?.length ?? 0) <= most;
    return { text: (0,model_text/* clip */.$Q)(text, most), suggestion: hasRoom ? suggestion : undefined };
}
/** The first line says what failed, and a log ends with why. */
function firstLineAndEnd(text, most) {
    if (text.length <= most)
        return text;
    const first = (0,model_text/* clip */.$Q)(text.split("\n", 1)[0] ?? "", most / 2);
    return `${first}\n…${text.slice(first.length + 2 - most).replace(/^[\udc00-\udfff]/, "")}`;
}

// EXTERNAL MODULE: ./build/verdict/gate-status.js
var gate_status = __webpack_require__(56382);
;// CONCATENATED MODULE: ./build/features/todo/rules/next-step.js



const GATE_NAME = /review.?gate/i;
/** Who does what next. `items` are those of the agenda, with what their logs have added. */
function nextStep(agenda, items) {
    const { length } = agenda.optional;
    const optional = `${(0,model_text/* count */.U9)(length, "finding does", "findings do")} not block: --all lists ${length === 1 ? "it" : "them"}.`;
    return [...sentencesFor(agenda, items), aboutOwnStatus(agenda), aboutOwnJob(agenda), length > 0 && optional]
        .filter(Boolean)
        .join(" ");
}
function waitingFor({ holds }) {
    return `Waiting for ${(0,model_text/* listed */.KE)(holds.flatMap((hold) => (hold.state === "waiting" ? [hold.on] : [])))}`;
}
function sentencesFor(agenda, items) {
    switch (agenda.state) {
        case "closed":
            return [agenda.judgement.report.next];
        case "work":
            return aboutWork(items);
        case "waiting":
            return [`${waitingFor(agenda)}, so run todo again with --timeout.`, aboutStack(agenda)];
        case "needs-person":
            return [...agenda.holds.map((hold) => hold.state === "needs-person" && hold.why), aboutStack(agenda)];
        case "done":
            return aboutDone(agenda);
    }
}
function aboutWork(items) {
    const some = (kind) => items.filter((item) => item.kind === kind);
    if (some("request-review").length > 0) {
        return ["Ask for a review with request-review, then run todo again. If the request fails, a person must look."];
    }
    const reruns = some("check").filter(({ rerun }) => rerun).length;
    const failed = some("check").length - reruns;
    const said = [...some("changes-requested"), ...some("finding"), ...some("comment")].length;
    const steps = [
        some("conflict").length > 0 && "resolve the conflict",
        failed > 0 && `fix ${(0,model_text/* count */.U9)(failed, "check")}`,
        reruns > 0 && `re-run ${(0,model_text/* count */.U9)(reruns, "check")} with rerun-checks`,
        said > 0 && `answer ${(0,model_text/* count */.U9)(said, "item")} with respond, after pushing any fix`,
    ].filter((step) => step !== false);
    return [
        `The author should ${(0,model_text/* listed */.KE)(steps)}, then run todo again.`,
        some("finding").length > 0 && "Only fixed, rebutted or deferred closes a finding.",
    ];
}
function aboutDone(agenda) {
    const { snapshot, policy, report } = agenda.judgement;
    const isStale = (0,gate_status/* isGateStatusStale */.b)({ snapshot, policy }, report.verdict);
    const how = report.verdict === "exempt" ? "passes without a review" : "passes";
    return [
        `The gate ${how}, and nothing awaits the author.`,
        isStale && `Its status is out of date, so comment ${slash_command/* REFRESH_COMMAND */.UQ}.`,
        snapshot.draft && "It is still a draft.",
        snapshot.mergeState === "behind" && "The branch must be updated before it can merge.",
        aboutStack(agenda),
    ];
}
/** Taken for CI, the gate's status would be waited for by the one who has to act before it changes. */
function aboutOwnStatus({ state, checks, judgement: { policy } }) {
    const looksLikeOurs = checks.results.some(({ kind, name, state }) => kind === "status" && state !== "passed" && GATE_NAME.test(name));
    const isUnnamed = state !== "closed" && !policy.gateStatus && looksLikeOurs;
    return isUnnamed && "One check looks like the gate's own status: if it is, name it with --gate-status.";
}
/** As a job, the gate fails on findings, and goes on failing after an answer, which starts no new run. */
function aboutOwnJob({ tasks }) {
    const run = tasks.find(({ check }) => check?.run && GATE_NAME.test(check.name))?.check?.run;
    if (!run)
        return false;
    return `One check looks like the gate's own job: if it is, deal with the other items and then run rerun-checks --only failed --run-id ${run.id}.`;
}
function aboutStack({ judgement: { snapshot }, checks }) {
    const isStacked = snapshot.defaultBranch !== null && snapshot.baseBranch !== snapshot.defaultBranch;
    return isStacked && checks.results.length === 0 && "No CI has run on this stacked branch: see dispatch-and-watch.";
}

// EXTERNAL MODULE: ./build/render/report-view.js
var report_view = __webpack_require__(58313);
// EXTERNAL MODULE: ./build/render/view.js
var view = __webpack_require__(82668);
;// CONCATENATED MODULE: ./build/features/todo/todo-view.js



const TONES = {
    error: "bad",
    closed: "neutral",
    work: "bad",
    waiting: "waiting",
    "needs-person": "warning",
    done: "good",
};
/** It shows every field of the report, since an agent may read either. */
function todoView(report) {
    const { state, pullRequest, head, next, items, omitted, leads = [], directives = [], notices = [] } = report;
    const total = items.length + omitted;
    const tally = total > 0 ? `: ${(0,model_text/* count */.U9)(total, "item")}${omitted > 0 ? `, ${omitted} omitted` : ""}` : "";
    return [
        { type: "title", tone: TONES[state], text: state + tally },
        { type: "text", line: next },
        ...items.map(itemBlock),
        ...(0,view/* section */.uW)("Why approval is withheld", (0,view/* list */.p_)(leads.map(({ reviewer, text }) => `${reviewer}: ${text}`))),
        ...(0,view/* section */.uW)("Directives", (0,view/* list */.p_)(directives.map((it) => `${it.id} by ${nameOf(it)}: ${it.text}`))),
        ...(0,report_view/* noticesBlocks */.m_)(notices),
        { type: "footer", text: `#${pullRequest} · commit ${head}` },
    ];
}
function itemBlock(item) {
    const { id, kind, severity, commit, author, trusted, step, rerun, replies = [], earlierAnswer: earlier, url } = item;
    const facts = [
        kind !== id && kind,
        severity,
        item.optional && "optional",
        placeOf(item),
        commit && `commit ${commit.slice(0, 7)}`,
        author && `by ${nameOf({ author, trusted })}`,
        item.name,
        step && `step ${step}`,
        rerun !== undefined && `rerun-checks would ${rerun ? "re-run" : "leave"} it`,
        item.shortened && "shortened",
    ];
    const blocks = [
        ...wordsBlocks(item),
        ...replies.flatMap((reply) => [label(`Reply by ${nameOf(reply)}:`), ...wordsBlocks(reply)]),
        ...(earlier ? [label(`Earlier, ${earlier.id} was ${earlier.outcome} (${earlier.url}). ${earlier.reason}`)] : []),
        ...(url ? [label(url)] : []),
    ];
    const line = [{ text: id, style: "strong" }, ...facts.flatMap((fact) => (fact ? [` · ${fact}`] : []))];
    return { type: "item", line, blocks };
}
function wordsBlocks({ text, suggestion }) {
    if (suggestion === undefined)
        return [{ type: "verbatim", text }];
    const offered = suggestion
        ? [label("Suggestion:"), { type: "verbatim", text: suggestion }]
        : [label("Suggestion: delete these lines.")];
    return [{ type: "verbatim", text }, ...offered];
}
function placeOf({ path, startLine, line }) {
    if (path === undefined)
        return undefined;
    return startLine === undefined ? (0,model_text/* pathAndLine */.VC)(path, line ?? null) : `${path}:${startLine}-${line}`;
}
function nameOf({ author, trusted }) {
    return `${author} (${trusted ? "trusted" : "not trusted"})`;
}
function label(text) {
    return { type: "text", line: { text, style: "dim" } };
}

;// CONCATENATED MODULE: ./build/features/todo/run-todo.js











/** An agent reads `done` again and again while it looks after a pull request. */
const DONE_BYTES = 599;
function awaitAgenda(github, ref, options) {
    const { host, evaluator, all, through, timeout, settle } = options;
    const wait = timeout > 0 ? { settle } : undefined;
    const isDone = ({ state }) => !wait || !through.includes(state);
    let previous;
    async function read(github, isWhole) {
        const scope = { ...evaluator.scope, checks: "needed" };
        previous = await (0,read_pull_request/* pollPullRequest */.O)(github, ref, scope, isWhole ? undefined : previous);
        const agenda = await evaluator.apply(github, previous.snapshot, (context) => agendaOf(context, { all, wait }));
        if (isDone(agenda))
            return previous.isFresh ? agenda : read(github, true);
        host.progress(agenda.state === "waiting" ? waitingFor(agenda) : `Waiting for new work: ${agenda.state} so far`);
        return agenda;
    }
    return (0,poll/* poll */.wt)(github, { ...options, read, isDone, onFailure: (error) => host.log(`A poll failed. ${error.message}`) });
}
/** Every item, or as much of them as `maxBytes` holds, both as JSON and as text. */
async function listReport(github, agenda, maxBytes) {
    const items = await withFailureLogs(github, agenda.tasks, agenda.judgement);
    const most = agenda.state === "done" ? Math.min(maxBytes, DONE_BYTES) : maxBytes;
    const report = { ...reportOf(agenda, items, nextStep(agenda, items)), ...backgroundOf(agenda) };
    return fitted(report, (candidate) => printedBytes(candidate) <= most);
}
/** One item, however long. */
async function itemReport(github, agenda, id) {
    const { state, tasks, optional, judgement } = agenda;
    if (state === "closed")
        return reportOf(agenda, [], nextStep(agenda, []));
    const task = [...tasks, ...optional].find(({ item }) => item.id === id);
    if (!task)
        throw new errors/* UsageError */.eb("The input id names no item that is still to do, so take one from a fresh todo.");
    const items = (await withFailureLogs(github, [task], judgement)).map((item) => ({ ...item, ...task.whole }));
    const omitted = tasks.filter((other) => other !== task).length;
    return { ...reportOf(agenda, items, "This is one item. Without --id, todo lists all that is left to do."), omitted };
}
function reportOf({ state, judgement: { snapshot } }, items, next) {
    const { number: pullRequest, head } = snapshot;
    return { schemaVersion: report/* SCHEMA_VERSION */.f$, pullRequest, head, state, next, items, omitted: 0 };
}
/** What takes no answer, and bears on the work. */
function backgroundOf({ state, judgement: { report } }) {
    if (state === "closed")
        return {};
    const leads = report.leads.filter(({ outdated }) => state === "work" || !outdated);
    const directives = state === "work" ? report.directives : [];
    const notices = state === "done" ? [] : report.notices;
    return {
        ...(leads.length > 0 && { leads: leads.map(({ reviewer, text }) => ({ reviewer, text })) }),
        ...(directives.length > 0 && {
            directives: directives.map(({ id, author, trusted, text }) => ({ id, author, trusted, text })),
        }),
        ...(notices.length > 0 && { notices }),
    };
}
function printedBytes(report) {
    const text = (0,inert/* withoutCommands */.Df)((0,terminal/* toTerminal */.y)(todoView(report), { colour: false, width: Number.POSITIVE_INFINITY }));
    return Math.max(Buffer.byteLength(`${(0,inert/* inertJson */.nl)(report)}\n`), Buffer.byteLength(text));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(70543);
;// CONCATENATED MODULE: ./build/features/todo/todo-report.js




/** In order of precedence: the first that holds is the state. */
const TodoState = schemas/* enum */.k5n(["error", "closed", "work", "waiting", "needs-person", "done"]);
const TODO_EXIT_CODES = {
    error: verdict/* EXIT_CODES */.ai.error,
    closed: verdict/* EXIT_CODES */.ai.closed,
    work: verdict/* EXIT_CODES */.ai.findings,
    waiting: verdict/* EXIT_CODES */.ai.pending,
    "needs-person": verdict/* EXIT_CODES */.ai.unavailable,
    done: verdict/* EXIT_CODES */.ai.clean,
};
const suggestion = report/* Wording */.Jj.shape.suggestion
    .unwrap()
    .describe("Code offered in place of the lines. Empty: delete them.");
const TodoReply = report/* Remark */.Nc.pick({ author: true, trusted: true, text: true }).extend({
    suggestion: suggestion.optional(),
});
const EarlierAnswer = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().describe("The finding that was answered."),
    outcome: schemas/* enum */.k5n([...report/* Answer */.Fn.shape.outcome.options, "question"]),
    reason: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
});
/** A field that does not apply is left out. */
const TodoItem = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().describe("The same on every read. respond takes that of a finding, a comment or a change request."),
    kind: schemas/* enum */.k5n(["conflict", "check", "changes-requested", "finding", "comment", "request-review"]),
    severity: model_severity/* Severity */.AI.exclude(["unknown"]).optional(),
    optional: schemas/* literal */.euz(true).optional().describe("It does not block, and is listed only because it was asked for."),
    path: schemas/* string */.YjP().optional(),
    startLine: schemas/* number */.aig().optional().describe("The first line of a range."),
    line: schemas/* number */.aig().optional().describe("The line, or the last of a range."),
    commit: schemas/* string */.YjP().optional().describe("The commit that it was said about."),
    author: schemas/* string */.YjP().optional(),
    trusted: schemas/* boolean */.zMY().optional().describe("A known review bot, one of trusted-authors, or a proven writer."),
    name: schemas/* string */.YjP().optional().describe("Of a check."),
    step: schemas/* string */.YjP().optional().describe("The step that failed."),
    rerun: schemas/* boolean */.zMY().optional().describe("Whether rerun-checks would re-run this check."),
    text: report/* Remark */.Nc.shape.text,
    suggestion: suggestion.optional(),
    replies: schemas/* array */.YOg(TodoReply).optional().describe("Those that await an answer, or with id the whole thread."),
    earlierAnswer: EarlierAnswer.optional().describe("How it was answered before it was stated again."),
    url: schemas/* string */.YjP().optional().describe("Given with id, and for a check that has no log."),
    shortened: schemas/* literal */.euz(true).optional().describe("Something is cut or left out, which id gives."),
});
/** `verdict` and `reason` are there only after an error. The last three lists are left out when empty. */
const TodoReport = report/* ReportHeader */.Y6.partial({ verdict: true, reason: true }).extend({
    pullRequest: schemas/* number */.aig().nullable(),
    head: schemas/* string */.YjP().nullable(),
    state: TodoState,
    items: schemas/* array */.YOg(TodoItem).describe("Worst first."),
    omitted: schemas/* number */.aig().describe("How many items are not listed."),
    leads: schemas/* array */.YOg(report/* Lead */.hj.pick({ reviewer: true, text: true }))
        .optional()
        .describe("Why a reviewer withholds approval. It can name a defect that no item does, and takes no answer."),
    directives: schemas/* array */.YOg(report/* Directive */.WL.pick({ id: true, author: true, trusted: true, text: true }))
        .optional()
        .describe("What reviewers have settled for later rounds. Given with work."),
    notices: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});

;// CONCATENATED MODULE: ./build/features/todo/todo.js













/** Room for a report with no items. */
const LEAST_BYTES = 500;
const WAITS_THROUGH = { ready: ["waiting"], closed: ["waiting", "needs-person", "done"] };
const todo_command = (0,command/* defineCommand */.N)({
    name: "todo",
    summary: "List what a pull request's author has to do next: findings, comments, failed checks and conflicts",
    examples: [
        ["todo", "what is left to do on the current branch's pull request"],
        ["todo 7 --json --timeout 90s", "wait for reviews and checks, and return at the first work"],
        ["todo 7 --id t-2048811", "one item whole, with its thread"],
        ["todo 7 --until closed --timeout 8m", "keep waiting for new work after it is done"],
    ],
    exitCodes: "0 done, 10 work, 20 waiting, 30 needs-person, 40 closed, 1 error, 64 usage",
    permissions: common_inputs/* READ_PERMISSIONS */.Cb,
    inputs: {
        ...common_inputs/* target */.aC,
        id: (0,input/* optional */.lq)(input_kinds/* text */.Qq("id", "the id of an item"), "Give this item alone and whole, with its thread. It does not wait."),
        all: (0,input/* input */.hF)(input_kinds/* flag */.Jt, "false", "Also list the findings that do not block, as work."),
        maxBytes: (0,input/* input */.hF)(input_kinds/* integer */.nd(LEAST_BYTES), "16000", "The most that a list prints. Texts are shortened first, and only then are items left out."),
        timeout: common_inputs/* timeout */.wR,
        until: (0,input/* input */.hF)(input_kinds/* oneOf */.yL("ready", "closed"), "ready", "Work always ends a wait. With `ready` so do `done` and `needs-person`, and with `closed` they do not."),
        interval: common_inputs/* interval */.YP,
        settle: common_inputs/* settle */.G9,
        checkWorkspace: (0,input/* input */.hF)(input_kinds/* flag */.Jt, "false", "Stop if the checkout is on another branch than the pull request's, or has uncommitted or unpushed work. Untracked files only get a warning.", { only: "cli" }),
        policy: common_inputs/* policy */.JN,
        ...rule_inputs/* rules */.aO,
        ...rule_inputs/* logRules */.W_,
        checkRunId: common_inputs/* checkRunId */.np,
    },
    tool: {
        advice: "Start here, and come back after each push or answer. Its state is work, waiting, needs-person, done or closed, and next says what to do.",
        readOnly: true,
        inputs: ["pullRequest", "repository", "id", "all", "maxBytes", "timeout", "until", "interval", "settle"],
    },
    outputs: {
        state: "`closed`, `work`, `waiting`, `needs-person` or `done`. Only an error fails the step.",
        next: "Who does what next. It holds no text from the pull request.",
        "item-count": "How many items there are, listed or not.",
        head: "The commit that was read.",
    },
    schemas: { "todo-report": TodoReport },
    errorReport: (header) => ({
        ...header,
        pullRequest: null,
        head: null,
        state: "error",
        items: [],
        omitted: 0,
    }),
    async run(inputs, host, raw) {
        const { id, all, interval, settle } = inputs;
        const timeout = id ? 0 : inputs.timeout;
        const workspace = inputs.checkWorkspace ? await (0,check_workspace/* readWorkspace */.i)(host, { untracked: "warn" }) : undefined;
        const repository = await (0,find_pull_request/* findRepository */.W1)(inputs, host);
        // An agent must know whom it may take direction from, and what it has marked as seen.
        const evaluator = new gate_evaluator/* Evaluator */.o(await (0,policy_layers/* layersOf */.w)(raw, host, { verifyAuthors: true }));
        const github = await host.connect(inputs.token);
        const { startedAt, bounded } = (0,poll/* startTimeout */.kk)(github, timeout);
        const ref = await (0,find_pull_request/* needPullRequest */.bG)(bounded, repository, inputs, host);
        if (workspace)
            await (0,check_workspace/* checkWorkspace */.M)(bounded, ref, workspace, host);
        const wait = { host, evaluator, all, through: WAITS_THROUGH[inputs.until], timeout, startedAt, interval, settle };
        const { value: agenda, ending } = await awaitAgenda(github, ref, wait);
        const late = (0,poll/* afterWait */.CW)(github, timeout, ending);
        const report = id ? await itemReport(late, agenda, id) : await listReport(late, agenda, inputs.maxBytes);
        const { state, next, head } = report;
        return {
            report,
            view: todoView(report),
            outputs: { state, next, "item-count": agenda.tasks.length, head },
            exitCode: TODO_EXIT_CODES[state],
            failure: undefined,
        };
    },
});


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

/***/ 94819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ acknowledges)
/* harmony export */ });
/* harmony import */ var _model_queue_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24474);
/* harmony import */ var _reviewers_body_html_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6119);
/* harmony import */ var _reviewers_body_render_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75570);



const anyOf = (words) => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
const DONE = anyOf("addressed fixed resolved done handled implemented applied taken_care_of");
const WHOSE = anyOf("of the your these those review reviewer reviewers reviewer's blocking requested open outstanding remaining \\d+ two three four five");
const WHAT = anyOf("feedback comments findings issues blockers points items concerns changes suggestions them it above");
const ALL = `(?:everything|(?:all|both)(?: ${WHOSE})*(?: ${WHAT})?)(?: ${anyOf("raised above you_raised (?:from|in)_(?:the|your)_(?:last_)?review")})?`;
const IS = anyOf("is are was were has have been now fully");
const WHERE = `(?: now| as requested| (?:in|with|as of) (?:commit )?(?:[0-9a-f]{7,64}|code|(?:the|my|this) (?:latest |last |new )?(?:commits?|push)))*`;
const OPENER = `(?:${anyOf("ok okay thanks done yes agent")} )*`;
/** A whole clause, so that "fixed all the typos" is not taken for it. */
const STATEMENT = new RegExp(`^${OPENER}(?:${ALL}(?:'s)?(?: ${IS})* ${DONE}|(?:(?:i|we)(?:'ve| have)? )?(?:now |just )?${DONE} ${ALL})${WHERE}(?: thanks)?$`);
/** Negated, partial, future or doubtful. */
const HEDGE = new RegExp(`n't\\b|'ll\\b|\\b${anyOf(`not never cannot dont didnt havent isnt arent wont nope except excepting excluding but however though although unless until if once
    apart_from aside_from other_than besides save_for minus partly partial partially almost nearly mostly most some half only yet still
    remains? left todo wip pending will going_to plan soon later tomorrow working_on maybe probably hopefully kidding`)}\\b`);
/** A missed acknowledgement costs the author one comment with the token, so anything doubtful does not count. */
function acknowledges(body, token) {
    const text = ownWords(body);
    const sentences = text.split(/(?<=[.!?])\s+|\n+/);
    const asserted = sentences.filter((sentence) => !sentence.includes("?") && !HEDGE.test(sentence));
    const tokensIn = (words) => words.match(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_TOKEN */ .vE) ?? [];
    // Whoever gives another review's token is speaking of that review.
    if (tokensIn(text).length > 0)
        return asserted.some((sentence) => tokensIn(sentence).includes(token));
    if (HEDGE.test(text))
        return false;
    return asserted
        .flatMap((sentence) => sentence.split(/[,;:(—–]| - | and /))
        .some((clause) => STATEMENT.test(wordsIn(clause)));
}
function wordsIn(clause) {
    return (clause.replace(/@[\w-]+/g, "").match(/[\p{L}\p{N}']+/gu) ?? []).join(" ");
}
const SET_APART = ["blockquote", "pre", "code"];
/** In lower case, without what is quoted, struck out or hidden. Code leaves a word behind, which no statement skips. */
function ownWords(body) {
    const { html, damaged } = (0,_reviewers_body_render_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .renderMarkdown */ .Gc)(body);
    if (damaged)
        return "";
    let depth = 0;
    let words = "";
    (0,_reviewers_body_html_js__WEBPACK_IMPORTED_MODULE_1__/* .scanHtml */ .L)(html, {
        open(tag) {
            if (depth === 0 && tag === "code")
                words += " code ";
            if (SET_APART.includes(tag))
                depth++;
        },
        close(tag) {
            if (SET_APART.includes(tag))
                depth = Math.max(0, depth - 1);
        },
        text(text) {
            if (depth === 0)
                words += text;
        },
        comment() { },
    });
    return words
        .toLowerCase()
        .replaceAll("’", "'")
        .replace(/~~[^~]*~~|"[^"]*"|“[^“”]*”|<(del|s|q)>[^<]*<\/\1>|^\[ \].*/gm, " quoted ");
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


/***/ }),

/***/ 60249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ob: () => (/* binding */ nextWaitState),
/* harmony export */   RY: () => (/* binding */ unsettledReport),
/* harmony export */   d$: () => (/* binding */ isDecided)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53938);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8862);
/* harmony import */ var _findings_threads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39260);




function nextWaitState(previous, { snapshot, review }) {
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
function isDecided(judgement, { idleSince }, settle) {
    const { snapshot, policy, report, review, checks } = judgement;
    if (report.verdict === "closed" || review?.decision.verdict === "unavailable")
        return true;
    if (mayResolveThreads(judgement, settle))
        return false;
    if (review?.decision.verdict !== "pending")
        return checks.decision?.verdict !== "pending";
    if (review.decision.reason === "draft")
        return true;
    // An automatic review is requested within moments of a push. After `grace`, none is coming.
    return idleSince !== undefined && Date.parse(snapshot.readAt) - idleSince >= policy.grace;
}
/** Copilot resolves the threads that a push has fixed around the time of its next review, and at times just after. */
function mayResolveThreads({ snapshot, report, standings }, settle) {
    if (snapshot.subject === "commit")
        return false;
    const blocking = new Set((0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .blockingFindings */ .Ur)(report).map(({ id }) => id));
    const openings = snapshot.threads.filter((thread) => blocking.has((0,_findings_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .threadId */ .sV)(thread))).map(({ opening }) => opening);
    return standings.some(({ reviewer, decision, evidence }) => {
        if (decision.verdict !== "clean" || !evidence || Date.parse(snapshot.readAt) - evidence.at >= settle)
            return false;
        const isOlder = (opening) => {
            const review = snapshot.reviews.find(({ nodeId }) => nodeId === opening.reviewNodeId);
            return Date.parse((review ?? opening).createdAt) < evidence.at;
        };
        return openings.some((opening) => opening.author.kind === "bot" && reviewer.is(opening.author) && isOlder(opening));
    });
}
/**
 * A review's threads, or another workflow, can come moments after what seemed to be the last word. So a passing
 * verdict on evidence younger than `settle` is replaced by this pending one.
 */
function unsettledReport({ snapshot, policy, report, standings, checks }, { headSeenAt }, settle) {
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
        steps: [],
        reason: reviewedAt >= checkedAt ? "in-progress" : ofChecks,
        next: `Nothing blocks so far, so wait ${(0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatDuration */ .a3)(settle)} for late arrivals, then run the gate again.`,
        wayOut: snapshot.subject === "commit" ? [] : (0,_advice_js__WEBPACK_IMPORTED_MODULE_2__/* .refreshAdviceFor */ .v)(policy).wayOut,
    };
}


/***/ })

};
;