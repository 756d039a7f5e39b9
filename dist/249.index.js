"use strict";
exports.id = 249;
exports.ids = [249];
exports.modules = {

/***/ 6129:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ layersOf)
/* harmony export */ });
/* harmony import */ var _policy_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5523);

async function layersOf(raw, host, { preset = {}, ...run }) {
    return { preset, typed: (0,_policy_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .typedRules */ .SN)(raw), run: { ...run, caller: host.caller } };
}


/***/ }),

/***/ 7216:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ selectFirstPages),
/* harmony export */   RZ: () => (/* binding */ readingPurpose),
/* harmony export */   bC: () => (/* binding */ FirstPages),
/* harmony export */   il: () => (/* binding */ completeSnapshot)
/* harmony export */ });
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1010);
/* harmony import */ var _nodes_history_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8404);
/* harmony import */ var _nodes_pull_request_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7126);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3404);
/* harmony import */ var _read_commit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3108);







function readingPurpose(repository, number) {
    return { to: `read pull request ${number} of ${repository}`, needs: "pull-requests: read" };
}
/** All that one request can hold of a pull request. */
function selectFirstPages(number, scope, newestFields, threads) {
    const selecting = { newestFields, reactions: scope.reactions, number };
    return `${(0,_nodes_pull_request_node_js__WEBPACK_IMPORTED_MODULE_4__/* .selectPullRequest */ .p)(selecting, threads)} ${(0,_read_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .selectTip */ .Kd)(scope, selecting)}`;
}
const FirstPages = _nodes_pull_request_node_js__WEBPACK_IMPORTED_MODULE_4__/* .PullRequestNode */ .X.extend({ tip: _read_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .Tip */ .Y6 });
/** Pages every list to its end, and puts the whole into the model's terms. */
async function completeSnapshot(github, scope, { repository: { nameWithOwner: repository, defaultBranchRef }, node, tolerated, sharesHeadWith }, readAt) {
    const { number, headRefOid: head } = node;
    const reading = {
        github,
        repository,
        number,
        reactions: scope.reactions,
        purpose: readingPurpose(repository, number),
        expected: { head, reviews: node.reviews.totalCount },
    };
    const parents = [_paging_js__WEBPACK_IMPORTED_MODULE_5__/* .REPOSITORY */ .Bw, `pullRequest(number: ${number})`];
    const { checks, checksProblem, status } = await (0,_read_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .completeHead */ .Wg)(reading, scope, node, tolerated);
    return {
        subject: "pull-request",
        repository,
        readAt,
        nodeId: node.id,
        number,
        url: node.url,
        title: node.title,
        description: node.body,
        author: node.author,
        createdAt: node.createdAt,
        state: node.state,
        draft: node.isDraft,
        fork: node.isCrossRepository,
        head,
        headBranch: node.headRefName,
        base: node.baseRefOid,
        baseBranch: node.baseRefName,
        rulesBranch: node.stack?.baseRefName ?? node.baseRefName,
        awaitsMerge: true,
        defaultBranch: defaultBranchRef?.name ?? null,
        conflicted: node.mergeable === "conflicting",
        mergeState: node.mergeStateStatus,
        sharesHeadWith,
        threads: await completeThreads(reading, await (0,_paging_js__WEBPACK_IMPORTED_MODULE_5__/* .completeList */ .Sn)(reading, parents, _nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .THREADS */ ._L, node.reviewThreads)),
        // GitHub lists reviews in the order that they were begun, not submitted.
        reviews: (0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .oldestFirst */ .sZ)(await (0,_paging_js__WEBPACK_IMPORTED_MODULE_5__/* .completeList */ .Sn)(reading, parents, _nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWS */ .Cr, node.reviews)),
        comments: await (0,_paging_js__WEBPACK_IMPORTED_MODULE_5__/* .completeList */ .Sn)(reading, parents, _nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMENTS */ .r_, node.comments),
        commits: await (0,_paging_js__WEBPACK_IMPORTED_MODULE_5__/* .completeList */ .Sn)(reading, parents, _nodes_history_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMITS */ .HX, node.commits),
        requested: await (0,_paging_js__WEBPACK_IMPORTED_MODULE_5__/* .completeList */ .Sn)(reading, parents, _nodes_history_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEW_REQUESTS */ .cB, node.reviewRequests),
        refusedRequests: [],
        events: await (0,_paging_js__WEBPACK_IMPORTED_MODULE_5__/* .completeList */ .Sn)(reading, parents, _nodes_history_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .EVENTS */ .qY, node.timelineItems),
        checks,
        checksProblem,
        status,
        facts: (0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .noFacts */ .f5)(),
    };
}
async function completeThreads(reading, nodes) {
    const threads = [];
    for (const node of nodes) {
        const parents = [`node(id: ${JSON.stringify(node.id)})`, "... on PullRequestReviewThread"];
        const [opening, ...replies] = await (0,_paging_js__WEBPACK_IMPORTED_MODULE_5__/* .completeList */ .Sn)(reading, parents, _nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .THREAD_COMMENTS */ .Ww, node.comments);
        if (!opening)
            continue;
        const { id: nodeId, isResolved: resolved, isOutdated: outdated, path } = node;
        threads.push({ nodeId, resolved, outdated, path, line: node.line ?? node.originalLine, opening, replies });
    }
    return threads;
}


/***/ }),

/***/ 651:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ Actor),
/* harmony export */   Hk: () => (/* binding */ REQUESTED_REVIEWER),
/* harmony export */   UM: () => (/* binding */ Author),
/* harmony export */   W1: () => (/* binding */ ACTOR),
/* harmony export */   e_: () => (/* binding */ RequestedReviewer)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2716);
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);


const ACTOR = "{ __typename login ... on Bot { databaseId } ... on User { databaseId } }";
const REQUESTED_REVIEWER = "{ __typename ... on Bot { login databaseId } ... on User { login databaseId } }";
const Actor = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), databaseId: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullish() })
    .transform(({ __typename, login, databaseId }) => {
    const named = (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .accountNamed */ .xM)(login);
    return { ...named, kind: __typename === "Bot" ? "bot" : named.kind, id: databaseId ?? null };
});
const Author = Actor.nullable().transform((account) => account ?? _model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .GHOST */ .SE);
/** Null for a team, which no rule is about. */
const RequestedReviewer = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([Actor, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().refine((type) => type !== "Bot" && type !== "User") })])
    .nullable()
    .transform((reviewer) => (reviewer && "login" in reviewer ? reviewer : null));


/***/ }),

/***/ 1436:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ CONTEXTS),
/* harmony export */   K: () => (/* binding */ SUITES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2716);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _account_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(651);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5958);




const CheckRunNode = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    __typename: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("CheckRun"),
    databaseId: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    status: _list_js__WEBPACK_IMPORTED_MODULE_2__/* .Word */ .vZ,
    conclusion: _list_js__WEBPACK_IMPORTED_MODULE_2__/* .Word */ .vZ.nullable(),
    startedAt: _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX.nullable(),
    completedAt: _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX.nullable(),
    title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    summary: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    detailsUrl: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    isRequired: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
    checkSuite: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        app: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ databaseId: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(), slug: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullable(),
        workflowRun: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ databaseId: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).nullable(),
    }),
})
    .transform(({ checkSuite: { app, workflowRun }, ...check }) => ({
    id: check.databaseId,
    name: check.name,
    runId: workflowRun?.databaseId ?? null,
    app: app && { id: app.databaseId, slug: app.slug },
    status: check.status,
    conclusion: check.conclusion,
    startedAt: check.startedAt,
    completedAt: check.completedAt,
    title: check.title,
    summary: workflowRun ? null : check.summary,
    required: check.isRequired,
    url: check.detailsUrl,
}));
const StatusNode = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    __typename: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("StatusContext"),
    context: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    state: _list_js__WEBPACK_IMPORTED_MODULE_2__/* .Word */ .vZ,
    description: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    creator: _account_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .Author */ .UM,
    createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX,
    targetUrl: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    isRequired: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
})
    .transform(({ context, state, creator, createdAt, ...status }) => ({
    context,
    state,
    description: status.description ?? "",
    creator,
    createdAt,
    required: status.isRequired,
    url: status.targetUrl,
}));
/** The check runs and commit statuses of a commit's rollup. */
const CONTEXTS = {
    field: "contexts",
    totals: "checkRunCountsByState { state count } statusContextCountsByState { state count }",
    fields({ number }) {
        const required = number ? `isRequired(pullRequestNumber: ${number})` : "";
        return `__typename
      ... on CheckRun { databaseId name status conclusion startedAt completedAt title summary detailsUrl ${required}
        checkSuite { app { databaseId slug } workflowRun { databaseId } } }
      ... on StatusContext { context state description createdAt targetUrl creator ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} ${required} }`;
    },
    node: zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt("__typename", [CheckRunNode, StatusNode]),
};
/** A run with no jobs shows only here. Other apps' suites become null: an empty one may never complete. */
const SUITES = {
    field: "checkSuites",
    fields: ({ newestFields }) => `status conclusion updatedAt
    workflowRun { databaseId event url createdAt ${newestFields ? "runAttempt" : ""}
      workflow { databaseId name resourcePath } }`,
    node: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        status: _list_js__WEBPACK_IMPORTED_MODULE_2__/* .Word */ .vZ,
        conclusion: _list_js__WEBPACK_IMPORTED_MODULE_2__/* .Word */ .vZ.nullable(),
        updatedAt: _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX,
        workflowRun: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            databaseId: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
            event: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
            url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
            createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .Time */ .gX,
            runAttempt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
            workflow: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ databaseId: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), resourcePath: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
        })
            .nullable(),
    })
        .transform(({ workflowRun: run, ...progress }) => run && {
        id: run.databaseId,
        workflowId: run.workflow.databaseId,
        workflow: run.workflow.name,
        workflowPath: run.workflow.resourcePath,
        event: run.event,
        attempt: run.runAttempt ?? null,
        createdAt: run.createdAt,
        url: run.url,
        ...progress,
    }),
};


/***/ }),

/***/ 1010:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cr: () => (/* binding */ REVIEWS),
/* harmony export */   Ww: () => (/* binding */ THREAD_COMMENTS),
/* harmony export */   _L: () => (/* binding */ THREADS),
/* harmony export */   r_: () => (/* binding */ COMMENTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2716);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6271);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(865);
/* harmony import */ var _account_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(651);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5958);






function postFields({ reactions }) {
    const mine = reactions ? "reactionGroups { content viewerHasReacted }" : "";
    return `id fullDatabaseId url body createdAt lastEditedAt isMinimized viewerDidAuthor
    author ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTOR */ .W1} editor ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTOR */ .W1} ${mine}`;
}
const Post = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^\d+$/), zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().transform(String)]),
    url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX,
    lastEditedAt: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX.nullable(),
    isMinimized: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    author: _account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .Author */ .UM,
    editor: _account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .Actor */ .Ag.nullable(),
    reactionGroups: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ content: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), viewerHasReacted: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY() })).nullish(),
});
function toComment(post) {
    return {
        nodeId: post.id,
        id: post.fullDatabaseId,
        url: post.url,
        author: post.author,
        body: post.body,
        createdAt: post.createdAt,
        editedAt: post.lastEditedAt,
        editor: post.editor,
        minimized: post.isMinimized,
        mine: post.viewerDidAuthor,
        myReactions: (post.reactionGroups ?? []).filter((group) => group.viewerHasReacted).map((group) => group.content),
    };
}
const COMMENTS = { field: "comments", fields: postFields, node: Post.transform(toComment) };
// The token's own account also sees what it has drafted and not submitted. Those nodes become null.
const REVIEWS = {
    field: "reviews",
    fields: (selecting) => `${postFields(selecting)} state submittedAt authorCanPushToRepository commit { oid }`,
    node: Post.extend({
        state: _list_js__WEBPACK_IMPORTED_MODULE_4__/* .Word */ .vZ,
        submittedAt: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX.nullable(),
        authorCanPushToRepository: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
        commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ oid: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .Oid */ .bm }).nullable(),
    }).transform((review) => {
        if (review.state === "pending")
            return null;
        return {
            ...toComment(review),
            createdAt: review.submittedAt ?? review.createdAt,
            state: review.state,
            commit: review.commit?.oid ?? null,
            authorCanWrite: review.authorCanPushToRepository,
        };
    }),
};
const THREAD_COMMENTS = {
    field: "comments",
    fields: (selecting) => `${postFields(selecting)} state pullRequestReview { id } ${selecting.newestFields ? "copilotCodeReviewSeverity" : ""}`,
    node: Post.extend({
        state: _list_js__WEBPACK_IMPORTED_MODULE_4__/* .Word */ .vZ,
        pullRequestReview: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).nullable(),
        copilotCodeReviewSeverity: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
    }).transform((comment) => {
        if (comment.state === "pending")
            return null;
        return {
            ...toComment(comment),
            reviewNodeId: comment.pullRequestReview?.id ?? null,
            severity: (0,_model_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .severityNamed */ .xT)(comment.copilotCodeReviewSeverity),
        };
    }),
};
const THREADS = {
    field: "reviewThreads",
    fields: (selecting) => `id isResolved isOutdated path line originalLine ${(0,_list_js__WEBPACK_IMPORTED_MODULE_4__/* .selectPage */ .s0)(THREAD_COMMENTS, selecting)}`,
    node: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        isResolved: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
        isOutdated: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
        path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        line: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable(),
        originalLine: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable(),
        comments: (0,_list_js__WEBPACK_IMPORTED_MODULE_4__/* .pageOf */ .ZZ)(THREAD_COMMENTS),
    }),
};


/***/ }),

/***/ 8404:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ COMMITS),
/* harmony export */   cB: () => (/* binding */ REVIEW_REQUESTS),
/* harmony export */   qY: () => (/* binding */ EVENTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2716);
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(865);
/* harmony import */ var _account_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(651);





/** Here a bot appears as a user whose login ends in `[bot]`, and GitHub itself as a name with no user. */
const GitActor = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(), user: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).nullable() })
    .nullable()
    .transform((actor) => {
    if (actor?.user)
        return (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .accountNamed */ .xM)(actor.user.login);
    return /^GitHub( Enterprise)?$/.test(actor?.name ?? "") ? _model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .WEB_FLOW */ .IW : null;
});
const COMMITS = {
    field: "commits",
    fields: () => "commit { oid committedDate author { user { login } } committer { name user { login } } }",
    node: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ oid: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .Oid */ .bm, committedDate: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX, author: GitActor, committer: GitActor }) })
        .transform(({ commit: { committedDate, ...commit } }) => ({ ...commit, committedAt: committedDate })),
};
const REVIEW_REQUESTS = {
    field: "reviewRequests",
    fields: () => `requestedReviewer ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .REQUESTED_REVIEWER */ .Hk}`,
    node: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ requestedReviewer: _account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .RequestedReviewer */ .e_ }).transform((request) => request.requestedReviewer),
};
const EventNode = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("__typename", [
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        __typename: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["ReviewRequestedEvent", "ReviewRequestRemovedEvent"]),
        createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX,
        requestedReviewer: _account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .RequestedReviewer */ .e_,
    }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("BaseRefChangedEvent"), createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        __typename: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("HeadRefForcePushedEvent"),
        createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX,
        beforeCommit: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ oid: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .Oid */ .bm }).nullable(),
    }),
]);
function toEvent(event) {
    const at = event.createdAt;
    switch (event.__typename) {
        case "ReviewRequestedEvent":
            return event.requestedReviewer && { type: "review-requested", at, reviewer: event.requestedReviewer };
        case "ReviewRequestRemovedEvent":
            return event.requestedReviewer && { type: "request-removed", at, reviewer: event.requestedReviewer };
        case "BaseRefChangedEvent":
            return { type: "base-changed", at };
        case "HeadRefForcePushedEvent":
            return { type: "force-pushed", at, before: event.beforeCommit?.oid ?? null };
    }
}
/** GitHub's own retargeting, after a parent merges, is another type of event, and is not asked for. */
const EVENTS = {
    field: "timelineItems",
    filter: "itemTypes: [REVIEW_REQUESTED_EVENT, REVIEW_REQUEST_REMOVED_EVENT, BASE_REF_CHANGED_EVENT, HEAD_REF_FORCE_PUSHED_EVENT]",
    fields: () => `__typename
    ... on ReviewRequestedEvent { createdAt requestedReviewer ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .REQUESTED_REVIEWER */ .Hk} }
    ... on ReviewRequestRemovedEvent { createdAt requestedReviewer ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .REQUESTED_REVIEWER */ .Hk} }
    ... on BaseRefChangedEvent { createdAt }
    ... on HeadRefForcePushedEvent { createdAt beforeCommit { oid } }`,
    node: EventNode.transform(toEvent),
};


/***/ }),

/***/ 7126:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ PullRequestNode),
/* harmony export */   p: () => (/* binding */ selectPullRequest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2716);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _account_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(651);
/* harmony import */ var _conversation_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1010);
/* harmony import */ var _history_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8404);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5958);







/** The first page of every list but the checks. Each thread that is asked for costs a hundredth of a point. */
function selectPullRequest(selecting, threads = _list_js__WEBPACK_IMPORTED_MODULE_5__/* .PAGE_SIZE */ .md) {
    const lists = [_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEWS */ .Cr, _conversation_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENTS */ .r_, _history_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMITS */ .HX, _history_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEW_REQUESTS */ .cB, _history_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .EVENTS */ .qY].map((list) => (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .selectPage */ .s0)(list, selecting));
    return `id number url title body createdAt updatedAt state isDraft isCrossRepository author ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTOR */ .W1}
    headRefOid headRefName baseRefOid baseRefName mergeable mergeStateStatus
    ${selecting.newestFields ? "stack { baseRefName }" : ""}
    ${lists.join("\n")}
    ${(0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .selectPage */ .s0)(_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .THREADS */ ._L, selecting, `first: ${threads}`)}`;
}
const PullRequestNode = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    number: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    url: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .Time */ .gX,
    updatedAt: _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .Time */ .gX,
    state: _list_js__WEBPACK_IMPORTED_MODULE_5__/* .Word */ .vZ.pipe(zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(["open", "closed", "merged"])),
    isDraft: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    author: _account_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .Author */ .UM,
    headRefOid: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .Oid */ .bm,
    headRefName: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    baseRefOid: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .Oid */ .bm,
    baseRefName: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    mergeable: _list_js__WEBPACK_IMPORTED_MODULE_5__/* .Word */ .vZ,
    mergeStateStatus: _list_js__WEBPACK_IMPORTED_MODULE_5__/* .Word */ .vZ,
    stack: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ baseRefName: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() }).nullish(),
    reviews: (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .pageOf */ .ZZ)(_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEWS */ .Cr),
    comments: (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .pageOf */ .ZZ)(_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENTS */ .r_),
    commits: (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .pageOf */ .ZZ)(_history_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMITS */ .HX),
    reviewRequests: (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .pageOf */ .ZZ)(_history_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEW_REQUESTS */ .cB),
    timelineItems: (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .pageOf */ .ZZ)(_history_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .EVENTS */ .qY),
    reviewThreads: (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .pageOf */ .ZZ)(_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .THREADS */ ._L),
});


