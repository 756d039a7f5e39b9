"use strict";
exports.id = 802;
exports.ids = [802];
exports.modules = {

/***/ 38363:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19662);

function defineCommand(declaration) {
    return { ...declaration, run: (raw, host) => declaration.run((0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .TL)(declaration.inputs, raw), host, raw) };
}


/***/ }),

/***/ 7216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ selectFirstPages),
/* harmony export */   RZ: () => (/* binding */ readingPurpose),
/* harmony export */   bC: () => (/* binding */ FirstPages),
/* harmony export */   il: () => (/* binding */ completeSnapshot)
/* harmony export */ });
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8629);
/* harmony import */ var _nodes_history_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38404);
/* harmony import */ var _nodes_pull_request_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17126);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63404);
/* harmony import */ var _read_commit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93108);







function readingPurpose(repository, number) {
    return { to: `read pull request ${number} of ${repository}`, needs: "pull-requests: read" };
}
/** All that one request can hold of a pull request. */
function selectFirstPages(number, scope, newestFields, threads) {
    const selecting = { newestFields, size: scope.size, reactions: scope.reactions, number };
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
        updatedAt: node.updatedAt,
        labels: node.labels.nodes.map(({ name }) => name),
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
        const { id: nodeId, isResolved: resolved, resolvedBy, isOutdated: outdated, path } = node;
        // An outdated thread has only the lines that it had at first.
        const [startLine, line] = node.line === null ? [node.originalStartLine, node.originalLine] : [node.startLine, node.line];
        threads.push({
            nodeId,
            resolved,
            resolvedBy,
            outdated,
            path,
            line,
            startLine,
            opening,
            replies,
        });
    }
    return threads;
}


/***/ }),

/***/ 21436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ CONTEXTS),
/* harmony export */   K: () => (/* binding */ SUITES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _account_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70651);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45958);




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
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    detailsUrl: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    isRequired: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
    checkSuite: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        databaseId: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(),
        app: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ databaseId: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(), slug: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullable(),
        workflowRun: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ databaseId: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).nullable(),
    }),
})
    .transform(({ checkSuite: { databaseId: suiteId, app, workflowRun }, ...check }) => ({
    id: check.databaseId,
    name: check.name,
    runId: workflowRun?.databaseId ?? null,
    suiteId,
    app: app && { id: app.databaseId, slug: app.slug },
    // GitHub can leave the status of a job that has ended as it was. An app may be running its check again.
    status: workflowRun && check.conclusion ? "completed" : check.status,
    conclusion: check.conclusion,
    startedAt: check.startedAt,
    completedAt: check.completedAt,
    title: check.title,
    summary: workflowRun ? null : check.summary,
    details: workflowRun ? null : check.text,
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
    isCounted: true,
    totals: "checkRunCountsByState { state count } statusContextCountsByState { state count }",
    fields({ number }) {
        const required = number ? `isRequired(pullRequestNumber: ${number})` : "";
        return `__typename
      ... on CheckRun { databaseId name status conclusion startedAt completedAt title summary text detailsUrl ${required}
        checkSuite { databaseId app { databaseId slug } workflowRun { databaseId } } }
      ... on StatusContext { context state description createdAt targetUrl creator ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} ${required} }`;
    },
    node: zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt("__typename", [CheckRunNode, StatusNode]),
};
/** A run with no jobs shows only here. Other apps' suites become null: an empty one may never complete. */
const SUITES = {
    field: "checkSuites",
    isCounted: true,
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

/***/ 8629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cr: () => (/* binding */ REVIEWS),
/* harmony export */   Ww: () => (/* binding */ THREAD_COMMENTS),
/* harmony export */   _L: () => (/* binding */ THREADS),
/* harmony export */   r_: () => (/* binding */ COMMENTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96271);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _account_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70651);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45958);







function postFields({ reactions }) {
    const mine = reactions ? "reactionGroups { content viewerHasReacted }" : "";
    return `id fullDatabaseId url body createdAt lastEditedAt isMinimized viewerDidAuthor
    authorAssociation author ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .ACTOR */ .W1} editor ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .ACTOR */ .W1} ${mine}`;
}
const AssociationNode = _list_js__WEBPACK_IMPORTED_MODULE_5__/* .Word */ .vZ.transform((word) => (word === "owner" ? "collaborator" : word)).pipe(_model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .Association */ .eq.catch("none"));
const Post = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^\d+$/), zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().transform(String)]),
    url: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX,
    lastEditedAt: _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX.nullable(),
    isMinimized: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    author: _account_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .Author */ .UM,
    authorAssociation: AssociationNode,
    editor: _account_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .Actor */ .Ag.nullable(),
    reactionGroups: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ content: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), viewerHasReacted: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY() })).nullish(),
});
function toComment(post) {
    return {
        nodeId: post.id,
        id: post.fullDatabaseId,
        url: post.url,
        author: post.author,
        association: post.authorAssociation,
        body: post.body,
        createdAt: post.createdAt,
        editedAt: post.lastEditedAt,
        editor: post.editor,
        minimized: post.isMinimized,
        mine: post.viewerDidAuthor,
        myReactions: (post.reactionGroups ?? []).filter((group) => group.viewerHasReacted).map((group) => group.content),
    };
}
const COMMENTS = {
    field: "comments",
    isCounted: true,
    fields: postFields,
    node: Post.transform(toComment),
};
// The token's own account also sees what it has drafted and not submitted. Those nodes become null.
const REVIEWS = {
    field: "reviews",
    isCounted: true,
    fields: (selecting) => `${postFields(selecting)} state submittedAt authorCanPushToRepository commit { oid }`,
    node: Post.extend({
        state: _list_js__WEBPACK_IMPORTED_MODULE_5__/* .Word */ .vZ,
        submittedAt: _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX.nullable(),
        authorCanPushToRepository: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
        commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ oid: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .Oid */ .bm }).nullable(),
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
    isCounted: true,
    fields: (selecting) => `${postFields(selecting)} state pullRequestReview { id } ${selecting.newestFields ? "copilotCodeReviewSeverity" : ""}`,
    node: Post.extend({
        state: _list_js__WEBPACK_IMPORTED_MODULE_5__/* .Word */ .vZ,
        pullRequestReview: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() }).nullable(),
        copilotCodeReviewSeverity: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(),
    }).transform((comment) => {
        if (comment.state === "pending")
            return null;
        return {
            ...toComment(comment),
            reviewNodeId: comment.pullRequestReview?.id ?? null,
            severity: (0,_model_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .severityNamed */ .xT)(comment.copilotCodeReviewSeverity),
        };
    }),
};
/** GitHub types whoever resolved a thread as a user. A bot is one whose login ends in `[bot]`, or is null. */
const Resolver = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), databaseId: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable() })
    .transform(({ login, databaseId }) => ({ ...(0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .accountNamed */ .xM)(login), id: databaseId }));
const THREADS = {
    field: "reviewThreads",
    isCounted: true,
    fields: (selecting) => `id isResolved resolvedBy { login databaseId } isOutdated path line originalLine startLine originalStartLine ${(0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .selectPage */ .s0)(THREAD_COMMENTS, selecting)}`,
    node: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        isResolved: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
        resolvedBy: Resolver.nullable(),
        isOutdated: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
        path: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        line: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable(),
        originalLine: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable(),
        startLine: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable(),
        originalStartLine: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable(),
        comments: (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .pageOf */ .ZZ)(THREAD_COMMENTS),
    }),
};


/***/ }),

/***/ 38404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ COMMITS),
/* harmony export */   cB: () => (/* binding */ REVIEW_REQUESTS),
/* harmony export */   qY: () => (/* binding */ EVENTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60741);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(865);
/* harmony import */ var _account_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70651);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45958);






