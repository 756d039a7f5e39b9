"use strict";
exports.id = 453;
exports.ids = [453];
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

/***/ 7453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ respond_command)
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
// EXTERNAL MODULE: ./build/gate/run-gate.js + 4 modules
var run_gate = __webpack_require__(10005);
// EXTERNAL MODULE: ./build/gate/step-ending.js
var step_ending = __webpack_require__(67848);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(26544);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(53938);
// EXTERNAL MODULE: ./build/model/verdict.js
var model_verdict = __webpack_require__(70543);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(54283);
// EXTERNAL MODULE: ./build/verdict/conversation/conversation.js
var conversation = __webpack_require__(11605);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/answers-marker.js
var answers_marker = __webpack_require__(82704);
// EXTERNAL MODULE: ./build/model/json-input.js
var json_input = __webpack_require__(17195);
// EXTERNAL MODULE: ./build/model/marker.js
var marker = __webpack_require__(46974);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
;// CONCATENATED MODULE: ./build/features/respond/answers-input.js





const MAX_ANSWERS = 1000;
const MAX_DIRECTIVE_LENGTH = 500;
const prose = schemas/* string */.YjP()
    .overwrite((text) => text.replace(/\r\n?/g, "\n"))
    .trim();
const directive = prose
    .max(MAX_DIRECTIVE_LENGTH)
    .refine((text) => !/[^\P{Cc}\s]/u.test(text), "holds a control character");
/** Programs that fill in a template leave an unused field null or empty. */
const AnswerEntry = schemas/* strictObject */.rej({
    id: (0,json_input/* word */.Vm)(schemas/* string */.YjP().regex(/^[a-z]-[0-9a-f]+$/, "must be the id of a finding or comment, as review-state gives it")),
    outcome: (0,json_input/* word */.Vm)(answers_marker/* AnswerOutcome */.nZ),
    reason: prose.max(marker/* MAX_BODY_LENGTH */.tr).nullish().describe("Markdown, posted as the reply. Required unless seen."),
    commit: (0,json_input/* word */.Vm)(schemas/* string */.YjP().regex(/^([0-9a-f]{7,64})?$/, "must be 7 or more hexadecimal digits of a commit"))
        .nullish()
        .describe("The pushed commit with the fix. Required if fixed."),
    directive: directive.nullish().describe("A standing decision, to keep in the description."),
    lift: directive.nullish().describe("The id or the text of a directive that no longer stands."),
    source: prose
        .nullish()
        .describe("Whose reply in the thread gave or lifted the directive. By default, the author of what is answered."),
});
/** The `answers` input. */
const Answers = schemas/* array */.YOg(AnswerEntry)
    .max(MAX_ANSWERS)
    .superRefine((entries, context) => {
    for (const [index, { id, outcome, reason, commit }] of entries.entries()) {
        const refuse = (field, message) => context.addIssue({ code: "custom", path: [index, field], message });
        const first = entries.findIndex((entry) => entry.id === id);
        if (first < index)
            refuse("id", `repeats entry ${first + 1}, so give each id one answer`);
        if (!reason && outcome !== "seen")
            refuse("reason", "is missing or empty, and only seen needs none");
        if (!commit && outcome === "fixed")
            refuse("commit", "is missing, and fixed needs the commit with the fix");
    }
})
    .transform((entries) => entries.map(({ id, outcome, ...entry }) => ({
    id,
    outcome,
    reason: entry.reason ?? "",
    commit: (outcome === "fixed" && entry.commit) || undefined,
    directive: entry.directive || undefined,
    lift: entry.lift || undefined,
    source: entry.source || undefined,
})));
/** How a later run knows an answer that is already posted. Markers hold it, so the recipe never changes. */
function answerKey({ id, outcome, commit, reason }) {
    return (0,model_text/* digest */.br)([id, outcome, commit ?? null, reason]).slice(0, 12);
}

// EXTERNAL MODULE: ./build/command/json-or-file.js
var json_or_file = __webpack_require__(3545);
;// CONCATENATED MODULE: ./build/features/respond/given-answers.js