/***/ }),

/***/ 3670:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ reuse)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);

/** An edit or a resolved thread on a later page does not show on the first, so reuse has to end. */
const REUSE_FOR = 5 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
/**
 * Keeps a quiet poll at one request however large the subject. The first page holds the totals of every list, so
 * while it is unchanged, nothing was added to the later ones.
 */
async function reuse(github, fingerprint, previous, complete) {
    const now = github.meter.now();
    const readAt = new Date(now).toISOString();
    if (previous?.fingerprint === fingerprint && previous.pagedAt !== null && now - previous.pagedAt < REUSE_FOR) {
        return { ...previous, snapshot: { ...previous.snapshot, readAt }, isFresh: false };
    }
    const requests = github.meter.cost.requests;
    const snapshot = await complete(readAt);
    return { snapshot, isFresh: true, fingerprint, pagedAt: github.meter.cost.requests > requests ? now : null };
}


/***/ }),

/***/ 3108:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kd: () => (/* binding */ selectTip),
/* harmony export */   Nh: () => (/* binding */ Tolerated),
/* harmony export */   VR: () => (/* binding */ isTolerable),
/* harmony export */   Wg: () => (/* binding */ completeHead),
/* harmony export */   Y6: () => (/* binding */ Tip),
/* harmony export */   kN: () => (/* binding */ readCommit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2716);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2011);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1612);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(271);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2541);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7651);
/* harmony import */ var _nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1436);
/* harmony import */ var _nodes_list_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5958);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3404);
/* harmony import */ var _quiet_poll_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3670);










function selectCommit(scope, selecting) {
    const checks = `statusCheckRollup { ${(0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_6__/* .selectPage */ .s0)(_nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .CONTEXTS */ .J, selecting)} } ${(0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_6__/* .selectPage */ .s0)(_nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .SUITES */ .K, selecting)}`;
    const status = `status { context(name: ${JSON.stringify(scope.statusContext)}) { state description } }`;
    return `oid ${scope.checks === "none" ? "" : checks} ${scope.statusContext ? status : ""}`;
}
/** A status that cannot be read is posted anyway, and that names the missing permission. */
function isTolerable({ path }, scope) {
    return path?.includes("status") === true || (scope.checks === "optional" && isAboutChecks({ path }));
}
function isAboutChecks({ path }) {
    return path?.some((field) => field === "statusCheckRollup" || field === "checkSuites") === true;
}
/** The checks stay unparsed until it is known that no error left holes in them. */
const CommitNode = zod__WEBPACK_IMPORTED_MODULE_9__/* .looseObject */ ._H3({
    oid: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .Oid */ .bm,
    status: zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ state: _nodes_list_js__WEBPACK_IMPORTED_MODULE_6__/* .Word */ .vZ, description: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().nullable() }).nullable() }).nullish(),
});
/** The last commit that a pull request lists. */
function selectTip(scope, selecting) {
    return `tip: commits(last: 1) { nodes { commit { ${selectCommit(scope, selecting)} } } }`;
}
const Tip = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ commit: CommitNode })) });
/** The last commit listed is not the head after some rebases, nor past GitHub's cap of 250 commits. */
async function completeHead(reading, scope, { tip, headRefOid: sha }, problems) {
    const { github, repository, number } = reading;
    const listed = tip.nodes[0]?.commit;
    if (listed?.oid === sha)
        return completeCommit(reading, scope, listed, problems);
    return (await readCommit(github, { repository, sha, number }, scope)).snapshot;
}
const CheckPages = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    statusCheckRollup: zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ contexts: (0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_6__/* .pageOf */ .ZZ)(_nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .CONTEXTS */ .J) }).nullable(),
    checkSuites: (0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_6__/* .pageOf */ .ZZ)(_nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .SUITES */ .K),
});
async function completeCommit(reading, scope, node, problems) {
    const own = node.status?.context;
    const status = own ? { state: own.state, description: own.description ?? "" } : null;
    if (scope.checks === "none")
        return { checks: null, checksProblem: null, status };
    const purpose = { to: "read the checks", needs: "checks: read and statuses: read and actions: read" };
    const holes = problems.filter(isAboutChecks);
    const checks = holes.length > 0
        ? (0,_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .graphqlFailure */ .gR)(purpose, holes, {}, reading.github.meter.now())
        : await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(completeChecks({ ...reading, purpose }, node));
    if (!(checks instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue))
        return { checks, checksProblem: null, status };
    const endsTheRead = checks.reason === "changed-while-reading" || checks.reason === "cancelled";
    if (scope.checks === "needed" || endsTheRead)
        throw checks;
    return { checks: null, checksProblem: checks.message, status };
}
async function completeChecks(reading, node) {
    const { statusCheckRollup: rollup, checkSuites } = (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .qg)({ purpose: reading.purpose, schema: CheckPages }, node);
    const commit = [_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .REPOSITORY */ .Bw, `object(oid: "${node.oid}")`, "... on Commit"];
    const contexts = rollup
        ? await (0,_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .completeList */ .Sn)(reading, [...commit, "statusCheckRollup"], _nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .CONTEXTS */ .J, rollup.contexts)
        : [];
    return {
        runs: await (0,_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .completeList */ .Sn)(reading, commit, _nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .SUITES */ .K, checkSuites),
        checkRuns: contexts.filter((context) => "name" in context),
        statuses: contexts.filter((context) => "context" in context),
    };
}
/** The errors that a query tolerated, which the connection hands over beside its data. */
const Tolerated = zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .GraphqlProblem */ .d0);
const CommitAnswer = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    tolerated: Tolerated,
    repository: _paging_js__WEBPACK_IMPORTED_MODULE_7__/* .RepositoryNode */ .XP.extend({ object: CommitNode.nullable() }),
});
/** A snapshot of one commit's checks. */
async function readCommit(github, ref, scope, previous) {
    const purpose = { to: `read commit ${ref.sha} of ${ref.repository}`, needs: "contents: read" };
    const { repository, tolerated } = await github.query({
        purpose,
        document: (newestFields) => {
            const commit = `... on Commit { ${selectCommit(scope, { newestFields, number: ref.number })} }`;
            const fields = `${_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .REPOSITORY_FIELDS */ .H4} object(expression: $sha) { ${commit} }`;
            return (0,_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .repositoryQuery */ .B9)("Commit", `${_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .REPOSITORY */ .Bw} { ${fields} }`, "$sha: String!");
        },
        variables: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerAndRepo */ .H5)(ref.repository), sha: ref.sha },
        schema: CommitAnswer,
        tolerate: (problem) => isTolerable(problem, scope),
    });
    const node = repository.object;
    if (!node)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue("not-found", `Cannot ${purpose.to}: there is no such commit, so push it first.`);
    return (0,_quiet_poll_js__WEBPACK_IMPORTED_MODULE_8__/* .reuse */ .T)(github, (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)([repository, tolerated]), previous, async (readAt) => ({
        subject: "commit",
        repository: repository.nameWithOwner,
        readAt,
        head: node.oid,
        rulesBranch: ref.branch ?? repository.defaultBranchRef?.name ?? "",
        awaitsMerge: ref.branch !== undefined,
        ...(await completeCommit({ github, repository: ref.repository, number: ref.number, purpose }, scope, node, tolerated)),
        facts: (0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .noFacts */ .f5)(),
    }));
}


/***/ }),

/***/ 7231:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ fenceFor),
/* harmony export */   U: () => (/* binding */ fenceAfter)
/* harmony export */ });
/** More backticks than the code holds in a row, and at least `least`. */
function fenceFor(code, least) {
    const runs = code.match(/`+/g) ?? [];
    return "`".repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}
/** The fence of the code block that is open after a line, given the one open before it. Empty when none is. */
function fenceAfter(line, open) {
    const [, fence, rest = ""] = /^ {0,3}(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    if (!fence)
        return open;
    if (open !== "")
        return fence.startsWith(open) && rest.trim() === "" ? "" : open;
    return fence.startsWith("`") && rest.includes("`") ? "" : fence;
}


/***/ }),

/***/ 6974:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   en: () => (/* binding */ writeMarker),
/* harmony export */   t7: () => (/* binding */ readMarker),
/* harmony export */   tr: () => (/* binding */ MAX_BODY_LENGTH),
/* harmony export */   xY: () => (/* binding */ hasMarker)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(271);

/** GitHub refuses a longer comment or description. */
const MAX_BODY_LENGTH = 65_536;
/** An HTML comment on one line, to stand last in a comment. Nothing in the data can end it or mention anyone. */
function writeMarker({ kind, version }, data) {
    return `<!-- review-gate:${kind}:v${version} ${JSON.stringify(data).replace(/[<>@\u2028\u2029]|-(?=-)/g, _text_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEscape */ .e0)} -->`;
}
/**
 * The marker on a comment's last line, and the text above it. One that is quoted, indented or in a code block is not
 * there. Whether the comment's author is to be believed is for the caller to say.
 */
function readMarker(format, body) {
    const text = body.replace(/\r\n?/g, "\n").trimEnd();
    const start = text.lastIndexOf("\n") + 1;
    const opening = `<!-- review-gate:${format.kind}:v${format.version} `;
    const closing = " -->";
    if (!text.startsWith(opening, start) || !text.endsWith(closing))
        return undefined;
    try {
        const data = format.schema.parse(JSON.parse(text.slice(start + opening.length, -closing.length)));
        return { data, visible: text.slice(0, start).trim() };
    }
    catch {
        return undefined;
    }
}
/** Whether a comment ends as review-gate's own do, whatever the kind or version. It proves nothing about the author. */
function hasMarker(body) {
    const text = body.trimEnd();
    return text.startsWith("<!-- review-gate:", text.lastIndexOf("\n") + 1);
}


/***/ }),

/***/ 4474:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   Og: () => (/* binding */ Disposition),
/* harmony export */   UR: () => (/* binding */ closes),
/* harmony export */   X: () => (/* binding */ WITHDRAWN),
/* harmony export */   _n: () => (/* binding */ pullRequestOf),
/* harmony export */   qG: () => (/* binding */ VERDICT_FOOTER),
/* harmony export */   tx: () => (/* binding */ CLAIM),
/* harmony export */   vE: () => (/* binding */ ANY_TOKEN),
/* harmony export */   v_: () => (/* binding */ ReviewStatus),
/* harmony export */   xL: () => (/* binding */ CycleTrigger),
/* harmony export */   xT: () => (/* binding */ QueueItem),
/* harmony export */   y3: () => (/* binding */ VERDICT)
/* harmony export */ });
/* unused harmony exports ClaimRecord, Exclusions, Fingerprint, VerdictRecord */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _seal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4169);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1612);



// These are stored in comments, and sealed in the order of their fields. Any change needs a new version.
const ReviewStatus = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["merge-ready", "needs-work", "blocked"]);
const Disposition = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["addressed", "partial", "unaddressed", "regressed", "superseded"]);
function closes(disposition) {
    return disposition === "addressed" || disposition === "superseded";
}
/** What made a cycle due. A cycle is one claim that ended in a verdict; those of `gate` hold no review. */
const CycleTrigger = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["first", "push", "acknowledgement", "gate"]);
const Cycle = { claimId: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), worker: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), head: _snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .Oid */ .bm, cycle: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1), trigger: CycleTrigger };
const ClaimRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    event: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["claim", "renew", "release"]),
    ...Cycle,
    /** In milliseconds. */
    staleAfter: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    /** The id of the last comment of the claim that this one abandons. If that claim was renewed since, this one loses. */
    abandons: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
});
const QueueItem = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    category: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
});
/** The checks that a fingerprint leaves out. It is stored, so that every worker leaves out the same ones. */
const Exclusions = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ignoreChecks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    statusContext: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    /** The worker's job, with the rest of its matrix. */
    job: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ workflow: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable(),
});
/** Digests of the checks and the open threads, as a verdict saw them. Null: the checks could not be read. */
const Fingerprint = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(), threads: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), exclusions: Exclusions });
const VerdictRecord = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ...Cycle,
    key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: ReviewStatus,
    /** Every blocker that is open after this review, earlier ones too. */
    blocking: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(QueueItem),
    nonBlocking: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(QueueItem),
    prior: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), disposition: Disposition })),
    gate: Fingerprint,
});
const CLAIM = (0,_seal_js__WEBPACK_IMPORTED_MODULE_0__/* .sealedFormat */ .IC)("claim", 1, ClaimRecord);
const VERDICT = (0,_seal_js__WEBPACK_IMPORTED_MODULE_0__/* .sealedFormat */ .IC)("verdict", 1, VerdictRecord);
/** Opens the last visible line of a verdict, by which one is still known after an edit has removed its marker. */
const VERDICT_FOOTER = "<sub>review-gate queue, cycle ";
/** Replaces a verdict that came second. */
const WITHDRAWN = "Withdrawn: another worker's verdict came first.";
const TOKEN_PREFIX = "addressed-batch-";
const ANY_TOKEN = new RegExp(`\\b${TOKEN_PREFIX}[0-9a-f]+\\b`, "gi");
/** What the author comments to say that everything in this review is addressed. */
function tokenOf({ key }) {
    return TOKEN_PREFIX + key.slice(0, 8);
}
/** A claim's id opens with its pull request's number, so that the id alone finds it. */
function pullRequestOf(claimId) {
    return Number(/^pr([1-9]\d{0,8})-/.exec(claimId)?.[1]) || undefined;
}


/***/ }),

/***/ 4169:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ markerLine),
/* harmony export */   Du: () => (/* binding */ unseal),
/* harmony export */   IC: () => (/* binding */ sealedFormat),
/* harmony export */   od: () => (/* binding */ seal)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2716);
/* harmony import */ var _account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6974);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(677);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(271);





const Origin = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), pullRequest: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), nodeId: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), author: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
function sealedFormat(kind, version, record) {
    return { kind, version, record, schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ origin: Origin, record, digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), seal: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }) };
}
/** A whole comment. */
function seal(format, place, author, data, text) {
    const { repository, number: pullRequest, nodeId } = place;
    const origin = { repository, pullRequest, nodeId, author: (0,_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(author) };
    // Parsing puts the fields in the order in which a reader gets them.
    const record = format.record.parse(data);
    // GitHub would replace half a character, and the digest would then be of other words.
    const visible = text.replace(/\p{Cs}/gu, "\ufffd").trim();
    const sealed = { origin, record, digest: (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(visible), seal: (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)([origin, record, (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(visible)]) };
    return `${visible}\n\n${(0,_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .writeMarker */ .en)(format, sealed)}`;
}
/** Undefined when no line of the comment opens such a marker. Whether its author is trusted is for the caller to say. */
function unseal(format, place, comment) {
    const line = markerLine(format, comment.body);
    if (line === undefined)
        return undefined;
    const sealed = (0,_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .readMarker */ .t7)(format, line)?.data;
    if (!sealed || sealed.seal !== (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)([sealed.origin, sealed.record, sealed.digest]))
        return { state: "unreadable" };
    const { origin, record } = sealed;
    // A repository can be renamed, and GitHub has changed the form of its node ids, so either one is enough.
    const isHere = (0,_target_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameRepository */ .ve)(origin.repository, place.repository) || origin.nodeId === place.nodeId;
    const isOwn = (0,_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)((0,_account_js__WEBPACK_IMPORTED_MODULE_0__/* .accountNamed */ .xM)(origin.author), comment.author);
    if (!isHere || !isOwn || origin.pullRequest !== place.number)
        return { state: "copied" };
    const isIntact = comment.editedAt === null && (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)((0,_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .readMarker */ .t7)(format, comment.body)?.visible ?? "") === sealed.digest;
    return { state: isIntact ? "intact" : "altered", record };
}
/** The last line that opens a marker of this kind, of any version. */
function markerLine({ kind }, body) {
    const opening = `<!-- review-gate:${kind}:`;
    return body.includes(opening) ? body.split(/\r\n?|\n/).findLast((line) => line.startsWith(opening)) : undefined;
}


/***/ }),

/***/ 5523:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SN: () => (/* binding */ typedRules),
/* harmony export */   nZ: () => (/* binding */ resolvePolicy)
/* harmony export */ });
/* unused harmony export DEFAULT_RULES */
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9662);
/* harmony import */ var _rule_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4283);


const DEFAULT_RULES = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .TL)(_rule_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .aO, {});
/** The rule inputs among some raw inputs. Throws a `UsageError` if one is wrong. */
function typedRules(raw) {
    return Object.fromEntries(Object.entries((0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .TL)(_rule_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .aO, raw)).filter(([key]) => raw[key]?.trim()));
}
/** A typed input outranks the preset, which outranks the default. */
function resolvePolicy({ preset, typed, run }) {
    return { ...DEFAULT_RULES, ...preset, ...typed, ...run };
}


/***/ }),

/***/ 4283:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ checkFilters),
/* harmony export */   BW: () => (/* binding */ findingRules),
/* harmony export */   QF: () => (/* binding */ trustedAuthors),
/* harmony export */   QV: () => (/* binding */ reviewRules),
/* harmony export */   aO: () => (/* binding */ rules)
/* harmony export */ });
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9662);
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6544);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6271);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(271);
/* harmony import */ var _reviewers_named_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8481);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7019);