/** Here a bot appears as a user whose login ends in `[bot]`, and GitHub itself as a name with no user. */
const GitActor = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(), user: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).nullable() })
    .nullable()
    .transform((actor) => {
    if (actor?.user)
        return (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .accountNamed */ .xM)(actor.user.login);
    return /^GitHub( Enterprise)?$/.test(actor?.name ?? "") ? _model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .WEB_FLOW */ .IW : null;
});
const COMMIT = "{ oid committedDate author { user { login } } committer { name user { login } } }";
const CommitNode = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ oid: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .Oid */ .bm, committedDate: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX, author: GitActor, committer: GitActor })
    .transform(({ committedDate, ...commit }) => ({ ...commit, committedAt: committedDate }));
const COMMITS = {
    field: "commits",
    fields: () => `commit ${COMMIT}`,
    node: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ commit: CommitNode }).transform(({ commit }) => commit),
};
const REVIEW_REQUESTS = {
    field: "reviewRequests",
    fields: () => `requestedReviewer ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .REQUESTED_REVIEWER */ .Hk}`,
    node: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ requestedReviewer: _account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .RequestedReviewer */ .e_ }).transform((request) => request.requestedReviewer),
};
const EventNode = zod__WEBPACK_IMPORTED_MODULE_5__/* .discriminatedUnion */ .gMt("__typename", [
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        __typename: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["ReviewRequestedEvent", "ReviewRequestRemovedEvent"]),
        createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX,
        requestedReviewer: _account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .RequestedReviewer */ .e_,
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        __typename: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["BaseRefChangedEvent", "AutomaticBaseChangeSucceededEvent", "ReadyForReviewEvent"]),
        createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX,
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        __typename: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz("ReviewDismissedEvent"),
        createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX,
        previousReviewState: _list_js__WEBPACK_IMPORTED_MODULE_4__/* .Word */ .vZ,
        dismissalMessage: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        review: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).nullable(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        __typename: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz("HeadRefForcePushedEvent"),
        createdAt: _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .Time */ .gX,
        beforeCommit: CommitNode.nullable(),
        afterCommit: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ oid: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .Oid */ .bm }).nullable(),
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
        case "AutomaticBaseChangeSucceededEvent":
            return { type: "retargeted", at };
        case "ReadyForReviewEvent":
            return { type: "marked-ready", at };
        case "ReviewDismissedEvent":
            if (!event.review || event.previousReviewState !== "approved")
                return null;
            return { type: "approval-dismissed", at, reviewNodeId: event.review.id, message: event.dismissalMessage ?? "" };
        case "HeadRefForcePushedEvent": {
            const { beforeCommit: replaced, afterCommit } = event;
            return { type: "force-pushed", at, before: replaced?.oid ?? null, replaced, after: afterCommit?.oid ?? null };
        }
    }
}
const EVENTS = {
    field: "timelineItems",
    filter: `itemTypes: [REVIEW_REQUESTED_EVENT, REVIEW_REQUEST_REMOVED_EVENT, REVIEW_DISMISSED_EVENT, READY_FOR_REVIEW_EVENT,
    BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT, HEAD_REF_FORCE_PUSHED_EVENT]`,
    fields: () => `__typename
    ... on ReviewRequestedEvent { createdAt requestedReviewer ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .REQUESTED_REVIEWER */ .Hk} }
    ... on ReviewRequestRemovedEvent { createdAt requestedReviewer ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .REQUESTED_REVIEWER */ .Hk} }
    ... on BaseRefChangedEvent { createdAt }
    ... on ReadyForReviewEvent { createdAt }
    ... on AutomaticBaseChangeSucceededEvent { createdAt }
    ... on ReviewDismissedEvent { createdAt previousReviewState dismissalMessage review { id } }
    ... on HeadRefForcePushedEvent { createdAt beforeCommit ${COMMIT} afterCommit { oid } }`,
    node: EventNode.transform(toEvent),
};


/***/ }),

/***/ 17126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ PullRequestNode),
/* harmony export */   p: () => (/* binding */ selectPullRequest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _account_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70651);
/* harmony import */ var _conversation_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8629);
/* harmony import */ var _history_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38404);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45958);







/** The first page of every list but the checks. Each thread that is asked for costs a hundredth of a point. */
function selectPullRequest(selecting, threads = _list_js__WEBPACK_IMPORTED_MODULE_5__/* .PAGE_SIZE */ .md) {
    const lists = [_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEWS */ .Cr, _conversation_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENTS */ .r_, _history_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMITS */ .HX, _history_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEW_REQUESTS */ .cB, _history_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .EVENTS */ .qY].map((list) => (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .selectPage */ .s0)(list, selecting));
    return `id number url title body createdAt updatedAt state isDraft isCrossRepository author ${_account_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTOR */ .W1}
    headRefOid headRefName baseRefOid baseRefName mergeable mergeStateStatus labels(first: ${_list_js__WEBPACK_IMPORTED_MODULE_5__/* .PAGE_SIZE */ .md}) { nodes { name } }
    ${selecting.newestFields ? "stack { baseRefName }" : ""}
    ${lists.join("\n")}
    ${(0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .selectPage */ .s0)(_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .THREADS */ ._L, selecting, { first: threads })}`;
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
    labels: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })) }),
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 93108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kd: () => (/* binding */ selectTip),
/* harmony export */   Nh: () => (/* binding */ Tolerated),
/* harmony export */   VR: () => (/* binding */ isTolerable),
/* harmony export */   Wg: () => (/* binding */ completeHead),
/* harmony export */   Y6: () => (/* binding */ Tip),
/* harmony export */   kN: () => (/* binding */ readCommit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88343);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61612);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(16506);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70271);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44463);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17651);
/* harmony import */ var _nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21436);
/* harmony import */ var _nodes_list_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45958);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63404);
/* harmony import */ var _quiet_poll_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3670);
/* harmony import */ var _read_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72462);