const answerInputs = {
    answers: (0,input/* optional */.lq)({
        ...(0,json_or_file/* jsonOrFile */.my)("a JSON array of answers"),
        json: schemas/* array */.YOg(AnswerEntry).describe("One for each item that you answer, by its id."),
    }, "A JSON array, or the path of a file with one, which in the CLI may be `-`: `id`, `outcome` and `reason` for each, and `commit` for a fix."),
    id: (0,input/* optional */.lq)(input_kinds/* text */.Qq("id", "the id of a finding or comment"), "In place of `answers`: what one answer is to."),
    outcome: (0,input/* optional */.lq)(input_kinds/* oneOf */.yL(...answers_marker/* AnswerOutcome */.nZ.options), "That answer's outcome."),
    reason: (0,input/* optional */.lq)(input_kinds/* text */.Qq("text", "Markdown", /\S/), "That answer's reason, which is posted. Only `seen` needs none."),
    commit: (0,input/* optional */.lq)(input_kinds/* commit */.cd, "The pushed commit with the fix, if that answer is `fixed`."),
    prefix: (0,input/* input */.hF)(input_kinds/* text */.Qq("text", "up to 60 characters on one line that open no code block, or none", /^(?!```|~~~)[^\p{Cc}]{1,60}$/u), answers_marker/* AGENT_PREFIX */.Z3.trim(), "What each reply and comment opens with, or `none`."),
};
/** The list, or the one answer that is given field by field. */
async function givenAnswers(inputs, host) {
    const { answers, id, outcome, reason, commit } = inputs;
    const isSingle = [id, outcome, reason, commit].some((field) => field !== undefined);
    if (isSingle === (answers !== undefined)) {
        const problem = isSingle ? "conflicts with id, outcome, reason and commit" : "is missing";
        throw new errors/* UsageError */.eb(`The input answers ${problem}, so give either a list or one answer's id, outcome and reason.`);
    }
    const entries = answers === undefined
        ? (0,json_input/* checkInput */.DR)("answers", [{ id, outcome, reason, commit }], Answers)
        : await (0,json_or_file/* readJsonInput */.nb)(host, "answers", answers, Answers);
    const prefix = inputs.prefix.toLowerCase() === "none" ? "" : inputs.prefix;
    return entries.map((entry) => ({ ...entry, prefix }));
}
/** Someone who gave one answer typed no list, so a fault in it is named by the input that they did type. */
async function inTypedTerms({ answers }, work) {
    try {
        return await work;
    }
    catch (error) {
        if (answers !== undefined || !(error instanceof json_input/* InvalidInput */.o9))
            throw error;
        const [, field = "reason"] = error.path;
        throw new errors/* UsageError */.eb(`The input ${String(field)} ${error.problem}.`);
    }
}

// EXTERNAL MODULE: ./build/github/read-pull-request.js
var read_pull_request = __webpack_require__(56958);
// EXTERNAL MODULE: ./build/github/viewer.js
var viewer = __webpack_require__(4094);
// EXTERNAL MODULE: ./build/github/write-once.js
var write_once = __webpack_require__(82907);
// EXTERNAL MODULE: ./build/verdict/conversation/directives.js
var directives = __webpack_require__(22836);
// EXTERNAL MODULE: ./build/render/escape.js
var render_escape = __webpack_require__(66082);
// EXTERNAL MODULE: ./build/render/inert.js
var inert = __webpack_require__(59221);
// EXTERNAL MODULE: ./build/render/posted.js
var posted = __webpack_require__(54050);
;// CONCATENATED MODULE: ./build/features/respond/answer-posts.js







/** The marker repeats this much of a reason, for reports. */
const MAX_RECORDED_REASON = 200;
function replyBody(answer) {
    return signed(paragraphOf(answer, ""), [answer]);
}
function commentBody(answers) {
    return signed(answers.map((answer) => paragraphOf(answer, ` · ${subjectOf(answer)}`)).join("\n\n"), answers);
}
/** One line for the description, where a keyword before a reference to an issue would close it on merge. */
function directiveText(text) {
    const line = postedLine(text);
    if (!/#|gh-|:\/\//i.test(line))
        return line;
    return line.replace(/c(?=lose)|f(?=ix)|r(?=esolve)/gi, `$&${render_escape/* WORD_JOINER */.Pj}`);
}
function signed(text, answers) {
    const recorded = answers.flatMap((answer) => {
        const { id, outcome, commit } = answer;
        const reason = (0,model_text/* clip */.$Q)(postedLine(answer.reason), MAX_RECORDED_REASON);
        return outcome === "seen" ? [] : [{ id, outcome, commit, reason, key: answerKey(answer) }];
    });
    const prefix = answers[0]?.prefix;
    return `${prefix ? `${postedLine(prefix)} ` : ""}${text}\n\n${(0,marker/* writeMarker */.en)(answers_marker/* ANSWERS_MARKER */.Vh, recorded)}`;
}
/** The reason starts on a line of its own, so that a list or a code block which opens it is still one. */
function paragraphOf({ outcome, commit, reason }, subject) {
    return `**${answers_marker/* OUTCOME_LABELS */.Zb[outcome]}**${commit ? ` in ${commit}` : ""}${subject}\n\n${(0,posted/* postedText */.T)(reason)}`;
}
function subjectOf({ id, about: { author, path, line, url } }) {
    const place = path === null ? "" : ` at ${(0,render_escape/* codeSpan */.SS)(postedLine((0,model_text/* pathAndLine */.VC)(path, line)))}`;
    return `[${id}](${(0,inert/* safeUrl */.Pl)(url) ?? ""}) from ${(0,render_escape/* codeSpan */.SS)(author)}${place}`;
}
/** After other words, so that it cannot be taken for the opening of a code block. */
function postedLine(text) {
    return (0,model_text/* oneLine */.TN)((0,posted/* postedText */.T)(`- ${(0,model_text/* oneLine */.TN)(text)}`).slice(1));
}

// EXTERNAL MODULE: ./build/github/comments.js
var github_comments = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(44463);
// EXTERNAL MODULE: ./build/github/complete-snapshot.js
var complete_snapshot = __webpack_require__(7216);
// EXTERNAL MODULE: ./build/github/nodes/list.js
var list = __webpack_require__(45958);
// EXTERNAL MODULE: ./build/github/paging.js
var paging = __webpack_require__(63404);
;// CONCATENATED MODULE: ./build/features/respond/respond-api.js





const NEEDS = "pull-requests: write";
// Each write is sent once. After a transient fault it may have landed: see `writeOnce`.
/** Returns whether anyone else can see it: GitHub puts a reply into the account's pending review, if it has one. */
async function addReply(github, thread, body) {
    const { reply } = await github.mutate({
        purpose: { to: "reply in a thread", needs: NEEDS },
        document: `mutation Reply($id: ID!, $body: String!) {
      reply: addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $id, body: $body }) { comment { state } } }`,
        variables: { id: thread.nodeId, body },
        schema: schemas/* object */.Ikc({ reply: schemas/* object */.Ikc({ comment: schemas/* object */.Ikc({ state: list/* Word */.vZ }) }) }),
    });
    return reply.comment.state !== "pending";
}
async function resolveThread(github, thread) {
    await github.mutate({
        // GitHub asks for this one on top of the permission that the reply took.
        purpose: { to: "resolve a thread", needs: "contents: write" },
        document: "mutation Resolve($id: ID!) { resolveReviewThread(input: { threadId: $id }) { thread { isResolved } } }",
        variables: { id: thread.nodeId },
        schema: schemas/* object */.Ikc({ resolveReviewThread: schemas/* object */.Ikc({ thread: schemas/* object */.Ikc({ isResolved: schemas/* literal */.euz(true) }) }) }),
    });
}
async function writeDescription(github, { nodeId }, body) {
    await github.mutate({
        purpose: { to: "edit the description", needs: NEEDS },
        document: `mutation Describe($id: ID!, $body: String!) {
      updatePullRequest(input: { pullRequestId: $id, body: $body }) { pullRequest { id } } }`,
        variables: { id: nodeId, body },
        schema: schemas/* object */.Ikc({ updatePullRequest: schemas/* object */.Ikc({}) }),
    });
}
async function readDescription(github, ref) {
    return (await readFields(github, ref, "Description", "body", schemas/* object */.Ikc({ body: schemas/* string */.YjP() }))).body;
}
/** Whether the token's account has begun a review and not submitted it. */
async function readHasDraftReview(github, ref) {
    const fields = "reviews(states: PENDING, first: 100) { nodes { viewerDidAuthor } }";
    const schema = schemas/* object */.Ikc({ reviews: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ viewerDidAuthor: schemas/* boolean */.zMY() })) }) });
    const { reviews } = await readFields(github, ref, "DraftReview", fields, schema);
    return reviews.nodes.some((review) => review.viewerDidAuthor);
}
async function readFields(github, { repository, number }, name, fields, schema) {
    const answer = await github.query({
        purpose: (0,complete_snapshot/* readingPurpose */.RZ)(repository, number),
        document: (0,paging/* repositoryQuery */.B9)(name, `${paging/* REPOSITORY */.Bw} { pullRequest(number: ${number}) { ${fields} } }`),
        variables: (0,client/* ownerAndRepo */.H5)(repository),
        schema: schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequest: schema }) }),
    });
    return answer.repository.pullRequest;
}