const BOT_NAMES = _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_5__/* .KNOWN_BOTS */ .jS.filter((bot) => bot.readReview).map((bot) => bot.name);
const REVIEWER_FORMS = [...BOT_NAMES, "name[bot]", "@login", "queue:login"];
const reviewer = {
    allowed: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(REVIEWER_FORMS, "or"),
    schema: _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .parsedBy */ .f3((name) => (0,_reviewers_named_js__WEBPACK_IMPORTED_MODULE_4__/* .reviewerNamed */ .r)(name)?.name),
};
const reviewerList = _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3(reviewer);
const accounts = _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .login */ .iD);
/** Job names hold commas. */
const checkNames = _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq("name", "check names or * patterns, one a line"), /[\r\n]/);
const blockOrReport = _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("block", "report");
/** Has it been reviewed? */
const reviewRules = {
    reviewers: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)({ ...reviewerList, schema: reviewerList.schema.transform((names) => [...new Set(names)]) }, "copilot", `Who must review: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)([...REVIEWER_FORMS, "none"].map((form) => `\`${form}\``), "or")}.`),
    require: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("all", "any"), "all", "With `any`, one review is enough once no other reviewer is still working."),
    coverage: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("head", "patch", "once"), "patch", "Which reviews count. `head`: of this commit. `patch`: also of an earlier one with the same diff. `once`: of any."),
    exemptAuthors: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(accounts, "dependabot[bot], renovate[bot]", "Their own same-repository pull requests need no review while every commit is theirs."),
    maxRounds: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd(1), "5", "After this many reviewed commits nothing more is requested, and a person takes over."),
};
const trustedAuthors = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(accounts, "github-actions[bot]", "Accounts whose answers and markers count, beside people with write permission.");
/** Is anything open? */
const findingRules = {
    threads: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("bots", "reviewers", "all", "none"), "bots", "Whose unresolved threads block. Where a person's do, so does their change request."),
    bodyFindings: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(blockOrReport, "block", "Findings with no thread, and parts of a review that could not be read."),
    assessments: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(blockOrReport, "block", "A newest review that withholds approval and itemises nothing."),
    minSeverity: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL(..._model_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .RATED_SEVERITIES */ .hY), "nit", "Lower severities are listed and do not block. Unrated ones always block."),
    ignoreAuthors: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(accounts, "none", "Accounts whose threads and comments are left out."),
    trustedAuthors,
};
const checkFilters = {
    expectChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(checkNames, "none", "Checks that must report, one name or `*` pattern a line."),
    ignoreChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(checkNames, "none", "Checks that never count, one name or `*` pattern a line."),
    allowNoChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, "false", "Let a commit with no checks pass. A wait first gives them `settle` to appear."),
};
const checkRules = {
    checks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("off", "report", "required", "all"), "report", "Which checks must pass. With `report` they are shown and decide nothing."),
    ...checkFilters,
};
/** The inputs that decide a verdict. */
const rules = { ...reviewRules, ...findingRules, ...checkRules };


/***/ }),

/***/ 6119:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ scanHtml)
/* harmony export */ });
/* harmony import */ var htmlparser2__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5455);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5650);


/**
 * Reports tags exactly as they are written. htmlparser2's `Parser` would repair the unclosed and stray ones that show a
 * body to be damaged, and its stack of open tags makes deep nesting quadratic.
 */
function scanHtml(html, listener) {
    let tag = "";
    let attributes = new Map();
    let attribute = "";
    let value = "";
    let text = "";
    const nameAt = (start, end) => html.slice(start, end).toLowerCase();
    const endText = () => {
        if (text)
            listener.text((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreText */ .s2)(text));
        text = "";
    };
    const endTag = () => listener.open(tag, attributes);
    const ignore = () => { };
    const tokenizer = new htmlparser2__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A({}, {
        ontext(start, end) {
            text += html.slice(start, end);
        },
        ontextentity(codePoint) {
            text += String.fromCodePoint(codePoint);
        },
        onopentagname(start, end) {
            endText();
            tag = nameAt(start, end);
            attributes = new Map();
        },
        onattribname(start, end) {
            attribute = nameAt(start, end);
            value = "";
        },
        onattribdata(start, end) {
            value += html.slice(start, end);
        },
        onattribentity(codePoint) {
            value += String.fromCodePoint(codePoint);
        },
        onattribend: () => attributes.set(attribute, (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreText */ .s2)(value)),
        onopentagend: endTag,
        onselfclosingtag: endTag,
        onclosetag(start, end) {
            endText();
            listener.close(nameAt(start, end));
        },
        oncomment(start, end, closerLength) {
            endText();
            listener.comment((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreText */ .s2)(html.slice(start, end - closerLength)));
        },
        onend: endText,
        oncdata: ignore,
        ondeclaration: ignore,
        onprocessinginstruction: ignore,
    });
    tokenizer.write(html);
    tokenizer.end();
}


/***/ }),

/***/ 5820:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ blankLine),
/* harmony export */   E4: () => (/* binding */ openingOf),
/* harmony export */   Ed: () => (/* binding */ findMarker),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   RQ: () => (/* binding */ markdownOf),
/* harmony export */   l: () => (/* binding */ findProse),
/* harmony export */   o4: () => (/* binding */ firstMatch),
/* harmony export */   ov: () => (/* binding */ hasContent)
/* harmony export */ });
/* unused harmony export markersOf */
function blankLine(kind, depth) {
    return { kind, depth, continues: false, text: "", markdown: "", prose: "", links: [], badges: [] };
}
/** Whether a reader of the page sees words or code here. */
function hasContent(line) {
    return line.kind !== "marker" && line.text !== "";
}
/** The first line that shows words. A notice opens with its phrase, where a chat reply could only mention it. */
function openingOf(lines) {
    return lines.find((line) => hasContent(line) && !ALERT.test(line.text))?.prose ?? "";
}
const ALERT = /^\[![A-Z]+\]$/;
/** A title without the emoji before it, in lower case. */
function titleOf(line) {
    return line.text.replace(/^[^a-z\d]+/i, "").toLowerCase();
}
/** The first match of a pattern in the prose of any line. */
function findProse(lines, pattern) {
    return firstMatch(lines.map((line) => line.prose), pattern);
}
/** The first match of a pattern in any HTML comment. */
function findMarker(lines, pattern) {
    return firstMatch(markersOf(lines), pattern);
}
function markersOf(lines) {
    return lines.filter((line) => line.kind === "marker").map((line) => line.text);
}
function firstMatch(texts, pattern) {
    for (const text of texts) {
        const match = pattern.exec(text);
        if (match)
            return match;
    }
    return undefined;
}
/** Writes lines back as Markdown. A `<details>` becomes its title in bold, followed by its content. */
function markdownOf(lines) {
    const shown = lines.filter(hasContent);
    return shown.map((line, index) => separator(shown[index - 1], line) + withLead(line)).join("");
}
function separator(previous, line) {
    if (!previous)
        return "";
    const isList = previous.kind === line.kind && (line.kind === "bullet" || line.kind === "row");
    return line.continues || isList ? "\n" : "\n\n";
}
function withLead(line) {
    if (line.kind === "bullet")
        return `- ${line.markdown}`;
    if (line.kind === "heading")
        return `### ${line.markdown}`;
    return line.kind === "summary" ? `**${line.markdown.replaceAll("**", "")}**` : line.markdown;
}


/***/ }),

/***/ 6030:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ NOWHERE),
/* harmony export */   d0: () => (/* binding */ placeNamed),
/* harmony export */   fN: () => (/* binding */ LONGEST_PATH),
/* harmony export */   rX: () => (/* binding */ blobLinkIn),
/* harmony export */   s1: () => (/* binding */ placeLedBy)
/* harmony export */ });
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5820);

const NOWHERE = { path: null, line: null };
/** Anything longer is no path. Many findings can share one, so an unbounded one would multiply the size of a report. */
const LONGEST_PATH = 512;
/** Reads `path:12` or `path:12-20`. */
function placeNamed(text) {
    const [, path, line] = /^(.+):(\d{1,9})(?:-\d+)?$/.exec(text) ?? [];
    return path ? { path, line: Number(line) } : undefined;
}
/** The place named by a line that is nothing but `**path:line**` or `` `path:line` ``. */
function placeLedBy(line) {
    const inner = line.kind === "text" ? /^(?:\*\*`?|`)([^`]*?)(?:`?\*\*|`)$/.exec(line.markdown)?.[1] : undefined;
    return inner === undefined || inner.includes("**") ? undefined : placeNamed(inner);
}
const BLOB_URL = /^https?:\/\/(?:[^/\s]+\/){3}blob\/([^/\s]+)\/([^#?\s]+)(?:\?[^#\s]*)?#L(\d{1,9})\S*$/;
/** The place and the commit that a line's link or bare URL points at. */
function blobLinkIn({ text, links }) {
    const [, commit, path, line] = (0,_line_js__WEBPACK_IMPORTED_MODULE_0__/* .firstMatch */ .o4)([...links, text], BLOB_URL) ?? [];
    return commit && path ? { place: { path: decodedPath(path), line: Number(line) }, commit } : undefined;
}
function decodedPath(path) {
    try {
        return decodeURIComponent(path);
    }
    catch {
        // A bare `%` is then part of the name.
        return path;
    }
}


/***/ }),

/***/ 5650:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gc: () => (/* binding */ renderMarkdown),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   s2: () => (/* binding */ restoreText)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(584);

/** Deeper nesting is damage. It is kept low because markdown-it scans a quote's lines again at every level. */
const MAX_DEPTH = 16;
/** The HTML that bots lay out their bodies with. */
const TAGS = "a|b|blockquote|br|code|dd|details|div|dl|dt|em|h[1-6]|hr|i|img|li|ol|p|picture|source|span|strong|sub|summary|sup|" +
    "table|tbody|td|th|thead|tr|ul";
const ATTRIBUTE = ` +[\\w-]+(?:=(?:"[^"<\\n]*"|'[^'<\\n]*'|[^\\s"'<>=]+))?`;
const MARKUP = `!--|/?(?:${TAGS})(?:${ATTRIBUTE}){0,32} */?>|https?://[^\\s"'<>]*>`;
/** Any other `<` is text. Left alone, `<T>` would vanish and `<script>` would swallow the rest of the body. */
const LITERAL_BRACKET = new RegExp(`<(?!${MARKUP})`, "gi");
/** Stands for such a bracket until the HTML is read. Unlike `&lt;`, it also survives inside code. */
const STAND_IN = "\ufdd0";
/** Copilot puts a zero-width space after each slash of a path, and CRLF after each table row. */
const INVISIBLE = /[\u200b\ufeff\r\ufdd0]/g;
let parser;
/** Renders a body to HTML. Pass any text taken from the result through `restoreText`. */
function renderMarkdown(body) {
    parser ??= createParser();
    const tokens = parser.parse(body.replace(INVISIBLE, "").replace(LITERAL_BRACKET, STAND_IN), {});
    const html = parser.renderer.render(tokens, parser.options, {});
    const endsInComment = html.lastIndexOf("<!--") > html.lastIndexOf("-->");
    return { html, damaged: endsInComment || tokens.some((token) => token.level > MAX_DEPTH || isOpenFence(token)) };
}
function restoreText(text) {
    return text.replaceAll(STAND_IN, "<").replace(INVISIBLE, "");
}
function createParser() {
    // Past its own limit markdown-it drops text without a word, so that limit lies beyond the first damaged token.
    const options = { html: true, maxNesting: MAX_DEPTH + 2 };
    // Link definitions hide their line, and a rule right under a line of text would make a heading of it.
    const created = (0,markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(options).disable(["reference", "lheading", "strikethrough"]);
    created.block.ruler.at("table", tableRow, { alt: ["paragraph"] });
    const { escapeHtml } = created.utils;
    const codeBlock = rule(({ info, content }) => `<pre lang="${escapeHtml(info.trim())}">${escapeHtml(content)}</pre>`);
    // Only `**` is markup. Any other emphasis stays as typed, or `pkg/__init__.py` would lose its underscores.
    const emphasis = (tag) => rule(({ markup }) => (markup === "**" ? tag : markup));
    Object.assign(created.renderer.rules, {
        fence: codeBlock,
        code_block: codeBlock,
        strong_open: emphasis("<b>"),
        strong_close: emphasis("</b>"),
        em_open: emphasis(""),
        em_close: emphasis(""),
    });
    return created;
}
function rule(render) {
    return (tokens, index) => (tokens[index] ? render(tokens[index]) : "");
}
/** Keeps a row whole. The usual table rule drops what follows a stray pipe, and a finding could be there. */
function tableRow(state, line, _end, silent) {
    const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
    if (state.src[start] !== "|")
        return false;
    if (silent)
        return true;
    state.line = line + 1;
    state.push("tr_open", "tr", 1);
    Object.assign(state.push("inline", "", 0), { content: state.src.slice(start, state.eMarks[line]), children: [] });
    state.push("tr_close", "tr", -1);
    return true;
}
/** A closed fence spans its content and two more lines. */
function isOpenFence({ type, map, content }) {
    if (type !== "fence" || !map)
        return false;
    const contentLines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
    return map[1] - map[0] < contentLines + 2;
}


/***/ }),

/***/ 8481:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ reviewerNamed),
  M: () => (/* binding */ reviewersNamed)
});

// EXTERNAL MODULE: ./build/model/account.js
var model_account = __webpack_require__(741);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/reviewers/queue/finding-history.js
var finding_history = __webpack_require__(3803);
// EXTERNAL MODULE: ./build/reviewers/queue/queue-log.js
var queue_log = __webpack_require__(2855);
;// CONCATENATED MODULE: ./build/reviewers/queue/queue-reviewer.js





/** The verdicts that `post-review` posts under one account. */
function queueReviewer(login) {
    const is = (account) => (0,model_account/* isNamed */.ev)(account, login);
    return {
        name: `queue:${login}`,
        label: `queue:${login}`,
        is,
        triggers: [],
        findsOwnWork: true,
        readActivity(snapshot, trusts) {
            // To name a bot is to trust it. A person needs write permission, since anyone can register a bot's name.
            const counts = (account) => (account.kind === "bot" && is(account)) || trusts(account);
            // Another account's worker can take a claim over, or make the follow-up that closes a blocker.
            const log = (0,queue_log/* readLog */.x6)(snapshot, counts);
            // Someone who has lost that permission proves nothing any more, and their blockers stay open.
            const distrusted = (0,queue_log/* readLog */.x6)(snapshot, (account) => is(account) && !counts(account));
            const history = (0,finding_history/* findingHistoryAt */.vI)(log.cycles, snapshot.head);
            const isOwn = ({ comment }) => is(comment.author);
            const reviews = (0,queue_log/* reviewsOf */.Nv)(log).filter(isOwn);
            return {
                signals: [...reviews.map((review) => signalOf(review, history, snapshot)), ...workInProgress(log, isOwn)],
                statements: [
                    ...history.filter(({ blocking, statedIn }) => blocking && statedIn.some(isOwn)).flatMap(statementsOf),
                    ...(0,finding_history/* findingHistoryAt */.vI)(distrusted.cycles, snapshot.head).filter(finding_history/* isOpenBlocker */.By).flatMap(statementsOf),
                    ...log.unreadable.filter(({ author }) => is(author)).map(statementOfDamage),
                ],
            };
        },
    };
}
function sourceOf({ createdAt, url, body }, commit) {
    return { at: Date.parse(createdAt), commit, url, body };
}
function signalOf(review, history, { head }) {
    if (review.status === "blocked")
        return { kind: "refusal", reason: "failed", ...sourceOf(review.comment, review.head) };
    // Its blockers were closed against other code, so it must not carry to a commit that brings its patch back.
    const isOutlived = review.head !== head && history.some((entry) => entry.closedIn && entry.statedIn.includes(review));
    const content = { nodeId: null, dismissed: false, declaredThreads: 0, linkedThreads: [], notices: [] };
    return { kind: "review", ...sourceOf(review.comment, isOutlived ? null : review.head), ...content };
}
/** A gate-only pass is no review. If it made the gate pending, the gate's status would cause the next pass. */
function workInProgress({ holder }, isOwn) {
    if (!holder || holder.trigger === "gate" || !isOwn(holder))
        return [];
    return [{ kind: "working", ...sourceOf(holder.lastSign, holder.head), until: (0,queue_log/* staleAt */.NF)(holder, holder.staleAfter) }];
}
function statementsOf({ item: { id, path, line, text }, statedIn, disposition, closedIn, }) {
    const withdrawal = closedIn && {
        by: (0,model_account/* fullLogin */.vL)(closedIn.comment.author),
        outcome: disposition === "addressed" ? "fixed" : "resolved",
        reason: `A follow-up review calls it ${disposition}.`,
        url: closedIn.comment.url,
    };
    return statedIn.map(({ comment, head }) => ({
        ...sourceOf(comment, head),
        source: "body",
        author: comment.author,
        path,
        line,
        severity: "unknown",
        text,
        gist: `${id} ${(0,model_text/* oneLine */.TN)(text)}`,
        withdrawal,
    }));
}
function statementOfDamage(comment) {
    return {
        ...sourceOf(comment, null),
        at: (0,time/* lastChanged */.FH)(comment),
        source: "unparsed",
        author: comment.author,
        path: null,
        line: null,
        severity: "unknown",
        text: "This verdict of the review queue was edited or is of a newer format, so its blockers cannot be read.",
        gist: `unreadable verdict ${comment.id}`,
    };
}

// EXTERNAL MODULE: ./build/reviewers/registry.js + 25 modules
var registry = __webpack_require__(7019);
;// CONCATENATED MODULE: ./build/reviewers/named.js



const LOGIN = /^[a-z\d][\w-]{0,62}(\[bot\])?$/i;
/** The reviewer that an entry of the `reviewers` input means, if it means one. */
function reviewerNamed(name) {
    const known = registry/* KNOWN_BOTS */.jS.find((bot) => [bot.name, ...(bot.aliases ?? [])].includes(name.toLowerCase()));
    if (known)
        return known;
    const [, queued] = /^queue: *@?(.*)$/i.exec(name) ?? [];
    if (queued !== undefined)
        return LOGIN.test(queued) ? queueReviewer(queued.toLowerCase()) : undefined;
    const login = name.replace(/^@/, "");
    // A bare word is refused, so that a mistyped bot is not taken for a person who never reviews.
    if (!LOGIN.test(login) || (login === name && !/\[bot\]$/i.test(login)))
        return undefined;
    const account = (0,model_account/* accountNamed */.xM)(login);
    return ((0,registry/* knownBot */.nj)(account) ?? {
        name: account.kind === "bot" ? (0,model_account/* fullLogin */.vL)(account) : `@${login}`,
        label: (0,model_account/* fullLogin */.vL)(account),
        is: (other) => (0,model_account/* isSameAccount */.se)(account, other),
        triggers: [],
        request: { login: (0,model_account/* fullLogin */.vL)(account) },
    });
}
function reviewersNamed(names) {
    return names.flatMap((name) => reviewerNamed(name) ?? []);
}


/***/ }),