function selectCommit(scope, selecting) {
    const checks = `statusCheckRollup { ${(0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_6__/* .selectPage */ .s0)(_nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .CONTEXTS */ .J, selecting)} } ${(0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_6__/* .selectPage */ .s0)(_nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .SUITES */ .K, selecting)}`;
    const status = `status { context(name: ${JSON.stringify(scope.statusContext)}) { state description targetUrl } }`;
    const withChecks = scope.checks === "needed" || (scope.checks === "optional" && (selecting.size ?? _nodes_list_js__WEBPACK_IMPORTED_MODULE_6__/* .FULL_SIZE */ .AL).extras);
    return `oid ${withChecks ? checks : ""} ${scope.statusContext ? status : ""}`;
}
/** A status that cannot be read is posted anyway, and that names the missing permission. */
function isTolerable({ path }, scope) {
    return path?.includes("status") === true || (scope.checks === "optional" && isAboutChecks({ path }));
}
function isAboutChecks({ path }) {
    return path?.some((field) => field === "statusCheckRollup" || field === "checkSuites") === true;
}
/** The checks stay unparsed until it is known that no error left holes in them. */
const CommitNode = zod__WEBPACK_IMPORTED_MODULE_10__/* .looseObject */ ._H3({
    oid: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .Oid */ .bm,
    status: zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
        context: zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ state: _nodes_list_js__WEBPACK_IMPORTED_MODULE_6__/* .Word */ .vZ, description: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().nullable(), targetUrl: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().nullable() })
            .nullable(),
    })
        .nullish(),
});
/** The last commit that a pull request lists. */
function selectTip(scope, selecting) {
    return `tip: commits(last: 1) { nodes { commit { ${selectCommit(scope, selecting)} } } }`;
}
const Tip = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_10__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ commit: CommitNode })) });
/** The last commit listed is not the head after some rebases, nor past GitHub's cap of 250 commits. */
async function completeHead(reading, scope, { tip, headRefOid: sha }, problems) {
    const { github, repository, number } = reading;
    const listed = tip.nodes[0]?.commit;
    if (listed?.oid === sha)
        return completeCommit(reading, scope, listed, problems);
    return (await readCommit(github, { repository, sha, number }, scope)).snapshot;
}
const TOO_SLOW = "The checks were left out, because GitHub was too slow with them. They do not decide this verdict.";
const CheckPages = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    statusCheckRollup: zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ contexts: (0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_6__/* .pageOf */ .ZZ)(_nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .CONTEXTS */ .J) }).nullable(),
    checkSuites: (0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_6__/* .pageOf */ .ZZ)(_nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .SUITES */ .K),
});
async function completeCommit(reading, scope, node, problems) {
    const own = node.status?.context;
    const status = own ? { state: own.state, description: own.description ?? "", anchor: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_11__/* .anchorOf */ .d)(own.targetUrl) } : null;
    if (scope.checks === "none")
        return { checks: null, checksProblem: null, status };
    if (scope.checks === "optional" && !("checkSuites" in node))
        return { checks: null, checksProblem: TOO_SLOW, status };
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
const Tolerated = zod__WEBPACK_IMPORTED_MODULE_10__/* .array */ .YOg(_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .GraphqlProblem */ .d0);
const CommitAnswer = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    tolerated: Tolerated,
    repository: _paging_js__WEBPACK_IMPORTED_MODULE_7__/* .RepositoryNode */ .XP.extend({ object: CommitNode.nullable() }).loose(),
});
/** A snapshot of one commit's checks. */
async function readCommit(github, ref, scope, previous) {
    const purpose = { to: `read commit ${ref.sha} of ${ref.repository}`, needs: "contents: read" };
    const { repository, tolerated } = await github.query({
        purpose,
        document: (newestFields, size) => {
            const commit = `... on Commit { ${selectCommit(scope, { newestFields, size, number: ref.number })} }`;
            const fields = `${_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .REPOSITORY_FIELDS */ .H4} ${scope.policyFile ? _read_files_js__WEBPACK_IMPORTED_MODULE_9__/* .POLICY_FILES */ .jE : ""} object(expression: $sha) { ${commit} }`;
            return (0,_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .repositoryQuery */ .B9)("Commit", `${_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .REPOSITORY */ .Bw} { ${fields} }`, "$sha: String!");
        },
        variables: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .ownerAndRepo */ .H5)(ref.repository), sha: ref.sha },
        schema: CommitAnswer,
        tolerate: (problem) => isTolerable(problem, scope) || (0,_read_files_js__WEBPACK_IMPORTED_MODULE_9__/* .isAboutPolicyFile */ .K9)(problem),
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
        facts: { ...(0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .noFacts */ .f5)(), files: (0,_read_files_js__WEBPACK_IMPORTED_MODULE_9__/* .policyFilesIn */ .hE)(repository, undefined, tolerated) },
    }));
}


/***/ }),

/***/ 79609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nS: () => (/* binding */ MAX_COMPARED_FILES),
  KG: () => (/* binding */ readCanWrite),
  Hx: () => (/* binding */ readPatch),
  TP: () => (/* binding */ readRequiredChecks),
  sB: () => (/* binding */ readRulesetRules)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
;// CONCATENATED MODULE: ./build/model/patch.js

/**
 * Equal for two diffs whose files, and whose changed and context lines, all match. A rebase moves hunks, so their
 * headers are left out. Null when a file has neither text nor a blob to tell it by.
 */
function patchDigest(files) {
    if (files.some((file) => !file.patch && !file.sha))
        return null;
    const described = files.map((file) => {
        // Only a line feed starts a line of a patch. A regular expression's ^ would also match after a carriage return.
        const lines = file.patch?.split("\n").map((line) => (line.startsWith("@@") ? "@@" : line));
        return JSON.stringify([file.filename, file.previous_filename, file.status, file.patch ? lines : file.sha]);
    });
    return (0,model_text/* digest */.br)(described.sort());
}

// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(44463);
// EXTERNAL MODULE: ./build/github/failures.js
var failures = __webpack_require__(17651);
;// CONCATENATED MODULE: ./build/github/read-facts.js





/** A comparison lists at most this many files, and does not say when it left some out. */
const MAX_COMPARED_FILES = 300;
/** Null when the token may not ask. */
async function readCanWrite(github, repository, login) {
    const answer = await (0,errors/* orError */.M)(github.get({
        purpose: { to: "read a commenter's permission", needs: "metadata: read" },
        route: "GET /repos/{owner}/{repo}/collaborators/{login}/permission",
        parameters: { ...(0,client/* ownerAndRepo */.H5)(repository), login },
        // This field maps maintain to write, triage to read, and a custom role to the one it extends.
        schema: schemas/* object */.Ikc({ permission: schemas/* string */.YjP() }),
    }));
    if (!(answer instanceof errors/* GateError */.ue))
        return answer.permission === "write" || answer.permission === "admin";
    if (answer.reason === "not-found")
        return false;
    if (answer.reason === "forbidden")
        return null;
    throw answer;
}
const ChangedFileNode = schemas/* object */.Ikc({
    filename: schemas/* string */.YjP(),
    previous_filename: schemas/* string */.YjP().optional(),
    status: schemas/* string */.YjP(),
    sha: schemas/* string */.YjP().nullish(),
    patch: schemas/* string */.YjP().optional(),
});
/** The digest of `base...commit`. Null when the comparison is gone, refused or may be cut. */
async function readPatch(github, repository, range) {
    const answer = await (0,errors/* orError */.M)(github.get({
        purpose: { to: "compare a reviewed commit with the head", needs: "contents: read" },
        route: "GET /repos/{owner}/{repo}/compare/{range}",
        // The page size counts commits. The first page holds all the files.
        parameters: { ...(0,client/* ownerAndRepo */.H5)(repository), range, per_page: 1 },
        schema: schemas/* object */.Ikc({ files: schemas/* array */.YOg(ChangedFileNode) }),
    }));
    if (answer instanceof failures/* GitHubError */.y_ && !answer.isTransient)
        return null;
    if (answer instanceof errors/* GateError */.ue)
        throw answer;
    return answer.files.length < MAX_COMPARED_FILES ? patchDigest(answer.files) : null;
}
/** The parameters of each active rule of one type, from the rulesets of every level. */
async function readRulesetRules(github, { repository, branch, purpose }, type, parameters) {
    const rules = await (0,errors/* orError */.M)(github.list({
        purpose,
        route: "GET /repos/{owner}/{repo}/rules/branches/{branch}",
        parameters: { ...(0,client/* ownerAndRepo */.H5)(repository), branch },
        schema: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), parameters: schemas/* unknown */.L5J().optional() }))
            .transform((all) => all.filter((rule) => rule.type === type).map((rule) => rule.parameters))
            .pipe(schemas/* array */.YOg(parameters)),
    }));
    if (!(rules instanceof errors/* GateError */.ue))
        return rules;
    if (meansNoRulesets(rules))
        return [];
    throw rules;
}
const RequiredByRule = schemas/* object */.Ikc({ required_status_checks: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP(), integration_id: schemas/* number */.aig().nullish() })) })
    .transform((rule) => rule.required_status_checks.map((check) => required(check.context, check.integration_id)));