// EXTERNAL MODULE: ./build/reviewers/named.js
var named = __webpack_require__(88698);
// EXTERNAL MODULE: ./build/verdict/findings/threadless.js
var threadless = __webpack_require__(32980);
// EXTERNAL MODULE: ./build/verdict/findings/threads.js
var threads = __webpack_require__(39260);
;// CONCATENATED MODULE: ./build/features/respond/rules/answer-targets.js




/** Who said it, and where. */
function originOf(target) {
    if (target.kind === "finding")
        return { author: target.finding.author, url: target.finding.url };
    return { author: target.post.author.login, url: target.post.url };
}
/**
 * Everything that can be answered, by id. That is more than a report lists: a second run must find the thread that the
 * first resolved, and a known bot's finding can be answered without naming that bot in `reviewers`.
 */
function targetsOf(context) {
    const { snapshot, policy } = context;
    const targets = new Map();
    for (const thread of snapshot.threads)
        targets.set((0,threads/* threadId */.sV)(thread), { kind: "thread", post: thread.opening, thread });
    // A review need not be in the conversation: a change request can have no words, and a bot's can be unreadable.
    for (const post of [...snapshot.reviews, ...(0,conversation/* conversationOf */.$y)(context)])
        targets.set((0,conversation/* commentId */.Zr)(post), { kind: "comment", post });
    const required = (0,named/* reviewersNamed */.M)(policy.reviewers).map((reviewer) => (0,threadless/* activeReviewer */.iY)(reviewer, context));
    const everyone = [...required, ...(0,threadless/* otherBots */.js)(required, context)];
    const posts = new Map([...snapshot.reviews, ...snapshot.comments].map((post) => [post.url, post]));
    for (const finding of (0,threadless/* threadlessFindings */.Sb)(everyone, [], context)) {
        targets.set(finding.id, { kind: "finding", post: posts.get(finding.url), finding });
    }
    return targets;
}

// EXTERNAL MODULE: ./build/model/directives-section.js
var directives_section = __webpack_require__(27060);
;// CONCATENATED MODULE: ./build/features/respond/rules/directive-changes.js

/** People outrank bots. */
function outranks(a, b) {
    return a.authorKind === "human" && b.authorKind === "bot";
}
function findDirective(description, id) {
    return (0,directives_section/* directivesIn */.WS)(description).find(({ text }) => (0,directives_section/* directiveId */.Hw)(text) === id);
}
/** Applying the same changes again changes nothing. */
function applyChanges(description, changes) {
    return changes.reduce(applyChange, description);
}
function applyChange(description, { source, give, lift }) {
    const standing = give === undefined ? undefined : findDirective(description, (0,directives_section/* directiveId */.Hw)(give));
    // A person who repeats a bot's directive makes it theirs, so that a bot can no longer lift it.
    const added = give !== undefined && (!standing || outranks(source, standing)) ? [{ ...source, text: give }] : [];
    const ended = [lift, ...added.map(({ text }) => (0,directives_section/* directiveId */.Hw)(text))];
    return (0,directives_section/* editDirectives */.Nj)(description, added, (line) => ended.includes((0,directives_section/* directiveId */.Hw)(line.text)) && !outranks(line, source));
}

// EXTERNAL MODULE: ./build/model/account.js
var model_account = __webpack_require__(60741);
// EXTERNAL MODULE: ./build/reviewers/registry.js + 18 modules
var registry = __webpack_require__(20364);
// EXTERNAL MODULE: ./build/verdict/authority.js
var authority = __webpack_require__(12831);
// EXTERNAL MODULE: ./build/verdict/conversation/replies.js
var conversation_replies = __webpack_require__(34080);
// EXTERNAL MODULE: ./build/verdict/findings/answers.js
var answers = __webpack_require__(64774);
;// CONCATENATED MODULE: ./build/features/respond/rules/plan.js