/***/ 3803:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   By: () => (/* binding */ isOpenBlocker),
/* harmony export */   qp: () => (/* binding */ findingHistory),
/* harmony export */   vI: () => (/* binding */ findingHistoryAt)
/* harmony export */ });
/* harmony import */ var _model_queue_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4474);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(271);


/** Every finding of these cycles, in the order that they were raised. */
function findingHistory(cycles) {
    const entries = new Map();
    const state = (item, blocking, cycle) => {
        const known = entries.get(item.id);
        // Only a disposition ends a blocker, so repeating one as a remark does not.
        if (known && !blocking && isOpenBlocker(known))
            return;
        entries.set(item.id, {
            item: { ...item, text: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutJoiners */ .Bq)(item.text) },
            blocking,
            statedIn: known?.blocking === blocking ? [...known.statedIn, cycle] : [cycle],
            disposition: known && !known.closedIn ? known.disposition : null,
            closedIn: undefined,
        });
    };
    for (const cycle of cycles) {
        for (const { id, disposition } of cycle.counts ? cycle.prior : []) {
            const entry = entries.get(id);
            if (entry)
                entries.set(id, { ...entry, disposition, closedIn: (0,_model_queue_records_js__WEBPACK_IMPORTED_MODULE_0__/* .closes */ .UR)(disposition) ? cycle : undefined });
        }
        for (const item of cycle.blocking)
            state(item, true, cycle);
        for (const item of cycle.counts ? cycle.nonBlocking : [])
            state(item, false, cycle);
    }
    return [...entries.values()];
}
/** The findings as they stand for one commit. If a push has returned to a reviewed commit, later fixes do not count. */
function findingHistoryAt(cycles, head) {
    const own = cycles.findLast((cycle) => cycle.counts && cycle.trigger !== "gate" && cycle.head === head);
    return findingHistory(own ? cycles.filter(({ cycle, head: other }) => cycle <= own.cycle || other === head) : cycles);
}
function isOpenBlocker({ blocking, closedIn }) {
    return blocking && !closedIn;
}


/***/ }),

/***/ 2855:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ byTimeThenId),
/* harmony export */   NF: () => (/* binding */ staleAt),
/* harmony export */   Nv: () => (/* binding */ reviewsOf),
/* harmony export */   _m: () => (/* binding */ isBy),
/* harmony export */   m5: () => (/* binding */ nextCycle),
/* harmony export */   x6: () => (/* binding */ readLog),
/* harmony export */   zT: () => (/* binding */ isQueueComment)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_queue_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4474);
/* harmony import */ var _model_seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4169);



/** `trusts` may cost a request, so it is asked only about the authors of markers. */
function readLog(source, trusts) {
    const lists = { cycles: [], claims: [], unreadable: [], bookkeeping: [], duplicates: [] };
    const log = { ...lists, holder: undefined, releasedAt: undefined };
    for (const comment of source.comments.toSorted(byTimeThenId)) {
        const claim = (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unseal */ .Du)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx, source, comment);
        const verdict = (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unseal */ .Du)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT */ .y3, source, comment);
        if (claim?.state === "intact") {
            if (trusts(comment.author))
                applyClaim(log, claim.record, comment);
        }
        else if (verdict && "record" in verdict) {
            if (trusts(comment.author))
                applyVerdict(log, { ...verdict.record, comment, counts: verdict.state === "intact" });
        }
        else if (verdict?.state === "unreadable" || (verdict && comment.editedAt) || isDefacedVerdict(comment, log)) {
            if (trusts(comment.author))
                log.unreadable.push(comment);
        }
    }
    return log;
}
function byTimeThenId(a, b) {
    return Date.parse(a.createdAt) - Date.parse(b.createdAt) || Number(BigInt(a.id) - BigInt(b.id));
}
/** The cycles that count and hold a review, blocked ones too. */
function reviewsOf({ cycles }) {
    return cycles.filter(({ counts, trigger }) => counts && trigger !== "gate");
}
function nextCycle({ cycles }) {
    return (cycles.at(-1)?.cycle ?? 0) + 1;
}
function staleAt({ lastSign }, staleAfter) {
    return Date.parse(lastSign.createdAt) + staleAfter;
}
/** Workers may share a token, and two accounts may pick the same name, so it takes both. */
function isBy(entry, worker, account) {
    return entry.worker === worker && (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(entry.comment.author, account);
}
/** Whether the queue wrote this comment. */
function isQueueComment({ body }) {
    return (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .markerLine */ .B_)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx, body) !== undefined || (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .markerLine */ .B_)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT */ .y3, body) !== undefined;
}
function applyClaim(log, record, comment) {
    const { holder } = log;
    log.bookkeeping.push(comment);
    if (record.event === "claim") {
        if (!wins(record, log))
            return;
        log.holder = { ...record, comment, lastSign: comment };
        log.claims.push(log.holder);
    }
    else if (holder?.claimId === record.claimId && isBy(holder, record.worker, comment.author)) {
        holder.lastSign = comment;
        if (record.event === "renew")
            return;
        log.holder = undefined;
        log.releasedAt = Date.parse(comment.createdAt);
    }
}
/** A claim wins if nothing has happened since the read that it was made from. */
function wins(claim, log) {
    const { holder } = log;
    if (claim.cycle < nextCycle(log) || log.claims.some(({ claimId }) => claimId === claim.claimId))
        return false;
    // A holder from an earlier cycle was ended by a verdict that has since been deleted.
    return !holder || holder.cycle < claim.cycle || holder.lastSign.id === claim.abandons;
}
/**
 * The first verdict of a cycle ends it, even one from a worker that was overtaken between its last read and its write:
 * the successor then finds the review there, and posts none.
 */
function applyVerdict(log, cycle) {
    if (cycle.cycle < nextCycle(log)) {
        if (cycle.counts)
            log.duplicates.push(cycle.comment);
        return;
    }
    log.cycles.push(cycle);
    log.holder = undefined;
    log.releasedAt = undefined;
    if (cycle.trigger !== "gate" && cycle.counts && cycle.status !== "blocked")
        log.unreadable = [];
}
/** An edit took the marker away. The footer is left, or else someone rewrote what a claim's worker posted next. */
function isDefacedVerdict({ author, body, editedAt, editor }, { holder }) {
    if (editedAt === null || body === _model_queue_records_js__WEBPACK_IMPORTED_MODULE_1__/* .WITHDRAWN */ .X || (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .markerLine */ .B_)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx, body))
        return false;
    if (body.includes(`\n${_model_queue_records_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT_FOOTER */ .qG}`))
        return true;
    const isRewritten = editor === null || !(0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(editor, author);
    return (isRewritten && holder !== undefined && holder.trigger !== "gate" && (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(holder.comment.author, author));
}


/***/ }),

/***/ 7019:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jS: () => (/* binding */ KNOWN_BOTS),
  FB: () => (/* binding */ isAmong),
  nj: () => (/* binding */ knownBot)
});

// EXTERNAL MODULE: ./build/model/account.js
var model_account = __webpack_require__(741);
// EXTERNAL MODULE: ./build/model/severity.js
var model_severity = __webpack_require__(6271);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
// EXTERNAL MODULE: ./build/reviewers/body/line.js
var body_line = __webpack_require__(5820);
// EXTERNAL MODULE: ./build/reviewers/body/html.js
var body_html = __webpack_require__(6119);
// EXTERNAL MODULE: ./build/model/fence.js
var fence = __webpack_require__(7231);
;// CONCATENATED MODULE: ./build/reviewers/body/line-writer.js



const MASK = "░";
/** Writes the three spellings of one line in step: `text`, `markdown` and `prose`. */
class LineWriter {
    line;
    /** Spaces and opening marks wait for the next word, so that a badge in bold leaves no `** ` or `****` behind. */
    #spaced = false;
    #opening = [];
    #code;
    #href;
    constructor(kind, depth, continues = false) {
        this.line = { ...(0,body_line/* blankLine */.Br)(kind, depth), continues };
    }
    get isEmpty() {
        return this.line.text === "" && this.line.badges.length === 0 && !this.#code;
    }
    open(tag, attributes) {
        if (tag === "b" || tag === "strong")
            this.#opening.push("**");
        else if (tag === "code")
            this.#code ??= "";
        else if (tag === "img")
            this.line.badges.push(attributes.get("alt") ?? "");
        else if (tag === "td" || tag === "th")
            this.write(" | ");
        else if (tag === "a") {
            this.#href = attributes.get("href") ?? "";
            this.line.links.push(this.#href);
            this.#opening.push("[");
        }
    }
    close(tag) {
        if (tag === "b" || tag === "strong")
            this.#closeMark("**", "**");
        else if (tag === "code")
            this.#closeCode();
        else if (tag === "a" && this.#href !== undefined) {
            this.#closeMark("[", `](${this.#href})`);
            this.#href = undefined;
        }
    }
    write(text) {
        if (this.#code !== undefined) {
            this.#code += text;
            return;
        }
        const words = (0,model_text/* oneLine */.TN)(text);
        this.#spaced ||= /^\s/.test(text);
        if (words === "")
            return;
        this.#append(words, words, words);
        this.#spaced = text.trimEnd() !== text;
    }
    finish() {
        this.#closeCode();
        return this.line;
    }
    #closeCode() {
        const code = this.#code;
        this.#code = undefined;
        if (!code)
            return;
        const ticks = (0,fence/* fenceFor */.L)(code, 1);
        const padded = ticks.length > 1 ? ` ${code} ` : code;
        this.#append(code, ticks + padded + ticks, ticks + MASK.repeat(padded.length) + ticks);
    }
    #closeMark(opening, closing) {
        if (this.#opening.at(-1) === opening)
            this.#opening.pop();
        else {
            this.line.markdown += closing;
            this.line.prose += closing;
        }
    }
    #append(text, markdown, prose) {
        const space = this.#spaced && this.line.text !== "" ? " " : "";
        const lead = space + this.#opening.join("");
        this.line.text += space + text;
        this.line.markdown += lead + markdown;
        this.line.prose += lead + prose;
        this.#spaced = false;
        this.#opening = [];
    }
}
function codeBlock(code, language, depth) {
    const text = code.replace(/\n$/, "");
    const ticks = (0,fence/* fenceFor */.L)(text, 3);
    return { ...(0,body_line/* blankLine */.Br)("code", depth), text, markdown: `${ticks}${language}\n${text}\n${ticks}` };
}

// EXTERNAL MODULE: ./build/reviewers/body/render-markdown.js
var render_markdown = __webpack_require__(5650);
;// CONCATENATED MODULE: ./build/reviewers/body/read.js