const Branch = schemas/* object */.Ikc({
    // All that matters here is optional, so these tell a branch from an empty answer.
    name: schemas/* string */.YjP(),
    protected: schemas/* boolean */.zMY(),
    protection: schemas/* object */.Ikc({
        required_status_checks: schemas/* object */.Ikc({
            enforcement_level: schemas/* string */.YjP().optional(),
            contexts: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
            checks: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP(), app_id: schemas/* number */.aig().nullish() })).default([]),
        })
            .optional(),
    })
        .optional(),
})
    .transform(({ protection }) => {
    const classic = protection?.required_status_checks;
    if (!classic || classic.enforcement_level === "off")
        return [];
    const unpinned = classic.contexts.filter((name) => !classic.checks.some((check) => check.context === name));
    return [...classic.checks.map((it) => required(it.context, it.app_id)), ...unpinned.map((name) => required(name))];
});
/** Rulesets and classic protection. The branch itself shows the latter to tokens that are not an admin's. */
async function readRequiredChecks(github, repository, branch) {
    const purpose = { to: "read which checks are required", needs: "contents: read" };
    const rules = await readRulesetRules(github, { repository, branch, purpose }, "required_status_checks", RequiredByRule);
    const classic = await github.get({
        purpose,
        route: "GET /repos/{owner}/{repo}/branches/{branch}",
        parameters: { ...(0,client/* ownerAndRepo */.H5)(repository), branch },
        schema: Branch,
    });
    return [...rules.flat(), ...classic];
}
/** An old server lacks the route, and a private repository on a free plan is told to upgrade. */
function meansNoRulesets(error) {
    return error instanceof failures/* GitHubError */.y_ && (error.status === 404 || /^Upgrade to/i.test(error.detail));
}
/** An id of -1 stands for any app. */
function required(name, appId) {
    return { name, appId: appId && appId > 0 ? appId : null };
}


/***/ }),

/***/ 72462:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K9: () => (/* binding */ isAboutPolicyFile),
/* harmony export */   Ul: () => (/* binding */ readFiles),
/* harmony export */   YQ: () => (/* binding */ Blob),
/* harmony export */   hE: () => (/* binding */ policyFilesIn),
/* harmony export */   hs: () => (/* binding */ POLICY_COPIES),
/* harmony export */   jE: () => (/* binding */ POLICY_FILES),
/* harmony export */   we: () => (/* binding */ BLOB)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59678);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);



const BLOB = "{ ... on Blob { text isTruncated } }";
const Blob = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(), isTruncated: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional() })
    .nullable()
    .transform((blob) => {
    if (blob === null)
        return "missing";
    return typeof blob.text === "string" && !blob.isTruncated ? { text: blob.text } : "not-text";
});
function selectFile(alias, { revision, path }) {
    return `${alias}: object(expression: ${JSON.stringify(`${revision}:${path}`)}) ${BLOB}`;
}
/** Files of any repositories and commits, in one request. A repository that the token cannot see has none. */
async function readFiles(github, keys) {
    const refs = keys.map(_model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .parseFileKey */ .jV);
    const fields = refs.map((ref, index) => {
        const { owner, repo } = (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerAndRepo */ .H5)(ref.repository);
        return `in${index}: repository(owner: ${JSON.stringify(owner)}, name: ${JSON.stringify(repo)}) { ${selectFile("blob", ref)} }`;
    });
    const policy = refs.find(({ path }) => _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or.some((it) => it === path));
    const purpose = {
        to: policy ? `read the policy file of ${policy.repository}` : "read files",
        needs: "contents: read",
    };
    const answer = await github.query({
        purpose,
        document: `query Files { rateLimit { cost } ${fields.join("\n")} }`,
        variables: {},
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({}),
        tolerate: ({ type, path }) => type === "NOT_FOUND" && path?.length === 1,
    });
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ blob: Blob }).nullable();
    return keys.map((key, index) => [key, (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)({ purpose, schema }, answer[`in${index}`])?.blob ?? "missing"]);
}
// The first request of a read asks for the policy files too, so that a verdict needs no second one. Whatever that
// leaves unknown is asked for by `readFiles`, which can say what is wrong.
const ALIAS = /^policy(?:File|Copy)\d$/;
/** Fields of a repository: the policy file on its default branch. */
const POLICY_FILES = _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or.map((path, index) => selectFile(`policyFile${index}`, { revision: _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_BRANCH */ .nU, path })).join(" ");
/** Fields of a commit: its own copy of the policy file. */
const POLICY_COPIES = _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or.map((path, index) => `policyCopy${index}: file(path: "${path}") { object ${BLOB} }`).join(" ");
function isAboutPolicyFile({ path }) {
    return path?.some((field) => ALIAS.test(String(field))) === true;
}
const Entry = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ object: Blob })
    .nullable()
    .transform((entry) => entry?.object ?? "missing");
/** What an answer holds of `POLICY_FILES` and `POLICY_COPIES`. */
function policyFilesIn(repository, commit, problems) {
    // A commit's `file` answers a missing path with an error, and a repository's `object` with a plain null.
    const failed = problems.filter(({ type, path }) => type !== "NOT_FOUND" || !/^policyCopy/.test(String(path?.at(-1))));
    return _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or.flatMap((path, index) => [
        { alias: `policyFile${index}`, revision: _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_BRANCH */ .nU, node: repository, schema: Blob },
        { alias: `policyCopy${index}`, revision: commit?.oid ?? "", node: commit, schema: Entry },
    ].flatMap(({ alias, revision, node, schema }) => {
        const content = schema.safeParse(node?.[alias]).data;
        if (!content || failed.some((problem) => problem.path?.includes(alias)))
            return [];
        return [[(0,_model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .fileKey */ .wm)({ repository: repository.nameWithOwner, revision, path }), content]];
    }));
}


/***/ }),

/***/ 19277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ ASSOCIATED),
/* harmony export */   Ot: () => (/* binding */ RECENT),
/* harmony export */   iA: () => (/* binding */ twinsAmong),
/* harmony export */   uc: () => (/* binding */ Heads)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30677);


// Twins are open pull requests with one head. A status belongs to a commit, so they share it.
const HEADS = "nodes { number state headRefOid repository { nameWithOwner } }";
/** Of a pull request. GitHub associates a commit with no fork's pull request. */
const ASSOCIATED = `own: commits(last: 1) { nodes { commit { associatedPullRequests(first: 100) { ${HEADS} } } } }`;
/** Of a repository. A pull request that has just become a twin is among these, whether or not it is a fork's. */
const RECENT = `recent: pullRequests(first: 100, states: OPEN, orderBy: { field: UPDATED_AT, direction: DESC }) { ${HEADS} }`;
const Heads = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    nodes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        headRefOid: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        repository: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    })),
});
/** `associatedPullRequests` also lists the pull requests of other repositories that hold the commit. */
function twinsAmong(lists, repository, own) {
    const twins = lists
        .flatMap((list) => list?.nodes ?? [])
        .filter((other) => (0,_model_target_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameRepository */ .ve)(other.repository.nameWithOwner, repository))
        .filter((other) => other.state === "OPEN" && other.headRefOid === own.headRefOid && other.number !== own.number);
    return [...new Set(twins.map(({ number }) => number))];
}


/***/ }),

/***/ 16506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isSameStatus),
/* harmony export */   d: () => (/* binding */ anchorOf)
/* harmony export */ });
function isSameStatus(posted, status) {
    const isSameAnchor = status.anchor === undefined || posted?.anchor === status.anchor;
    return posted?.state === status.state && posted.description === status.description && isSameAnchor;
}
function anchorOf(link) {
    return link?.split("#")[1];
}


/***/ }),

/***/ 16421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ conditionKeys),
/* harmony export */   J8: () => (/* binding */ allHold),
/* harmony export */   SP: () => (/* binding */ touchesAny),
/* harmony export */   Y: () => (/* binding */ touchesOnly)
/* harmony export */ });
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19662);
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26544);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20364);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86912);