const REACTIONS = { fixed: "THUMBS_UP", rebutted: "THUMBS_DOWN" };
const DRAFT_REVIEW = new errors/* GateError */.ue("refused", "Cannot reply in a thread: this account has a pending review, where nobody would see the reply, so submit or discard it and run again.");
function planWrites(answers, responder, context) {
    const posted = (0,conversation_replies/* conversationAnswers */.FA)(context);
    const plan = { writes: [], refusals: new Map() };
    const mayClose = () => (0,authority/* may */._L)(responder.account, "answersBy", context);
    const together = [];
    for (const answer of answers) {
        const { id, outcome, target } = answer;
        if (outcome === "seen") {
            const newest = target.kind === "thread" ? (0,conversation_replies/* remarksIn */.H3)(target.thread, context).at(-1) : undefined;
            plan.writes.push(...react(answer, newest ?? target.post, "EYES"));
        }
        else if (target.kind === "thread") {
            const writes = inThread(answer, target.thread, mayClose, context);
            if (responder.hasDraftReview && writes[0]?.kind === "reply")
                plan.refusals.set(id, DRAFT_REVIEW);
            else
                plan.writes.push(...writes);
        }
        else if (!isInConversation(answer, posted, mayClose)) {
            const refusal = target.kind === "finding" && (0,answers_marker/* isClosing */.wH)(outcome) && whyNotCounted(responder.account, context);
            if (refusal)
                plan.refusals.set(id, refusal);
            else
                together.push(answer);
        }
    }
    if (together.length > 0)
        plan.writes.push({ kind: "comment", answers: together });
    plan.writes.push(...inDescription(answers.filter(({ id }) => !plan.refusals.has(id)), context));
    return plan;
}
/** Under a strict `answers-by` the author's answers are still recorded, for whoever may close the findings to read. */
function proposalNotices(answers, account, context) {
    const { policy } = context;
    const isGoverned = ({ outcome, target }) => (0,answers_marker/* isClosing */.wH)(outcome) &&
        (target.kind === "finding" ? target.finding.open : target.kind === "thread" && target.post.author.kind === "bot");
    const ids = answers.filter(isGoverned).map(({ id }) => id);
    if (policy.answersBy === "author" || ids.length === 0 || (0,authority/* may */._L)(account, "answersBy", context))
        return [];
    return [
        `With answers-by: ${policy.answersBy}, an answer from ${(0,model_account/* fullLogin */.vL)(account)} closes no finding. To close ${(0,model_text/* listed */.KE)(ids)}, ${(0,authority/* whoMay */.as)("answersBy", policy)} must comment /review-gate resolve with each id and a reason.`,
    ];
}
function inThread(answer, thread, mayClose, context) {
    const answers = [answer];
    const reply = isInThread(answer, thread, mayClose, context) ? [] : [{ kind: "reply", answers, thread }];
    if (thread.opening.author.kind === "human" || !(0,answers_marker/* isClosing */.wH)(answer.outcome))
        return reply;
    const resolve = thread.resolved ? [] : [{ kind: "resolve", answers, thread }];
    return [...reply, ...react(answer, thread.opening, REACTIONS[answer.outcome]), ...resolve];
}
/** A person's newer remark makes the same words a new answer. A bot's does not: it can land between two runs. */
function isInThread(answer, thread, mayClose, context) {
    const newest = (0,conversation_replies/* remarksIn */.H3)(thread, context).findLast(({ author }) => author.kind === "human");
    // The same words from someone who may not close the finding are only a proposal.
    const counts = ({ author }) => context.policy.answersBy === "author" || !mayClose() || (0,authority/* may */._L)(author, "answersBy", context);
    const replies = (0,conversation_replies/* agentRepliesAfter */.w$)(newest ?? thread.opening, thread, context).filter(counts);
    const recorded = replies.flatMap(({ body }) => (0,answers_marker/* recordedIn */.AK)(body));
    return endsWith(recorded, answer);
}
function isInConversation(answer, posted, mayClose) {
    const { id, outcome, target } = answer;
    if (target.kind !== "finding")
        return endsWith((0,conversation/* answersSinceEdit */.yr)(target.post, posted), answer);
    const { open, proposedAnswer, awaitsReply } = target.finding;
    const isReopened = (0,answers_marker/* isClosing */.wH)(outcome) ? open && (!proposedAnswer || mayClose()) : awaitsReply;
    return !isReopened && endsWith(posted.get(id) ?? [], answer);
}
function endsWith(recorded, answer) {
    return recorded.at(-1)?.key === answerKey(answer);
}
function inDescription(answers, { snapshot: { description } }) {
    const changing = answers.filter(({ change }) => change && applyChanges(description, [change]) !== description);
    const changes = changing.flatMap(({ change }) => change ?? []);
    return changes.length > 0 ? [{ kind: "description", answers: changing, changes }] : [];
}
function react(answer, post, reaction) {
    if (!post || !reaction || post.myReactions.includes(reaction))
        return [];
    return [{ kind: "reaction", answers: [answer], post, reaction }];
}
function whyNotCounted(account, context) {
    const isIgnored = (0,registry/* isAmong */.FB)(account, context.policy.ignoreAuthors);
    if (!isIgnored && (0,authority/* may */._L)(account, "answersBy", (0,answers/* asProposal */.jA)(context)))
        return undefined;
    const remedy = isIgnored
        ? "take it out of ignore-authors"
        : "use the token of the author or of a person with write permission, or add it to trusted-authors here and in the gate";
    const problem = `the gate would not count an answer from ${(0,model_account/* fullLogin */.vL)(account)}`;
    return new errors/* GateError */.ue("forbidden", `Cannot answer a finding that has no thread: ${problem}, so ${remedy}.`);
}

;// CONCATENATED MODULE: ./build/features/respond/perform.js










const CONVERSATION = { checks: "none", reactions: true };
function bodyOf(write) {
    return write.kind === "reply" ? replyBody(write.answers[0]) : commentBody(write.answers.map(addressed));
}
/** Makes one write land once. `before` is the read that it was planned from. */
function perform(github, write, before) {
    const shows = (now) => hasLanded(write, before, now);
    return (0,write_once/* writeOnce */.F)(() => send(github, write, before), async () => shows(await (0,write_once/* readUntil */.L)(github, () => (0,read_pull_request/* readPullRequest */.D)(github, before, CONVERSATION), shows)));
}
async function send(github, write, snapshot) {
    switch (write.kind) {
        case "reply":
            if (!(await addReply(github, write.thread, bodyOf(write))))
                throw DRAFT_REVIEW;
            return;
        case "reaction":
            return (0,github_comments/* addReaction */.BB)(github, write.post, write.reaction);
        case "resolve":
            return resolveThread(github, write.thread);
        case "comment":
            return (0,github_comments/* addComment */.BC)(github, snapshot, bodyOf(write));
        case "description": {
            // GitHub replaces a description whole, so an older read would undo whatever a person has typed since.
            const current = await readDescription(github, snapshot);
            const edited = applyChanges(current, write.changes);
            return edited === current || writeDescription(github, snapshot, edited);
        }
    }
}
function hasLanded(write, before, now) {
    switch (write.kind) {
        case "reply":
        case "comment": {
            const old = new Set((0,directives/* postsOf */.B6)(before).map((post) => post.nodeId));
            const key = (0,answers_marker/* recordedIn */.AK)(bodyOf(write))[0]?.key;
            return (0,directives/* postsOf */.B6)(now).some((post) => post.mine && !old.has(post.nodeId) && (0,answers_marker/* recordedIn */.AK)(post.body)[0]?.key === key);
        }
        case "reaction":
            return (0,directives/* postsOf */.B6)(now).some((post) => post.nodeId === write.post.nodeId && post.myReactions.includes(write.reaction));
        case "resolve":
            return now.threads.some((thread) => thread.nodeId === write.thread.nodeId && thread.resolved);
        case "description":
            return applyChanges(now.description, write.changes) === now.description;
    }
}
function addressed(answer) {
    const { target } = answer;
    const { path, line } = target.kind === "finding" ? target.finding : { path: null, line: null };
    return { ...answer, about: { ...originOf(target), path, line } };
}