/** Reads Markdown with HTML in it, in time linear in its length. Any text is a body: this never throws. */
function readBody(source) {
    const { html, damaged } = (0,render_markdown/* renderMarkdown */.Gc)(source);
    const collector = new LineCollector();
    (0,body_html/* scanHtml */.L)(html, collector);
    const body = collector.finish();
    return { lines: body.lines, damaged: damaged || body.damaged };
}
const HEADING = /^h[1-6]$/;
const BLOCK = /^(?:blockquote|dd|details|div|dl|dt|h[1-6]|hr|li|ol|p|pre|summary|table|tr|ul)$/;
class LineCollector {
    #lines = [];
    #writer = new LineWriter("text", 0);
    #openDetails = 0;
    #damaged = false;
    /** The stand-in title of a `<details>` whose `<summary>` has not come yet. */
    #untitled;
    /** Set while inside a code block. */
    #language;
    /** Capped, so that readers may recurse on sections. */
    get #depth() {
        return Math.min(this.#openDetails, render_markdown/* MAX_DEPTH */.lr);
    }
    open(tag, attributes) {
        if (tag === "br")
            this.#breakLine();
        else if (this.#isBlock(tag))
            this.#openBlock(tag, attributes);
        else
            this.#writer.open(tag, attributes);
    }
    close(tag) {
        if (!this.#isBlock(tag)) {
            this.#writer.close(tag);
            return;
        }
        if (tag === "pre")
            this.#language = undefined;
        if (tag === "details" && this.#openDetails === 0)
            this.#damaged = true;
        else if (tag === "details")
            this.#openDetails--;
        this.#startLine("text");
    }
    text(text) {
        if (this.#language !== undefined) {
            this.#lines.push(codeBlock(text, this.#language, this.#depth));
            return;
        }
        for (const [index, part] of text.split("\n").entries()) {
            if (index > 0)
                this.#breakLine();
            this.#writer.write(part);
        }
    }
    comment(text) {
        this.#lines.push({ ...(0,body_line/* blankLine */.Br)("marker", this.#depth), text: text.trim() });
    }
    finish() {
        this.#startLine("text");
        return { lines: this.#lines, damaged: this.#damaged || this.#openDetails > 0 };
    }
    /** A heading inside a `<summary>` only styles that title. */
    #isBlock(tag) {
        return BLOCK.test(tag) && !(HEADING.test(tag) && this.#writer.line.kind === "summary");
    }
    #openBlock(tag, attributes) {
        // The items of a loose list hold paragraphs.
        if (tag === "p" && this.#writer.isEmpty && this.#writer.line.kind === "bullet")
            return;
        this.#startLine(kindOf(tag));
        if (tag === "pre")
            this.#language = attributes.get("lang") ?? "";
        else if (tag === "hr")
            this.#lines.push((0,body_line/* blankLine */.Br)("rule", this.#depth));
        else if (tag === "details")
            this.#openSection();
        else if (tag === "summary" && this.#untitled && this.#untitled === this.#lines.at(-1)) {
            this.#writer = new LineWriter("summary", this.#untitled.depth);
            this.#lines.pop();
        }
    }
    #openSection() {
        this.#untitled = (0,body_line/* blankLine */.Br)("summary", this.#depth);
        this.#lines.push(this.#untitled);
        this.#openDetails++;
        this.#damaged ||= this.#openDetails > render_markdown/* MAX_DEPTH */.lr;
        this.#startLine("text");
    }
    #breakLine() {
        const { kind } = this.#writer.line;
        if (kind === "summary" || kind === "row" || kind === "heading")
            this.#writer.write(" ");
        else if (!this.#writer.isEmpty)
            this.#startLine("text", true);
    }
    #startLine(kind, continues = false) {
        const line = this.#writer.finish();
        if (!this.#writer.isEmpty || line.kind === "summary")
            this.#lines.push(line);
        this.#writer = new LineWriter(kind, this.#depth, continues);
    }
}
function kindOf(tag) {
    if (tag === "li")
        return "bullet";
    if (tag === "tr")
        return "row";
    return HEADING.test(tag) ? "heading" : "text";
}

;// CONCATENATED MODULE: ./build/reviewers/body/labels.js



/** The highest of some labels. One that is no severity is left out. */
function severityAmong(labels) {
    const named = new Set(labels.map(model_severity/* severityNamed */.xT));
    return model_severity/* RATED_SEVERITIES */.hY.findLast((severity) => named.has(severity)) ?? "unknown";
}
/** Reads badges such as `High severity`, `P1 Badge` and `security-high`. */
function badgeSeverity(lines) {
    const badges = lines.flatMap((line) => line.badges);
    return severityAmong(badges.map((badge) => badge.replace(/^security-| (?:severity|badge)$/gi, "")));
}
/** The badges before or beside a comment's first words. One further down is quoted or part of an example. */
function openingBadgeSeverity(source) {
    const { lines } = readBody(source);
    const firstWords = lines.findIndex(body_line/* hasContent */.ov);
    return badgeSeverity(firstWords === -1 ? lines : lines.slice(0, firstWords + 1));
}
/** The thread that a line links to, rated by the line's badge. */
function linkedThread(line) {
    const id = (0,body_line/* firstMatch */.o4)(line.links, /#discussion_r(\d+)$/)?.[1];
    return id ? [{ id, severity: badgeSeverity([line]) }] : [];
}
/** Whether a line is rated like a finding and has no thread to stand for it. */
function isRatedWithoutThread(line) {
    return badgeSeverity([line]) !== "unknown" && linkedThread(line).length === 0;
}

// EXTERNAL MODULE: ./build/reviewers/body/places.js
var places = __webpack_require__(6030);
;// CONCATENATED MODULE: ./build/reviewers/body/sections.js

/**
 * Splits lines into the outermost sections. A `<details>` ends where it is closed. Any other section ends at the next
 * title of its own depth, or with the `<details>` around it.
 */
function splitAt(lines, isTitle) {
    const belongs = (line, title) => line.depth > title.depth || (line.depth === title.depth && title.kind !== "summary" && !isTitle(line));
    const outline = { loose: [], sections: [] };
    let current;
    for (const line of lines) {
        if (current && belongs(line, current.title))
            current.lines.push(line);
        else if (isTitle(line)) {
            current = { title: line, lines: [] };
            outline.sections.push(current);
        }
        else {
            current = undefined;
            outline.loose.push(line);
        }
    }
    return outline;
}
function detailsIn(lines) {
    return splitAt(lines, (line) => line.kind === "summary");
}
/** Splits at headings and `<details>` alike. */
function sectionsIn(lines) {
    return splitAt(lines, (line) => line.kind === "summary" || line.kind === "heading");
}
function linesOf({ title, lines }) {
    return [title, ...lines];
}
/** Leaves out the folded prompts that restate a finding as orders to a coding agent. */
function withoutPrompts(lines) {
    return splitAt(lines, (line) => line.kind === "summary" && /^prompt (?:for|to) /.test((0,body_line/* titleOf */.Gg)(line))).loose;
}
const COUNTED = [/^(?<name>.*) \((?<count>\d+)\):?$/, /^(?<name>.*): (?<count>\d+)$/, /^(?<count>\d+) (?<name>.*)$/];
/** Takes `Name (3)`, `Name: 3` or `3 name` apart. The name is in lower case. */
function nameAndCount(title) {
    const whole = (0,body_line/* titleOf */.Gg)(title);
    const groups = COUNTED.map((pattern) => pattern.exec(whole)?.groups).find(Boolean);
    return { name: groups?.name ?? whole, count: groups && Number(groups.count) };
}

;// CONCATENATED MODULE: ./build/reviewers/body/body-findings.js





/**
 * The gist is hashed into a finding's id, and people's answers quote that id. A change here reopens every answered
 * finding, so it is a breaking change.
 */
function gistOf(words) {
    return (0,model_text/* oneLine */.TN)(words.replace(/[*`]/g, "")).toLowerCase();
}
/** The words of a finding, without the code blocks and folded extras that differ from one repeat to the next. */
function wordsOf(lines) {
    const words = detailsIn(lines).loose.filter((line) => (0,body_line/* hasContent */.ov)(line) && line.kind !== "code");
    return textOf(words.length > 0 ? words : lines);
}
/** `words` is what makes a repeat the same finding. */
function bodyFinding(place, severity, lines, words = wordsOf(lines)) {
    return { source: "body", ...place, severity, text: (0,body_line/* markdownOf */.RQ)(lines), gist: gistOf(words) };
}
/** Stands for whatever these lines hold. Its gist is all of them, so that an answer covers no other text. */
function unparsed(problem, lines) {
    const text = `${problem}\n\n${(0,body_line/* markdownOf */.RQ)(lines)}`.trimEnd();
    return { source: "unparsed", ...places/* NOWHERE */.JW, severity: "unknown", text, gist: gistOf(textOf(lines)) };
}
function unknownSection(section) {
    return unparsed("This section is unfamiliar and may hold findings.", linesOf(section));
}
function strayItems(lines) {
    return unparsed("This looks like findings outside any familiar section.", lines);
}
/** For lines in which a bot is not known to put findings: any counted section, and any badge that has no thread. */
function unexpectedIn(lines) {
    const { loose, sections } = splitAt(lines, isCountedTitle);
    const badged = loose.findIndex(isRatedWithoutThread);
    return [...sections.map(unknownSection), ...(badged === -1 ? [] : [strayItems(loose.slice(badged))])];
}
function isCountedTitle(line) {
    return (line.kind === "summary" || line.kind === "heading") && Boolean(nameAndCount(line).count);
}
/** Nothing if a section holds as many items as its title declares or, with no count in its title, at least one. */
function miscounted(section, found) {
    const declared = nameAndCount(section.title).count;
    if (declared === undefined ? found > 0 : declared === found)
        return [];
    const expected = declared === undefined ? "should hold items" : `declares ${(0,model_text/* count */.U9)(declared, "item")}`;
    return [unparsed(`This section ${expected}, but ${found} could be read.`, linesOf(section))];
}
function damageIn(body) {
    return body.damaged ? [unparsed("This text is cut short or malformed, so it may hide findings.", body.lines)] : [];
}
function textOf(lines) {
    return lines
        .filter(body_line/* hasContent */.ov)
        .map((line) => line.text)
        .join(" ");
}

;// CONCATENATED MODULE: ./build/reviewers/body/readings.js
function refusalBy(refusals, text) {
    const reason = refusals.find(([phrase]) => phrase.test(text))?.[1];
    return reason && { kind: "refusal", reason };
}
function remarks(findings) {
    return findings.length > 0 ? [{ kind: "remarks", findings }] : [];
}
/** A commit as bots name it, for use in a pattern. Fewer than seven digits could be any of several commits. */
const COMMIT = "([0-9a-f]{7,64})\\b";

// EXTERNAL MODULE: ./build/reviewers/reviewer.js
var reviewer = __webpack_require__(6588);
;// CONCATENATED MODULE: ./build/reviewers/bugbot.js






/** Cursor's other agents share this account and can approve, so only Bugbot's own phrases and check count. */
const bugbot = {
    name: "bugbot",
    label: "Bugbot",
    is: (0,reviewer/* botIdentity */.C)(206951365, "cursor"),
    appId: 1210556,
    triggers: ["bugbot run", "@cursor review"],
    readReview: read,
    readComment: read,
    readCheck,
    severityOf: (source) => labelIn(readBody(source).lines),
};
const REFUSALS = [
    [/^[^a-z]*Bugbot couldn['’]t run.{0,40}limit/i, "limited"],
    [/^[^a-z]*Bugbot couldn['’]t run/i, "failed"],
    [/^[^a-z]*Skipping Bugbot\b/i, "skipped"],
];
const RESULT = /^[^a-z]*(?:Cursor )?Bugbot (?:has )?reviewed your changes.{0,60} found (no|\d+) (?:new |potential )*(?:issue|bug)/i;
const PLAN_BANNER = /^This (?:PR is being reviewed by Cursor Bugbot|is the final PR Bugbot will review)/;
const FOR_COMMIT = new RegExp(`\\bfor commit ${COMMIT}`);
const CHECK_RESULT = /\bno (?:new )?issues found|\bfound (\d+) (?:new )?potential issues?/i;
function read(source) {
    const body = readBody(source);
    const { lines } = body;
    const opening = (0,body_line/* openingOf */.E4)(lines);
    const refusal = refusalBy(REFUSALS, opening);
    if (refusal)
        return [refusal];
    // Each run overwrites the text of the reviews before it.
    if ((0,body_line/* findMarker */.Ed)(lines, /^BUGBOT_REVIEW_STALE$/))
        return [{ kind: "blank" }];
    // Another agent's report can repeat the sentence further down.
    const result = (0,body_line/* findMarker */.Ed)(lines, /^BUGBOT_REVIEW$/) ? (0,body_line/* findProse */.l)(lines, RESULT) : RESULT.exec(opening);
    if (!result)
        return PLAN_BANNER.test(opening) ? [{ kind: "blank" }] : [];
    const holdsBugs = (0,body_line/* findMarker */.Ed)(lines, /^BUGBOT_BUG_ID:/) || labelIn(lines) !== "unknown";
    return [
        (0,reviewer/* reviewReading */.b)({
            commit: (0,body_line/* findProse */.l)(lines, FOR_COMMIT)?.[1],
            findings: [...(holdsBugs ? [strayItems(lines)] : unexpectedIn(lines)), ...damageIn(body)],
            declaredThreads: Number(result[1]) || 0,
        }),
    ];
}
/** Neutral means findings, and also cancelled, failed or out of quota. Only the words tell them apart. */
function readCheck({ name, outcome, text }) {
    if (name !== "Cursor Bugbot")
        return undefined;
    if (outcome === "running")
        return { kind: "working" };
    const isBroken = /^Error\b/.test(text) || outcome === "cancelled" || outcome === "timed_out";
    const result = !isBroken && ["success", "neutral", "failure"].includes(outcome) ? CHECK_RESULT.exec(text) : null;
    if (result)
        return (0,reviewer/* reviewReading */.b)({ declaredThreads: Number(result[1] ?? 0) });
    if (/usage limit|spend limit|quota/i.test(text))
        return { kind: "refusal", reason: "limited" };
    if (isBroken || /cancell?ed|error/i.test(text))
        return { kind: "refusal", reason: "failed" };
    return outcome === "skipped" ? { kind: "refusal", reason: "skipped" } : undefined;
}
function labelIn(lines) {
    return (0,model_severity/* severityNamed */.xT)((0,body_line/* findProse */.l)(lines, /^\*\*(\w+) Severity\*\*$/)?.[1]);
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-items.js





/** `` `12-14`: ``. Comments that failed to post have no backticks, and there a label must follow. */
const LINE_RANGE = /^(?:BodyLine range hint )?(?:`(\d{1,9})(?:-\d+)?`:|(\d{1,9})(?:-\d+)?:(?= [_*])) ?/;
/** `path (2)` or `path: 2`. Some sections add the item's lines, as in `path-12-14 (1)`. */
const FILE_TITLE = /^(.+?)(?:-\d{1,9}-\d{1,9})?(?: \(\d+\)|: \d+)$/;
/** `_Category_ | _🟠 Major_`, or the same in bold with `|` or `·` between. */
const LABELS = /^[_*]+[^_*]+[_*]+(?: [|·] [_*]+[^_*]+[_*]+)*$/;
/** Items stand under a `<details>` for their file, or each in a `<details>` of its own, or both. */
function itemsIn(lines, context) {
    const leads = lines.filter((line) => line.depth === lines[0]?.depth && isItemLead(line));
    // Among items led by their lines, a `path:line` is one that an item cites.
    const ranges = leads.filter((line) => LINE_RANGE.test(line.markdown));
    const titles = new Set(ranges.length > 0 ? ranges : leads);
    const { loose, sections } = splitAt(lines, (line) => titles.has(line));
    const folded = detailsIn(loose).sections.flatMap((section) => {
        const path = fileTitled(section.title);
        if (path)
            return itemsIn(section.lines, { ...context, path });
        return holdsItems(linesOf(section)) ? [item(section, context)] : [];
    });
    return [...folded, ...sections.map((section) => item(section, context))];
}
function holdsItems(lines) {
    return lines.some((line) => isItemLead(line) || isItemMarker(line) || line.badges.includes("Outside diff"));
}
function isItemMarker(line) {
    return line.kind === "marker" && line.text.startsWith("cr-comment:");
}
/** The level on a line of labels. */
function labelledSeverity(line) {
    const labels = line?.markdown.replace(LINE_RANGE, "") ?? "";
    if (!LABELS.test(labels))
        return "unknown";
    return severityAmong(labels.split(/[|·]/).map((label) => label.replace(/\([a-z]+\)|[^a-z]/gi, "")));
}
function isItemLead(line) {
    return line.kind === "text" && !line.continues && (LINE_RANGE.test(line.markdown) || (0,places/* placeLedBy */.s1)(line) !== undefined);
}
function fileTitled(title) {
    return title.badges.length === 0 && title.text.length <= places/* LONGEST_PATH */.fN ? FILE_TITLE.exec(title.text)?.[1] : undefined;
}
function item({ title, lines }, context) {
    // The title of an item's own `<details>` only shortens what is inside.
    const inside = title.kind === "summary" && lines.some(body_line/* hasContent */.ov) ? lines : [title, ...lines];
    const content = withoutPrompts(inside).filter(body_line/* hasContent */.ov);
    const labelled = content.slice(0, 2).find((line) => labelledSeverity(line) !== "unknown");
    const said = content
        .filter((line) => line !== labelled && !(0,places/* placeLedBy */.s1)(line) && !isSourceLink(line))
        .map((line) => ({ ...line, text: line.text.replace(/^\d+(?:-\d+)?: /, "") }));
    const severity = labelled ? labelledSeverity(labelled) : context.severity;
    return bodyFinding(placeOf(content, context), severity, content, wordsOf(said.length > 0 ? said : content));
}
function isSourceLink(line) {
    return /^\[[^\]]*\]\([^)]*\)$/.test(line.markdown) && (0,places/* blobLinkIn */.rX)(line) !== undefined;
}
function placeOf(content, { path }) {
    const [lead] = content;
    const link = content.findLast(isSourceLink);
    const range = LINE_RANGE.exec(lead?.markdown ?? "");
    const line = range && Number(range[1] ?? range[2]);
    return (lead && (0,places/* placeLedBy */.s1)(lead)) ?? (link && (0,places/* blobLinkIn */.rX)(link)?.place) ?? { path, line };
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-sections.js





const FINDINGS = /^(?:(?:recent )?(outside diff range|duplicate|follow-up|other|nitpick|trivial|minor|major|critical) comments?|comments? failed to post)$/;
/** Praise, and text that repeats findings or quotes other tools. These can look like items and are none. */
const ASIDES = /^(?:additional (?:comments?|context)\b|prompt (?:for|to) )/;
/** How the review ran. The counts in here are of files, rules and checks. */
const RUN_DETAILS = /^(?:(?:recent )?review (?:details|info)$|files? (?:selected|ignored|skipped|with no|not reviewed))/;
/** The findings that have no thread, and whatever could be some. */
function findingsIn(lines, isRunDetails = false) {
    const { loose, sections } = splitAt(lines, isTitle);
    const found = sections.flatMap((section) => {
        const { name } = nameAndCount(section.title);
        if (FINDINGS.test(name))
            return sectionFindings(section);
        if (RUN_DETAILS.test(name))
            return findingsIn(section.lines, true);
        return ASIDES.test(name) ? [] : [unknownSection(section)];
    });
    return [...found, ...unfamiliarIn(loose, isRunDetails)];
}
/** Most sections are a `<details>`. The newer ones are a heading or a bold line, with their items after it. */
function isTitle(line) {
    const isFlat = line.kind === "heading" || /^\*\*[^*]+\*\*$/.test(line.prose);
    if (!isFlat && line.kind !== "summary")
        return false;
    const { name, count } = nameAndCount(line);
    if (FINDINGS.test(name))
        return true;
    if (line.kind === "summary")
        return ASIDES.test(name) || RUN_DETAILS.test(name);
    return line.depth === 0 && count !== undefined && name !== "actionable comments posted";
}
function sectionFindings(section) {
    const severity = (0,model_severity/* severityNamed */.xT)(FINDINGS.exec(nameAndCount(section.title).name)?.[1]);
    const items = itemsIn(section.lines, { path: null, severity });
    const mismatch = miscounted(section, items.length);
    const hasSpareMarkers = new Set(section.lines.filter(isItemMarker).map(({ text }) => text)).size > items.length;
    return [...items, ...(mismatch.length === 0 && hasSpareMarkers ? [strayItems(linesOf(section))] : mismatch)];
}
/** CodeRabbit adds folded extras often, so only one that is counted or holds items is suspect. */
function unfamiliarIn(lines, isRunDetails) {
    const { loose, sections } = detailsIn(lines);
    const isCounted = ({ title }) => nameAndCount(title).count !== undefined && (!isRunDetails || /\bcomments?\b/.test((0,body_line/* titleOf */.Gg)(title)));
    const suspects = sections.filter((section) => isCounted(section) || holdsItems(linesOf(section)));
    const strays = holdsItems(loose.filter((line) => !isItemMarker(line))) ? [strayItems(loose)] : [];
    return [...suspects.map(unknownSection), ...strays];
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-review.js






const ACTIONABLE = /^\*\*Actionable comments posted: (\d+)\*\*/;
const CONTINUED = /^\*\*Review continued from previous batch/;
const REVIEW_MARKER = /^(?:This is an auto-generated comment by CodeRabbit for review status|coderabbit-review-publication )/;
const BATCH = /^coderabbit-review-publication .* batch=(\d+)\/(\d+)/;
function readReviewBody(body) {
    const { lines } = body;
    const found = findingsIn(lines);
    const actionable = (0,body_line/* findProse */.l)(lines, ACTIONABLE);
    const isMarked = actionable ?? (0,body_line/* findProse */.l)(lines, CONTINUED) ?? (0,body_line/* findMarker */.Ed)(lines, REVIEW_MARKER);
    if (!isMarked && !found.some(({ source }) => source === "body"))
        return [];
    const findings = [...found, ...damageIn(body)];
    const [, part, parts] = (0,body_line/* findMarker */.Ed)(lines, BATCH) ?? [];
    if (Number(part) < Number(parts))
        return [{ kind: "working" }, ...remarks(findings)];
    // The count includes the comments that GitHub refused, which will never be threads.
    const declaredThreads = Math.max(0, Number(actionable?.[1] ?? 0) - countOf(lines, /^comments? failed to post$/));
    const isPartial = countOf(lines, /^files? not reviewed/) > 0;
    return [
        (0,reviewer/* reviewReading */.b)({ findings, declaredThreads, notices: isPartial ? ["CodeRabbit left some files unread."] : [] }),
    ];
}
function countOf(lines, name) {
    const titles = lines.filter((line) => line.kind === "summary").map(nameAndCount);
    return titles.find((title) => name.test(title.name))?.count ?? 0;
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-summary.js




const NOTICES = {
    "review in progress": "working",
    "rate limited": "limited",
    "skip review": "skipped",
    "review paused": "paused",
    failure: "failed",
};
const RANGE_END = new RegExp(`^Reviewing files that changed .{0,60}between [0-9a-f]+ and ${COMMIT}`);
const ASSESSED = new RegExp(`^change_assessment_commit: ?"${COMMIT}"`);
const SOURCE = new RegExp(`"sourceCommitId": ?"${COMMIT}"`);
const COVERED = new RegExp(`"coveredCommitId": ?"${COMMIT}"`);
const NOTHING_FOUND = /^No actionable comments were generated in the recent review/;
function isSummary(lines) {
    return (0,body_line/* findMarker */.Ed)(lines, /^This is an auto-generated comment: summarize by coderabbit\.ai$/) !== undefined;
}
/** The summary is edited in place, so the last review's result stays beside a notice about a newer commit. */
function readSummary(lines) {
    const notices = noticesIn(lines);
    // The Free plan writes the same summary and reviews no lines.
    if (lines.some((line) => line.kind === "summary" && line.text.endsWith("Summarized by CodeRabbit Free"))) {
        const skipped = { kind: "refusal", reason: "skipped", commit: assessedCommit(lines) };
        return [...(notices.length > 0 ? notices : [skipped]), { kind: "summary-only" }];
    }
    const recent = between(lines, "recent_review_start", "recent_review_end") ?? [];
    const isRedoing = (commit) => notices.some((notice) => notice.kind === "working" && notice.commit === commit);
    const reviewed = reviewedCommits(lines, recent, notices).filter((commit) => !isRedoing(commit));
    return [...reviewed.map((commit) => (0,reviewer/* reviewReading */.b)({ commit })), ...remarks(findingsIn(recent)), ...notices];
}
function noticesIn(lines) {
    return Object.entries(NOTICES).flatMap(([name, meaning]) => {
        const signed = `auto-generated comment: ${name} by coderabbit.ai`;
        const notice = between(lines, `This is an ${signed}`, `end of ${signed}`);
        if (!notice)
            return [];
        const commit = (0,body_line/* findProse */.l)(notice, RANGE_END)?.[1];
        return [
            meaning === "working" ? { kind: meaning, commit } : { kind: "refusal", reason: causeOf(notice, meaning), commit },
        ];
    });
}
/** A pull request that is too large is marked as rate limited, though waiting will not help. */
function causeOf(notice, marked) {
    return (0,body_line/* findProse */.l)(notice, /^(?:Too many files|More than \d+% of the files skipped)/i) ? "too-large" : marked;
}
function reviewedCommits(lines, recent, notices) {
    // A range proves nothing alone: the notices state one too.
    const cleanRun = (0,body_line/* findProse */.l)(lines, NOTHING_FOUND) && (0,body_line/* findProse */.l)(recent, RANGE_END)?.[1];
    const stated = [coveredCommit(lines), cleanRun].filter((commit) => commit !== undefined);
    if (stated.length > 0)
        return [...new Set(stated)];
    // The assessment is part of the walkthrough, which can be written though the review then fails.
    const assessed = assessedCommit(lines);
    return assessed && notices.every((notice) => isAboutLaterPush(notice, assessed)) ? [assessed] : [];
}
function isAboutLaterPush(notice, commit) {
    if (notice.commit)
        return notice.commit !== commit;
    return notice.kind === "refusal" && notice.reason === "paused";
}
function assessedCommit(lines) {
    return (0,body_line/* findMarker */.Ed)(lines, ASSESSED)?.[1];
}
/** A result that is carried over a merge was reviewed at its source. Whether it still holds is for `coverage` to say. */
function coveredCommit(lines) {
    // The marker is sometimes entity-escaped, in part or whole, and then shows as text.
    const texts = lines.map((line) => (line.kind === "marker" ? `<!-- ${line.text}` : line.prose));
    const coverage = (0,body_line/* firstMatch */.o4)(texts, /^<!-- final_review_risk_coverage:.*/)?.[0].replace(/&(?:quot|#34);/g, '"') ?? "";
    return (/"kind": ?"reviewed"/.test(coverage) ? COVERED : SOURCE).exec(coverage)?.[1];
}
/** The lines between two markers, or to the end if the second is missing. */
function between(lines, opening, closing) {
    const indexOf = (text, from) => lines.findIndex((line, index) => index >= from && line.kind === "marker" && line.text === text);
    const start = indexOf(opening, 0);
    if (start === -1)
        return undefined;
    const end = indexOf(closing, start);
    return lines.slice(start + 1, end === -1 ? undefined : end);
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit.js










const coderabbit = {
    name: "coderabbit",
    label: "CodeRabbit",
    is: (0,reviewer/* botIdentity */.C)(136622811, "coderabbitai"),
    appId: 347564,
    triggers: ["@coderabbitai review", "@coderabbitai full review"],
    readReview,
    readComment,
    readCheck: coderabbit_readCheck,
    severityOf: (body) => labelledSeverity(readBody(body).lines.find(body_line/* hasContent */.ov)),
    isAcknowledgement,
};
/** As a check, a status or the reply to a command words them. */
const coderabbit_REFUSALS = [
    [/too many files|too large/i, "too-large"],
    [/rate limit|limit reached/i, "limited"],
    [/no files to review|no reviewable changes/i, "nothing-to-review"],
    [/review(?:s)? paused/i, "paused"],
    [/review skipped|carried forward|already reviewed|pull request is closed/i, "skipped"],
    [/review (?:failed|cancell?ed)/i, "failed"],
];
const RATE_LIMITED = /^You(?:['’]re| are) (?:currently )?rate limited/;
function readReview(source) {
    const body = readBody(source);
    const notices = noticesIn(body.lines);
    return notices.length > 0 ? [...notices, ...remarks(findingsIn(body.lines))] : readReviewBody(body);
}
function readComment(source) {
    const body = readBody(source);
    if ((0,body_line/* findMarker */.Ed)(body.lines, /^coderabbit-collapsed-overflow/))
        return remarks(overflowIn(body));
    if (isSummary(body.lines))
        return readSummary(body.lines);
    return [...noticesIn(body.lines), ...refusedCommand(body.lines)];
}
/** Findings that did not fit in the review. */
function overflowIn(body) {
    const findings = [...findingsIn(body.lines), ...damageIn(body)];
    return findings.length > 0
        ? findings
        : [unparsed("This comment continues a review and could not be read.", body.lines)];
}
function refusedCommand(lines) {
    if (RATE_LIMITED.test((0,body_line/* openingOf */.E4)(lines)))
        return [{ kind: "refusal", reason: "limited" }];
    const reply = detailsIn(lines).sections.find(({ title }) => (0,body_line/* titleOf */.Gg)(title) === "action not completed");
    const refusal = reply && refusalBy(coderabbit_REFUSALS, (0,body_line/* openingOf */.E4)(reply.lines));
    return refusal ? [refusal] : [];
}
/** A reply that also says something, or says that the command was refused, is worth keeping in view. */
function isAcknowledgement(source) {
    const { loose, sections } = detailsIn(readBody(source).lines);
    const isPerformed = sections.length > 0 && sections.every(({ title }) => /^actions? performed$/.test((0,body_line/* titleOf */.Gg)(title)));
    return isPerformed && !loose.some(body_line/* hasContent */.ov);
}
/** The status is green when CodeRabbit is limited or skips, so only its words prove a review. */
function coderabbit_readCheck({ name, outcome, text }) {
    if (name !== "CodeRabbit")
        return undefined;
    if (outcome === "running")
        return { kind: "working" };
    const [title = ""] = text.trim().split("\n", 1);
    const isDone = outcome === "success" && /^(?:review completed|finished)\b/i.test(title);
    return refusalBy(coderabbit_REFUSALS, title) ?? (isDone ? (0,reviewer/* reviewReading */.b)() : refusalBy(coderabbit_REFUSALS, text));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(2716);
;// CONCATENATED MODULE: ./build/reviewers/codex/codex-summary.js




const WHOLE_COMMIT = new RegExp(`^${COMMIT}$`);
const Leg = schemas/* object */.Ikc({
    commit_sha: schemas/* string */.YjP().regex(WHOLE_COMMIT),
    status: schemas/* string */.YjP(),
    // It describes the whole pull request. So does `has_unresolved_findings`, which can outlast a clean round.
    has_any_findings: schemas/* boolean */.zMY().nullish(),
});
const State = schemas/* object */.Ikc({ code_review: Leg, security_review: Leg.optional().catch(undefined) });
function codex_summary_isSummary(lines) {
    return (0,body_line/* findMarker */.Ed)(lines, /^codex-pull-request-review-summary$/) !== undefined;
}
/** The summary is edited in place, and tracks a code review and a security review apart. */
function codex_summary_readSummary(lines) {
    const state = markedState(lines) ?? tabledState(lines);
    if (!state)
        return [];
    const { commit_sha: commit, status, has_any_findings: hasFindings } = state.code_review;
    const isSecurityRunning = state.security_review?.status === "running" && state.security_review.commit_sha === commit;
    if (status === "running" || isSecurityRunning)
        return [{ kind: "working", commit }];
    if (status === "completed")
        return [(0,reviewer/* reviewReading */.b)({ commit, declaredThreads: hasFindings ? 1 : 0 })];
    return /^(?:fail|error|cancel)/.test(status) ? [{ kind: "refusal", reason: "failed", commit }] : [];
}
function markedState(lines) {
    const json = (0,body_line/* findMarker */.Ed)(lines, /^codex-review-state:v1 (.*)/s)?.[1];
    try {
        return json ? State.safeParse(JSON.parse(json)).data : undefined;
    }
    catch {
        // The table says the same.
        return undefined;
    }
}
/** Older summaries have only the table. */
function tabledState(lines) {
    const rows = lines.filter((line) => line.kind === "row").map(({ text }) => text.toLowerCase().split("|"));
    const leg = (name) => {
        const [, , status, commit] = rows.find(([, review]) => review?.trim().endsWith(name)) ?? [];
        return { commit_sha: commit?.trim(), status: status?.match(/[a-z]+/)?.[0] };
    };
    return State.safeParse({ code_review: leg("code review"), security_review: leg("security review") }).data;
}

;// CONCATENATED MODULE: ./build/reviewers/codex/codex.js









const codex = {
    name: "codex",
    label: "Codex",
    is: (0,reviewer/* botIdentity */.C)(199175422, "chatgpt-codex-connector"),
    appId: 1144995,
    triggers: ["@codex review"],
    readReview: (source) => codex_read(readBody(source), "review"),
    readComment: (source) => codex_read(readBody(source), "comment"),
    severityOf: openingBadgeSeverity,
};
const LIMITED = "(?:You have reached your Codex usage limits|Codex usage limits have been reached)";
const codex_REFUSALS = [
    [new RegExp(`^${LIMITED}`), "limited"],
    [/^Codex Review: Something went wrong/, "failed"],
    [/^To use Codex here, /, "failed"],
];
const OTHER_LEG_LIMITED = new RegExp(`^${LIMITED} for security reviews`);
const codex_RESULT = /^[^a-z]*Codex Review(?:$|: Didn['’]t find any major issues)/i;
const SECURITY_REVIEW = /^[^a-z]*Codex Security Review/i;
const SUGGESTIONS = /^Here are some automated review suggestions/;
const REVIEWED_COMMIT = new RegExp(`Reviewed commit: ${COMMIT}`);
function codex_read(body, where) {
    const { lines } = body;
    if (codex_summary_isSummary(lines))
        return codex_summary_readSummary(lines);
    const opening = (0,body_line/* openingOf */.E4)(lines);
    // A task's report can quote anything, a review included.
    const isTaskReply = lines.findLast(body_line/* hasContent */.ov)?.text.endsWith("View task →");
    if (isTaskReply || OTHER_LEG_LIMITED.test(opening))
        return [{ kind: "chatter" }];
    const refusal = refusalBy(codex_REFUSALS, opening);
    if (refusal)
        return [refusal];
    const { loose, sections } = splitAt(withoutAbout(lines), isFindingLead);
    const found = sections.map(finding);
    const findings = [...found, ...unexpectedIn(loose), ...damageIn(body)];
    // It is no code review, and can be of another commit.
    if (SECURITY_REVIEW.test(opening))
        return [{ kind: "remarks", findings }];
    if (!codex_RESULT.test(opening))
        return remarks(found.filter(({ severity }) => severity !== "unknown"));
    const texts = lines.filter((line) => line.prose.includes("Reviewed commit:")).map(({ text }) => text);
    // A review whose findings are all in its body names its commit only in their links.
    const linked = where === "comment" && sections[0] ? (0,places/* blobLinkIn */.rX)(sections[0].title)?.commit : undefined;
    return [
        (0,reviewer/* reviewReading */.b)({
            commit: (0,body_line/* firstMatch */.o4)(texts, REVIEWED_COMMIT)?.[1] ?? linked?.match(`^${COMMIT}$`)?.[1],
            findings,
            declaredThreads: where === "review" && found.length === 0 && (0,body_line/* findProse */.l)(lines, SUGGESTIONS) ? 1 : 0,
        }),
    ];
}
function withoutAbout(lines) {
    return splitAt(lines, (line) => line.kind === "summary" && (0,body_line/* titleOf */.Gg)(line) === "about codex in github").loose;
}
/** A bare URL of some lines of a file. */
function isFindingLead(line) {
    return line.prose.startsWith("http") && (0,places/* blobLinkIn */.rX)(line) !== undefined;
}
function finding(section) {
    const content = section.lines.filter((line) => (0,body_line/* hasContent */.ov)(line) && !REVIEWED_COMMIT.test(line.text));
    const severity = badgeSeverity(section.lines);
    return bodyFinding((0,places/* blobLinkIn */.rX)(section.title)?.place ?? places/* NOWHERE */.JW, severity, content.length > 0 ? content : linesOf(section));
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-counts.js

const COUNT_SENTENCE = /^Copilot reviewed (\d+) out of (\d+) changed files? in this pull request and generated (no|\d+) (?:new )?comments?/;
const FILES_REVIEWED = /^\*\*Files reviewed:\*\* (\d+)\/(\d+)/;
const COMMENTS_GENERATED = /^\*\*Comments generated:\*\* (\d+)/;
const STATISTIC = /^\*\*(?:Files reviewed|Comments generated|Review effort level):\*\*/;
const OPEN_TOTAL = /^\*\*(?:Findings:\*\*|\d+ open (?:finding|issue)s?\*\*)/;
function isCountSentence(line) {
    return COUNT_SENTENCE.test(line.prose);
}
/** One of the bullets that end `Review details`. They follow the last suppressed comment with nothing between. */
function isStatistic(line) {
    return STATISTIC.test(line.prose);
}
function fileCoverage(lines) {
    const match = (0,body_line/* findProse */.l)(lines, COUNT_SENTENCE) ?? (0,body_line/* findProse */.l)(lines, FILES_REVIEWED);
    return match && { read: Number(match[1]), changed: Number(match[2]) };
}
function commentsGenerated(lines) {
    return Number((0,body_line/* findProse */.l)(lines, COUNT_SENTENCE)?.[3] ?? (0,body_line/* findProse */.l)(lines, COMMENTS_GENERATED)?.[1]) || 0;
}
/** How many open threads a line declares. `**Findings:** 2 <badge> · 1 <badge>` means three. */
function openTotal(line) {
    const numbers = (OPEN_TOTAL.test(line.prose) && line.text.match(/\d+/g)) || [];
    return numbers.reduce((sum, number) => sum + Number(number), 0);
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-headline.js





const APPROVING = new Set(["approval recommended", "ready to approve", "approved"]);
const WITHHOLDING = new Set([
    "changes recommended",
    "needs a closer look",
    "not ready to approve",
    "human review recommended",
]);
/** Notes and boilerplate that can stand where the lead does. */
const NOT_A_LEAD = /^(?:\[!\w+\]|Copilot was unable to |\*(?:Get a fresh|Once you|This review doesn))/;
function formatOf(lines) {
    if ((0,body_line/* findMarker */.Ed)(lines, /^ccr-overview-(?!v2$)/))
        return undefined;
    const { loose, sections } = sectionsIn(lines);
    const headline = sections.find(({ title }) => title.kind === "heading" && (0,body_line/* titleOf */.Gg)(title) !== "copilot review overview");
    const words = headline ? (0,body_line/* titleOf */.Gg)(headline.title) : "";
    const isMarked = (0,body_line/* findMarker */.Ed)(lines, /^ccr-overview-v2$/) !== undefined;
    if (!isMarked && words === "pull request overview")
        return { kind: "classic" };
    if (headline && (isMarked || isKnown(words) || lines.some(isStatistic)))
        return { kind: "verdict", headline };
    return !isMarked && loose.some(isCountSentence) ? { kind: "classic" } : undefined;
}
/** What a headline leaves open. One that withholds approval speaks for itself only when nothing is itemised. */
function headlineFindings({ title, lines }, isItemised) {
    const lead = leadIn(lines);
    const words = (0,body_line/* titleOf */.Gg)(title);
    if (!isKnown(words))
        return [unparsed("This headline is unfamiliar and may withhold approval.", [title, ...lead])];
    if (APPROVING.has(words) || isItemised)
        return [];
    return [{ ...bodyFinding(places/* NOWHERE */.JW, "unknown", lead.length > 0 ? lead : [title]), source: "assessment" }];
}
function isKnown(words) {
    return APPROVING.has(words) || WITHHOLDING.has(words);
}
/** The first paragraph. */
function leadIn(lines) {
    const content = lines.filter((line) => (0,body_line/* hasContent */.ov)(line) && !NOT_A_LEAD.test(line.prose));
    const end = content.findIndex((line, index) => index > 0 && !line.continues);
    return end === -1 ? content : content.slice(0, end);
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-items.js






const NITPICK = /^\s*\[nitpick\]/i;
const MISSED_SUBSET = /^\*\*Previously missed \((\d+)\)\*\*/;
const MISSED_PREAMBLE = /^In code that hasn['’]t changed/i;
/** Its line numbers move with every push. */
const ALSO_APPEARS = /^This issue also appears (?:on|in) /;
function nitpickSeverity(text) {
    return NITPICK.test(text) ? "nit" : "unknown";
}
/** Reads items that are a `**path:line**`, a bullet, and perhaps more paragraphs and a code block. */
function suppressedComments(section) {
    const lines = section.lines.filter((line) => !isStatistic(line) && !MISSED_SUBSET.test(line.prose));
    const { loose, sections } = splitAt(lines, (line) => line.prose.startsWith("**") && (0,places/* placeLedBy */.s1)(line) !== undefined);
    const items = sections.map(({ title, lines: [first, ...rest] }) => {
        const content = first
            ? [{ ...first, kind: first.kind === "bullet" ? "text" : first.kind }, ...rest]
            : [];
        return copilot_items_item((0,places/* placeLedBy */.s1)(title), nitpickSeverity(first?.text ?? ""), content.length > 0 ? content : [title]);
    });
    return [...items, ...leftOver(section, items.length, loose)];
}
/** Reads items that are each a `<details>` with a badge and a title, then `` `path:line` `` and prose. */
function previouslyMissed(section) {
    const { loose, sections } = detailsIn(section.lines);
    if (sections.length === 0)
        return suppressedComments(section);
    const items = sections.map(({ title, lines }) => {
        const place = lines[0] && (0,places/* placeLedBy */.s1)(lines[0]);
        const heading = { ...title, kind: "text", markdown: `**${title.markdown}**` };
        return copilot_items_item(place, badgeSeverity([title]), [heading, ...lines.slice(place ? 1 : 0)]);
    });
    return [...items, ...leftOver(section, items.length, loose)];
}
function copilot_items_item(place, severity, lines) {
    const words = wordsOf(lines.filter((line) => !ALSO_APPEARS.test(line.prose))).replace(NITPICK, "");
    return bodyFinding(place ?? places/* NOWHERE */.JW, severity, lines, words);
}
/** What the items do not account for: a count that differs, or text that belongs to none of them. */
function leftOver(section, found, loose) {
    const mismatch = miscounted(section, found);
    if (mismatch.length > 0)
        return mismatch;
    const stray = loose.filter((line) => (0,body_line/* hasContent */.ov)(line) && !MISSED_PREAMBLE.test(line.prose));
    const isSuspect = found === 0 ? stray.length > 0 : stray.some((line) => line.kind === "bullet" || (0,places/* placeLedBy */.s1)(line));
    const hasLargerSubset = section.lines.some((line) => Number(MISSED_SUBSET.exec(line.prose)?.[1]) > found);
    if (!isSuspect && !hasLargerSubset)
        return [];
    return [unparsed("This section holds more than could be read as items.", linesOf(section))];
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-notices.js

const CANNOT = "(?:was unable to|was not able to|is unable to|wasn['’]t able to|couldn['’]t|could not)";
const REFUSAL = new RegExp(`^[*_]*Copilot (?:encountered an error|${CANNOT} review)`, "i");
const NO_FILES = /review any files/i;
const SIZE = /exceeds the maximum|limits? (?:were|was) exceeded|diff limits?|too (?:large|big|many)/i;
const LIMIT = /quota|rate limit|\bbill(?:ing)?\b|ineligible|licen[sc]e|budget/i;
/**
 * Why Copilot did not review, if a line opens by saying so. A verdict can stand above that line and means nothing.
 * `unfamiliar` is a refusal whose cause is new.
 */
function refusalIn(lines) {
    const sentence = lines.find((line) => line.kind === "text" && REFUSAL.test(line.prose))?.prose;
    if (sentence === undefined)
        return undefined;
    if (SIZE.test(sentence))
        return "too-large";
    if (LIMIT.test(sentence))
        return "limited";
    if (/encountered an error/i.test(sentence))
        return "failed";
    return NO_FILES.test(sentence) ? noFilesReason(lines) : "unfamiliar";
}
/** Reading no files passes the gate, so a cause given anywhere near the refusal must be heard. */
function noFilesReason(lines) {
    return (0,body_line/* findProse */.l)(lines, SIZE) ? "too-large" : "nothing-to-review";
}
const DEGRADED = [
    {
        phrase: /^[*_]*Copilot was unable to run its full agentic suite/i,
        notice: "Copilot could not run its full agentic suite.",
    },
    {
        phrase: /Copilot was unable to complete this review at the selected tier/i,
        notice: "Copilot could not review at the selected tier.",
    },
];
function degradedNotices(lines) {
    return DEGRADED.filter(({ phrase }) => (0,body_line/* findProse */.l)(lines, phrase)).map(({ notice }) => notice);
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-tags.js




const LEVEL = "(?:critical|high|major|moderate|medium|minor|low|nitpick|nit|trivial)s?";
const NOUN = " (?:issue|finding|concern|severity)s?";
const VOTES = "\\d{1,3} votes?(?: each)?";
const AT_START = "(?<=^|[|.;:] )";
const LABEL = "(?:review|outstanding|unresolved|remaining) findings?";
/** Level words are everyday words too, so each form needs more than the word: votes, bold, a colon or its position. */
const TAG = new RegExp([
    `(?:\\*\\*)?\\b${LEVEL}(?:${NOUN})?(?:\\*\\*)?(?: \\(${VOTES}\\)|, ${VOTES}(?=[:*])):?(?:\\*\\*)?:?`,
    `\\*\\*${LEVEL}(?:${NOUN})?(?::\\*\\*|\\*\\*:)`,
    `${AT_START}\\*\\*\\[?${LEVEL}(?:${NOUN})?\\]?\\*\\*`,
    `${AT_START}(?:${LEVEL}${NOUN}|critical|moderate|nit):`,
    `${AT_START}\\[nitpick\\]`,
    `\\*\\*${LABEL}(?::\\*\\*|\\*\\*:)`,
    `${AT_START}${LABEL}:`,
].join("|"), "gi");
/** A line that is nothing but this rates the list or the paragraph below it. */
const LIST_TITLE = new RegExp(`^(?:${LEVEL}${NOUN}|${LABEL}):?$`, "i");
/** The model words its tags freely, so votes in brackets or beside a level mark a finding wherever they stand. */
const LOOSE_VOTES = new RegExp(`\\((?:${LEVEL}[,;] )?${VOTES}(?:[,;] ${LEVEL})?\\)|\\b${LEVEL}\\W{1,6}${VOTES}\\b`, "gi");
/** A file in code that opens a finding. With no line, a separator must follow, or it could be any name. */
const OPENING_PLACE = /^`([^`\s]+:\d[\d-]*|[^`\s]*[./]\w+(?=`(?::| [—–-])))`(?::| [—–-])? ?/;
const NOTHING = /^(?:none|n\/a|no (?:\w+ )?(?:issues|findings|concerns)(?: found| identified)?)\.?$/i;
/** Findings that a severity tag marks in the summary's prose, bullets and table cells. */
function taggedFindings(lines) {
    const content = lines.filter((line) => (0,body_line/* hasContent */.ov)(line) && line.kind !== "code");
    let heading;
    return content.flatMap((line, index) => {
        const tags = [...line.prose.matchAll(TAG)];
        if (tags[0]?.[0] === line.prose || (line.kind !== "bullet" && LIST_TITLE.test(line.text))) {
            heading = severityIn(line.prose);
            return [];
        }
        const inherited = heading;
        if (line.kind !== "bullet" || content[index + 1]?.kind !== "bullet")
            heading = undefined;
        return tags.length > 0 ? findingsAfter(tags, line) : wholeLineFinding(line, inherited);
    });
}
/** Each tag's finding runs to the next tag. */
function findingsAfter(tags, line) {
    const place = copilot_tags_placeOf(line);
    const parts = tags.map((tag, index) => ({
        tag: tag[0],
        words: trimmed(line.markdown.slice(tag.index + tag[0].length, tags[index + 1]?.index)),
    }));
    const last = parts.at(-1);
    // A tag with nothing after it rates what stands before it.
    if (last?.words === "")
        return [copilot_tags_finding(place, severityIn(parts.map(({ tag }) => tag).join(" ")), line.markdown)];
    return parts
        .filter(({ words }) => words !== "" && !NOTHING.test(words))
        .map(({ tag, words }) => copilot_tags_finding(place, severityIn(tag), `${tag} ${words}`, words));
}
function wholeLineFinding(line, inherited) {
    const votes = line.prose.match(LOOSE_VOTES);
    if (votes)
        return [copilot_tags_finding(copilot_tags_placeOf(line), severityIn(votes.join(" ")), line.markdown)];
    const badge = line.kind === "bullet" || line.kind === "row" ? badgeSeverity([line]) : "unknown";
    const severity = badge === "unknown" ? inherited : badge;
    return severity === undefined || NOTHING.test(line.text) ? [] : [copilot_tags_finding(copilot_tags_placeOf(line), severity, line.markdown)];
}
function copilot_tags_finding(place, severity, text, words = text) {
    // The line number moves with every push.
    const gist = gistOf(words.replace(OPENING_PLACE, "").replace(TAG, "").replace(LOOSE_VOTES, ""));
    return { source: "body", ...(openingPlace(words) ?? place), severity, text, gist };
}
function severityIn(tags) {
    return severityAmong(tags.split(/[^a-z]+/i).map((word) => word.replace(/s$/i, "")));
}
/** A row is about the file in its first cell, and any other line about the file that it opens with. */
function copilot_tags_placeOf(line) {
    return (line.kind === "row" ? fileNamed(line.text.split("|", 2)[1]?.trim()) : openingPlace(line.markdown)) ?? places/* NOWHERE */.JW;
}
function openingPlace(markdown) {
    return fileNamed(OPENING_PLACE.exec(markdown)?.[1]);
}
function fileNamed(name) {
    if (!name || name.includes(" ") || name.length > places/* LONGEST_PATH */.fN)
        return undefined;
    return (0,places/* placeNamed */.d0)(name) ?? { path: name, line: null };
}
/** Drops the cell borders and dashes around a finding. */
function trimmed(words) {
    return words.replace(/^[ |—–]+/, "").replace(/(?<![ |;])[ |;]+$/, "");
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-sections.js







const SUPPRESSED = /^(?:suppressed comments?|comments? suppressed due to low confidence)$/;
const MISSED = /^previously missed(?: (?:issue|finding)s?)?$/;
const OPEN = /^open(?: (?:issue|finding)s?)?$/;
const RESOLVED = /^resolved since last review$/;
const DESCRIPTIVE = new Set([
    "pull request overview",
    "what changed in this pr",
    "reviewed changes",
    "show a summary per file",
    "file summaries",
    "files not reviewed",
    "review details",
]);
/** `**Name (2)**` or `**2 new findings**`, but not the total of open threads. */
const COUNTED_IN_BOLD = /^\*\*(?:[^*]+ \(\d+\)|[1-9]\d* (?!open )[^*]*(?:finding|issue|comment)s?):?\*\*(?:$| —)/;
function contentsOf(lines) {
    const { loose, sections } = sectionsIn(lines);
    const parts = [readNarration(loose), ...sections.map(readSection)];
    return {
        findings: parts.flatMap((part) => part.findings),
        openThreads: parts.flatMap((part) => part.openThreads),
        narration: parts.flatMap((part) => part.narration),
    };
}
function readSection(section) {
    const { name, count } = nameAndCount(section.title);
    const holding = (findings) => ({
        findings,
        openThreads: [],
        narration: section.lines.filter(isStatistic),
    });
    if (SUPPRESSED.test(name))
        return holding(suppressedComments(section));
    if (MISSED.test(name))
        return holding(previouslyMissed(section));
    if (OPEN.test(name))
        return readThreadList(section);
    if (RESOLVED.test(name))
        return { ...readThreadList(section), openThreads: [] };
    // The model writes headings of its own into the overview. A fold or a count is the template's doing.
    if (section.title.kind === "heading" && count === undefined)
        return readNarration(linesOf(section));
    return DESCRIPTIVE.has(name) ? contentsOf(section.lines) : holding([unknownSection(section)]);
}
function readThreadList(section) {
    const isLink = (line) => line.kind === "bullet" && linkedThread(line).length > 0;
    const links = section.lines.filter(isLink);
    const mismatch = miscounted(section, links.length);
    const findings = mismatch.length > 0 ? mismatch : contentsOf(section.lines.filter((line) => !isLink(line))).findings;
    return { findings, openThreads: links, narration: [] };
}
function readNarration(lines) {
    const strayAt = lines.findIndex((line) => (0,places/* placeLedBy */.s1)(line) || COUNTED_IN_BOLD.test(line.prose));
    if (strayAt === -1)
        return { findings: taggedFindings(lines), openThreads: [], narration: lines };
    const stray = strayItems(lines.slice(strayAt));
    return { findings: [...taggedFindings(lines.slice(0, strayAt)), stray], openThreads: [], narration: lines };
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot.js











const copilot = {
    name: "copilot",
    aliases: ["@copilot"],
    label: "Copilot",
    is: (0,reviewer/* botIdentity */.C)(175728472, "copilot-pull-request-reviewer", "copilot"),
    triggers: [],
    request: { login: "copilot-pull-request-reviewer[bot]", mutation: "requestCopilotCodeReview" },
    readReview: copilot_readReview,
    // The coding agent's runs are `dynamic` too, and their workflow has a similar name.
    ownsRun: (run) => run.event === "dynamic" && /(?:^|\/)copilot-pull-request-reviewer(?:\/|$)/.test(run.workflowPath),
    severityOf: nitpickSeverity,
};
function copilot_readReview(source) {
    const body = readBody(source);
    const contents = contentsOf(body.lines);
    const { narration, openThreads } = contents;
    const format = formatOf(body.lines);
    const refusal = refusalIn(narration);
    if (refusal === "unfamiliar")
        return [];
    const findings = [...contents.findings, ...unlistedThreads(contents), ...damageIn(body)];
    if (refusal)
        return [{ kind: "refusal", reason: refusal }, ...remarks(format ? findings : [])];
    if (!format)
        return [];
    const isItemised = openThreads.length > 0 || findings.some((finding) => finding.source === "body");
    const withheld = format.kind === "verdict" ? headlineFindings(format.headline, isItemised) : [];
    const declaredThreads = commentsGenerated(narration) || openThreads.filter(({ text }) => text.endsWith("· New")).length;
    const files = fileCoverage(narration);
    // Reading no files passes the gate, which a review that opens threads or withholds approval must not.
    if (files?.read === 0 && declaredThreads === 0 && withheld.length === 0) {
        return [{ kind: "refusal", reason: noFilesReason(narration) }, ...remarks(findings)];
    }
    const partial = files && files.read < files.changed ? [`Copilot read ${files.read} of ${files.changed} files.`] : [];
    return [
        (0,reviewer/* reviewReading */.b)({
            findings: [...findings, ...withheld],
            declaredThreads,
            linkedThreads: openThreads.flatMap(linkedThread),
            notices: [...partial, ...degradedNotices(body.lines)],
        }),
    ];
}
/** A total above the list of open threads means that part of the list is missing. */
function unlistedThreads({ narration, openThreads }) {
    const total = narration.find((line) => line.depth === 0 && openTotal(line) > openThreads.length);
    if (!total)
        return [];
    const declared = (0,model_text/* count */.U9)(openTotal(total), "open finding");
    return [unparsed(`This review declares ${declared}, but lists ${openThreads.length}.`, narration)];
}

;// CONCATENATED MODULE: ./build/reviewers/gemini.js






const gemini = {
    name: "gemini",
    label: "Gemini",
    is: (0,reviewer/* botIdentity */.C)(176961590, "gemini-code-assist"),
    appId: 956858,
    triggers: ["/gemini review"],
    readReview: gemini_readReview,
    readComment: (source) => noticeIn(readBody(source).lines),
    severityOf: openingBadgeSeverity,
};
const gemini_REFUSALS = [
    [/^[*_]*(?:You have reached your daily quota limit|Review limit reached)/, "limited"],
    // Not `is being sunset`, which is a banner on real reviews.
    [/^The consumer version of Gemini Code Assist on GitHub has been sunset/, "limited"],
    // Real code can be of an unsupported type, so this is not the same as having nothing to review.
    [/^Gemini is unable to generate a review for this pull request due to the file types/, "skipped"],
];
/** The wording of a clean review varies, so its threads alone say whether it found anything. */
function gemini_readReview(source) {
    const body = readBody(source);
    const notice = noticeIn(body.lines);
    if (notice.length > 0)
        return notice;
    const heading = body.lines.find((line) => line.kind === "heading");
    if (heading && (0,body_line/* titleOf */.Gg)(heading) === "summary of changes")
        return [{ kind: "chatter" }];
    if (!heading || (0,body_line/* titleOf */.Gg)(heading) !== "code review")
        return [];
    return [(0,reviewer/* reviewReading */.b)({ findings: [...unexpectedIn(body.lines), ...damageIn(body)] })];
}
function noticeIn(lines) {
    const refusal = refusalBy(gemini_REFUSALS, (0,body_line/* openingOf */.E4)(lines.filter((line) => line.kind !== "heading")));
    return refusal ? [refusal] : [];
}

;// CONCATENATED MODULE: ./build/reviewers/greptile/greptile-items.js





const SECTION = /^(?:additional comments?|comments? outside diff)$/;
const CLEARED = /^No findings outside the diff remain/;
/** `` **`path`** ``, or a list item `` `path`, line 12 ``. */
const FILE_LEAD = /^(?:\*\*`([^`]+)`\*\*$|`([^`]+)`, line (\d{1,9}))/;
function isFindingsTitle(line) {
    return (line.kind === "summary" || line.kind === "heading") && SECTION.test(nameAndCount(line).name);
}
/** The findings that have no thread, and whatever could be some. */
function greptile_items_findingsIn(lines) {
    const { loose, sections } = splitAt(withoutPrompts(lines), isFindingsTitle);
    // The summary lists every finding. One that links to no thread has none.
    const listed = new Set(loose.filter(isRatedBullet));
    const rest = loose.filter((line) => !listed.has(line));
    const hasStrays = rest.some((line) => isFileLead(line) && line.depth > 0 && line.kind === "text");
    return [
        ...sections.flatMap(greptile_items_sectionFindings),
        ...[...listed].map((title) => greptile_items_item({ title, lines: [] })),
        ...(hasStrays ? [strayItems(rest)] : unexpectedIn(rest)),
    ];
}
/** A whole comment of findings, which Greptile edits as they go away. */
function outsideDiffFindings(lines) {
    const title = lines.find(isFindingsTitle) ?? (0,body_line/* blankLine */.Br)("heading", 0);
    return greptile_items_sectionFindings({ title, lines: withoutPrompts(lines).filter((line) => line !== title) });
}
function greptile_items_sectionFindings(section) {
    // An item's own text can hold bullets, so they lead items only when nothing else does.
    const isLead = [isFileLead, isRatedBullet].find((test) => section.lines.some(test)) ?? ((line) => line.kind === "bullet");
    const items = splitAt(section.lines, isLead).sections.map(greptile_items_item);
    if (items.length === 0 && (0,body_line/* findProse */.l)(section.lines, CLEARED))
        return [];
    return [...items, ...miscounted(section, items.length)];
}
function isFileLead(line) {
    return FILE_LEAD.test(line.markdown);
}
function isRatedBullet(line) {
    return line.kind === "bullet" && isRatedWithoutThread(line);
}
function greptile_items_item(section) {
    const { title, lines } = section;
    const place = greptile_items_placeOf(title);
    const isPlaceOnly = isFileLead(title) && lines.some(body_line/* hasContent */.ov);
    const content = isPlaceOnly ? lines : linesOf(section);
    // The line number moves with every push.
    const words = wordsOf(content).replace(`${place.path}:${place.line}`, "").replace("▶", "");
    return bodyFinding(place, badgeSeverity(linesOf(section)), content, words);
}
function greptile_items_placeOf(lead) {
    const [, bold, listed, line] = FILE_LEAD.exec(lead.markdown) ?? [];
    if (bold)
        return (0,places/* placeNamed */.d0)(bold) ?? { path: bold, line: null };
    if (listed)
        return { path: listed, line: Number(line) };
    const spans = lead.markdown.split("`").filter((_, index) => index % 2 === 1);
    return (0,places/* blobLinkIn */.rX)(lead)?.place ?? spans.map(places/* placeNamed */.d0).findLast(Boolean) ?? places/* NOWHERE */.JW;
}

;// CONCATENATED MODULE: ./build/reviewers/greptile/greptile.js







const greptile = {
    name: "greptile",
    label: "Greptile",
    is: (0,reviewer/* botIdentity */.C)(165735046, "greptile-apps", "greptile-apps-staging"),
    appId: 867647,
    triggers: ["@greptileai review", "@greptileai"],
    readReview: greptile_read,
    readComment: greptile_read,
    readCheck: greptile_readCheck,
    severityOf: openingBadgeSeverity,
};
const greptile_REFUSALS = [
    [/^[^a-z]*Greptile has paused reviews/i, "limited"],
    [/^\S+ has reached the \d+-\w+ limit for trial accounts/, "limited"],
    [/^[^a-z]*Greptile encountered an error/i, "failed"],
    [/^[^a-z]*Too many files/i, "too-large"],
    [/^Review was cancell?ed/i, "failed"],
];
const SUMMARY_MARKER = /^greptile_(?:summary|comment|other_comments_section)$/;
const SUMMARY_LINE = /^(?:Greptile (?:Summary|Overview)$|Confidence Score: \d\/5$|Reviews \(\d+\)\W+Last reviewed)/;
const TALLY = /(?:^|\s)\d+ files? reviewed, (no|\d+) comments?/;
const LAST_REVIEWED = "Last reviewed commit:";
/** The link's text is the commit's subject, which anyone could fill with another commit's URL. */
const COMMIT_URL = new RegExp(`/commits?/${COMMIT}$`);
const BARE_COMMIT = new RegExp(`${LAST_REVIEWED} ${COMMIT}`);
function greptile_read(source) {
    const body = readBody(source);
    const { lines } = body;
    const refusal = refusalBy(greptile_REFUSALS, (0,body_line/* openingOf */.E4)(lines));
    if (refusal)
        return [refusal];
    if ((0,body_line/* findMarker */.Ed)(lines, /^greptile-status$/))
        return [{ kind: "refusal", reason: "skipped" }];
    if (!greptile_isSummary(lines) && (0,body_line/* findMarker */.Ed)(lines, /^greptile_outside_diff$/)) {
        return [{ kind: "remarks", findings: [...outsideDiffFindings(lines), ...damageIn(body)] }];
    }
    // The footer changes with every commit, and must not become part of the last finding.
    const findings = [...greptile_items_findingsIn(lines.filter((line) => !isFooter(line))), ...damageIn(body)];
    if (greptile_isSummary(lines) || TALLY.test((0,body_line/* openingOf */.E4)(lines)) || lines.some(isFindingsTitle)) {
        return [(0,reviewer/* reviewReading */.b)({ commit: lastReviewedCommit(lines), findings, linkedThreads: lines.flatMap(linkedThread) })];
    }
    // Findings under a new title are still folded. A chat reply is not.
    return lines.find(body_line/* hasContent */.ov)?.kind === "summary" ? remarks(findings) : [];
}
/** Each section of the summary can be turned off, so any one of its signs is enough. */
function greptile_isSummary(lines) {
    return Boolean((0,body_line/* findMarker */.Ed)(lines, SUMMARY_MARKER) ?? (0,body_line/* findProse */.l)(lines, SUMMARY_LINE));
}
function isFooter(line) {
    return line.kind === "text" && line.prose.includes(LAST_REVIEWED);
}
/** A chat reply can mention the phrase too, so it counts only in a summary. */
function lastReviewedCommit(lines) {
    const footer = greptile_isSummary(lines) ? lines.findLast(isFooter) : undefined;
    const linked = footer?.links.map((link) => COMMIT_URL.exec(link)?.[1]).findLast(Boolean);
    return linked ?? BARE_COMMIT.exec(footer?.text ?? "")?.[1];
}
/** The check passes whatever the review found, and fails under a required score. Either way the review is done. */
function greptile_readCheck({ name, outcome, text }) {
    if (name !== "Greptile Review")
        return undefined;
    if (outcome === "running")
        return { kind: "working" };
    const tally = outcome === "success" || outcome === "failure" ? TALLY.exec(text) : null;
    if (tally)
        return (0,reviewer/* reviewReading */.b)({ declaredThreads: Number(tally[1]) || 0 });
    const refusals = text.split("\n").flatMap((line) => refusalBy(greptile_REFUSALS, line) ?? []);
    const isBroken = outcome === "failure" || outcome === "cancelled";
    return refusals[0] ?? (isBroken ? { kind: "refusal", reason: "failed" } : undefined);
}

;// CONCATENATED MODULE: ./build/reviewers/identities.js

// Bots whose reviews are not read. Knowing them still makes their threads trusted and keeps their checks out of CI.
const claude = {
    name: "claude[bot]",
    label: "Claude",
    is: (0,reviewer/* botIdentity */.C)(209825114, "claude"),
    appId: 1236702,
    triggers: ["@claude review"],
};
const qodo = {
    name: "qodo-code-review[bot]",
    label: "Qodo",
    is: (0,reviewer/* botIdentity */.C)(151058649, "qodo-code-review", "qodo-merge-pro", "qodo-free-for-open-source-projects"),
    appId: 484649,
    triggers: [],
};
const devin = {
    name: "devin-ai-integration[bot]",
    label: "Devin",
    is: (0,reviewer/* botIdentity */.C)(158243242, "devin-ai-integration"),
    appId: 811515,
    triggers: ["@devin review"],
};
const sourcery = {
    name: "sourcery-ai[bot]",
    label: "Sourcery",
    is: (0,reviewer/* botIdentity */.C)(58596630, "sourcery-ai"),
    appId: 48477,
    triggers: ["@sourcery-ai review"],
};

;// CONCATENATED MODULE: ./build/reviewers/registry.js








/** Every known review bot. Its threads are trusted and its checks are not CI. */
const KNOWN_BOTS = [
    copilot,
    coderabbit,
    codex,
    gemini,
    greptile,
    bugbot,
    claude,
    qodo,
    devin,
    sourcery,
];
function knownBot(account) {
    return KNOWN_BOTS.find((bot) => bot.is(account));
}
/** Whether a list of names, as an input gives them, has this account. A known bot answers to any of its spellings. */
function isAmong(account, names) {
    const bot = knownBot(account);
    const isBotsName = (name) => bot !== undefined && (bot.name === name.toLowerCase() || bot.is({ ...(0,model_account/* accountNamed */.xM)(name), kind: "bot" }));
    return names.some((name) => (0,model_account/* isNamed */.ev)(account, name) || isBotsName(name));
}


/***/ }),

/***/ 6588:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ botIdentity),
/* harmony export */   b: () => (/* binding */ reviewReading)
/* harmony export */ });
function reviewReading(content = {}) {
    return { kind: "review", findings: [], declaredThreads: 0, linkedThreads: [], notices: [], ...content };
}
/** A bot is its account type with its exact id or login. A person can register a look-alike login. */
function botIdentity(id, ...logins) {
    return (account) => account.kind === "bot" && (account.id === id || logins.includes(account.login.toLowerCase()));
}


/***/ }),

/***/ 2698:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fo: () => (/* binding */ isTrigger),
/* harmony export */   nx: () => (/* binding */ activityOf),
/* harmony export */   v$: () => (/* binding */ madeBy)
/* harmony export */ });
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1612);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(271);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(865);
/* harmony import */ var _body_places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6030);
/* harmony import */ var _reviewer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6588);