/** An empty list would be a condition that can never hold, or that always does. */
function some(kind) {
    return {
        ...kind,
        allowed: kind.allowed.replace("; or none", ""),
        schema: kind.schema.refine((list) => list.length > 0),
    };
}
/** What may stand under a rule's `if`. */
const conditionKeys = {
    paths: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(some(_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .globs */ .g), "Any changed file matches."),
    onlyPaths: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(some(_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .globs */ .g), "Every changed file matches."),
    authors: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(some(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .login */ .iD)), "One of these opened the pull request."),
    base: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(some(_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .globs */ .g), "The base branch matches."),
    branch: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(some(_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .globs */ .g), "The pull request's own branch matches, and is not a fork's."),
    labels: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(some(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq("label", "label names"))), "It has one of these labels, from a person with write permission or one of `trusted-authors`."),
    maxLines: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd(0), "It adds and removes at most this many lines in all."),
};
/** Those that cost no request come first. A fact that is not fetched yet is noted in `lookups`, and counts as no. */
function allHold(conditions, context) {
    const { authors, base, branch, labels, paths, onlyPaths, maxLines } = conditions;
    const { snapshot, lookups } = context;
    if (authors && !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(snapshot.author, authors))
        return false;
    if (base && !(0,_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .globMatcher */ .f)(base)(snapshot.baseBranch))
        return false;
    if (branch && (snapshot.fork || !(0,_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .globMatcher */ .f)(branch)(snapshot.headBranch)))
        return false;
    if (labels && !labels.some((label) => hasTrustedLabel(label, context)))
        return false;
    if (!paths && !onlyPaths && maxLines === undefined)
        return true;
    const changed = lookups.changedFiles();
    if (!changed)
        return false;
    return ((!paths || touchesAny(changed, paths)) &&
        (!onlyPaths || touchesOnly(changed, onlyPaths)) &&
        (maxLines === undefined || hasAtMost(changed, maxLines)));
}
function touchesAny({ files, isCut }, patterns) {
    const matches = (0,_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .globMatcher */ .f)(patterns);
    return isCut || files.some(({ paths }) => paths.some(matches));
}
function touchesOnly({ files, isCut }, patterns) {
    const matches = (0,_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .globMatcher */ .f)(patterns);
    return !isCut && files.length > 0 && files.every(({ paths }) => paths.every(matches));
}
function hasAtMost({ files, isCut }, most) {
    const total = files.reduce((sum, { lines }) => sum + (lines ?? Number.POSITIVE_INFINITY), 0);
    return !isCut && files.length > 0 && total <= most;
}
/** People with triage permission, issue forms and apps can all apply a label. */
function hasTrustedLabel(label, { snapshot, lookups, trustedAuthors }) {
    const isIt = (name) => name.toLowerCase() === label.toLowerCase();
    if (!snapshot.labels.some(isIt))
        return false;
    const by = lookups.labellings()?.findLast((labelling) => isIt(labelling.label))?.by;
    return by !== undefined && ((0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(by, trustedAuthors) || lookups.canInsiderWrite(by) === true);
}


/***/ }),

/***/ 58211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i6: () => (/* binding */ findPolicy),
/* harmony export */   lm: () => (/* binding */ NO_POLICY),
/* harmony export */   mU: () => (/* binding */ policySubjectOf)
/* harmony export */ });
/* harmony import */ var _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59678);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70271);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16421);
/* harmony import */ var _policy_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60146);
/* harmony import */ var _policy_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58527);





const NO_POLICY = { source: null, values: {}, rules: [], notices: [] };
function policySubjectOf(snapshot, lookups) {
    return {
        repository: snapshot.repository,
        head: snapshot.head || undefined,
        pullRequest: snapshot.subject === "commit" ? undefined : snapshot,
        lookups,
    };
}
/** Throws a `PolicyError` if the file is wrong, and also while `lookups` lacks one that it needs. */
function findPolicy(source, subject) {
    const { repository, pullRequest, lookups } = subject;
    if (source.kind === "local")
        return withExtended(source.path, (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePolicyFile */ ._6)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(source.path), source.text), lookups);
    if (source.kind === "none")
        return NO_POLICY;
    const policy = (0,_policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .orPolicyError */ .Wu)(() => policyAt(repository, _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_BRANCH */ .nU, lookups));
    if (lookups.needs.length > 0)
        throw (0,_policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .lacksFacts */ .QJ)();
    if (policy instanceof _policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PolicyError */ .pn)
        return mendedPolicy(policy, subject);
    return { ...policy, notices: pullRequest ? breakageNotices(pullRequest, lookups) : [] };
}
/**
 * Otherwise a broken file would block the very change that mends it: as a pull request, and then as a commit in the
 * merge queue. Throws for any other change.
 */
function mendedPolicy(broken, { repository, head, lookups }) {
    if (!head)
        throw broken;
    const changed = lookups.changedFiles();
    if (!changed || !(0,_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .touchesOnly */ .Y)(changed, _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or)) {
        throw new _policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PolicyError */ .pn(`${broken.message} Mend it in a pull request that changes no other file, then run this again.`);
    }
    const own = (0,_policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .orPolicyError */ .Wu)(() => policyAt(repository, head, lookups));
    if (own instanceof _policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PolicyError */ .pn) {
        // Its own message would quote the pull request.
        const where = own.line ? `, at line ${own.line}` : "";
        throw new _policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PolicyError */ .pn(`${broken.message} The copy in this change is wrong too${where}, so correct it and push.`);
    }
    const rules = own.rules.filter((rule) => !(0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .isExempting */ .u1)(rule));
    return {
        source: own.source,
        values: withoutExemptions(own.values),
        rules: rules.map((rule) => ({ ...rule, values: withoutExemptions(rule.values) })),
        notices: [`${broken.message} This change mends that, so its own copy applies.`],
    };
}
/** An author must not write their own pass. A waiver is still possible, since no file is needed to allow one. */
function withoutExemptions({ reviewers, ...values }) {
    return { ...values, ...(reviewers?.length ? { reviewers } : {}), exemptAuthors: [], overridesBy: "none" };
}
/** A notice is worth no request for every pull request, so it is given only where the read brought the copy along. */
function breakageNotices({ repository, head, state }, lookups) {
    if (state !== "open" || !_model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or.every((path) => lookups.hasFile({ repository, revision: head, path })))
        return [];
    const own = (0,_policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .orPolicyError */ .Wu)(() => policyAt(repository, head, lookups));
    if (!(own instanceof _policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PolicyError */ .pn) || lookups.needs.length > 0)
        return [];
    // A branch can merely be older than the last repair.
    const changed = lookups.changedFiles();
    return changed && (0,_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .touchesAny */ .SP)(changed, _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or)
        ? [`Merging this would break the policy file. ${own.message}`]
        : [];
}
function policyAt(repository, revision, lookups) {
    const found = fileAt(repository, revision, "", lookups);
    return found ? withExtended(found.path, found.file, lookups) : NO_POLICY;
}
function withExtended(source, file, lookups) {
    const { extends: other, values, rules } = file;
    if (!other)
        return { source, values, rules, notices: [] };
    const base = fileAt(other, _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_BRANCH */ .nU, ` of ${other}`, lookups)?.file;
    const opening = `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(source)} extends ${other}`;
    if (!base) {
        const remedy = "add one there, or pass a token that can read it: GITHUB_TOKEN reads only public repositories";
        throw new _policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PolicyError */ .pn(`${opening}, where no ${_model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or[0]} was found, so ${remedy}.`);
    }
    if (base.extends)
        throw new _policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PolicyError */ .pn(`${opening}, whose file has extends too, so remove one of the two.`);
    return { source, values: { ...base.values, ...values }, rules: [...rules, ...base.rules], notices: [] };
}
/** `where` follows the file's name in errors. */
function fileAt(repository, revision, where, lookups) {
    const candidates = _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or.map((path) => ({ path, content: lookups.file({ repository, revision, path }) }));
    if (candidates.some(({ content }) => content === undefined))
        throw (0,_policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .lacksFacts */ .QJ)();
    const [found, second] = candidates.filter(({ content }) => content !== "missing");
    if (!found)
        return undefined;
    const { path, content } = found;
    if (second)
        throw new _policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PolicyError */ .pn(`Both ${path} and ${second.path}${where} exist, so delete one.`);
    if (typeof content !== "object")
        throw new _policy_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PolicyError */ .pn(`${path}${where} is not a small text file, so save it as UTF-8.`);
    return { path, file: (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePolicyFile */ ._6)(path + where, content.text) };
}