// EXTERNAL MODULE: ./build/verdict/trust.js
var trust = __webpack_require__(31252);
;// CONCATENATED MODULE: ./build/features/respond/rules/validation.js










/** Holds the whole list against the pull request. The problem is returned, since a later lookup may undo it. */
function validateAnswers(answers, context) {
    const targets = targetsOf(context);
    const givenIds = answers.flatMap(({ directive }) => (directive ? [(0,directives_section/* directiveId */.Hw)(directive)] : []));
    const recorded = (0,directives/* postsOf */.B6)(context.snapshot)
        .filter((post) => (0,conversation_replies/* isAgentPost */.Ck)(post, context))
        .flatMap(({ body }) => (0,answers_marker/* recordedIn */.AK)(body));
    const valid = [];
    for (const [index, answer] of answers.entries()) {
        const result = validate(answer, targets.get(answer.id), { givenIds, recorded }, context);
        if ("problem" in result)
            return (0,json_input/* invalidInput */.aY)("answers", [index, result.field], result.problem);
        valid.push(result);
    }
    return valid;
}
/**
 * The whole id of a fix's commit, unless none or several start so. One that a rebase has replaced is no longer on the
 * pull request, and counts only if one of the recorded answers has it as this very fix: a list stays safe to run again.
 */
function commitOf({ id, commit }, { head, commits }, answers) {
    const recorded = answers.flatMap((it) => (it.id === id && it.commit) || []);
    const known = new Set([head, ...commits.map(({ oid }) => oid), ...recorded]);
    const matching = [...known].filter((oid) => commit !== undefined && oid.startsWith(commit));
    return matching.length === 1 ? matching[0] : undefined;
}
function validate(answer, target, { givenIds, recorded }, context) {
    if (!target) {
        const remedy = "take it from a fresh review-state with the same reviewers";
        return { field: "id", problem: `names no finding or comment on this pull request, so ${remedy}` };
    }
    const commit = commitOf(answer, context.snapshot, recorded);
    if (answer.commit && !commit) {
        const remedy = "push it first, or after a rebase give the commit that replaced it";
        return { field: "commit", problem: `is ${answer.commit}, which is not on the pull request, so ${remedy}` };
    }
    const change = answer.directive || answer.lift ? changeOf(answer, target, givenIds, context) : undefined;
    return change && "problem" in change ? change : { ...answer, commit, target, change };
}
function changeOf(answer, target, givenIds, context) {
    const post = sourcePost(answer.source, target, context);
    if (!post)
        return { field: "source", problem: "names nobody who wrote there, so give the login of a reply" };
    const field = answer.directive ? "directive" : "lift";
    if (!(0,registry/* knownBot */.nj)(post.author) && !(0,trust/* hasAuthority */.yq)(post.author, context)) {
        const problem = `comes from ${(0,model_account/* fullLogin */.vL)(post.author)}, who is not trusted to direct the work, so leave it out`;
        return { field, problem };
    }
    if (!(0,trust/* isInOwnWords */.NB)(post)) {
        return { field, problem: "comes from a remark that someone else has edited, so ask its author to repeat it" };
    }
    const source = (0,directives/* sourceOf */.vz)(post);
    const lift = answer.lift && (/^d-[0-9a-f]{8}$/i.test(answer.lift) ? answer.lift.toLowerCase() : (0,directives_section/* directiveId */.Hw)(answer.lift));
    if (lift && givenIds.includes(lift)) {
        return { field: "lift", problem: "names a directive that this list also gives, so leave out one of the two" };
    }
    const lifted = lift && findDirective(context.snapshot.description, lift);
    if (lifted && outranks(lifted, source)) {
        return { field: "lift", problem: "names the directive of a person, which a bot cannot lift, so ask that person" };
    }
    return { source, give: answer.directive, lift };
}
function sourcePost(login, target, context) {
    if (login === undefined || !target.post)
        return target.post;
    const remarks = target.kind === "thread" ? (0,conversation_replies/* remarksIn */.H3)(target.thread, context) : [target.post];
    return remarks.findLast(({ author }) => (0,model_account/* isNamed */.ev)(author, login));
}

;// CONCATENATED MODULE: ./build/features/respond/prepare.js














/** Reads, and works out every write. It throws a `UsageError` if any answer is invalid, and writes nothing itself. */
async function prepare(github, ref, typed, { evaluator, expectLogin }) {
    const account = await (0,viewer/* readViewer */.n)(github);
    (0,viewer/* assertLogin */.qm)(account, expectLogin);
    // A finding with no thread can be in a bot's check.
    const checks = typed.some(({ id }) => /^[abu]-/.test(id)) ? "optional" : "none";
    const read = await (0,write_once/* readUntil */.L)(github, () => (0,read_pull_request/* readPullRequest */.D)(github, ref, { ...CONVERSATION, checks, policyFile: evaluator.scope.policyFile }), (snapshot) => showsCommits(snapshot, typed));
    const hasDraftReview = typed.some(({ id }) => id.startsWith("t-")) && (await readHasDraftReview(github, ref));
    const inert = typed.map((answer) => ({ ...answer, directive: answer.directive && directiveText(answer.directive) }));
    const prepared = await evaluator.apply(github, read, ({ policy, ...handed }) => {
        const context = { ...handed, policy: { ...policy, verifyAuthors: true } };
        const answers = validateAnswers(inert, context);
        if (answers instanceof errors/* UsageError */.eb)
            return answers;
        const plan = planWrites(answers, { account, hasDraftReview }, context);
        const recorded = answers.filter(({ id }) => !plan.refusals.has(id));
        return { answers, ...plan, notices: proposalNotices(recorded, account, context) };
    });
    if (prepared instanceof errors/* UsageError */.eb)
        throw prepared;
    for (const write of prepared.writes)
        checkLength(write, prepared.answers, read);
    // It is no error, since the run before this one may have lifted it.
    const notices = prepared.answers
        .filter(({ change }) => change?.lift && !findDirective(read.description, change.lift))
        .map(({ id }) => `The directive that the answer to ${id} lifts is not in the description.`);
    return { ...prepared, account, snapshot: read, notices: [...prepared.notices, ...notices] };
}
function showsCommits(snapshot, answers) {
    const recorded = (0,directives/* postsOf */.B6)(snapshot).flatMap(({ body }) => (0,answers_marker/* recordedIn */.AK)(body));
    return answers.every((answer) => !answer.commit || commitOf(answer, snapshot, recorded));
}
function checkLength(write, answers, { description }) {
    const limit = `the limit of ${marker/* MAX_BODY_LENGTH */.tr} characters`;
    if (write.kind === "reply" && bodyOf(write).length > marker/* MAX_BODY_LENGTH */.tr) {
        const place = [answers.indexOf(write.answers[0]), "reason"];
        throw (0,json_input/* invalidInput */.aY)("answers", place, `makes a reply over ${limit}, so shorten it`);
    }
    if (write.kind === "comment" && bodyOf(write).length > marker/* MAX_BODY_LENGTH */.tr) {
        const remedy = "shorten their reasons or split the list";
        throw (0,json_input/* invalidInput */.aY)("answers", [], `has answers outside threads that make one comment over ${limit}, so ${remedy}`);
    }
    if (write.kind === "description" && applyChanges(description, write.changes).length > marker/* MAX_BODY_LENGTH */.tr) {
        throw (0,json_input/* invalidInput */.aY)("answers", [], `has directives that take the description over ${limit}, so shorten either`);
    }
}