/** All that a reviewer has said. `trusts` says whose markers count, beside its own. */
function activityOf(reviewer, snapshot, trusts) {
    const { signals, statements } = reviewer.readActivity?.(snapshot, trusts) ?? bySharedRules(reviewer, snapshot);
    return { signals: signals.sort((a, b) => a.at - b.at), statements: statements.sort((a, b) => a.at - b.at) };
}
/** Applies the rules that hold for every reviewer to what its own module makes of each text and check. */
function bySharedRules(reviewer, snapshot) {
    const activity = { signals: requestsTo(reviewer, snapshot), statements: [] };
    const written = [...inReviews(reviewer, snapshot), ...inComments(reviewer, snapshot)];
    const onlySummarises = written.some(({ reading }) => reading.kind === "summary-only");
    const checked = inChecks(reviewer, snapshot).filter(({ reading }) => !onlySummarises || reading.kind !== "review");
    for (const { reading, author, review, changedAt, ...sourced } of [...written, ...checked]) {
        const named = "commit" in reading ? reading.commit : undefined;
        const source = { ...sourced.source, commit: named ? wholeCommit(named, snapshot) : sourced.source.commit };
        if (author && "findings" in reading) {
            const stated = { ...source, at: changedAt ?? source.at, author };
            activity.statements.push(...reading.findings.map((finding) => ({ ...finding, ...stated })));
        }
        if (reading.kind === "review" && (source.commit || review)) {
            const { declaredThreads, linkedThreads, notices } = reading;
            const object = { nodeId: review?.nodeId ?? null, dismissed: review?.state === "dismissed" };
            activity.signals.push({ kind: "review", ...source, ...object, declaredThreads, linkedThreads, notices });
        }
        else if (reading.kind === "refusal") {
            activity.signals.push({ kind: "refusal", ...source, reason: reading.reason });
        }
        else if (reading.kind === "working") {
            activity.signals.push({ kind: "working", ...source });
        }
    }
    return activity;
}
function isTrigger(reviewer, body) {
    return body.length < 100 && reviewer.triggers.includes((0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(body).toLowerCase());
}
function inReviews(reviewer, snapshot) {
    const withThreads = new Set(snapshot.threads.map((thread) => thread.opening.reviewNodeId));
    return snapshot.reviews
        .filter((review) => reviewer.is(review.author))
        .flatMap((review) => {
        const { author, commit, url, body } = review;
        // An edit is no new review, so the signal keeps the time of submission.
        const source = { at: Date.parse(review.createdAt), commit, url, body };
        const readings = readReview(reviewer, review, withThreads.has(review.nodeId));
        return readings.map((reading) => ({ reading, source, author, review, changedAt: (0,_model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .lastChanged */ .FH)(review) }));
    });
}
function readReview(reviewer, { body, state }, openedThreads) {
    // An approval is no proof for a bot with a module: its coding agent can approve under the same login.
    if (!reviewer.readReview && state === "approved")
        return [(0,_reviewer_js__WEBPACK_IMPORTED_MODULE_4__/* .reviewReading */ .b)()];
    const readings = body.trim() === "" ? [{ kind: "blank" }] : (reviewer.readReview?.(body) ?? []);
    // A reply in a thread makes an empty review, which opens none.
    if (readings[0]?.kind === "blank")
        return openedThreads ? [(0,_reviewer_js__WEBPACK_IMPORTED_MODULE_4__/* .reviewReading */ .b)()] : [];
    if (readings.length > 0)
        return readings;
    if (!openedThreads)
        return state === "dismissed" ? [] : [{ kind: "refusal", reason: "unrecognized" }];
    return [
        (0,_reviewer_js__WEBPACK_IMPORTED_MODULE_4__/* .reviewReading */ .b)({
            findings: [{ source: "unparsed", ..._body_places_js__WEBPACK_IMPORTED_MODULE_3__/* .NOWHERE */ .JW, severity: "unknown", text: body, gist: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(body) }],
        }),
    ];
}
function inComments(reviewer, snapshot) {
    return snapshot.comments
        .filter((comment) => reviewer.is(comment.author))
        .flatMap(({ author, url, body, ...comment }) => {
        const source = { at: (0,_model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .lastChanged */ .FH)(comment), postedAt: Date.parse(comment.createdAt), commit: null, url, body };
        return (reviewer.readComment?.(body) ?? []).map((reading) => ({ reading, source, author }));
    });
}
function inChecks(reviewer, { checks, head, readAt }) {
    if (!checks)
        return [];
    const on = (at, url, body) => ({
        at: Date.parse(at),
        commit: head,
        url,
        body,
    });
    const running = checks.runs
        .filter((run) => run.status !== "completed" && reviewer.ownsRun?.(run))
        .map((run) => ({ reading: { kind: "working" }, source: on(run.createdAt, run.url, null) }));
    const reported = checksBy(reviewer, checks).flatMap(({ at, url, ...check }) => {
        const reading = reviewer.readCheck?.(check);
        return reading ? [{ reading, source: on(at ?? readAt, url, check.text) }] : [];
    });
    return [...running, ...reported];
}
/** Anyone with write access can post a status under a bot's name, so only its maker tells whose it is. */
function checksBy(reviewer, checks) {
    const runs = checks.checkRuns
        .filter((check) => madeBy(reviewer, check))
        .map((check) => ({
        name: check.name,
        outcome: check.status === "completed" ? (check.conclusion ?? "unknown") : "running",
        text: [check.title, check.summary].filter(Boolean).join("\n"),
        at: check.completedAt ?? check.startedAt,
        url: check.url,
    }));
    const statuses = checks.statuses
        .filter((status) => reviewer.is(status.creator))
        .map(({ context, state, description, createdAt, url }) => {
        return { name: context, outcome: state === "pending" ? "running" : state, text: description, at: createdAt, url };
    });
    return [...runs, ...statuses];
}
function madeBy(reviewer, { app }) {
    if (!app)
        return false;
    return app.id === reviewer.appId || reviewer.is({ kind: "bot", login: app.slug, id: null });
}
function requestsTo(reviewer, { events, comments, refusedRequests, readAt }) {
    const unsourced = { commit: null, url: null, body: null };
    const requests = events.flatMap((event) => {
        if (!("reviewer" in event) || !reviewer.is(event.reviewer))
            return [];
        const kind = event.type === "review-requested" ? "request" : "request-removed";
        return [{ kind, at: Date.parse(event.at), ...unsourced }];
    });
    const triggers = comments
        .filter((comment) => isTrigger(reviewer, comment.body))
        .map((comment) => ({ kind: "request", at: Date.parse(comment.createdAt), ...unsourced, url: comment.url }));
    const refusal = { kind: "refusal", reason: "limited", at: Date.parse(readAt), ...unsourced };
    return [...requests, ...triggers, ...(refusedRequests.includes(reviewer.name) ? [refusal] : [])];
}
/** A shortened commit that is none of the pull request's stays as it is, and so matches no head. */
function wholeCommit(named, snapshot) {
    const prefix = named.toLowerCase();
    return (prefix.length >= 7 && (0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .knownCommits */ .mD)(snapshot).find((oid) => oid.startsWith(prefix))) || prefix;
}


/***/ }),