/***/ }),

/***/ 86912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ globMatcher),
/* harmony export */   g: () => (/* binding */ globs)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26544);


/** A file's name can hold a line break, which `**` matches only with the `s` flag. */
const OPTIONS = { dot: true, windows: false, flags: "s" };
/** A backslash or a curly quote would make a glob that never matches, and so a rule that silently never applies. */
const glob = {
    allowed: "globs with forward slashes and straight quotes, such as docs/**",
    schema: (0,_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .parsedBy */ .f3)((typed) => {
        if (/[\\“”‘’\p{Cc}]/u.test(typed))
            return undefined;
        const tidy = typed.replace(/^(!?)(?:\.?\/|refs\/heads\/)/, "$1").replace(/\/$/, "/**");
        return /^!?$/.test(tidy) ? undefined : tidy;
    }),
};
/** A comma inside braces belongs to its glob. */
const globs = (0,_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(glob, /[\r\n]|,(?![^{}]*\})/);
/** A name matches if any glob does, and none that starts with `!`. Those alone match every other name. */
function globMatcher(patterns) {
    const isExclusion = (pattern) => /^!(?!\()/.test(pattern);
    const wanted = patterns.filter((pattern) => !isExclusion(pattern));
    const isWanted = picomatch__WEBPACK_IMPORTED_MODULE_1__(wanted.length > 0 ? wanted : "**", OPTIONS);
    const isExcluded = picomatch__WEBPACK_IMPORTED_MODULE_1__(patterns.filter(isExclusion).map((pattern) => pattern.slice(1)), OPTIONS);
    return (name) => isWanted(name) && !isExcluded(name);
}


/***/ }),

/***/ 60146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QJ: () => (/* binding */ lacksFacts),
/* harmony export */   Wu: () => (/* binding */ orPolicyError),
/* harmony export */   pn: () => (/* binding */ PolicyError)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

class PolicyError extends _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue {
    /** Of the mistake, where it has one. */
    line;
    constructor(message, line) {
        super("policy", message);
        this.line = line;
    }
}
/** A live run fetches what is lacking and tries again, so only a replay ever shows this. */
function lacksFacts() {
    return new PolicyError("This policy needs facts that the snapshot does not hold, so save it again under this policy.");
}
/** The work's result or its `PolicyError`. Anything else still throws. */
function orPolicyError(work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof PolicyError)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 58527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nh: () => (/* binding */ fileKeys),
  u1: () => (/* binding */ isExempting),
  _6: () => (/* binding */ parsePolicyFile),
  dv: () => (/* binding */ ruleKeys)
});

// UNUSED EXPORTS: POLICY_VERSION

// EXTERNAL MODULE: ./build/model/input.js
var model_input = __webpack_require__(19662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(26544);
// EXTERNAL MODULE: ./build/policy/conditions.js
var policy_conditions = __webpack_require__(16421);
// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(54283);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/policy/policy-error.js
var policy_error = __webpack_require__(60146);
;// CONCATENATED MODULE: ./build/policy/yaml-reader.js





const MAX_BYTES = 64 * 1024;
const MAX_ALIASES = 100;
/** Reads one YAML file. Each method throws a `PolicyError` that names the file and the line. */
class YamlReader {
    #name;
    #lines = new dist/* LineCounter */.HN();
    #document;
    constructor(name, text) {
        this.#name = name;
        if (Buffer.byteLength(text) > MAX_BYTES)
            throw new policy_error/* PolicyError */.pn(`${name} is over the limit of 64 KiB, so shorten it.`);
        // Text pasted from a web page is indented with no-break spaces. With `failsafe`, every value stays as it was typed.
        const tidy = text
            .replace(/^\ufeff/, "")
            .replace(/\r\n?/g, "\n")
            .replaceAll("\u00a0", " ");
        this.#document = (0,dist/* parseDocument */.Tp)(tidy, { schema: "failsafe", lineCounter: this.#lines, prettyErrors: false });
        const [error] = this.#document.errors;
        if (error) {
            const remedy = /^```/m.test(tidy)
                ? "remove the Markdown code fence around it"
                : "check its indentation, and put quotes around values that hold @, *, ! or brackets";
            throw this.#errorAt(error.pos[0], `this is not valid YAML (${(0,model_text/* plain */.pj)(error.message)}), so ${remedy}`);
        }
        let aliases = 0;
        (0,dist/* visit */.YR)(this.#document, {
            Alias: (_, alias) => {
                if (++aliases > MAX_ALIASES)
                    throw this.error(alias, `there are more than ${MAX_ALIASES} aliases, so use fewer`);
                if (!alias.resolve(this.#document))
                    throw this.error(alias, "a value starts with *, so put quotes around it");
            },
            // YAML takes an unquoted `!docs/**` for a tag on an empty value.
            Value: (_, node) => {
                if (node.tag)
                    throw this.error(node, "a value starts with !, so put quotes around it");
            },
        });
    }
    get root() {
        return this.#document.contents;
    }
    error(node, problem) {
        return this.#errorAt((0,dist/* isNode */.Ll)(node) ? (node.range?.[0] ?? 0) : 0, problem);
    }
    /** By key. `what` names the mapping in an error, and `keys` are all that it may have. */
    mapping(given, what, keys) {
        const node = this.#resolved(given);
        if (isEmpty(node))
            return new Map();
        if (!(0,dist/* isMap */.jh)(node))
            throw this.error(node, `${what} must hold lines of the form key: value`);
        return new Map(node.items.map(({ key, value }) => {
            const name = (0,dist/* isScalar */.jn)(key) ? String(key.value) : "";
            if (keys.includes(name))
                return [name, { key, value }];
            throw this.error(key, `${(0,model_text/* plain */.pj)(name) || "this"} is not a key of ${what}, and the nearest is ${nearest(name, keys)}`);
        }));
    }
    list(given, what) {
        const node = this.#resolved(given);
        if (isEmpty(node))
            return [];
        if ((0,dist/* isSeq */.oP)(node))
            return node.items;
        throw this.error(node, `${what} must be a list, so start each entry with a dash`);
    }
    /** The values that a mapping gives to some inputs, each read as if it had been typed. An empty one is left out. */
    values(entries, inputs) {
        const values = Object.entries(inputs).flatMap(([field, input]) => {
            const name = (0,model_input/* inputName */.yu)(field);
            const entry = entries.get(name);
            const text = entry ? this.#typed(entry.value) : "";
            if (text === "")
                return [];
            const result = text === undefined ? undefined : input.read(text);
            if (result)
                return [[field, result.value]];
            throw this.error(entry?.key, `${name} ${(0,model_input/* whyRefused */.fG)(input, text ?? "")}`);
        });
        return Object.fromEntries(values);
    }
    /** A scalar, or a list of them on lines of their own. Undefined for anything else. */
    #typed(given) {
        const node = this.#resolved(given);
        if (isEmpty(node))
            return "";
        if ((0,dist/* isSeq */.oP)(node) && node.items.length === 0)
            return "none";
        const items = (0,dist/* isSeq */.oP)(node) ? node.items.map((item) => this.#resolved(item)) : [node];
        return items.every(dist/* isScalar */.jn) ? items.map(({ value }) => String(value).trim()).join("\n") : undefined;
    }
    #resolved(node) {
        return (0,dist/* isAlias */.Vj)(node) ? node.resolve(this.#document) : node;
    }
    #errorAt(offset, problem) {
        const line = this.#lines.linePos(offset).line || 1;
        return new policy_error/* PolicyError */.pn(`${this.#name}, line ${line}: ${problem}.`, line);
    }
}
function isEmpty(node) {
    return node === null || node === undefined || ((0,dist/* isScalar */.jn)(node) && /^(?:|~|null)$/.test(String(node.value ?? "")));
}
function nearest(typed, keys) {
    return (0,mod/* closest */.kp)(typed.toLowerCase().slice(0, 100), keys);
}