;// CONCATENATED MODULE: ./build/features/respond/record.js






const PROGRESS_EVERY = 20;
/** A dry run takes every write as done. */
function rehearse({ writes, refusals }) {
    return { done: writes, failures: refusals, warnings: new Set() };
}
/** Writes one thing at a time. An answer stops at its first failure, so no thread is resolved without its reply. */
async function record(github, { writes, refusals, snapshot }, host) {
    const recording = { done: [], failures: new Map(refusals), warnings: new Set() };
    const { done, failures, warnings } = recording;
    const hopeless = new Map();
    for (const [index, write] of writes.entries()) {
        const ids = write.answers.map(({ id }) => id);
        if (write.kind !== "description" && ids.some((id) => failures.has(id)))
            continue;
        // A long list takes minutes, since writes are paced.
        if (index % PROGRESS_EVERY === 0)
            host.progress(`Recording answers: ${(0,model_text/* count */.U9)(writes.length - index, "write")} to go`);
        const failure = hopeless.get("all") ?? hopeless.get(write.kind) ?? (await (0,errors/* orError */.M)(perform(github, write, snapshot)));
        if (!(failure instanceof errors/* GateError */.ue)) {
            done.push(write);
            continue;
        }
        if (failure.reason === "forbidden" || failure === DRAFT_REVIEW)
            hopeless.set(write.kind, failure);
        else if (endsRun(failure))
            hopeless.set("all", failure);
        // A thumb is feedback for the bot, and must not keep its thread open.
        if (write.kind === "reaction" && write.reaction !== "EYES" && !endsRun(failure))
            warnings.add(failure.message);
        else
            for (const id of ids)
                failures.set(id, failures.get(id) ?? failure);
    }
    return recording;
}
/** Returns those that it hid. A failure is only a warning, and the next run tries again. */
async function hide(github, comments, { warnings }) {
    const hidden = [];
    for (const comment of comments) {
        const failure = await (0,errors/* orError */.M)((0,github_comments/* minimizeComment */.Am)(github, comment, "RESOLVED"));
        if (!(failure instanceof errors/* GateError */.ue)) {
            hidden.push(comment);
            continue;
        }
        warnings.add(failure.message);
        if (endsRun(failure))
            break;
    }
    return hidden;
}
function resultsOf({ answers }, { done, failures }, dryRun) {
    return answers.map((answer) => {
        const { id, outcome, target } = answer;
        const writes = done.filter((write) => write.answers.includes(answer)).map((write) => write.kind);
        const problem = failures.get(id)?.message ?? null;
        const written = dryRun ? "planned" : "recorded";
        const result = problem ? "failed" : writes.length > 0 ? written : "already-recorded";
        return { id, outcome, url: originOf(target).url, result, writes, problem };
    });
}
/** Whether every later write would fail in the same way. */
function endsRun({ reason }) {
    return ["cancelled", "rate-limited", "unauthorized", "network", "timeout"].includes(reason);
}

// EXTERNAL MODULE: ./build/model/slash-command.js + 1 modules
var slash_command = __webpack_require__(44917);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/verdict/gate-status.js
var gate_status = __webpack_require__(56382);
// EXTERNAL MODULE: ./build/verdict/history.js
var verdict_history = __webpack_require__(72006);
;// CONCATENATED MODULE: ./build/features/respond/rules/refresh-rule.js






/**
 * What it takes to bring `gate-status` in line with the verdict, once the writes are `done`. A comment in the
 * conversation starts the gate's workflow. A reply, a reaction and resolving a thread start nothing.
 */
function refreshNeed(verdict, done, account, context) {
    if (!(0,gate_status/* isGateStatusStale */.b)(context, verdict))
        return "none";
    if ((0,model_account/* isNamed */.ev)(account, "github-actions[bot]"))
        return "workflow-token";
    // The comment comes after every write to a thread.
    if (done.some(({ kind }) => kind === "comment"))
        return "none";
    // GitHub does not say when a thread was resolved, so only this run knows that it came after the last comment.
    if (done.some(({ kind }) => kind === "resolve"))
        return "comment";
    return lastAsked(context) >= lastChange(context) ? "none" : "comment";
}
/** When this account last started the workflow. */
function lastAsked({ snapshot }) {
    const asks = ({ mine, body }) => mine && ((0,slash_command/* opensWithCommand */.VZ)(body) || (0,answers_marker/* isSignedByAgent */.bz)(body));
    return (0,time/* latest */.IW)(snapshot.comments.filter(asks).map(({ createdAt }) => Date.parse(createdAt)));
}
/** The last sign that the status or the verdict has changed, which makes a disagreement a new one. */
function lastChange({ snapshot, policy }) {
    const name = policy.gateStatus?.toLowerCase();
    const status = snapshot.checks?.statuses.find(({ context }) => context.toLowerCase() === name);
    // A bot's thanks in a thread changes nothing, and GitHub wraps it in a review with no words.
    const reviews = snapshot.reviews.filter(({ body, state }) => body !== "" || state !== "commented");
    const replies = snapshot.threads.flatMap((thread) => thread.replies).filter(({ mine }) => mine);
    const posted = [...reviews, ...replies].map(({ createdAt }) => Date.parse(createdAt));
    return (0,time/* latest */.IW)([status ? Date.parse(status.createdAt) : (0,verdict_history/* headTime */.aT)(snapshot), ...posted]);
}