/***/ 3468:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ isOwnStatus),
/* harmony export */   KP: () => (/* binding */ isCiRun),
/* harmony export */   lQ: () => (/* binding */ matrixOf),
/* harmony export */   yc: () => (/* binding */ countedChecks)
/* harmony export */ });
/* harmony import */ var _model_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9305);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7019);
/* harmony import */ var _reviewers_signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2698);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9355);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2900);





const REVIEW_EVENTS = ["pull_request_review", "pull_request_review_comment"];
/** Sorts what has reported on a commit into CI and the rest. */
function countedChecks(checks, policy) {
    const runsById = new Map(checks.runs.map((run) => [run.id, run]));
    const runOf = (check) => runsById.get(check.runId ?? Number.NaN);
    const isCallingJob = callingJobMatcher(checks, policy);
    const isCi = (check) => !isCallingJob(check, runOf(check)) &&
        !isReviewersRun(runOf(check)) &&
        !_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .KNOWN_BOTS */ .jS.some((bot) => (0,_reviewers_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .madeBy */ .v$)(bot, check)) &&
        !(0,_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesAny */ ._)(check.name, policy.ignoreChecks);
    const jobs = new Set(checks.checkRuns.filter(isCi));
    const statuses = checks.statuses.filter(({ context, creator }) => !isOwnStatus(context, policy) && !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .knownBot */ .nj)(creator) && !(0,_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesAny */ ._)(context, policy.ignoreChecks));
    const ofRuns = checks.runs.flatMap((run) => {
        if (!isCiRun(run, policy))
            return [];
        const own = checks.checkRuns.filter((check) => check.runId === run.id);
        return standIn(run, own, checks.runs);
    });
    const all = [...[...jobs].map((job) => (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .resultOfCheck */ .nu)(job, runOf(job))), ...statuses.map(_results_js__WEBPACK_IMPORTED_MODULE_3__/* .resultOfStatus */ .vC), ...ofRuns];
    const waitedFor = new Set(all.filter((result) => result.state === "pending").map((result) => result.run));
    return {
        all,
        current: (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .currentResults */ ._c)(all).map((result) => isBeingRedone(result, checks.runs, waitedFor) ? { ...result, state: "pending", finishedAt: null } : result),
        excluded: [
            ...checks.checkRuns.filter((check) => !jobs.has(check)).map((check) => check.name),
            ...checks.statuses.filter((status) => !statuses.includes(status)).map((status) => status.context),
        ],
    };
}
function isOwnStatus(name, { statusContext }) {
    return name.toLowerCase() === statusContext?.toLowerCase();
}
/** Neither the calling run, nor a review bot's, nor that of an ignored workflow. */
function isCiRun(run, policy) {
    return run.id !== policy.caller?.runId && !isReviewersRun(run) && !(0,_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesAny */ ._)(run.workflow, policy.ignoreChecks);
}
function isReviewersRun(run) {
    return run !== undefined && _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .KNOWN_BOTS */ .jS.some((bot) => bot.ownsRun?.(run));
}
/** A result for the run itself, where its jobs do not tell its state: GitHub lists no job before it is queued. */
function standIn(run, jobs, runs) {
    const state = (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(run);
    const states = jobs.map(_results_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4);
    // A run with an unfinished job needs no result of its own. That job may be ignored because it waits for this gate.
    if (state === "pending")
        return states.includes("pending") ? [] : [(0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .resultOfRun */ .c6)(run, state)];
    if (state === "passed" || states.some(_model_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6))
        return [];
    if ((0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .isReplaced */ .tc)(run, runs))
        return [];
    if (run.conclusion !== "action_required")
        return [(0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .resultOfRun */ .c6)(run, state)];
    return REVIEW_EVENTS.includes(run.event) ? [] : [(0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .resultOfRun */ .c6)(run, "pending")];
}
/** A newer run will report this job again, though it has not listed it yet. */
function isBeingRedone({ run, state }, runs, waitedFor) {
    const unfinished = run ? (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .newerRuns */ .AL)(run, runs).filter((newer) => newer.status !== "completed") : [];
    if (state === "cancelled")
        return unfinished.length > 0;
    return state === "passed" && unfinished.some((newer) => waitedFor.has(newer));
}
/** Recognises the job that the gate runs in, in this run and in the workflow's other runs. */
function callingJobMatcher({ checkRuns, runs }, { caller, excludesMatrix }) {
    if (!caller)
        return () => false;
    const unfinished = checkRuns.filter((check) => check.runId === caller.runId && check.status !== "completed");
    // Some servers do not tell a job its check's id. Then the last job left running in its run must be itself.
    const bySurvival = caller.checkRunId === null && unfinished.length === 1 ? unfinished[0] : undefined;
    const name = (checkRuns.find((check) => check.id === caller.checkRunId) ?? bySurvival)?.name ?? caller.job;
    const ownRun = runs.find((run) => run.id === caller.runId);
    const isOwnWorkflow = (run) => ownRun ? run?.workflowId === ownRun.workflowId : run?.workflow === caller.workflow;
    const isOwnName = (other) => (excludesMatrix ? matrixOf(other) === matrixOf(name) : other === name);
    return (check, run) => check.id === caller.checkRunId || (isOwnName(check.name) && isOwnWorkflow(run));
}
/** A matrix names its jobs `test (linux, 20)`. This is the part that they share. */
function matrixOf(name) {
    return name.split(" (")[0] ?? name;
}


/***/ }),

/***/ 9355:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ matchesAny),
/* harmony export */   c: () => (/* binding */ matches)
/* harmony export */ });
/** Whether a name matches a pattern in which `*` stands for any text. Case is ignored, and nothing else is special. */
function matches(name, pattern) {
    const text = name.toLowerCase();
    const [first = "", ...parts] = pattern.toLowerCase().split("*");
    const last = parts.pop();
    if (last === undefined)
        return text === first;
    if (!text.startsWith(first))
        return false;
    let position = first.length;
    for (const part of parts) {
        const found = text.indexOf(part, position);
        if (found < 0)
            return false;
        position = found + part.length;
    }
    return text.length - last.length >= position && text.endsWith(last);
}
function matchesAny(name, patterns) {
    return patterns.some((pattern) => matches(name, pattern));
}


/***/ })

};
;