;// CONCATENATED MODULE: ./build/policy/policy-file.js





const POLICY_VERSION = 1;
/** What stands only at the top of the file, beside `rules`. */
const fileKeys = {
    version: (0,model_input/* optional */.lq)(input_kinds/* integer */.nd(1), "The version of this format."),
    extends: (0,model_input/* optional */.lq)(input_kinds/* repository */.Jk, "A repository whose policy file this one builds on."),
};
/** What stands only in a rule, beside `if`. */
const ruleKeys = {
    name: (0,model_input/* optional */.lq)(input_kinds/* text */.Qq("name", "up to 100 characters", /^[^\p{Cc}]{1,100}$/u), "What reports call this rule."),
    exempt: (0,model_input/* optional */.lq)(input_kinds/* flag */.Jt, "The pull request needs no review. Findings and checks still block."),
};
const namesOf = (...tables) => tables.flatMap(Object.keys).map(model_input/* inputName */.yu);
/** `name` is what errors call the file. Throws a `PolicyError`. */
function parsePolicyFile(name, text) {
    const yaml = new YamlReader(name, text);
    const top = yaml.mapping(yaml.root, "a policy", [...namesOf(fileKeys, rule_inputs/* policyKeys */.f8), "rules"]);
    const own = yaml.values(top, fileKeys);
    if ((own.version ?? POLICY_VERSION) > POLICY_VERSION) {
        throw yaml.error(top.get("version")?.key, `this review-gate reads version ${POLICY_VERSION} only, so upgrade it`);
    }
    const rules = yaml.list(top.get("rules")?.value, "rules").map((node, index) => parseRule(yaml, node, index));
    return { extends: own.extends, values: yaml.values(top, rule_inputs/* policyKeys */.f8), rules };
}
function isExempting({ values }) {
    return values.exempt === true || values.reviewers?.length === 0;
}
function parseRule(yaml, node, index) {
    const entries = yaml.mapping(node, "a rule", [...namesOf(ruleKeys, rule_inputs/* policyKeys */.f8), "if"]);
    const { name = `rule ${index + 1}`, exempt = false } = yaml.values(entries, ruleKeys);
    const given = yaml.mapping(entries.get("if")?.value, "if", namesOf(policy_conditions/* conditionKeys */.Ee));
    const conditions = yaml.values(given, policy_conditions/* conditionKeys */.Ee);
    // To leave out an empty condition would widen the rule.
    const blank = [...given].find(([key]) => !Object.keys(conditions).map(model_input/* inputName */.yu).includes(key));
    if (blank)
        throw yaml.error(blank[1].key, `${blank[0]} is empty, so give it a value or remove it`);
    const rule = { name, conditions, values: { ...yaml.values(entries, rule_inputs/* policyKeys */.f8), exempt } };
    if (isExempting(rule) && conditions.paths) {
        throw yaml.error(given.get("paths")?.key, "with paths, one file would exempt all the others, so use only-paths");
    }
    if (isExempting(rule) && given.size === 0) {
        throw yaml.error(node, "this rule would exempt every pull request, so give it a condition under if");
    }
    return rule;
}


/***/ }),

/***/ 94885:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ PROFILES)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);

/** What each `profile` sets. Any key or input outranks it. */
const PROFILES = {
    strict: {},
    balanced: { minSeverity: "low", changedFindings: "close", repeats: "merge", grace: 45 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2 },
};


/***/ }),

/***/ 65523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LK: () => (/* binding */ policyWithoutFile),
/* harmony export */   SN: () => (/* binding */ typedRules),
/* harmony export */   nZ: () => (/* binding */ resolvePolicy)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19662);
/* harmony import */ var _model_repository_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59678);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70271);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20364);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16421);
/* harmony import */ var _find_policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58211);
/* harmony import */ var _policy_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60146);
/* harmony import */ var _policy_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58527);
/* harmony import */ var _profiles_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94885);
/* harmony import */ var _rule_inputs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(54283);











const DEFAULTS = { ...(0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInputs */ .TL)(_rule_inputs_js__WEBPACK_IMPORTED_MODULE_10__/* .policyKeys */ .f8, {}), exempt: false };
/** The rule inputs among some raw inputs. Throws a `UsageError` if one is wrong. */
function typedRules(raw) {
    return Object.fromEntries(Object.entries((0,_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInputs */ .TL)(_rule_inputs_js__WEBPACK_IMPORTED_MODULE_10__/* .policyKeys */ .f8, raw)).filter(([key]) => raw[key]?.trim()));
}
/**
 * The policy of one pull request, or of a repository where there is none to match the file's rules against. Whatever
 * it lacks is noted in the subject's `lookups`, and makes it an error.
 */
function resolvePolicy(layers, subject) {
    return (0,_policy_error_js__WEBPACK_IMPORTED_MODULE_7__/* .orPolicyError */ .Wu)(() => {
        const found = (0,_find_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .findPolicy */ .i6)(layers.source, subject);
        const rule = firstMatch(found.rules, subject, layered(layers, found).trustedAuthors);
        if (subject.lookups.needs.length > 0)
            throw (0,_policy_error_js__WEBPACK_IMPORTED_MODULE_7__/* .lacksFacts */ .QJ)();
        return layered(layers, found, rule);
    });
}
/** What is known before anything is read, and all there is for a command that takes no policy file. */
function policyWithoutFile(layers) {
    return layered(layers, _find_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_POLICY */ .lm);
}
/** From the weakest: the default, the profile, the file, its rule, the preset, a typed input. */
function layered({ typed, preset, run }, found, rule) {
    const ofFile = { ...found.values, ...rule?.values };
    const chosen = { ...ofFile, ...preset, ...typed };
    const values = { ...DEFAULTS, ..._profiles_js__WEBPACK_IMPORTED_MODULE_9__/* .PROFILES */ .j[chosen.profile ?? DEFAULTS.profile], ...chosen };
    const origin = {
        source: found.source,
        rule: rule?.name ?? null,
        isPreset: Object.keys(preset).length > 0,
        notices: [...found.notices, ...overrideNotices(typed, ofFile)],
    };
    return { ...values, ...run, origin };
}
/** No rule exempts a pull request that changes the policy file. */
function firstMatch(rules, { pullRequest: snapshot, lookups }, trustedAuthors) {
    if (!snapshot)
        return undefined;
    const changesPolicy = () => {
        const changed = lookups.changedFiles();
        return !changed || (0,_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .touchesAny */ .SP)(changed, _model_repository_files_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY_PATHS */ .or);
    };
    for (const rule of rules) {
        if ((0,_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .allHold */ .J8)(rule.conditions, { snapshot, lookups, trustedAuthors }) && !((0,_policy_file_js__WEBPACK_IMPORTED_MODULE_8__/* .isExempting */ .u1)(rule) && changesPolicy())) {
            // Such a rule may be strict in its other values, so they still apply.
            const exemptsAuthor = (0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .isAmong */ .FB)(snapshot.author, rule.values.exemptAuthors ?? []);
            return exemptsAuthor && changesPolicy() ? { ...rule, values: { ...rule.values, exemptAuthors: [] } } : rule;
        }
        // It may yet turn out to match, and what the later rules need would then have been fetched in vain.
        if (lookups.needs.length > 0)
            return undefined;
    }
    return undefined;
}
function overrideNotices(typed, ofFile) {
    const names = Object.keys(typed)
        .filter((key) => key in ofFile && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(typed[key], ofFile[key]))
        .map(_model_input_js__WEBPACK_IMPORTED_MODULE_1__/* .inputName */ .yu);
    if (names.length === 0)
        return [];
    return [
        `The ${names.length > 1 ? "inputs" : "input"} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(names)} ${names.length > 1 ? "override" : "overrides"} the policy file.`,
    ];
}