;// CONCATENATED MODULE: ./build/features/respond/refresh.js







const WORKFLOW_TOKEN = "The gate's status disagrees with this verdict, and this token's comments start no workflow, so set status-context to its name.";
/** Starts the gate's workflow if its status is out of date, and returns whether it did. A failure is only a warning. */
async function refreshGate(github, { snapshot, report }, { evaluator, account, recording }) {
    if (snapshot?.subject !== "pull-request")
        return false;
    const refresh = async () => {
        const need = await evaluator.apply(github, snapshot, (it) => refreshNeed(report.verdict, recording.done, account, it));
        if (need === "workflow-token")
            recording.warnings.add(WORKFLOW_TOKEN);
        if (need === "comment")
            await commentRefresh(github, snapshot);
        return need === "comment";
    };
    const result = await (0,errors/* orError */.M)(refresh());
    if (!(result instanceof errors/* GateError */.ue))
        return result;
    recording.warnings.add(`The gate's status is out of date, and ${slash_command/* REFRESH_COMMAND */.UQ} was not posted. ${result.message}`);
    return false;
}
function commentRefresh(github, before) {
    const old = new Set(before.comments.map(({ id }) => id));
    const isIt = ({ id, mine, body }) => mine && !old.has(id) && body === slash_command/* REFRESH_COMMAND */.UQ;
    const shows = ({ comments }) => comments.some(isIt);
    return (0,write_once/* writeOnce */.F)(() => (0,github_comments/* addComment */.BC)(github, before, slash_command/* REFRESH_COMMAND */.UQ), async () => shows(await (0,write_once/* readUntil */.L)(github, () => (0,read_pull_request/* readPullRequest */.D)(github, before, CONVERSATION), shows)));
}

;// CONCATENATED MODULE: ./build/features/respond/respond-report.js



const WriteKind = schemas/* enum */.k5n(["reply", "reaction", "resolve", "comment", "description"]);
const AnswerResult = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    outcome: answers_marker/* AnswerOutcome */.nZ,
    url: schemas/* string */.YjP().nullable().describe("Of what is answered."),
    result: schemas/* enum */.k5n(["recorded", "already-recorded", "planned", "failed"]),
    writes: schemas/* array */.YOg(WriteKind).describe("What this run wrote for it, or in a dry run would write."),
    problem: schemas/* string */.YjP().nullable(),
});
/** The verdict is the pull request's after the answers, or `error` if one of them is not recorded. */
const RespondReport = model_report/* ReportHeader */.Y6.extend({
    ...model_report/* ReportSubject */.nv.shape,
    dryRun: schemas/* boolean */.zMY(),
    answers: schemas/* array */.YOg(AnswerResult),
    hidden: schemas/* array */.YOg(schemas/* string */.YjP()).describe("Links to the triggers and acknowledgements that were hidden, or would be."),
    refreshed: schemas/* boolean */.zMY().describe("It commented /review-gate refresh, since gate-status disagreed with the verdict."),
    tally: model_report/* Tally */.F0.nullable(),
});

// EXTERNAL MODULE: ./build/render/briefing-blocks.js
var briefing_blocks = __webpack_require__(65080);
// EXTERNAL MODULE: ./build/render/headline.js
var headline = __webpack_require__(24709);
// EXTERNAL MODULE: ./build/render/report-view.js
var report_view = __webpack_require__(58313);
// EXTERNAL MODULE: ./build/render/view.js
var view = __webpack_require__(82668);
;// CONCATENATED MODULE: ./build/features/respond/respond-view.js





const MAX_ROWS = 100;
const TONES = {
    recorded: "good",
    "already-recorded": "neutral",
    planned: "waiting",
    failed: "bad",
};
function respondView(report) {
    const { answers, hidden, dryRun, verdict, next } = report;
    const failed = answers.filter(({ result }) => result === "failed");
    const shown = [...failed, ...answers.filter(({ result }) => result !== "failed")].slice(0, MAX_ROWS);
    const problems = new Set(failed.flatMap(({ problem }) => (problem && problem !== next ? [problem] : [])));
    const lines = [
        ...(answers.length > MAX_ROWS ? [`The report lists ${(0,model_text/* count */.U9)(answers.length - MAX_ROWS, "more answer")}.`] : []),
        ...(hidden.length > 0 ? [`${dryRun ? "Would hide" : "Hid"} ${(0,model_text/* count */.U9)(hidden.length, "trigger comment")}.`] : []),
        ...(report.refreshed ? ["Asked the gate to refresh its status."] : []),
        verdict === "error" ? next : [{ text: `Verdict: ${verdict}.`, tone: headline/* VERDICT_TONES */.g9[verdict] }, ` ${next}`],
        ...problems,
    ];
    return [
        { type: "title", tone: failed.length > 0 ? "bad" : dryRun ? "neutral" : "good", text: respondTitle(report) },
        ...(0,view/* table */.tp)(["To", "Outcome", "Result", dryRun ? "Would write" : "Wrote"], shown.map(answerCells)),
        ...lines.map((line) => ({ type: "text", line })),
        ...(0,briefing_blocks/* tallyBlocks */.F)(report.tally),
        ...(0,report_view/* closingBlocks */.s6)(report),
    ];
}
function respondTitle({ answers, dryRun }) {
    const good = answers.filter(({ result }) => result !== "failed").length;
    const some = `${good < answers.length ? `${good} of ` : ""}${(0,model_text/* count */.U9)(answers.length, "answer")}`;
    return dryRun ? `Dry run: ${some} can be recorded` : `Recorded ${some}`;
}
function answerCells({ id, url, outcome, result, writes }) {
    const shown = { text: result.replace("-", " "), tone: TONES[result] };
    return [{ text: id, style: "code", href: url }, outcome, shown, writes.join(", ") || "nothing"];
}