/***/ }),

/***/ 24393:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nx: () => (/* binding */ activityOf),
  fo: () => (/* binding */ isTrigger),
  v$: () => (/* binding */ madeBy)
});

// EXTERNAL MODULE: ./build/model/snapshot.js
var model_snapshot = __webpack_require__(61612);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(70271);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/reviewers/body/places.js
var places = __webpack_require__(6030);
// EXTERNAL MODULE: ./build/reviewers/body/wording.js + 1 modules
var body_wording = __webpack_require__(9699);
// EXTERNAL MODULE: ./build/reviewers/reviewer.js
var reviewers_reviewer = __webpack_require__(56588);
// EXTERNAL MODULE: ./build/reviewers/body/body-findings.js
var body_findings = __webpack_require__(62477);
;// CONCATENATED MODULE: ./build/reviewers/thread-finder.js

/** Tells whether an item in a bot's list of all its findings is one of its threads, which then stands for it. */
function threadFinder(reviewer, { threads, reviews }, readings) {
    const own = threads.filter(({ opening }) => reviewer.is(opening.author));
    const commitOf = ({ opening }) => reviews.find(({ nodeId }) => nodeId === opening.reviewNodeId)?.commit;
    return ({ threadBy, path, line, commit, wording }) => {
        if (threadBy === undefined)
            return false;
        if (threadBy === "title") {
            const hasTitle = ({ opening }) => (0,body_findings/* gistOf */.vs)(readings.thread(opening).title) === (0,body_findings/* gistOf */.vs)(wording.title);
            return own.some((thread) => (path === null || thread.path === path) && hasTitle(thread));
        }
        // A thread from an earlier review can be about another defect on the same line.
        const current = own.filter((thread) => commitOf(thread) === commit);
        if (threadBy !== "line")
            return current.length >= threadBy.count;
        return line !== null && current.some((it) => it.path === path && (it.line === line || it.startLine === line));
    };
}

;// CONCATENATED MODULE: ./build/reviewers/signals.js







/** A run edits its summary and ends its check within moments of each other. */
const SAME_RUN = 5 * time/* MINUTE */.pY;
/** All that a reviewer has said. `trusts` says whose markers count, beside its own. */
function activityOf(reviewer, snapshot, trusts, readings) {
    const { signals, statements } = reviewer.readActivity?.(snapshot, trusts) ?? bySharedRules(reviewer, snapshot, readings);
    return { signals: signals.sort((a, b) => a.at - b.at), statements: statements.sort((a, b) => a.at - b.at) };
}
/** Applies the rules that hold for every reviewer to what its own module makes of each text and check. */
function bySharedRules(reviewer, snapshot, readings) {
    const activity = { signals: requestsTo(reviewer, snapshot), statements: [] };
    const written = [...inReviews(reviewer, snapshot, readings), ...inComments(reviewer, snapshot, readings)];
    const checked = inChecks(reviewer, snapshot).filter((check) => !written.some((text) => overrules(text, check)));
    const hasThread = threadFinder(reviewer, snapshot, readings);
    for (const { reading, author, review, changedAt, inCheck = false, ...sourced } of [...written, ...checked]) {
        const named = "commit" in reading ? reading.commit : undefined;
        const source = { ...sourced.source, commit: named ? wholeCommit(named, snapshot) : sourced.source.commit };
        if (author && "findings" in reading) {
            const stated = { ...source, at: changedAt ?? source.at, author, inCheck };
            const statements = reading.findings.map((finding) => ({ ...finding, ...stated }));
            activity.statements.push(...statements.filter((statement) => !hasThread(statement)));
        }
        if (reading.kind === "review" && (source.commit || review)) {
            const { declaredThreads, linkedThreads, notices, lead } = reading;
            const object = { nodeId: review?.nodeId ?? null, dismissed: review?.state === "dismissed" };
            activity.signals.push({ kind: "review", ...source, ...object, declaredThreads, linkedThreads, notices, lead });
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
/** Whether a text shows that a check which says "finished" stands for no review. */
function overrules({ reading, source }, check) {
    if (check.reading.kind !== "review")
        return false;
    if (reading.kind === "summary-only")
        return true;
    if (!("overrulesCheck" in reading) || !reading.overrulesCheck)
        return false;
    const isAboutHead = !reading.commit || Boolean(check.source.commit?.startsWith(reading.commit));
    return isAboutHead && source.at > check.source.at - SAME_RUN;
}
function isTrigger(reviewer, body) {
    if (body.length >= 100)
        return false;
    const said = (0,model_text/* oneLine */.TN)(body).toLowerCase();
    return reviewer.triggers.some((trigger) => trigger.toLowerCase() === said);
}
function inReviews(reviewer, snapshot, cache) {
    const withThreads = new Set(snapshot.threads.map((thread) => thread.opening.reviewNodeId));
    return snapshot.reviews
        .filter((review) => reviewer.is(review.author))
        .flatMap((review) => {
        const { author, commit, url, body } = review;
        // An edit is no new review, so the signal keeps the time of submission.
        const source = { at: Date.parse(review.createdAt), commit, url, body };
        const readings = readReview(reviewer, review, cache.review(review), withThreads.has(review.nodeId));
        return readings.map((reading) => ({ reading, source, author, review, changedAt: (0,time/* lastChanged */.FH)(review) }));
    });
}
function readReview(reviewer, { body, state }, readings, openedThreads) {
    // For most bots with a module an approval is no proof: a coding agent can approve under the same login.
    if (state === "approved" && (reviewer.accountName || !reviewer.readReview)) {
        return readings.some(({ kind }) => kind === "review")
            ? readings
            : [(0,reviewers_reviewer/* reviewReading */.bA)(), ...readings.filter(({ kind }) => kind === "remarks")];
    }
    // A reply in a thread makes an empty review, which opens none.
    if (readings[0]?.kind === "blank")
        return openedThreads ? [(0,reviewers_reviewer/* reviewReading */.bA)()] : [];
    if (readings.length > 0)
        return readings;
    if (!openedThreads)
        return state === "dismissed" ? [] : [{ kind: "refusal", reason: "unrecognized" }];
    const wording = (0,body_wording/* plainWording */.H)(`This review is in an unfamiliar format and may hold findings.\n\n${body}`);
    return [
        (0,reviewers_reviewer/* reviewReading */.bA)({
            findings: [{ source: "unparsed", ...places/* NOWHERE */.JW, severity: "unknown", text: body, gist: (0,model_text/* oneLine */.TN)(body), wording }],
        }),
    ];
}
function inComments(reviewer, snapshot, cache) {
    return snapshot.comments
        .filter((comment) => reviewer.is(comment.author))
        .flatMap((comment) => {
        const { author, url, body } = comment;
        const source = { at: (0,time/* lastChanged */.FH)(comment), postedAt: Date.parse(comment.createdAt), commit: null, url, body };
        return cache.comment(comment).map((reading) => ({ reading, source, author }));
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
    const reported = checksBy(reviewer, checks).flatMap(({ at, url, author, ...check }) => {
        const reading = reviewer.readCheck?.(check);
        return reading ? [{ reading, source: on(at ?? readAt, url, check.text), author, inCheck: true }] : [];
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
        details: check.details,
        at: check.completedAt ?? check.startedAt,
        url: check.url,
        author: { kind: "bot", login: check.app?.slug ?? reviewer.name, id: null },
    }));
    const statuses = checks.statuses
        .filter((status) => reviewer.is(status.creator))
        .map(({ context, state, description, createdAt, url, creator: author }) => {
        return {
            name: context,
            outcome: state === "pending" ? "running" : state,
            text: description,
            at: createdAt,
            url,
            author,
        };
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
    return (prefix.length >= 7 && (0,model_snapshot/* knownCommits */.mD)(snapshot).find((oid) => oid.startsWith(prefix))) || prefix;
}


/***/ })

};
;