;// CONCATENATED MODULE: ./build/features/respond/respond.js





















const NOTHING = { ...model_report/* NO_SUBJECT */.Zg, dryRun: false, refreshed: false, tally: null };
/** A comment that outlived the status beside it would contradict it. */
function commentModeOf(inputs) {
    if (inputs.comment)
        return "keep";
    return inputs.statusContext ? "existing" : undefined;
}
const respond_command = (0,command/* defineCommand */.N)({
    name: "respond",
    summary: "Record answers to findings: reply, react and resolve",
    examples: [
        ["respond 7 --id b-3fa2c9d1 --outcome rebutted --reason 'Guarded above.' --prefix none", "one answer, as yourself"],
        ["respond 7 --answers answers.json", "a list, which is safe to run again"],
        ["respond 7 --answers answers.json --dry-run", "check the list and show what it would write"],
        ["respond 7 --answers - < answers.json", "from standard input"],
        ["respond 7 --answers '[]'", "answer nothing: hide acknowledged triggers, and show the tally"],
    ],
    exitCodes: "0 every answer is recorded, 1 one is not or the status could not be posted, 64 an invalid list or usage",
    permissions: [
        ["pull-requests: write", "replies, reactions, comments and the description"],
        ["contents: write", "resolving threads"],
        ...common_inputs/* READ_PERMISSIONS */.Cb.slice(2),
        ["statuses: write", "`status-context`"],
    ],
    inputs: {
        ...common_inputs/* target */.aC,
        ...answerInputs,
        hideTriggers: (0,input/* input */.hF)(input_kinds/* flag */.Jt, "true", "Hide CodeRabbit's acknowledgements and the triggers that they followed."),
        dryRun: (0,input/* input */.hF)(input_kinds/* flag */.Jt, "false", "Check the answers and report what they would write, without writing."),
        statusContext: { ...common_inputs/* statusContext */.s, description: "Afterwards, post the verdict as a commit status of this name." },
        comment: {
            ...common_inputs/* comment */.Im,
            description: "Afterwards, keep the gate's comment. With `status-context`, one that exists is updated anyway.",
        },
        failOn: { ...common_inputs/* failOn */.Ko, description: "The verdicts for which that status blocks, or `none`." },
        policy: common_inputs/* policy */.JN,
        ...rule_inputs/* rules */.aO,
        checkRunId: common_inputs/* checkRunId */.np,
        expectLogin: common_inputs/* expectLogin */.vp,
    },
    tool: {
        advice: "Push a fix before you answer fixed. Only fixed, rebutted and deferred close a finding. A repeated call repeats nothing.",
        inputs: ["pullRequest", "repository", "answers", "dryRun"],
    },
    outputs: {
        ...step_ending/* VERDICT_OUTPUTS */.v,
        verdict: `After the answers: ${step_ending/* VERDICT_OUTPUTS */.v.verdict}`,
        "recorded-count": "How many answers are on the pull request, from this run or an earlier one.",
        "failed-count": "How many are not.",
    },
    schemas: { answers: Answers, "respond-report": RespondReport },
    errorReport: (header) => ({ ...header, ...NOTHING, answers: [], hidden: [], notices: [] }),
    async run(inputs, host, raw) {
        const { dryRun } = inputs;
        const typed = await inTypedTerms(inputs, givenAnswers(inputs, host));
        const repository = await (0,find_pull_request/* findRepository */.W1)(inputs, host);
        const github = await host.connect(inputs.token);
        const ref = await (0,find_pull_request/* needPullRequest */.bG)(github, repository, inputs, host);
        const statusContext = dryRun ? undefined : inputs.statusContext;
        const evaluator = new gate_evaluator/* Evaluator */.o(await (0,policy_layers/* layersOf */.w)(raw, host, { statusContext, reacts: inputs.comment }));
        const prepared = await inTypedTerms(inputs, prepare(github, ref, host.redact(typed), { ...inputs, evaluator }));
        const recording = dryRun ? rehearse(prepared) : await record(github, prepared, host);
        const spent = inputs.hideTriggers ? (0,conversation/* spentTriggers */.Uy)(prepared.snapshot, evaluator.readings) : [];
        const hidden = dryRun ? spent : await hide(github, spent, recording);
        // Nothing that a workflow's token does starts another workflow, so the status is refreshed here.
        const commentMode = dryRun ? undefined : commentModeOf(inputs);
        const gate = {
            ...run_gate/* ONE_READ */.s,
            host,
            evaluator,
            commentMode,
            failOn: inputs.failOn,
            eventHead: prepared.snapshot.head,
        };
        const result = await (0,run_gate/* runGate */.R)(github, ref, gate);
        const { report: after, statusFailure } = result;
        const refreshed = !dryRun && (await refreshGate(github, result, { evaluator, account: prepared.account, recording }));
        for (const warning of host.kind === "action" ? recording.warnings : [])
            host.warn(warning);
        // A read that was cancelled posts no status.
        const isStale = statusContext && after.reason === "cancelled";
        const [failure = isStale ? new errors/* GateError */.ue("cancelled", after.next) : statusFailure] = recording.failures.values();
        const { schemaVersion, verdict, reason, next } = failure ? (0,model_report/* errorHeader */.GI)(failure) : after;
        const answers = resultsOf(prepared, recording, dryRun);
        const unposted = statusFailure && statusFailure !== failure ? [statusFailure.message] : [];
        const report = {
            schemaVersion,
            verdict,
            reason,
            next,
            repository,
            pullRequest: ref.number,
            head: after.head,
            dryRun,
            answers,
            hidden: hidden.map((comment) => comment.url),
            refreshed,
            tally: after.tally,
            notices: [...prepared.notices, ...recording.warnings, ...unposted],
            cost: github.meter.cost,
        };
        const recorded = answers.filter(({ result }) => result.endsWith("recorded"));
        return {
            report,
            view: respondView(report),
            outputs: { verdict, reason, next, "recorded-count": recorded.length, "failed-count": recording.failures.size },
            exitCode: failure ? model_verdict/* EXIT_CODES */.ai.error : 0,
            failure: failure?.message,
        };
    },
});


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


/***/ })

};
;