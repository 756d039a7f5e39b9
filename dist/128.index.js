"use strict";
exports.id = 128;
exports.ids = [128];
exports.modules = {

/***/ 8363:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9662);

function defineCommand(declaration) {
    return { ...declaration, run: (raw, host) => declaration.run((0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .TL)(declaration.inputs, raw), host, raw) };
}


/***/ }),

/***/ 7773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ FactFinder)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(2716);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(2011);
// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(4463);
// EXTERNAL MODULE: ./build/github/failures.js
var failures = __webpack_require__(7651);
// EXTERNAL MODULE: ./build/github/read-facts.js + 1 modules
var read_facts = __webpack_require__(9609);
// EXTERNAL MODULE: ./build/github/read-head.js
var read_head = __webpack_require__(6379);
;// CONCATENATED MODULE: ./build/github/read-changes.js






/** A pull request lists at most this many files, and does not say when it left some out. */
const MAX_LISTED_FILES = 3000;
const FileNode = schemas/* object */.Ikc({
    filename: schemas/* string */.YjP(),
    previous_filename: schemas/* string */.YjP().optional(),
    additions: schemas/* number */.aig(),
    deletions: schemas/* number */.aig(),
})
    .transform(({ filename, previous_filename: previous, additions, deletions }) => ({
    paths: previous ? [filename, previous] : [filename],
    lines: additions + deletions || null,
}));
/**
 * By REST, since GraphQL does not give a renamed file's old name. A comparison comes first because it is of exactly
 * these commits, where the pull request's own list can be of an earlier or a later push.
 */
async function readChangedFiles(github, snapshot) {
    const { repository, number, base, head } = snapshot;
    const purpose = { to: `list the files of pull request ${number}`, needs: "contents: read and pull-requests: read" };
    const compared = await (0,errors/* orError */.M)(github.get({
        purpose,
        route: "GET /repos/{owner}/{repo}/compare/{range}",
        parameters: { ...(0,client/* ownerAndRepo */.H5)(repository), range: `${base}...${head}`, per_page: 1 },
        schema: schemas/* object */.Ikc({ files: schemas/* array */.YOg(FileNode) }),
    }));
    if (!(compared instanceof errors/* GateError */.ue) && compared.files.length < read_facts/* MAX_COMPARED_FILES */.nS)
        return { ...compared, isCut: false };
    if (compared instanceof errors/* GateError */.ue && !(compared instanceof failures/* GitHubError */.y_))
        throw compared;
    const files = await github.list({
        purpose,
        route: "GET /repos/{owner}/{repo}/pulls/{number}/files",
        parameters: { ...(0,client/* ownerAndRepo */.H5)(repository), number },
        schema: schemas/* array */.YOg(FileNode),
    });
    const isOfHead = compared instanceof errors/* GateError */.ue || files.length >= compared.files.length;
    if (!isOfHead || (await (0,read_head/* readHead */.z)(github, snapshot, purpose.to)).commit !== head) {
        throw new errors/* GateError */.ue("changed-while-reading", "The pull request changed while its files were read, so try again.");
    }
    return { files, isCut: files.length >= MAX_LISTED_FILES };
}

// EXTERNAL MODULE: ./build/github/read-files.js
var read_files = __webpack_require__(2462);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/github/nodes/account-nodes.js
var account_nodes = __webpack_require__(651);
// EXTERNAL MODULE: ./build/github/nodes/list.js
var list = __webpack_require__(5958);
// EXTERNAL MODULE: ./build/github/paging.js
var paging = __webpack_require__(3404);
;// CONCATENATED MODULE: ./build/github/read-labels.js






const LABELLINGS = {
    field: "timelineItems",
    filter: "itemTypes: [LABELED_EVENT]",
    fields: () => `... on LabeledEvent { createdAt actor ${account_nodes/* ACTOR */.W1} label { name } }`,
    node: schemas/* object */.Ikc({ createdAt: time/* Time */.gX, actor: account_nodes/* Author */.UM, label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }) })
        .transform(({ createdAt, actor, label }) => ({ label: label.name, by: actor, at: createdAt })),
};
/** Who applied each label, oldest first. */
async function readLabellings(github, { repository, number }) {
    const purpose = { to: `read who labelled pull request ${number}`, needs: "pull-requests: read" };
    const pullRequest = `pullRequest(number: ${number})`;
    const page = (0,list/* selectPage */.s0)(LABELLINGS, { newestFields: false });
    const answer = await github.query({
        purpose,
        document: (0,paging/* repositoryQuery */.B9)("Labels", `${paging/* REPOSITORY */.Bw} { ${pullRequest} { ${page} } }`),
        variables: (0,client/* ownerAndRepo */.H5)(repository),
        schema: schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequest: schemas/* object */.Ikc({ timelineItems: (0,list/* pageOf */.ZZ)(LABELLINGS) }) }) }),
    });
    const first = answer.repository.pullRequest.timelineItems;
    return (0,paging/* completeList */.Sn)({ github, repository, purpose }, [paging/* REPOSITORY */.Bw, pullRequest], LABELLINGS, first);
}

// EXTERNAL MODULE: ./build/model/lookups.js + 1 modules
var model_lookups = __webpack_require__(4746);
// EXTERNAL MODULE: ./build/model/snapshot.js
var snapshot = __webpack_require__(1612);
;// CONCATENATED MODULE: ./build/gate/fact-finder.js







/** Fetches the facts that pure rules turn out to need, each once for as long as this is kept. One per repository. */
class FactFinder {
    #known = (0,snapshot/* noFacts */.f5)();
    /** Applies a rule until it lacks nothing. The snapshot that it last saw holds every fact that it used. */
    async apply(github, read, rule) {
        const unlucky = [];
        for (;;) {
            const { patches, files } = this.#known;
            // The files that came with the read are newer, and the first of a key counts.
            const facts = { ...this.#known, patches: [...patches, ...unlucky], files: [...read.facts.files, ...files] };
            const snapshot = { ...read, facts };
            const lookups = new model_lookups/* Lookups */.E(snapshot);
            const result = rule(snapshot, lookups);
            // One kind at a time, since its answer can make the others needless.
            const needs = lookups.needs.filter((need) => need.fact === lookups.needs[0]?.fact);
            if (needs.length === 0)
                return result;
            if (needs[0]?.fact === "files") {
                files.push(...(await (0,read_files/* readFiles */.Ul)(github, needs.map(({ key }) => key))));
                continue;
            }
            for (const need of needs) {
                const failure = await (0,errors/* orError */.M)(this.#fetch(github, read, need));
                if (!failure)
                    continue;
                // A failed comparison carries nothing. It is not remembered, so the next poll tries again.
                if (need.fact !== "patches" || !failure.isTransient)
                    throw failure;
                unlucky.push([need.key, null]);
            }
        }
    }
    async #fetch(github, read, { fact, key }) {
        const { repository } = read;
        switch (fact) {
            case "writers":
                this.#known.writers.push([key, await (0,read_facts/* readCanWrite */.KG)(github, repository, key)]);
                return;
            case "patches":
                this.#known.patches.push([key, await (0,read_facts/* readPatch */.Hx)(github, repository, key)]);
                return;
            case "requiredChecks":
                this.#known.requiredChecks.push([key, await (0,read_facts/* readRequiredChecks */.TP)(github, repository, key)]);
                return;
            case "changes":
                if (read.subject === "pull-request")
                    this.#known.changes.push([key, await readChangedFiles(github, read)]);
                return;
            case "labellings":
                if (read.subject === "pull-request")
                    this.#known.labellings.push([key, await readLabellings(github, read)]);
                return;
        }
    }
}


/***/ }),

/***/ 6129:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ policySourceOf),
/* harmony export */   w: () => (/* binding */ layersOf)
/* harmony export */ });
/* harmony import */ var _policy_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1467);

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

/***/ 7216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 1436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 1010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cr: () => (/* binding */ REVIEWS),
/* harmony export */   Ww: () => (/* binding */ THREAD_COMMENTS),
/* harmony export */   _L: () => (/* binding */ THREADS),
/* harmony export */   r_: () => (/* binding */ COMMENTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2716);
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6271);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _account_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(651);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5958);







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

/***/ 8404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ COMMITS),
/* harmony export */   cB: () => (/* binding */ REVIEW_REQUESTS),
/* harmony export */   qY: () => (/* binding */ EVENTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2716);
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1612);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(865);
/* harmony import */ var _account_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(651);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5958);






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

/***/ 7126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 3108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kd: () => (/* binding */ selectTip),
/* harmony export */   Nh: () => (/* binding */ Tolerated),
/* harmony export */   VR: () => (/* binding */ isTolerable),
/* harmony export */   Wg: () => (/* binding */ completeHead),
/* harmony export */   Y6: () => (/* binding */ Tip),
/* harmony export */   kN: () => (/* binding */ readCommit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2716);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2011);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1612);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6506);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(271);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4463);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7651);
/* harmony import */ var _nodes_check_nodes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1436);
/* harmony import */ var _nodes_list_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5958);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3404);
/* harmony import */ var _quiet_poll_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3670);
/* harmony import */ var _read_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2462);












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

/***/ 9609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nS: () => (/* binding */ MAX_COMPARED_FILES),
  KG: () => (/* binding */ readCanWrite),
  Hx: () => (/* binding */ readPatch),
  TP: () => (/* binding */ readRequiredChecks)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(2716);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(2011);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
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
var client = __webpack_require__(4463);
// EXTERNAL MODULE: ./build/github/failures.js
var failures = __webpack_require__(7651);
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
const Rules = schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), parameters: schemas/* unknown */.L5J().optional() }))
    .transform((rules) => rules.filter((rule) => rule.type === "required_status_checks").map((rule) => rule.parameters))
    .pipe(schemas/* array */.YOg(schemas/* object */.Ikc({
    required_status_checks: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP(), integration_id: schemas/* number */.aig().nullish() })),
})))
    .transform((rules) => rules.flatMap((rule) => rule.required_status_checks))
    .transform((checks) => checks.map((check) => required(check.context, check.integration_id)));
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
    const parameters = { ...(0,client/* ownerAndRepo */.H5)(repository), branch };
    const route = "GET /repos/{owner}/{repo}/rules/branches/{branch}";
    const rules = await (0,errors/* orError */.M)(github.list({ purpose, route, parameters, schema: Rules }));
    if (rules instanceof errors/* GateError */.ue && !meansNoRulesets(rules))
        throw rules;
    const classic = await github.get({
        purpose,
        route: "GET /repos/{owner}/{repo}/branches/{branch}",
        parameters,
        schema: Branch,
    });
    return rules instanceof errors/* GateError */.ue ? classic : [...rules, ...classic];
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

/***/ 2462:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K9: () => (/* binding */ isAboutPolicyFile),
/* harmony export */   Ul: () => (/* binding */ readFiles),
/* harmony export */   hE: () => (/* binding */ policyFilesIn),
/* harmony export */   hs: () => (/* binding */ POLICY_COPIES),
/* harmony export */   jE: () => (/* binding */ POLICY_FILES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9678);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4463);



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

/***/ 6379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1612);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(677);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4463);




/** The repository is null once a fork is deleted. */
const Side = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .Oid */ .bm, ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), repo: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable() });
/** By REST, which has its own budget and often works while GraphQL does not. `to` completes "Cannot …". */
async function readHead(github, { repository, number }, to) {
    const { state, head, base } = await github.get({
        purpose: { to, needs: "pull-requests: read" },
        route: "GET /repos/{owner}/{repo}/pulls/{number}",
        parameters: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerAndRepo */ .H5)(repository), number },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), head: Side, base: Side }),
    });
    const fork = !(0,_model_target_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameRepository */ .ve)(head.repo?.full_name, base.repo?.full_name);
    return { commit: head.sha, branch: head.ref, fork, open: state === "open" };
}


/***/ }),

/***/ 9277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ ASSOCIATED),
/* harmony export */   Ot: () => (/* binding */ RECENT),
/* harmony export */   iA: () => (/* binding */ twinsAmong),
/* harmony export */   uc: () => (/* binding */ Heads)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2716);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(677);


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

/***/ 9095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uk: () => (/* binding */ hasGateMarker),
/* harmony export */   fu: () => (/* binding */ isGateComment),
/* harmony export */   mE: () => (/* binding */ GATE_COMMENT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2716);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6974);


/** Ends the one comment in which the gate says what blocks. `help` is kept for a host that does not know that link. */
const GATE_COMMENT = {
    kind: "comment",
    version: 1,
    schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ help: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
};
/** Anyone can copy the marker, so this alone must never hide what a person says. */
function hasGateMarker({ body }) {
    return (0,_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(GATE_COMMENT, body) !== undefined;
}
/** For readers that only need to pass it over. Which one the gate may edit is a stricter question. */
function isGateComment(comment) {
    return (comment.mine || comment.author.kind === "bot") && hasGateMarker(comment);
}


/***/ }),

/***/ 4746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ Lookups)
});

// EXTERNAL MODULE: ./build/model/account.js
var model_account = __webpack_require__(741);
;// CONCATENATED MODULE: ./build/model/lookup-limit.js
/** Of each group of people, this many who came first and this many who came last are looked up. */
const AT_EACH_END = 10;
/**
 * The people, by lower-case login, whose permission is not asked for. Anyone can comment, and each person costs a
 * request. People compete only within their group, so strangers never take the place of a collaborator, nor onlookers
 * that of someone who gave a command. It depends on the pull request alone, so every run comes to the same verdict.
 */
function crowdedOut({ author, comments = [], reviews = [], threads = [] }) {
    const inThreads = threads.flatMap(({ opening, replies }) => [opening, ...replies]);
    const posts = [...reviews, ...inThreads, ...comments].filter((post) => post.author.kind === "human");
    const groups = new Map();
    for (const post of posts) {
        const group = groups.get(groupOf(post)) ?? [];
        group.push(post.author.login.toLowerCase());
        groups.set(groupOf(post), group);
    }
    const crowd = new Set([...groups.values()].flat());
    for (const logins of groups.values()) {
        for (const login of [...firstFew(logins), ...firstFew(logins.toReversed())])
            crowd.delete(login);
    }
    // No stranger can be the author, resolve a thread, or hold the token.
    const own = posts.filter((post) => post.mine).map((post) => post.author);
    for (const account of [author, ...threads.map((thread) => thread.resolvedBy), ...own]) {
        if (account)
            crowd.delete(account.login.toLowerCase());
    }
    return crowd;
}
/** Every command and every marker has the product's name in it. */
function groupOf({ association, body }) {
    return `${association} ${/review-gate/i.test(body) ? "command" : "remark"}`;
}
function firstFew(logins) {
    return [...new Set(logins)].slice(0, AT_EACH_END);
}

// EXTERNAL MODULE: ./build/model/repository-files.js
var repository_files = __webpack_require__(9678);
;// CONCATENATED MODULE: ./build/model/lookups.js



/**
 * How a pure rule asks for a fact that costs a request. A fact that the snapshot lacks is answered with `undefined`,
 * which the rule must take as "no", and is noted in `needs`, so that the caller can fetch it and judge again.
 */
class Lookups {
    needs = [];
    #snapshot;
    #crowdedOut;
    constructor(snapshot) {
        this.#snapshot = snapshot;
    }
    /** Null when GitHub would not say, or the account is crowded out. */
    canWrite(account) {
        if (account.kind === "bot" || (0,model_account/* isGhost */.Q5)(account))
            return false;
        if (this.#reviewedAs(account)?.authorCanWrite)
            return true;
        if (this.isCrowdedOut(account))
            return null;
        return this.#find("writers", this.#snapshot.facts.writers, account.login.toLowerCase());
    }
    /** Whether so many people have commented that this one's permission is not asked for. */
    isCrowdedOut({ login }) {
        this.#crowdedOut ??= crowdedOut(this.#snapshot);
        return this.#crowdedOut.has(login.toLowerCase());
    }
    /** What is known without another request; null when nothing is. */
    isKnownToWrite(account) {
        if (account.kind === "bot" || (0,model_account/* isGhost */.Q5)(account))
            return false;
        const asked = this.#snapshot.facts.writers.find(([login]) => login === account.login.toLowerCase())?.[1];
        return asked ?? this.#reviewedAs(account)?.authorCanWrite ?? null;
    }
    /** Null when the diff could not be read whole. */
    patchOf(base, commit) {
        return this.#find("patches", this.#snapshot.facts.patches, `${base}...${commit}`);
    }
    requiredChecks() {
        return this.#find("requiredChecks", this.#snapshot.facts.requiredChecks, this.#snapshot.rulesBranch);
    }
    file(ref) {
        return this.#find("files", this.#snapshot.facts.files, (0,repository_files/* fileKey */.wm)(ref));
    }
    /** Whether `file` can answer without a request. */
    hasFile(ref) {
        return this.#snapshot.facts.files.some(([key]) => key === (0,repository_files/* fileKey */.wm)(ref));
    }
    changedFiles() {
        const snapshot = this.#snapshot;
        if (snapshot.subject === "commit")
            return undefined;
        return this.#find("changes", snapshot.facts.changes, `${snapshot.base}...${snapshot.head}`);
    }
    labellings() {
        const snapshot = this.#snapshot;
        if (snapshot.subject === "commit")
            return undefined;
        return this.#find("labellings", snapshot.facts.labellings, `${snapshot.number} ${snapshot.updatedAt}`);
    }
    #reviewedAs(account) {
        if (this.#snapshot.subject === "commit")
            return undefined;
        return this.#snapshot.reviews.findLast((review) => (0,model_account/* isSameAccount */.se)(review.author, account));
    }
    #find(fact, known, key) {
        const entry = known.find(([name]) => name === key);
        if (!entry && !this.needs.some((need) => need.fact === fact && need.key === key))
            this.needs.push({ fact, key });
        return entry?.[1];
    }
}


/***/ }),

/***/ 6974:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 6506:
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

/***/ 9765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J8: () => (/* binding */ allHold),
  Ee: () => (/* binding */ conditionKeys),
  SP: () => (/* binding */ touchesAny),
  Y: () => (/* binding */ touchesOnly)
});

// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(9662);
// EXTERNAL MODULE: ./build/model/input-kinds.js
var input_kinds = __webpack_require__(6544);
// EXTERNAL MODULE: ./build/reviewers/registry.js + 26 modules
var registry = __webpack_require__(9759);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
;// CONCATENATED MODULE: ./build/policy/globs.js


/** A file's name can hold a line break, which `**` matches only with the `s` flag. */
const OPTIONS = { dot: true, windows: false, flags: "s" };
/** A backslash or a curly quote would make a glob that never matches, and so a rule that silently never applies. */
const glob = {
    allowed: "globs with forward slashes and straight quotes, such as docs/**",
    schema: (0,input_kinds/* parsedBy */.f3)((typed) => {
        if (/[\\“”‘’\p{Cc}]/u.test(typed))
            return undefined;
        const tidy = typed.replace(/^(!?)(?:\.?\/|refs\/heads\/)/, "$1").replace(/\/$/, "/**");
        return /^!?$/.test(tidy) ? undefined : tidy;
    }),
};
/** A comma inside braces belongs to its glob. */
const globs = (0,input_kinds/* listOf */.c3)(glob, /[\r\n]|,(?![^{}]*\})/);
/** A name matches if any glob does, and none that starts with `!`. Those alone match every other name. */
function globMatcher(patterns) {
    const isExclusion = (pattern) => /^!(?!\()/.test(pattern);
    const wanted = patterns.filter((pattern) => !isExclusion(pattern));
    const isWanted = picomatch(wanted.length > 0 ? wanted : "**", OPTIONS);
    const isExcluded = picomatch(patterns.filter(isExclusion).map((pattern) => pattern.slice(1)), OPTIONS);
    return (name) => isWanted(name) && !isExcluded(name);
}

;// CONCATENATED MODULE: ./build/policy/conditions.js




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
    paths: (0,input/* optional */.lq)(some(globs), "Any changed file matches."),
    onlyPaths: (0,input/* optional */.lq)(some(globs), "Every changed file matches."),
    authors: (0,input/* optional */.lq)(some(input_kinds/* listOf */.c3(input_kinds/* login */.iD)), "One of these opened the pull request."),
    base: (0,input/* optional */.lq)(some(globs), "The base branch matches."),
    branch: (0,input/* optional */.lq)(some(globs), "The pull request's own branch matches, and is not a fork's."),
    labels: (0,input/* optional */.lq)(some(input_kinds/* listOf */.c3(input_kinds/* text */.Qq("label", "label names"))), "It has one of these labels, from a person with write permission or one of `trusted-authors`."),
    maxLines: (0,input/* optional */.lq)(input_kinds/* integer */.nd(0), "It adds and removes at most this many lines in all."),
};
/** Those that cost no request come first. A fact that is not fetched yet is noted in `lookups`, and counts as no. */
function allHold(conditions, context) {
    const { authors, base, branch, labels, paths, onlyPaths, maxLines } = conditions;
    const { snapshot, lookups } = context;
    if (authors && !(0,registry/* isAmong */.FB)(snapshot.author, authors))
        return false;
    if (base && !globMatcher(base)(snapshot.baseBranch))
        return false;
    if (branch && (snapshot.fork || !globMatcher(branch)(snapshot.headBranch)))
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
    const matches = globMatcher(patterns);
    return isCut || files.some(({ paths }) => paths.some(matches));
}
function touchesOnly({ files, isCut }, patterns) {
    const matches = globMatcher(patterns);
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
    return by !== undefined && ((0,registry/* isAmong */.FB)(by, trustedAuthors) || lookups.canWrite(by) === true);
}


/***/ }),

/***/ 8211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   QJ: () => (/* binding */ lacksFacts),
/* harmony export */   i6: () => (/* binding */ findPolicy),
/* harmony export */   lm: () => (/* binding */ NO_POLICY),
/* harmony export */   mU: () => (/* binding */ policySubjectOf)
/* harmony export */ });
/* harmony import */ var _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9678);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(271);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9765);
/* harmony import */ var _policy_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4656);
/* harmony import */ var _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(298);





const NO_POLICY = { source: null, values: {}, rules: [], notices: [] };
function policySubjectOf(snapshot, lookups) {
    return {
        repository: snapshot.repository,
        pullRequest: snapshot.subject === "commit" ? undefined : snapshot,
        lookups,
    };
}
/** Throws a `PolicyError` if the file is wrong, and also while `lookups` lacks one that it needs. */
function findPolicy(source, subject) {
    const { repository, pullRequest, lookups } = subject;
    if (source.kind === "local")
        return withExtended(source.path, (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePolicyFile */ ._6)((0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(source.path), source.text), lookups);
    if (source.kind === "none")
        return NO_POLICY;
    const policy = attempt(() => policyAt(repository, _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_BRANCH */ .nU, lookups));
    if (!(policy instanceof _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .PolicyError */ .p))
        return { ...policy, notices: pullRequest ? breakageNotices(pullRequest, lookups) : [] };
    const mended = pullRequest && lookups.needs.length === 0 ? mendedPolicy(pullRequest, lookups) : undefined;
    if (!mended)
        throw policy;
    return { ...mended, notices: [`${policy.message} This pull request mends that, so its own copy applies.`] };
}
/** Otherwise a broken file would block the very pull request that mends it. Its author's copy exempts nothing. */
function mendedPolicy({ repository, head }, lookups) {
    const changed = lookups.changedFiles();
    const own = changed && (0,_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .touchesOnly */ .Y)(changed, _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or) ? attempt(() => policyAt(repository, head, lookups)) : undefined;
    if (!own || own instanceof _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .PolicyError */ .p)
        return undefined;
    const withoutExemptions = ({ reviewers, ...values }) => ({
        ...values,
        ...(reviewers?.length ? { reviewers } : {}),
        exemptAuthors: [],
    });
    const rules = own.rules.filter((rule) => !(0,_policy_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isExempting */ .u1)(rule));
    return {
        ...own,
        values: withoutExemptions(own.values),
        rules: rules.map((rule) => ({ ...rule, values: withoutExemptions(rule.values) })),
    };
}
/** A notice is worth no request for every pull request, so it is given only where the read brought the copy along. */
function breakageNotices({ repository, head, state }, lookups) {
    if (state !== "open" || !_model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or.every((path) => lookups.hasFile({ repository, revision: head, path })))
        return [];
    const own = attempt(() => policyAt(repository, head, lookups));
    if (!(own instanceof _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .PolicyError */ .p) || lookups.needs.length > 0)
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
        throw new _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .PolicyError */ .p(`${opening}, where no ${_model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or[0]} was found, so ${remedy}.`);
    }
    if (base.extends)
        throw new _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .PolicyError */ .p(`${opening}, whose file has extends too, so remove one of the two.`);
    return { source, values: { ...base.values, ...values }, rules: [...rules, ...base.rules], notices: [] };
}
/** `where` follows the file's name in errors. */
function fileAt(repository, revision, where, lookups) {
    const candidates = _model_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATHS */ .or.map((path) => ({ path, content: lookups.file({ repository, revision, path }) }));
    if (candidates.some(({ content }) => content === undefined))
        throw lacksFacts();
    const [found, second] = candidates.filter(({ content }) => content !== "missing");
    if (!found)
        return undefined;
    const { path, content } = found;
    if (second)
        throw new _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .PolicyError */ .p(`Both ${path} and ${second.path}${where} exist, so delete one.`);
    if (typeof content !== "object")
        throw new _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .PolicyError */ .p(`${path}${where} is not a small text file, so save it as UTF-8.`);
    return { path, file: (0,_policy_file_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePolicyFile */ ._6)(path + where, content.text) };
}
/** A live run fetches what is lacking and tries again, so only a replay ever shows this. */
function lacksFacts() {
    return new _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .PolicyError */ .p("This policy needs facts that the snapshot does not hold, so save it again under this policy.");
}
function attempt(work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .PolicyError */ .p)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 4656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nh: () => (/* binding */ fileKeys),
/* harmony export */   _6: () => (/* binding */ parsePolicyFile),
/* harmony export */   dv: () => (/* binding */ ruleKeys),
/* harmony export */   u1: () => (/* binding */ isExempting)
/* harmony export */ });
/* unused harmony export POLICY_VERSION */
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9662);
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6544);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9765);
/* harmony import */ var _rule_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4283);
/* harmony import */ var _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(298);





const POLICY_VERSION = 1;
/** What stands only at the top of the file, beside `rules`. */
const fileKeys = {
    version: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd(1), "The version of this format."),
    extends: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .repository */ .Jk, "A repository whose policy file this one builds on."),
};
/** What stands only in a rule, beside `if`. */
const ruleKeys = {
    name: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq("name", "up to 100 characters", /^[^\p{Cc}]{1,100}$/u), "What reports call this rule."),
    exempt: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, "The pull request needs no review. Findings and checks still block."),
};
const namesOf = (...tables) => tables.flatMap(Object.keys).map(_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .inputName */ .yu);
/** `name` is what errors call the file. Throws a `PolicyError`. */
function parsePolicyFile(name, text) {
    const yaml = new _yaml_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .YamlReader */ .n(name, text);
    const top = yaml.mapping(yaml.root, "a policy", [...namesOf(fileKeys, _rule_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .policyKeys */ .f8), "rules"]);
    const own = yaml.values(top, fileKeys);
    if ((own.version ?? POLICY_VERSION) > POLICY_VERSION) {
        throw yaml.error(top.get("version")?.key, `this review-gate reads version ${POLICY_VERSION} only, so upgrade it`);
    }
    const rules = yaml.list(top.get("rules")?.value, "rules").map((node, index) => parseRule(yaml, node, index));
    return { extends: own.extends, values: yaml.values(top, _rule_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .policyKeys */ .f8), rules };
}
function isExempting({ values }) {
    return values.exempt === true || values.reviewers?.length === 0;
}
function parseRule(yaml, node, index) {
    const entries = yaml.mapping(node, "a rule", [...namesOf(ruleKeys, _rule_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .policyKeys */ .f8), "if"]);
    const { name = `rule ${index + 1}`, exempt = false } = yaml.values(entries, ruleKeys);
    const given = yaml.mapping(entries.get("if")?.value, "if", namesOf(_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionKeys */ .Ee));
    const conditions = yaml.values(given, _conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionKeys */ .Ee);
    // To leave out an empty condition would widen the rule.
    const blank = [...given].find(([key]) => !Object.keys(conditions).map(_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .inputName */ .yu).includes(key));
    if (blank)
        throw yaml.error(blank[1].key, `${blank[0]} is empty, so give it a value or remove it`);
    const rule = { name, conditions, values: { ...yaml.values(entries, _rule_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .policyKeys */ .f8), exempt } };
    if (isExempting(rule) && conditions.paths) {
        throw yaml.error(given.get("paths")?.key, "with paths, one file would exempt all the others, so use only-paths");
    }
    if (isExempting(rule) && given.size === 0) {
        throw yaml.error(node, "this rule would exempt every pull request, so give it a condition under if");
    }
    return rule;
}


/***/ }),

/***/ 8301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ checksDecide)
/* harmony export */ });
function checksDecide(policy) {
    return policy.checks === "required" || policy.checks === "all";
}


/***/ }),

/***/ 1467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LK: () => (/* binding */ policyWithoutFile),
  nZ: () => (/* binding */ resolvePolicy),
  SN: () => (/* binding */ typedRules)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/model/input.js
var input = __webpack_require__(9662);
// EXTERNAL MODULE: ./build/model/repository-files.js
var repository_files = __webpack_require__(9678);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
// EXTERNAL MODULE: ./build/policy/conditions.js + 1 modules
var conditions = __webpack_require__(9765);
// EXTERNAL MODULE: ./build/policy/find-policy.js
var find_policy = __webpack_require__(8211);
// EXTERNAL MODULE: ./build/policy/policy-file.js
var policy_file = __webpack_require__(4656);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
;// CONCATENATED MODULE: ./build/policy/profiles.js

/** What each `profile` sets. Any key or input outranks it. */
const PROFILES = {
    strict: {},
    balanced: { minSeverity: "low", grace: 45 * time/* SECOND */.Z2 },
};

// EXTERNAL MODULE: ./build/policy/rule-inputs.js
var rule_inputs = __webpack_require__(4283);
;// CONCATENATED MODULE: ./build/policy/resolve.js









const DEFAULTS = { ...(0,input/* parseInputs */.TL)(rule_inputs/* policyKeys */.f8, {}), exempt: false };
/** The rule inputs among some raw inputs. Throws a `UsageError` if one is wrong. */
function typedRules(raw) {
    return Object.fromEntries(Object.entries((0,input/* parseInputs */.TL)(rule_inputs/* policyKeys */.f8, raw)).filter(([key]) => raw[key]?.trim()));
}
/**
 * The policy of one pull request, or of a repository where there is none to match the file's rules against. Whatever
 * it lacks is noted in the subject's `lookups`, and makes it an error.
 */
function resolvePolicy(layers, subject) {
    return (0,find_policy/* attempt */.CD)(() => {
        const found = (0,find_policy/* findPolicy */.i6)(layers.source, subject);
        const rule = firstMatch(found.rules, subject, layered(layers, found).trustedAuthors);
        if (subject.lookups.needs.length > 0)
            throw (0,find_policy/* lacksFacts */.QJ)();
        return layered(layers, found, rule);
    });
}
/** What is known before anything is read, and all there is for a command that takes no policy file. */
function policyWithoutFile(layers) {
    return layered(layers, find_policy/* NO_POLICY */.lm);
}
/** From the weakest: the default, the profile, the file, its rule, the preset, a typed input. */
function layered({ typed, preset, run }, found, rule) {
    const ofFile = { ...found.values, ...rule?.values };
    const chosen = { ...ofFile, ...preset, ...typed };
    const values = { ...DEFAULTS, ...PROFILES[chosen.profile ?? DEFAULTS.profile], ...chosen };
    const origin = {
        source: found.source,
        rule: rule?.name ?? null,
        isPreset: Object.keys(preset).length > 0,
        notices: [...found.notices, ...overrideNotices(typed, ofFile)],
    };
    return { ...values, ...run, origin };
}
function firstMatch(rules, { pullRequest: snapshot, lookups }, trustedAuthors) {
    if (!snapshot)
        return undefined;
    const changesPolicy = () => {
        const changed = lookups.changedFiles();
        return !changed || (0,conditions/* touchesAny */.SP)(changed, repository_files/* POLICY_PATHS */.or);
    };
    for (const rule of rules) {
        if ((0,conditions/* allHold */.J8)(rule.conditions, { snapshot, lookups, trustedAuthors }) && !((0,policy_file/* isExempting */.u1)(rule) && changesPolicy()))
            return rule;
        // It may yet turn out to match, and what the later rules need would then have been fetched in vain.
        if (lookups.needs.length > 0)
            return undefined;
    }
    return undefined;
}
function overrideNotices(typed, ofFile) {
    const names = Object.keys(typed)
        .filter((key) => key in ofFile && !(0,external_node_util_.isDeepStrictEqual)(typed[key], ofFile[key]))
        .map(input/* inputName */.yu);
    if (names.length === 0)
        return [];
    return [
        `The ${names.length > 1 ? "inputs" : "input"} ${(0,model_text/* listed */.KE)(names)} ${names.length > 1 ? "override" : "overrides"} the policy file.`,
    ];
}


/***/ }),

/***/ 4283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ checkFilters),
/* harmony export */   BW: () => (/* binding */ findingRules),
/* harmony export */   QF: () => (/* binding */ trustedAuthors),
/* harmony export */   QV: () => (/* binding */ reviewRules),
/* harmony export */   W_: () => (/* binding */ logRules),
/* harmony export */   aO: () => (/* binding */ rules),
/* harmony export */   f8: () => (/* binding */ policyKeys)
/* harmony export */ });
/* unused harmony export authorityRules */
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9662);
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6544);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6271);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(271);
/* harmony import */ var _reviewers_named_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8481);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9759);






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
/** Who may let something through? `others` are writers who are not the pull request's author. */
const authorityRules = {
    answersBy: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("author", "writers", "others"), "author", "Who may close a finding. `writers`: people with write permission, and `trusted-authors`. `author`: the author too. `others`: writers but the author."),
    waiversBy: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("writers", "others"), "writers", "Who may waive a review: people with write permission, or with `others` all of them but the author."),
    overridesBy: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("none", "writers", "others"), "none", "Who may pass one commit despite findings and a missing review, with `/review-gate override`."),
};
const checkFilters = {
    gateStatus: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .statusName */ .Er, "The gate's own commit status, which never counts as CI. Unlike `status-context`, this posts nothing."),
    expectChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(checkNames, "none", "Checks that must report, one name or `*` pattern a line."),
    onlyChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(checkNames, "none", "Checks that must report, one name or `*` pattern a line. No other counts."),
    mustRunChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(checkNames, "none", "Checks that must report, and fail if skipped, one name or `*` pattern a line."),
    ignoreChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(checkNames, "none", "Checks that never count, one name or `*` pattern a line."),
    allowNoChecks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, "false", "Let a commit with no checks pass. A wait first gives them `settle` to appear."),
};
const checkRules = {
    checks: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("off", "report", "required", "all"), "report", "Which checks must pass. With `report` they are shown and decide nothing."),
    ...checkFilters,
};
/** The inputs that decide a verdict. */
const rules = {
    profile: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL("strict", "balanced"), "strict", "`balanced` asks less of authors than `strict`, through other defaults for `min-severity`, `changed-findings`, `repeats` and `grace`."),
    ...reviewRules,
    ...findingRules,
    ...authorityRules,
    ...checkRules,
    grace: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0, "3m", "How long a wait lasts when no review is requested."),
};
/** A value of the policy that decides no verdict, so only the commands that read logs take it as an input. */
const logRules = {
    infrastructurePatterns: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq("pattern", "patterns with more than * in them, one a line", /^(?=.*[^*\s])[^\p{Cc}]+$/u), /[\r\n]/), "none", "Your own signs of an infrastructure fault: `*` patterns that match anywhere in a line of a log, one a line."),
};
/** What the policy file may set, at its top or in a rule. */
const policyKeys = { ...rules, ...logRules };


/***/ }),

/***/ 298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ YamlReader),
/* harmony export */   p: () => (/* binding */ PolicyError)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8815);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2011);
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9662);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(271);





const MAX_BYTES = 64 * 1024;
const MAX_ALIASES = 100;
class PolicyError extends _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue {
    constructor(message) {
        super("policy", message);
    }
}
/** Reads one YAML file. Each method throws a `PolicyError` that names the file and the line. */
class YamlReader {
    #name;
    #lines = new yaml__WEBPACK_IMPORTED_MODULE_1__/* .LineCounter */ .HN();
    #document;
    constructor(name, text) {
        this.#name = name;
        if (Buffer.byteLength(text) > MAX_BYTES)
            throw new PolicyError(`${name} is over the limit of 64 KiB, so shorten it.`);
        // Text pasted from a web page is indented with no-break spaces. With `failsafe`, every value stays as it was typed.
        const tidy = text
            .replace(/^\ufeff/, "")
            .replace(/\r\n?/g, "\n")
            .replaceAll("\u00a0", " ");
        this.#document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(tidy, { schema: "failsafe", lineCounter: this.#lines, prettyErrors: false });
        const [error] = this.#document.errors;
        if (error) {
            const remedy = "check its indentation, and put quotes around values that hold @, *, ! or brackets";
            throw this.#errorAt(error.pos[0], `this is not valid YAML (${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(error.message)}), so ${remedy}`);
        }
        let aliases = 0;
        (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR)(this.#document, {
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
        return this.#errorAt((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(node) ? (node.range?.[0] ?? 0) : 0, problem);
    }
    /** By key. `what` names the mapping in an error, and `keys` are all that it may have. */
    mapping(given, what, keys) {
        const node = this.#resolved(given);
        if (isEmpty(node))
            return new Map();
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(node))
            throw this.error(node, `${what} must hold lines of the form key: value`);
        return new Map(node.items.map(({ key, value }) => {
            const name = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(key) ? String(key.value) : "";
            if (keys.includes(name))
                return [name, { key, value }];
            throw this.error(key, `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(name) || "this"} is not a key of ${what}, and the nearest is ${nearest(name, keys)}`);
        }));
    }
    list(given, what) {
        const node = this.#resolved(given);
        if (isEmpty(node))
            return [];
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(node))
            return node.items;
        throw this.error(node, `${what} must be a list, so start each entry with a dash`);
    }
    /** The values that a mapping gives to some inputs, each read as if it had been typed. An empty one is left out. */
    values(entries, inputs) {
        const values = Object.entries(inputs).flatMap(([field, input]) => {
            const name = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_3__/* .inputName */ .yu)(field);
            const entry = entries.get(name);
            const text = entry ? this.#typed(entry.value) : "";
            if (text === "")
                return [];
            const result = text === undefined ? undefined : input.read(text);
            if (result)
                return [[field, result.value]];
            throw this.error(entry?.key, `${name} cannot be ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(text ?? "") || "that"}: it takes ${input.allowed}`);
        });
        return Object.fromEntries(values);
    }
    /** A scalar, or a list of them on lines of their own. Undefined for anything else. */
    #typed(given) {
        const node = this.#resolved(given);
        if (isEmpty(node))
            return "";
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(node) && node.items.length === 0)
            return "none";
        const items = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(node) ? node.items.map((item) => this.#resolved(item)) : [node];
        return items.every(yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn) ? items.map(({ value }) => String(value).trim()).join("\n") : undefined;
    }
    #resolved(node) {
        return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isAlias */ .Vj)(node) ? node.resolve(this.#document) : node;
    }
    #errorAt(offset, problem) {
        return new PolicyError(`${this.#name}, line ${this.#lines.linePos(offset).line || 1}: ${problem}.`);
    }
}
function isEmpty(node) {
    return node === null || node === undefined || ((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(node) && /^(?:|~|null)$/.test(String(node.value ?? "")));
}
function nearest(typed, keys) {
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed.toLowerCase().slice(0, 100), keys);
}


/***/ }),

/***/ 2477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GR: () => (/* binding */ templatedIn),
/* harmony export */   IC: () => (/* binding */ miscounted),
/* harmony export */   MR: () => (/* binding */ unknownSection),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   a6: () => (/* binding */ strayRatings),
/* harmony export */   aT: () => (/* binding */ strayItems),
/* harmony export */   dh: () => (/* binding */ damageIn),
/* harmony export */   fA: () => (/* binding */ unparsed),
/* harmony export */   fL: () => (/* binding */ unexpectedIn),
/* harmony export */   gs: () => (/* binding */ bodyFinding),
/* harmony export */   nG: () => (/* binding */ assessment),
/* harmony export */   vs: () => (/* binding */ gistOf)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(271);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6549);
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5820);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6030);
/* harmony import */ var _ratings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(274);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6542);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9699);







/**
 * The gist is hashed into a finding's id, and people's answers quote that id. A change here reopens every answered
 * finding, so it is a breaking change.
 */
function gistOf(words) {
    return (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(words.replace(/[*`]/g, "")).toLowerCase();
}
/** The words of a finding, without the code blocks and folded extras that differ from one repeat to the next. */
function wordsOf(lines) {
    const words = (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .detailsIn */ .Im)(lines).loose.filter((line) => (0,_line_js__WEBPACK_IMPORTED_MODULE_6__/* .hasContent */ .ov)(line) && line.kind !== "code");
    return textOf(words.length > 0 ? words : lines);
}
/** `words` is what makes a repeat the same finding. */
function bodyFinding(place, severity, lines, words = wordsOf(lines), wording = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .wordingOf */ .O)(lines)) {
    return { source: "body", ...place, severity, text: (0,_line_js__WEBPACK_IMPORTED_MODULE_6__/* .markdownOf */ .RQ)(lines), gist: gistOf(words), wording };
}
/** A reviewer's reason for withholding approval, as plain text. */
function assessment(text) {
    return {
        source: "assessment",
        ..._places_js__WEBPACK_IMPORTED_MODULE_2__/* .NOWHERE */ .JW,
        severity: "unknown",
        text,
        gist: gistOf(text),
        wording: (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plainWording */ .H)(text),
    };
}
/** Stands for whatever these lines hold. Its gist is all of them, so that an answer covers no other text. */
function unparsed(problem, lines) {
    const text = `${problem}\n\n${(0,_line_js__WEBPACK_IMPORTED_MODULE_6__/* .markdownOf */ .RQ)(lines)}`.trimEnd();
    const wording = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plainWording */ .H)(`${problem}\n\n${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .wordingOf */ .O)(lines).plainText}`.trimEnd());
    return { source: "unparsed", ..._places_js__WEBPACK_IMPORTED_MODULE_2__/* .NOWHERE */ .JW, severity: "unknown", text, gist: gistOf(textOf(lines)), wording };
}
function unknownSection(section) {
    return unparsed("This section is unfamiliar and may hold findings.", (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(section));
}
function strayItems(lines) {
    return unparsed("This looks like findings outside any familiar section.", lines);
}
/** For lines in which a bot is not known to put findings: what `templatedIn` finds, or else any rating in bold. */
function unexpectedIn(lines) {
    const templated = templatedIn(lines);
    return templated.length > 0 ? templated : strayRatings(lines);
}
/** One `unparsed` finding for all the lines that open with a severity and link to no thread. */
function strayRatings(lines) {
    const content = lines.filter(_line_js__WEBPACK_IMPORTED_MODULE_6__/* .hasContent */ .ov);
    const rated = new Set([...(0,_ratings_js__WEBPACK_IMPORTED_MODULE_3__/* .ratingsIn */ .W)(content).keys()].filter((line) => (0,_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .linkedThread */ .Yv)(line).length === 0));
    // A rating that is alone on its line is about the next.
    const isBare = (line) => line && rated.has(line) && /^\*\*[^*]+\*\*:?$/.test(line.prose);
    return rated.size > 0
        ? [strayItems(content.filter((line, index) => rated.has(line) || isBare(content[index - 1])))]
        : [];
}
/** What only a bot's template would write: any counted section, and any badge that has no thread. */
function templatedIn(lines) {
    const { loose, sections } = (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .splitAt */ .gI)(lines, isCountedTitle);
    const badged = loose.findIndex(_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .isRatedWithoutThread */ .Xo);
    return [...sections.map(unknownSection), ...(badged === -1 ? [] : [strayItems(loose.slice(badged))])];
}
function isCountedTitle(line) {
    return (line.kind === "summary" || line.kind === "heading") && Boolean((0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .nameAndCount */ .Ug)(line).count);
}
/** Nothing if a section holds as many items as its title declares or, with no count in its title, at least one. */
function miscounted(section, found) {
    const declared = (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .nameAndCount */ .Ug)(section.title).count;
    if (declared === undefined ? found > 0 : declared === found)
        return [];
    const expected = declared === undefined ? "should hold items" : `declares ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(declared, "item")}`;
    return [unparsed(`This section ${expected}, but ${found} could be read.`, (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(section))];
}
function damageIn(body) {
    return body.damaged ? [unparsed("This text is cut short or malformed, so it may hide findings.", body.lines)] : [];
}
function textOf(lines) {
    return lines
        .filter(_line_js__WEBPACK_IMPORTED_MODULE_6__/* .hasContent */ .ov)
        .map((line) => line.text)
        .join(" ");
}


/***/ }),

/***/ 6119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ scanHtml)
/* harmony export */ });
/* harmony import */ var htmlparser2__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5455);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5570);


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

/***/ 6549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jl: () => (/* binding */ markSeverity),
/* harmony export */   Mc: () => (/* binding */ severityAmong),
/* harmony export */   Xo: () => (/* binding */ isRatedWithoutThread),
/* harmony export */   Yv: () => (/* binding */ linkedThread),
/* harmony export */   dW: () => (/* binding */ openingBadgeSeverity),
/* harmony export */   rc: () => (/* binding */ badgeSeverity)
/* harmony export */ });
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6271);
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5820);


/** The highest of some labels. One that is no severity is left out. */
function severityAmong(labels) {
    const named = new Set(labels.map(_model_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .severityNamed */ .xT));
    return _model_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .RATED_SEVERITIES */ .hY.findLast((severity) => named.has(severity)) ?? "unknown";
}
/** Reads badges such as `High severity`, `P1 Badge` and `security-high`. */
function badgeSeverity(lines) {
    const badges = lines.flatMap((line) => line.badges);
    return severityAmong(badges.map((badge) => badge.replace(/^security-| (?:severity|badge)$/gi, "")));
}
/** The badges before or beside a comment's first words. One further down is quoted or part of an example. */
function openingBadgeSeverity(lines) {
    const firstWords = lines.findIndex(_line_js__WEBPACK_IMPORTED_MODULE_1__/* .hasContent */ .ov);
    return badgeSeverity(firstWords === -1 ? lines : lines.slice(0, firstWords + 1));
}
/** Reads the emoji that a finding opens with. */
function markSeverity(marks) {
    return (lines) => {
        const opening = lines.find(_line_js__WEBPACK_IMPORTED_MODULE_1__/* .hasContent */ .ov)?.text ?? "";
        return Object.entries(marks).find(([mark]) => opening.startsWith(mark))?.[1] ?? "unknown";
    };
}
/** The thread that a line links to, rated by the line's badge. */
function linkedThread(line) {
    const id = (0,_line_js__WEBPACK_IMPORTED_MODULE_1__/* .firstMatch */ .o4)(line.links, /#discussion_r(\d+)$/)?.[1];
    return id ? [{ id, severity: badgeSeverity([line]) }] : [];
}
/** Whether a line is rated like a finding and has no thread to stand for it. */
function isRatedWithoutThread(line) {
    return badgeSeverity([line]) !== "unknown" && linkedThread(line).length === 0;
}


/***/ }),

/***/ 5820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ blankLine),
/* harmony export */   E4: () => (/* binding */ openingOf),
/* harmony export */   Ed: () => (/* binding */ findMarker),
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   RQ: () => (/* binding */ markdownOf),
/* harmony export */   X5: () => (/* binding */ isSuggestion),
/* harmony export */   cT: () => (/* binding */ joinLines),
/* harmony export */   l: () => (/* binding */ findProse),
/* harmony export */   o4: () => (/* binding */ firstMatch),
/* harmony export */   ov: () => (/* binding */ hasContent),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
/* unused harmony export markersOf */
/** Stands for each character of a code span in `prose`. */
const MASK = "░";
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
/** A block that GitHub offers to commit in place of the commented lines. An empty one deletes them. */
function isSuggestion({ language }) {
    return language === "suggestion";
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
/** A line less the first match of a pattern in one of its spellings. Its `text` stays whole. */
function without(pattern, line, spelling = "markdown") {
    const match = pattern.exec(line[spelling]);
    if (!match)
        return line;
    const cut = (text) => (text.slice(0, match.index) + text.slice(match.index + match[0].length)).trim();
    return { ...line, markdown: cut(line.markdown), prose: cut(line.prose) };
}
/** Writes lines back as Markdown. A `<details>` becomes its title in bold, followed by its content. */
function markdownOf(lines) {
    return joinLines(lines.filter(hasContent), withLead);
}
/** Joins lines into paragraphs, lists and tables. */
function joinLines(lines, spell) {
    return lines.map((line, index) => separator(lines[index - 1], line) + spell(line)).join("");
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ placeAt),
/* harmony export */   JW: () => (/* binding */ NOWHERE),
/* harmony export */   d0: () => (/* binding */ placeNamed),
/* harmony export */   fN: () => (/* binding */ LONGEST_PATH),
/* harmony export */   rX: () => (/* binding */ blobLinkIn),
/* harmony export */   s1: () => (/* binding */ placeLedBy)
/* harmony export */ });
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5820);

/** The place of a path and the one or two line numbers that a pattern captured. */
function placeAt(path, first, last) {
    const line = first === undefined ? null : Number(first);
    return line !== null && Number(last) > line ? { path, line, endLine: Number(last) } : { path, line };
}
const NOWHERE = { path: null, line: null };
/** Anything longer is no path. Many findings can share one, so an unbounded one would multiply the size of a report. */
const LONGEST_PATH = 512;
/** Reads `path:12` or `path:12-20`. */
function placeNamed(text) {
    const [, path, line, last] = /^(.+):(\d{1,9})(?:-(\d+))?$/.exec(text) ?? [];
    return path ? placeAt(path, line, last) : undefined;
}
/** The place named by a line that is nothing but `**path:line**` or `` `path:line` ``. */
function placeLedBy(line) {
    const inner = line.kind === "text" ? /^(?:\*\*`?|`)([^`]*?)(?:`?\*\*|`)$/.exec(line.markdown)?.[1] : undefined;
    return inner === undefined || inner.includes("**") ? undefined : placeNamed(inner);
}
const BLOB_URL = /^https?:\/\/(?:[^/\s]+\/){3}blob\/([^/\s]+)\/([^#?\s]+)(?:\?[^#\s]*)?#L(\d{1,9})(?:-L(\d{1,9}))?\S*$/;
/** The place and the commit that a line's link or bare URL points at. */
function blobLinkIn({ text, links }) {
    const [, commit, path, line, last] = (0,_line_js__WEBPACK_IMPORTED_MODULE_0__/* .firstMatch */ .o4)([...links, text], BLOB_URL) ?? [];
    return commit && path ? { place: placeAt(decodedPath(path), line, last), commit } : undefined;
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

/***/ 274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ ratingsIn),
/* harmony export */   b: () => (/* binding */ scaleFinder)
/* harmony export */ });
const BOLD = /\*\*([^*]{2,80})\*\*:?/g;
const LEVEL = "(?:blocker|critical|high|major|moderate|medium|minor|low|nitpick|nit|trivial|p[0-3])";
const BRACKETED_LEVEL = new RegExp(`^[^a-z]*[[(]${LEVEL}\\b`, "i");
/** Anything in brackets, or one word after a separator. */
const TAG = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|(?: [·•|/—–-]|,) [a-z_/-]+(?= [·•|/—–-] |[^a-z]*$)|#[a-z_-]+/gi;
const COUNTING = /\b(?:votes?|each|of|out|reviewers?|severity|priority|issue|finding|concern)\b|(?<![a-z])[xn](?![a-z])/gi;
const ONLY_LEVEL = new RegExp(`^\\P{L}*${LEVEL}\\P{L}*$`, "iu");
/** What a level describes when it is about the whole change, and not about a defect. */
const SCALE = /\b(?:risk|effort|confidence|complexity|impact|overall|size)\b/i;
const FOLLOWED_BY_SCALE = new RegExp(`^[ -]${SCALE.source}`, "i");
const LONGEST_LABEL = 40;
const NONE = /^[ :—–-]*(?:0|none|n\/a|no (?:\w+ )?(?:issues|findings|concerns))(?: found| identified)?\.?(?: ?\||$)/i;
/** The ratings of defects in each line: those that open a line or a cell, and those that a count or a colon marks. */
function ratingsIn(lines) {
    const isOfWholeChange = scaleFinder(lines);
    const rated = lines.map((line) => {
        const ratings = [...line.prose.matchAll(BOLD)]
            .filter(([, bold = ""]) => isOnlySeverity(bold))
            .map(({ index, 0: text }) => ({ index, text }))
            .filter((rating) => leads(line, rating) && !isOfWholeChange(line, rating) && !countsNone(line, rating));
        return [line, ratings];
    });
    return new Map(rated.filter(([, ratings]) => ratings.length > 0));
}
/** Tells a level on a scale such as risk. The scale is named beside it, at the head of its column or on the line above. */
function scaleFinder(lines) {
    const above = new Map();
    let previous;
    for (const line of lines.filter(({ text, kind }) => text !== "" && kind !== "marker")) {
        const columns = line.kind === "row" && previous?.kind === "row" ? above.get(previous) : undefined;
        if (line.kind === "row")
            above.set(line, columns ?? line.text.split("|"));
        else if (previous && line.kind !== "bullet")
            above.set(line, [previous.text]);
        previous = line;
    }
    return (line, { index, text }) => {
        const cells = before(line, index).split("|");
        const beside = cells
            .findLast((cell) => /\p{L}/u.test(cell))
            ?.split(/[.;] /)
            .at(-1);
        const isAlone = line.kind !== "row" || /^ ?(?:\||$)/.test(after(line, { index, text }));
        const heading = isAlone ? above.get(line)?.[line.kind === "row" ? cells.length - 1 : 0] : undefined;
        const namesScale = (label = "") => label.length <= LONGEST_LABEL && SCALE.test(label);
        return namesScale(beside) || namesScale(heading) || FOLLOWED_BY_SCALE.test(after(line, { index, text }));
    };
}
function isOnlySeverity(bold) {
    const unwrapped = BRACKETED_LEVEL.test(bold) ? bold.replace(/[[(]([^\])]*)[\])]/, "$1") : bold;
    return ONLY_LEVEL.test(unwrapped.replace(TAG, "").replace(COUNTING, ""));
}
function leads(line, { index, text }) {
    const lead = before(line, index);
    const inCell = line.kind === "row" ? lead.slice(lead.lastIndexOf("|") + 1) : lead;
    return !/\p{L}/u.test(inCell) || (line.kind === "row" && /[:)\]]\*\*|:$/.test(text));
}
function countsNone(line, rating) {
    return /[([ ]0[)\]]?:?\*\*/.test(rating.text) || NONE.test(after(line, rating));
}
// Bounded, so that a line of many ratings takes linear time.
const NEAR = 400;
function before({ prose }, index) {
    return prose.slice(Math.max(0, index - NEAR), index);
}
function after({ prose }, { index, text }) {
    return prose.slice(index + text.length, index + text.length + NEAR);
}


/***/ }),

/***/ 3448:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ readBody)
});

// EXTERNAL MODULE: ./build/reviewers/body/html.js
var body_html = __webpack_require__(6119);
// EXTERNAL MODULE: ./build/reviewers/body/line.js
var line = __webpack_require__(5820);
// EXTERNAL MODULE: ./build/model/fence.js
var fence = __webpack_require__(7231);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
;// CONCATENATED MODULE: ./build/reviewers/body/line-writer.js



/** Writes the three spellings of one line in step: `text`, `markdown` and `prose`. */
class LineWriter {
    line;
    /** Spaces and opening marks wait for the next word, so that a badge in bold leaves no `** ` or `****` behind. */
    #spaced = false;
    #opening = [];
    #code;
    #href;
    constructor(kind, depth, continues = false) {
        this.line = { ...(0,line/* blankLine */.Br)(kind, depth), continues };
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
        this.#append(code, ticks + padded + ticks, ticks + line/* MASK */.v5.repeat(padded.length) + ticks);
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
    return { ...(0,line/* blankLine */.Br)("code", depth), text, language, markdown: `${ticks}${language}\n${text}\n${ticks}` };
}

// EXTERNAL MODULE: ./build/reviewers/body/render-markdown.js + 1 modules
var render_markdown = __webpack_require__(5570);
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
    #hasStrayClose = false;
    /** The stand-in title of a `<details>` whose `<summary>` has not come yet. */
    #untitled;
    /** Set while inside a code block. */
    #language;
    #code = "";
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
            this.#closeCode();
        if (tag === "details" && this.#openDetails === 0)
            this.#hasStrayClose = true;
        else if (tag === "details")
            this.#openDetails--;
        this.#startLine("text");
    }
    text(text) {
        if (this.#language !== undefined) {
            this.#code += text;
            return;
        }
        for (const [index, part] of text.split("\n").entries()) {
            if (index > 0)
                this.#breakLine();
            this.#writer.write(part);
        }
    }
    comment(text) {
        this.#lines.push({ ...(0,line/* blankLine */.Br)("marker", this.#depth), text: text.trim() });
    }
    finish() {
        this.#startLine("text");
        // A stray `</details>` hides nothing, unless a code block or a comment has swallowed the fold that it ends.
        const isSwallowed = this.#hasStrayClose &&
            this.#lines.some(({ kind, text }) => (kind === "code" || kind === "marker") && text.includes("<details"));
        return { lines: this.#lines, damaged: this.#damaged || this.#openDetails > 0 || isSwallowed };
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
            this.#lines.push((0,line/* blankLine */.Br)("rule", this.#depth));
        else if (tag === "details")
            this.#openSection();
        else if (tag === "summary" && this.#untitled && this.#untitled === this.#lines.at(-1)) {
            this.#writer = new LineWriter("summary", this.#untitled.depth);
            this.#lines.pop();
        }
    }
    #closeCode() {
        const block = codeBlock(this.#code, this.#language ?? "", this.#depth);
        if (this.#code !== "" || (0,line/* isSuggestion */.X5)(block))
            this.#lines.push(block);
        this.#language = undefined;
        this.#code = "";
    }
    #openSection() {
        this.#untitled = (0,line/* blankLine */.Br)("summary", this.#depth);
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


/***/ }),

/***/ 5570:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lr: () => (/* binding */ MAX_DEPTH),
  Gc: () => (/* binding */ renderMarkdown),
  s2: () => (/* binding */ restoreText)
});

// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 7 modules
var markdown_it = __webpack_require__(9702);
// EXTERNAL MODULE: ./build/model/fence.js
var model_fence = __webpack_require__(7231);
;// CONCATENATED MODULE: ./build/reviewers/body/nested-fences.js

const DIFF_FENCE = /^([> ]*)(`{3,})diff *$/;
const DIFF_LINE = /^(?:[ +@\\-]|$)/;
/**
 * A diff of a Markdown file shows that file's fences as context lines, one space in. Markdown takes such a line for the
 * end of the diff, and the real end for the start of a block that swallows what follows. This puts `guard` before them.
 */
function guardNestedFences(source, guard) {
    const lines = source.split("\n");
    /** `inner` is the fence that Markdown would take to be open. */
    let diff;
    for (const [index, line] of lines.entries()) {
        const content = diff && line.startsWith(diff.margin.trimEnd()) ? line.slice(diff.margin.length) : undefined;
        if (diff && content !== undefined && DIFF_LINE.test(content)) {
            diff.inner = (0,model_fence/* fenceAfter */.U)(content, diff.inner);
            continue;
        }
        if (diff?.inner === "" && content?.trimEnd() === diff.fence) {
            for (let at = diff.start; at < index; at++)
                lines[at] = lines[at]?.replace("```", `${guard}$&`) ?? "";
        }
        const [, margin = "", fence] = DIFF_FENCE.exec(line) ?? [];
        diff = fence ? { margin, fence, inner: fence, start: index + 1 } : undefined;
    }
    return lines.join("\n");
}

;// CONCATENATED MODULE: ./build/reviewers/body/render-markdown.js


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
    const visible = body.replace(INVISIBLE, "").replace(LITERAL_BRACKET, STAND_IN);
    const tokens = parser.parse(guardNestedFences(visible, "\u200b"), {});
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
    const created = (0,markdown_it/* default */.A)(options).disable(["reference", "lheading", "strikethrough"]);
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

/***/ 6542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   IO: () => (/* binding */ withoutPrompts),
/* harmony export */   Im: () => (/* binding */ detailsIn),
/* harmony export */   Ug: () => (/* binding */ nameAndCount),
/* harmony export */   cW: () => (/* binding */ sectionsIn),
/* harmony export */   gI: () => (/* binding */ splitAt)
/* harmony export */ });
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5820);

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
    return splitAt(lines, (line) => line.kind === "summary" && /^prompt (?:for|to) /.test((0,_line_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg)(line))).loose;
}
const COUNTED = [/^(?<name>.*) \((?<count>\d+)\):?$/, /^(?<name>.*): (?<count>\d+)$/, /^(?<count>\d+) (?<name>.*)$/];
/** Takes `Name (3)`, `Name: 3` or `3 name` apart. The name is in lower case. */
function nameAndCount(title) {
    const whole = (0,_line_js__WEBPACK_IMPORTED_MODULE_0__/* .titleOf */ .Gg)(title);
    const groups = COUNTED.map((pattern) => pattern.exec(whole)?.groups).find(Boolean);
    return { name: groups?.name ?? whole, count: groups && Number(groups.count) };
}


/***/ }),

/***/ 9132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ readUnratedThread),
/* harmony export */   o: () => (/* binding */ threadReader)
/* harmony export */ });
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3448);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9699);


/** Makes a `readThread` from how a bot rates a comment, and from what it adds to the words: see `wordingOf`. */
function threadReader(severityIn, wrapping) {
    return (source) => {
        const { lines } = (0,_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readBody */ .x)(source);
        return { severity: severityIn(lines), ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .wordingOf */ .O)(lines, wrapping) };
    };
}
/** For people, and for bots that have no module. */
const readUnratedThread = threadReader(() => "unknown");


/***/ }),

/***/ 9699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ plainWording),
  O: () => (/* binding */ wordingOf)
});

// EXTERNAL MODULE: ./build/reviewers/body/line.js
var body_line = __webpack_require__(5820);
// EXTERNAL MODULE: ./build/reviewers/body/sections.js
var sections = __webpack_require__(6542);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
;// CONCATENATED MODULE: ./build/reviewers/body/titles.js

const LONGEST = 110;
/** A clause that is shorter than this seldom says what is wrong. */
const SHORTEST_CLAUSE = 40;
const CODE_SPAN = /`[^`]+`/g;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|etc|cf)|\.)[.:](?=$)|(?<!\b(?:e\.g|i\.e|vs|etc|cf)|\.)\.(?= )|。|(?<=[?!])(?= )|(?<=[？！])/i;
const ASIDE = / \([^()]*\)/g;
/** What follows one of these is a cause, a consequence or a remedy. Not `but`, after which the defect comes. */
const AFTERTHOUGHT = /; | [—–] |, (?:which|so|since|because|as|causing|leaving|making|meaning|leading|resulting|allowing)\b| (?:because|which (?:can|could|may|will|means))\b/g;
/** The first sentence of a line of plain text, less its asides and afterthoughts if it is too long for a title. */
function titleFrom(text) {
    const opening = text.slice(0, LONGEST * 8);
    const sentence = opening.slice(0, SENTENCE_END.exec(masked(opening))?.index) || opening;
    if (sentence.length <= LONGEST)
        return sentence;
    const bare = withoutAsides(sentence);
    if (bare.length <= LONGEST)
        return bare;
    const ends = [...masked(bare).matchAll(AFTERTHOUGHT)].map((match) => match.index);
    const clauseEnd = ends.findLast((end) => end >= SHORTEST_CLAUSE && end <= LONGEST);
    if (clauseEnd)
        return bare.slice(0, clauseEnd);
    const wordEnd = masked(bare).lastIndexOf(" ", LONGEST - 1);
    return wordEnd < SHORTEST_CLAUSE ? (0,model_text/* clip */.$Q)(bare, LONGEST) : `${bare.slice(0, wordEnd).replace(/[,:;]$/, "")}…`;
}
function withoutAsides(sentence) {
    const asides = [...masked(sentence).matchAll(ASIDE)];
    return asides.reduceRight((text, { index, 0: aside }) => text.slice(0, index) + text.slice(index + aside.length), sentence);
}
/** The same length, with no punctuation or space inside code. */
function masked(text) {
    return text.replace(CODE_SPAN, (code) => "x".repeat(code.length));
}

;// CONCATENATED MODULE: ./build/reviewers/body/wording.js



/** Folds that restate a finding as orders to a coding agent, or show how the bot came to it. */
const WRAPPING_FOLD = /^(?:prompt (?:for|to) |(?:ai |agent )prompt$|committable suggestion$|analysis chain$|tools$|(?:supported by )?static analysis$|learnings (?:used|added)$)/;
const ASKS_FOR_FEEDBACK = /^[*_]*(?:Useful|Was this (?:helpful|useful))\? React with /;
const MASKED_CODE = new RegExp(`${body_line/* MASK */.v5}+`, "g");
const LINK = /\[([^[\]]*)\]\(([^()\s]*)\)/g;
const EMPHASIS = /(?<![\w*/\\])([*_])(?![\s.])([^*_]+)(?<!\s)\1(?![\w/])/g;
const BOLD = /\*\*([^*]+)\*\*/g;
/** Bold that is shorter than this is a label, such as `**Bug:**`. */
const BOLD_TITLE = /^\*\*([^*]{16,})\*\*(?!\s*[a-z])/;
/**
 * A finding as a person would want to read it. `wrapping` matches what its bot adds to a line, such as a label, or the
 * whole of a line that the bot adds.
 */
function wordingOf(lines, wrapping) {
    const suggestion = lines.find(body_line/* isSuggestion */.X5);
    const unfolded = (0,sections/* splitAt */.gI)(lines, (line) => line.kind === "summary" && WRAPPING_FOLD.test((0,body_line/* titleOf */.Gg)(line))).loose;
    const said = (suggestion ? withoutDiffFolds(unfolded) : unfolded)
        .filter((line) => (0,body_line/* hasContent */.ov)(line) && line !== suggestion && !ASKS_FOR_FEEDBACK.test(line.prose))
        .map((line) => (wrapping ? (0,body_line/* without */.FF)(wrapping, line, "prose") : line))
        .filter((line) => line.markdown !== "");
    return {
        title: titleIn(said) || (suggestion ? "A suggested change" : "A comment with no text"),
        plainText: (0,body_line/* joinLines */.cT)(said, (line) => (line.kind === "bullet" ? "- " : "") + plainOf(line)),
        suggestion: suggestion?.text ?? null,
    };
}
/** For text that is ours, or that no bot has wrapped. */
function plainWording(text) {
    return { title: titleFrom(text.trim().split("\n", 1)[0] ?? ""), plainText: text, suggestion: null };
}
/** Beside a suggestion, a fold with nothing but a diff shows the same change again. */
function withoutDiffFolds(lines) {
    const repeats = (0,sections/* detailsIn */.Im)(lines).sections.filter((fold) => fold.lines.filter(body_line/* hasContent */.ov).every((line) => line.language === "diff"));
    const dropped = new Set(repeats.flatMap(sections/* linesOf */.Dx));
    return lines.filter((line) => !dropped.has(line));
}
function titleIn(lines) {
    const start = lines.findIndex((line) => line.kind !== "code");
    const [first, ...rest] = start === -1 ? [] : lines.slice(start);
    if (!first)
        return titleFrom(lines[0]?.text.trim().split("\n", 1)[0] ?? "");
    if (first.kind === "heading")
        return titleFrom(plainOf(first));
    const bold = BOLD_TITLE.exec(first.prose)?.[0].length;
    if (bold)
        return titleFrom(plainOf({ ...first, markdown: first.markdown.slice(0, bold), prose: first.prose.slice(0, bold) }));
    // A sentence can be wrapped over several lines.
    const end = rest.findIndex((line) => !line.continues);
    return titleFrom([first, ...(end === -1 ? rest : rest.slice(0, end))].map(plainOf).join(" "));
}
/** A line without bold, emphasis or link markup. Code keeps its backticks. */
function plainOf({ kind, markdown, prose }) {
    if (kind === "code")
        return markdown;
    const spans = [...prose.matchAll(MASKED_CODE)].map(({ index, 0: mask }) => markdown.slice(index, index + mask.length));
    let restored = 0;
    return prose
        .replace(LINK, (_, label, url) => url.startsWith("http") && url !== label ? `${label} (${url})` : label)
        .replace(EMPHASIS, "$2")
        .replace(BOLD, "$1")
        .replace(MASKED_CODE, (mask) => spans[restored++] ?? mask);
}


/***/ }),

/***/ 8481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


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
// EXTERNAL MODULE: ./build/reviewers/body/wording.js + 1 modules
var wording = __webpack_require__(9699);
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
        wording: (0,wording/* plainWording */.H)(text),
        withdrawal,
    }));
}
function statementOfDamage(comment) {
    const text = "This verdict of the review queue was edited or is of a newer format, so its blockers cannot be read.";
    return {
        ...sourceOf(comment, null),
        at: (0,time/* lastChanged */.FH)(comment),
        source: "unparsed",
        author: comment.author,
        path: null,
        line: null,
        severity: "unknown",
        text,
        wording: (0,wording/* plainWording */.H)(text),
        gist: `unreadable verdict ${comment.id}`,
    };
}

// EXTERNAL MODULE: ./build/reviewers/registry.js + 26 modules
var registry = __webpack_require__(9759);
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
    const bot = (0,registry/* knownBot */.nj)(account);
    if (bot)
        return bot.accountName ? { ...bot, name: bot.accountName } : bot;
    return {
        name: account.kind === "bot" ? (0,model_account/* fullLogin */.vL)(account) : `@${login}`,
        label: (0,model_account/* fullLogin */.vL)(account),
        is: (other) => (0,model_account/* isSameAccount */.se)(account, other),
        triggers: [],
        request: { login: (0,model_account/* fullLogin */.vL)(account) },
    };
}
function reviewersNamed(names) {
    return names.flatMap((name) => reviewerNamed(name) ?? []);
}


/***/ }),

/***/ 3803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/* harmony import */ var _model_gate_comment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9095);
/* harmony import */ var _model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4474);
/* harmony import */ var _model_seal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4169);




/** `trusts` may cost a request, so it is asked only about the authors of markers. */
function readLog(source, trusts) {
    const lists = { cycles: [], claims: [], unreadable: [], bookkeeping: [], duplicates: [] };
    const log = { ...lists, holder: undefined, releasedAt: undefined };
    for (const comment of source.comments.toSorted(byTimeThenId)) {
        const claim = (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .unseal */ .Du)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM */ .tx, source, comment);
        const verdict = (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .unseal */ .Du)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICT */ .y3, source, comment);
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
    return (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .markerLine */ .B_)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM */ .tx, body) !== undefined || (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .markerLine */ .B_)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICT */ .y3, body) !== undefined;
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
    if (editedAt === null || body === _model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .WITHDRAWN */ .X || (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_3__/* .markerLine */ .B_)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAIM */ .tx, body) || (0,_model_gate_comment_js__WEBPACK_IMPORTED_MODULE_1__/* .hasGateMarker */ .Uk)({ body }))
        return false;
    if (body.includes(`\n${_model_queue_records_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICT_FOOTER */ .qG}`))
        return true;
    const isRewritten = editor === null || !(0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(editor, author);
    return (isRewritten && holder !== undefined && holder.trigger !== "gate" && (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(holder.comment.author, author));
}


/***/ }),

/***/ 9759:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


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
// EXTERNAL MODULE: ./build/reviewers/body/body-findings.js
var body_findings = __webpack_require__(2477);
// EXTERNAL MODULE: ./build/reviewers/body/line.js
var body_line = __webpack_require__(5820);
// EXTERNAL MODULE: ./build/reviewers/body/read.js + 1 modules
var read = __webpack_require__(3448);
// EXTERNAL MODULE: ./build/reviewers/reviewer.js
var reviewer = __webpack_require__(6588);
;// CONCATENATED MODULE: ./build/reviewers/body/readings.js

function refusalBy(refusals, text) {
    const reason = refusals.find(([phrase]) => phrase.test(text))?.[1];
    return reason && { kind: "refusal", reason };
}
/** The same, as all that a text means. */
function refusalsBy(refusals, text) {
    const refusal = refusalBy(refusals, text);
    return refusal ? [refusal] : [];
}
/** Makes a `readCheck` for a check that is green without a review too. It is proof only if it passes and says `done`. */
function progressCheck(name, refusals, done) {
    return (check) => {
        if (check.name !== name)
            return undefined;
        if (check.outcome === "running")
            return { kind: "working" };
        const [refusal] = check.text.split("\n").flatMap((line) => refusalsBy(refusals, line));
        if (refusal)
            return refusal;
        if (check.outcome === "success" && done?.test(check.text))
            return (0,reviewer/* reviewReading */.bA)();
        return check.outcome === "skipped" ? { kind: "refusal", reason: "skipped" } : undefined;
    };
}
function remarks(findings) {
    return findings.length > 0 ? [{ kind: "remarks", findings }] : [];
}
/** A commit as bots name it, for use in a pattern. Fewer than seven digits could be any of several commits. */
const COMMIT = "([0-9a-f]{7,64})\\b";

// EXTERNAL MODULE: ./build/reviewers/body/thread-reader.js
var thread_reader = __webpack_require__(9132);
;// CONCATENATED MODULE: ./build/reviewers/bugbot.js







const LABEL = /^\*\*(\w+) Severity\*\*$/;
const WRAPPING = /^(?:\*\*\w+ Severity\*\*$|Bug: |(?:Reviewed|Written) by \[Cursor Bugbot\].*|\[Fix in (?:Cursor|Web)\].*)/;
/** Cursor's other agents share this account and can approve, so only Bugbot's own phrases and check count. */
const bugbot = {
    name: "bugbot",
    label: "Bugbot",
    is: (0,reviewer/* botIdentity */.CC)(206951365, "cursor"),
    appId: 1210556,
    triggers: ["bugbot run", "@cursor review"],
    readReview: bugbot_read,
    readComment: bugbot_read,
    readCheck,
    readThread: (0,thread_reader/* threadReader */.o)(labelIn, WRAPPING),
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
function bugbot_read(source) {
    const body = (0,read/* readBody */.x)(source);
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
        (0,reviewer/* reviewReading */.bA)({
            commit: (0,body_line/* findProse */.l)(lines, FOR_COMMIT)?.[1],
            findings: [...(holdsBugs ? [(0,body_findings/* strayItems */.aT)(lines)] : (0,body_findings/* unexpectedIn */.fL)(lines)), ...(0,body_findings/* damageIn */.dh)(body)],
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
        return (0,reviewer/* reviewReading */.bA)({ declaredThreads: Number(result[1] ?? 0) });
    if (/usage limit|spend limit|quota/i.test(text))
        return { kind: "refusal", reason: "limited" };
    if (isBroken || /cancell?ed|error/i.test(text))
        return { kind: "refusal", reason: "failed" };
    return outcome === "skipped" ? { kind: "refusal", reason: "skipped" } : undefined;
}
/** Some repositories have the label hidden in a comment. */
function labelIn(lines) {
    return (0,model_severity/* severityNamed */.xT)(((0,body_line/* findProse */.l)(lines, LABEL) ?? (0,body_line/* findMarker */.Ed)(lines, LABEL))?.[1]);
}

// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
// EXTERNAL MODULE: ./build/reviewers/body/labels.js
var body_labels = __webpack_require__(6549);
// EXTERNAL MODULE: ./build/reviewers/body/places.js
var places = __webpack_require__(6030);
;// CONCATENATED MODULE: ./build/reviewers/claude.js









const claude_REFUSALS = [
    [/^[^a-z]*Code review skipped\b.{0,200}\b(?:limit|credits?|spend)\b/is, "limited"],
    [/^[^a-z]*Code review skipped\b|^This pull request is from a fork\b/i, "skipped"],
    [/^[^a-z]*Code review (?:encountered an error|timed out|failed)/i, "failed"],
];
const TALLY = /bughunter-severity: (\{[^{}]*\})\s*(?:-->)?\s*$/;
const MARKS = { "🔴": "high", "🟣": "low", "🟡": "nit" };
const claude_WRAPPING = /^(?:🔴|🟣|🟡) ?(?:\**(?:Important|Pre-existing|nit)\b(?: \(optional\))?(?::\**|\*\*:?)|\(optional\))?/i;
const severityIn = (0,body_labels/* markSeverity */.Jl)(MARKS);
/** The managed Code Review. The free-form Action posts under the same account, so the proof is the check. */
const claude = {
    name: "claude",
    accountName: "claude[bot]",
    label: "Claude",
    is: (0,reviewer/* botIdentity */.CC)(209825114, "claude"),
    appId: 1236702,
    triggers: ["@claude review", "@claude review once", "@claude review always"],
    readReview,
    readComment: (source) => refusalIn((0,read/* readBody */.x)(source).lines),
    readCheck: claude_readCheck,
    readThread: (0,thread_reader/* threadReader */.o)(severityIn, claude_WRAPPING),
};
function readReview(source) {
    const { lines } = (0,read/* readBody */.x)(source);
    const refusal = refusalIn(lines);
    // The body is prose about what the check and the threads hold.
    return refusal.length === 0 && (0,body_line/* findMarker */.Ed)(lines, /^(?:bhrv:|bughunter[:-])/) ? [{ kind: "blank" }] : refusal;
}
function refusalIn(lines) {
    return refusalsBy(claude_REFUSALS, (0,body_line/* openingOf */.E4)(lines.filter((line) => line.kind !== "heading")));
}
/** The check is neutral whatever happened. Without the tally that ends its text there is no verdict. */
function claude_readCheck({ name, outcome, text, details }) {
    if (name !== "Claude Code Review")
        return undefined;
    if (outcome === "running")
        return { kind: "working" };
    const [title = ""] = text.split("\n", 1);
    // After a push that leaves the diff as it was, Claude keeps its last result.
    if (/^Code review not repeated\b/.test(title))
        return (0,reviewer/* reviewReading */.bA)({ findings: [(0,body_findings/* assessment */.nG)(title)] });
    if (/^Code review skipped\W+no new changes/.test(title))
        return (0,reviewer/* reviewReading */.bA)();
    const refusal = refusalBy(claude_REFUSALS, text);
    const report = details ?? text;
    const counts = TALLY.exec(report)?.[1]?.match(/\d+/g);
    if (refusal || !counts)
        return refusal ?? (outcome === "skipped" ? { kind: "refusal", reason: "skipped" } : undefined);
    const { lines } = (0,read/* readBody */.x)(report);
    const rows = lines.flatMap(findingInRow);
    const total = counts.reduce((sum, number) => sum + Number(number), 0);
    const problem = `Claude's check counts ${(0,model_text/* count */.U9)(total, "finding")}, and not all of them are listed or have a thread.`;
    const unlisted = total > rows.length ? [{ ...(0,body_findings/* unparsed */.fA)(problem, lines), threadBy: { count: total } }] : [];
    return (0,reviewer/* reviewReading */.bA)({ findings: [...rows, ...unlisted] });
}
/** `| 🔴 Important | path:line | The issue |`. GitHub refuses a thread on a line that has moved, so one may have none. */
function findingInRow(row) {
    const [, level = "", place = "", ...issue] = row.kind === "row" ? row.markdown.split("|") : [];
    const severity = severityIn((0,read/* readBody */.x)(level).lines);
    if (severity === "unknown")
        return [];
    const { lines } = (0,read/* readBody */.x)(issue.join("|").replace(/\|$/, "").trim());
    const at = (0,places/* placeNamed */.d0)((0,read/* readBody */.x)(place.trim()).lines[0]?.text ?? "") ?? places/* NOWHERE */.JW;
    return [{ ...(0,body_findings/* bodyFinding */.gs)(at, severity, lines), threadBy: "line" }];
}

// EXTERNAL MODULE: ./build/reviewers/body/sections.js
var body_sections = __webpack_require__(6542);
// EXTERNAL MODULE: ./build/reviewers/body/wording.js + 1 modules
var body_wording = __webpack_require__(9699);
;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-items.js






/** `` `12-14`: ``. Comments that failed to post have no backticks, and there a label must follow. */
const LINE_RANGE = /^(?:Line range hint )?(?:`(\d{1,9})(?:-(\d+))?`:|(\d{1,9})(?:-(\d+))?:(?= [_*])) ?/;
/** `path (2)` or `path: 2`. Some sections add the item's lines, as in `path-12-14 (1)`. */
const FILE_TITLE = /^(.+?)(?:-\d{1,9}-\d{1,9})?(?: \(\d+\)|: \d+)$/;
/** `_Category_ | _🟠 Major_`, or the same in bold with `|` or `·` between. */
const LABELS = /^[_*]+[^_*]+[_*]+(?: [|·] [_*]+[^_*]+[_*]+)*$/;
/** The notes that CodeRabbit adds under a finding. */
const NOTES = /^(?:✅ (?:Addressed in|Confirmed as addressed)|_Sources?: ).*/;
/** Items stand under a `<details>` for their file, or each in a `<details>` of its own, or both. */
function itemsIn(lines, context) {
    const leads = lines.filter((line) => line.depth === lines[0]?.depth && isItemLead(line));
    // Among items led by their lines, a `path:line` is one that an item cites.
    const ranges = leads.filter((line) => LINE_RANGE.test(line.markdown));
    const titles = new Set(ranges.length > 0 ? ranges : leads);
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(lines, (line) => titles.has(line));
    const folded = (0,body_sections/* detailsIn */.Im)(loose).sections.flatMap((section) => {
        const path = fileTitled(section.title);
        if (path)
            return itemsIn(section.lines, { ...context, path });
        return holdsItems((0,body_sections/* linesOf */.Dx)(section)) ? [item(section, context)] : [];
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
    return (0,body_labels/* severityAmong */.Mc)(labels.split(/[|·]/).map((label) => label.replace(/\([a-z]+\)|[^a-z]/gi, "")));
}
/** What a thread or an item says, without the line of labels that it opens with. */
function itemWording(lines) {
    const opening = lines.filter(body_line/* hasContent */.ov).slice(0, 2);
    const labels = opening.find((line) => labelledSeverity(line) !== "unknown" || isCategory(line));
    const said = lines.filter((line) => line !== labels && !(0,places/* placeLedBy */.s1)(line) && !isSourceLink(line));
    return (0,body_wording/* wordingOf */.O)(said.map((line) => (line === opening[0] ? (0,body_line/* without */.FF)(LINE_RANGE, line) : line)), NOTES);
}
/** Older findings have a category, such as `_⚠️ Potential issue_`, and no level. */
function isCategory(line) {
    const labels = line.markdown.replace(LINE_RANGE, "");
    return /^_\W/.test(labels) && LABELS.test(labels);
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
    const content = (0,body_sections/* withoutPrompts */.IO)(inside).filter(body_line/* hasContent */.ov);
    const labelled = content.slice(0, 2).find((line) => labelledSeverity(line) !== "unknown");
    const said = content
        .filter((line) => line !== labelled && !(0,places/* placeLedBy */.s1)(line) && !isSourceLink(line))
        .map((line) => ({ ...line, text: line.text.replace(/^\d+(?:-\d+)?: /, "") }));
    const severity = labelled ? labelledSeverity(labelled) : context.severity;
    const words = (0,body_findings/* wordsOf */.Z9)(said.length > 0 ? said : content);
    return (0,body_findings/* bodyFinding */.gs)(placeOf(content, context), severity, content, words, itemWording(inside));
}
function isSourceLink(line) {
    return /^\[[^\]]*\]\([^)]*\)$/.test(line.markdown) && (0,places/* blobLinkIn */.rX)(line) !== undefined;
}
function placeOf(content, { path }) {
    const [lead] = content;
    const link = content.findLast(isSourceLink);
    const range = LINE_RANGE.exec(lead?.markdown ?? "");
    const ranged = (0,places/* placeAt */.BW)(path, range?.[1] ?? range?.[3], range?.[2] ?? range?.[4]);
    return (lead && (0,places/* placeLedBy */.s1)(lead)) ?? (link && (0,places/* blobLinkIn */.rX)(link)?.place) ?? ranged;
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-sections.js





const FINDINGS = /^(?:(?:recent )?(outside diff range|duplicate|follow-up|other|nitpick|trivial|minor|major|critical) comments?|comments? failed to post)$/;
/** Praise, and text that repeats findings or quotes other tools. These can look like items and are none. */
const ASIDES = /^(?:additional (?:comments?|context)\b|prompt (?:for|to) )/;
/** How the review ran. The counts in here are of files, rules and checks. */
const RUN_DETAILS = /^(?:(?:recent )?review (?:details|info)$|files? (?:selected|ignored|skipped|with no|not reviewed))/;
/** The findings that have no thread, and whatever could be some. */
function findingsIn(lines, isRunDetails = false) {
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(lines, isTitle);
    const found = sections.flatMap((section) => {
        const { name } = (0,body_sections/* nameAndCount */.Ug)(section.title);
        if (FINDINGS.test(name))
            return sectionFindings(section);
        if (RUN_DETAILS.test(name))
            return findingsIn(section.lines, true);
        return ASIDES.test(name) ? [] : [(0,body_findings/* unknownSection */.MR)(section)];
    });
    return [...found, ...unfamiliarIn(loose, isRunDetails)];
}
/** Whether a line opens a fold about the last run, or about what that run found. */
function isRecentTitle(line) {
    const { name } = (0,body_sections/* nameAndCount */.Ug)(line);
    return line.kind === "summary" && name.startsWith("recent ") && (FINDINGS.test(name) || RUN_DETAILS.test(name));
}
/** Most sections are a `<details>`. The newer ones are a heading or a bold line, with their items after it. */
function isTitle(line) {
    const isFlat = line.kind === "heading" || /^\*\*[^*]+\*\*$/.test(line.prose);
    if (!isFlat && line.kind !== "summary")
        return false;
    const { name, count } = (0,body_sections/* nameAndCount */.Ug)(line);
    if (FINDINGS.test(name))
        return true;
    if (line.kind === "summary")
        return ASIDES.test(name) || RUN_DETAILS.test(name);
    return line.depth === 0 && count !== undefined && name !== "actionable comments posted";
}
function sectionFindings(section) {
    const severity = (0,model_severity/* severityNamed */.xT)(FINDINGS.exec((0,body_sections/* nameAndCount */.Ug)(section.title).name)?.[1]);
    const items = itemsIn(section.lines, { path: null, severity });
    const mismatch = (0,body_findings/* miscounted */.IC)(section, items.length);
    const hasSpareMarkers = new Set(section.lines.filter(isItemMarker).map(({ text }) => text)).size > items.length;
    return [...items, ...(mismatch.length === 0 && hasSpareMarkers ? [(0,body_findings/* strayItems */.aT)((0,body_sections/* linesOf */.Dx)(section))] : mismatch)];
}
/** CodeRabbit adds folded extras often, so only one that is counted or holds items is suspect. */
function unfamiliarIn(lines, isRunDetails) {
    const { loose, sections } = (0,body_sections/* detailsIn */.Im)(lines);
    const isCounted = ({ title }) => (0,body_sections/* nameAndCount */.Ug)(title).count !== undefined && (!isRunDetails || /\bcomments?\b/.test((0,body_line/* titleOf */.Gg)(title)));
    const suspects = sections.filter((section) => isCounted(section) || holdsItems((0,body_sections/* linesOf */.Dx)(section)));
    const strays = holdsItems(loose.filter((line) => !isItemMarker(line))) ? [(0,body_findings/* strayItems */.aT)(loose)] : [];
    const found = [...suspects.map(body_findings/* unknownSection */.MR), ...strays];
    return found.length > 0 ? found : (0,body_findings/* strayRatings */.a6)(lines);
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
    const findings = [...found, ...(0,body_findings/* damageIn */.dh)(body)];
    const [, part, parts] = (0,body_line/* findMarker */.Ed)(lines, BATCH) ?? [];
    if (Number(part) < Number(parts))
        return [{ kind: "working" }, ...remarks(findings)];
    // The count includes the comments that GitHub refused, which will never be threads.
    const declaredThreads = Math.max(0, Number(actionable?.[1] ?? 0) - countOf(lines, /^comments? failed to post$/));
    const isPartial = countOf(lines, /^files? not reviewed/) > 0;
    return [
        (0,reviewer/* reviewReading */.bA)({ findings, declaredThreads, notices: isPartial ? ["CodeRabbit left some files unread."] : [] }),
    ];
}
function countOf(lines, name) {
    const titles = lines.filter((line) => line.kind === "summary").map(body_sections/* nameAndCount */.Ug);
    return titles.find((title) => name.test(title.name))?.count ?? 0;
}

;// CONCATENATED MODULE: ./build/reviewers/coderabbit/coderabbit-concerns.js






const TITLE = /^retained concerns?(?: \(\d+\))?:?$/;
/** `**Low · reliability · inferred:**` */
const coderabbit_concerns_LABEL = /^\*\*[^*]+:\*\*/;
const NONE = /^[_*]*(?:None\b|No (?:[\w-]+ ){0,3}concerns\b)/;
/** The `Retained concerns` of the summary's architecture review, with their title. */
function concernLines(lines) {
    const start = lines.findIndex((line) => TITLE.test((0,body_line/* titleOf */.Gg)(line)));
    const title = lines[start];
    if (!title)
        return [];
    const depth = title.depth + Number(title.kind === "summary");
    const endsList = ({ kind, prose, depth: own }) => own < depth || ["summary", "heading", "marker", "rule"].includes(kind) || /^\*\*[^*]+\*\*$/.test(prose);
    const end = lines.findIndex((line, index) => index > start && endsList(line));
    return lines.slice(start, end === -1 ? undefined : end);
}
function retainedConcerns([title, ...lines]) {
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(lines, (line) => line.kind === "bullet");
    const concerns = sections
        .filter((concern) => !NONE.test(concern.title.prose))
        .map(({ title: first, lines: rest }) => {
        const content = [{ ...first, kind: "text" }, ...rest];
        const severity = (0,body_labels/* severityAmong */.Mc)(coderabbit_concerns_LABEL.exec(first.prose)?.[0].split(/\W+/) ?? []);
        const wording = (0,body_wording/* wordingOf */.O)(content, coderabbit_concerns_LABEL);
        return (0,body_findings/* bodyFinding */.gs)(places/* NOWHERE */.JW, severity, content, wording.plainText, wording);
    });
    const isUnread = concerns.length === 0 && loose.some((line) => (0,body_line/* hasContent */.ov)(line) && !NONE.test(line.prose));
    return title && isUnread ? [(0,body_findings/* unparsed */.fA)("This section could not be read as items.", [title, ...lines])] : concerns;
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
    const recent = recentIn(lines);
    const concerns = concernLines(lines);
    const read = new Set([...recent, ...concerns]);
    const findings = [
        ...findingsIn(recent),
        ...retainedConcerns(concerns),
        ...(0,body_findings/* strayRatings */.a6)(lines.filter((line) => !read.has(line))),
    ];
    const isRedoing = (commit) => notices.some((notice) => notice.kind === "working" && notice.commit === commit);
    const reviewed = reviewedCommits(lines, recent, notices).filter((commit) => !isRedoing(commit));
    return [...reviewed.map((commit) => (0,reviewer/* reviewReading */.bA)({ commit })), ...remarks(findings), ...notices];
}
/** What the summary says of the last run. Many summaries have no markers around it. */
function recentIn(lines) {
    const marked = between(lines, "recent_review_start", "recent_review_end") ?? [];
    const known = new Set([...marked, ...Object.keys(NOTICES).flatMap((name) => noticeNamed(name, lines) ?? [])]);
    return [
        ...marked,
        ...(0,body_sections/* splitAt */.gI)(lines.filter((line) => !known.has(line)), isRecentTitle).sections.flatMap(body_sections/* linesOf */.Dx),
    ];
}
function noticeNamed(name, lines) {
    const signed = `auto-generated comment: ${name} by coderabbit.ai`;
    return between(lines, `This is an ${signed}`, `end of ${signed}`);
}
function noticesIn(lines) {
    return Object.entries(NOTICES).flatMap(([name, meaning]) => {
        const notice = noticeNamed(name, lines);
        if (!notice)
            return [];
        const commit = (0,body_line/* findProse */.l)(notice, RANGE_END)?.[1];
        if (meaning === "working")
            return [{ kind: meaning, commit }];
        // The status of a run that failed can still say `Review completed`.
        return [{ kind: "refusal", reason: causeOf(notice, meaning), commit, overrulesCheck: meaning === "failed" }];
    });
}
/** A pull request that is too large is marked as rate limited, though waiting will not help. */
function causeOf(notice, marked) {
    return (0,body_line/* findProse */.l)(notice, /^(?:Too many files|More than \d+% of the files skipped)/i) ? "too-large" : marked;
}
function reviewedCommits(lines, recent, notices) {
    // A range proves nothing alone: the notices state one too.
    const hasResult = (0,body_line/* findProse */.l)(lines, NOTHING_FOUND) ?? recent.find((line) => /^recent nitpick/.test((0,body_line/* titleOf */.Gg)(line)));
    const cleanRun = hasResult && (0,body_line/* findProse */.l)(recent, RANGE_END)?.[1];
    const stated = [coveredCommit(lines), cleanRun].filter((commit) => commit !== undefined);
    if (stated.length > 0)
        return [...new Set(stated)];
    // The assessment is part of the walkthrough, which can be written though the review then fails.
    const implied = assessedCommit(lines) ?? detailedCommit(lines, recent);
    return implied && notices.every((notice) => isAboutLaterPush(notice, implied)) ? [implied] : [];
}
/** Before there were markers or a sentence for it, a run with nothing to post left only its details in the summary. */
function detailedCommit(lines, recent) {
    const isOlder = !(0,body_line/* findMarker */.Ed)(lines, /^recent_review_/) && recent.some((line) => (0,body_line/* titleOf */.Gg)(line) === "recent review details");
    return isOlder ? (0,body_line/* findProse */.l)(recent, RANGE_END)?.[1] : undefined;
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
    is: (0,reviewer/* botIdentity */.CC)(136622811, "coderabbitai"),
    appId: 347564,
    triggers: ["@coderabbitai review", "@coderabbitai full review"],
    readReview: coderabbit_readReview,
    readComment,
    readCheck: coderabbit_readCheck,
    readThread,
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
function coderabbit_readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    const notices = noticesIn(body.lines);
    return notices.length > 0 ? [...notices, ...remarks(findingsIn(body.lines))] : readReviewBody(body);
}
function readComment(source) {
    const body = (0,read/* readBody */.x)(source);
    if ((0,body_line/* findMarker */.Ed)(body.lines, /^coderabbit-collapsed-overflow/))
        return remarks(overflowIn(body));
    if (isSummary(body.lines))
        return readSummary(body.lines);
    const acknowledgement = isAcknowledgement(body.lines) ? [{ kind: "acknowledgement" }] : [];
    return [...noticesIn(body.lines), ...refusedCommand(body.lines), ...acknowledgement];
}
function readThread(source) {
    const { lines } = (0,read/* readBody */.x)(source);
    return { severity: labelledSeverity(lines.find(body_line/* hasContent */.ov)), ...itemWording(lines) };
}
/** Findings that did not fit in the review. */
function overflowIn(body) {
    const findings = [...findingsIn(body.lines), ...(0,body_findings/* damageIn */.dh)(body)];
    return findings.length > 0
        ? findings
        : [(0,body_findings/* unparsed */.fA)("This comment continues a review and could not be read.", body.lines)];
}
function refusedCommand(lines) {
    if (RATE_LIMITED.test((0,body_line/* openingOf */.E4)(lines)))
        return [{ kind: "refusal", reason: "limited" }];
    const reply = (0,body_sections/* detailsIn */.Im)(lines).sections.find(({ title }) => (0,body_line/* titleOf */.Gg)(title) === "action not completed");
    const refusal = reply && refusalBy(coderabbit_REFUSALS, (0,body_line/* openingOf */.E4)(reply.lines));
    return refusal ? [refusal] : [];
}
/** A reply that also says something, or says that the command was refused, is worth keeping in view. */
function isAcknowledgement(lines) {
    const { loose, sections } = (0,body_sections/* detailsIn */.Im)(lines);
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
    return refusalBy(coderabbit_REFUSALS, title) ?? (isDone ? (0,reviewer/* reviewReading */.bA)() : refusalBy(coderabbit_REFUSALS, text));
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
        return [(0,reviewer/* reviewReading */.bA)({ commit, declaredThreads: hasFindings ? 1 : 0 })];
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
    is: (0,reviewer/* botIdentity */.CC)(199175422, "chatgpt-codex-connector"),
    appId: 1144995,
    triggers: ["@codex review"],
    readReview: (source) => codex_read((0,read/* readBody */.x)(source), "review"),
    readComment: (source) => codex_read((0,read/* readBody */.x)(source), "comment"),
    readThread: (0,thread_reader/* threadReader */.o)(body_labels/* openingBadgeSeverity */.dW),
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
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(withoutAbout(lines), isFindingLead);
    const found = sections.map(finding);
    const findings = [...found, ...(0,body_findings/* unexpectedIn */.fL)(loose), ...(0,body_findings/* damageIn */.dh)(body)];
    // It is no code review, and can be of another commit.
    if (SECURITY_REVIEW.test(opening))
        return [{ kind: "remarks", findings }];
    if (!codex_RESULT.test(opening))
        return remarks(found.filter(({ severity }) => severity !== "unknown"));
    const texts = lines.filter((line) => line.prose.includes("Reviewed commit:")).map(({ text }) => text);
    // A review whose findings are all in its body names its commit only in their links.
    const linked = where === "comment" && sections[0] ? (0,places/* blobLinkIn */.rX)(sections[0].title)?.commit : undefined;
    return [
        (0,reviewer/* reviewReading */.bA)({
            commit: (0,body_line/* firstMatch */.o4)(texts, REVIEWED_COMMIT)?.[1] ?? linked?.match(`^${COMMIT}$`)?.[1],
            findings,
            declaredThreads: where === "review" && found.length === 0 && (0,body_line/* findProse */.l)(lines, SUGGESTIONS) ? 1 : 0,
        }),
    ];
}
function withoutAbout(lines) {
    return (0,body_sections/* splitAt */.gI)(lines, (line) => line.kind === "summary" && (0,body_line/* titleOf */.Gg)(line) === "about codex in github").loose;
}
/** A bare URL of some lines of a file. */
function isFindingLead(line) {
    return line.prose.startsWith("http") && (0,places/* blobLinkIn */.rX)(line) !== undefined;
}
function finding(section) {
    const content = section.lines.filter((line) => (0,body_line/* hasContent */.ov)(line) && !REVIEWED_COMMIT.test(line.text));
    const severity = (0,body_labels/* badgeSeverity */.rc)(section.lines);
    return (0,body_findings/* bodyFinding */.gs)((0,places/* blobLinkIn */.rX)(section.title)?.place ?? places/* NOWHERE */.JW, severity, content.length > 0 ? content : (0,body_sections/* linesOf */.Dx)(section));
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
const ASKING_FOR_PERSON = new Set(["needs a closer look", "human review recommended"]);
const WITHHOLDING = new Set(["changes recommended", "not ready to approve", ...ASKING_FOR_PERSON]);
/** Notes and boilerplate that can stand where the lead does. */
const NOT_A_LEAD = /^(?:\[!\w+\]|Copilot was unable to |\*(?:Get a fresh|Once you|This review doesn))/;
function formatOf(lines) {
    if ((0,body_line/* findMarker */.Ed)(lines, /^ccr-overview-(?!v2$)/))
        return undefined;
    const { loose, sections } = (0,body_sections/* sectionsIn */.cW)(lines);
    const headline = sections.find(({ title }) => title.kind === "heading" && (0,body_line/* titleOf */.Gg)(title) !== "copilot review overview");
    const words = headline ? (0,body_line/* titleOf */.Gg)(headline.title) : "";
    const isMarked = (0,body_line/* findMarker */.Ed)(lines, /^ccr-overview-v2$/) !== undefined;
    if (!isMarked && /^(?:pull request|pr) overview$/.test(words))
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
        return [(0,body_findings/* unparsed */.fA)("This headline is unfamiliar and may withhold approval.", [title, ...lead])];
    if (APPROVING.has(words) || isItemised)
        return [];
    return [
        {
            ...(0,body_findings/* bodyFinding */.gs)(places/* NOWHERE */.JW, "unknown", lead.length > 0 ? lead : [title]),
            source: "assessment",
            asksForPerson: ASKING_FOR_PERSON.has(words),
        },
    ];
}
/** It can name a defect that no item does. */
function withholdingLead({ title, lines }) {
    return (WITHHOLDING.has((0,body_line/* titleOf */.Gg)(title)) && (0,body_wording/* wordingOf */.O)(leadIn(lines)).plainText) || undefined;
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
const copilot_items_readThread = (0,thread_reader/* threadReader */.o)((lines) => nitpickSeverity((0,body_line/* openingOf */.E4)(lines)), NITPICK);
function nitpickSeverity(text) {
    return NITPICK.test(text) ? "nit" : "unknown";
}
/** Reads items that are a `**path:line**`, a bullet, and perhaps more paragraphs and a code block. */
function suppressedComments(section) {
    const lines = section.lines.filter((line) => !isStatistic(line) && !MISSED_SUBSET.test(line.prose));
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(lines, (line) => line.prose.startsWith("**") && (0,places/* placeLedBy */.s1)(line) !== undefined);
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
    const { loose, sections } = (0,body_sections/* detailsIn */.Im)(section.lines);
    if (sections.length === 0)
        return suppressedComments(section);
    const items = sections.map(({ title, lines }) => {
        const place = lines[0] && (0,places/* placeLedBy */.s1)(lines[0]);
        const heading = { ...title, kind: "text", markdown: `**${title.markdown}**` };
        return copilot_items_item(place, (0,body_labels/* badgeSeverity */.rc)([title]), [heading, ...lines.slice(place ? 1 : 0)]);
    });
    return [...items, ...leftOver(section, items.length, loose)];
}
function copilot_items_item(place, severity, lines) {
    const words = (0,body_findings/* wordsOf */.Z9)(lines.filter((line) => !ALSO_APPEARS.test(line.prose))).replace(NITPICK, "");
    return (0,body_findings/* bodyFinding */.gs)(place ?? places/* NOWHERE */.JW, severity, lines, words, (0,body_wording/* wordingOf */.O)(lines, NITPICK));
}
/** What the items do not account for: a count that differs, or text that belongs to none of them. */
function leftOver(section, found, loose) {
    const mismatch = (0,body_findings/* miscounted */.IC)(section, found);
    if (mismatch.length > 0)
        return mismatch;
    const stray = loose.filter((line) => (0,body_line/* hasContent */.ov)(line) && !MISSED_PREAMBLE.test(line.prose));
    const isSuspect = found === 0 ? stray.length > 0 : stray.some((line) => line.kind === "bullet" || (0,places/* placeLedBy */.s1)(line));
    const hasLargerSubset = section.lines.some((line) => Number(MISSED_SUBSET.exec(line.prose)?.[1]) > found);
    if (!isSuspect && !hasLargerSubset)
        return [];
    return [(0,body_findings/* unparsed */.fA)("This section holds more than could be read as items.", (0,body_sections/* linesOf */.Dx)(section))];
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
function copilot_notices_refusalIn(lines) {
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

// EXTERNAL MODULE: ./build/reviewers/body/ratings.js
var body_ratings = __webpack_require__(274);
;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot-tags.js







const LEVEL = "(?:critical|high|major|moderate|medium|minor|low|nitpick|nit|trivial)s?";
const NOUN = " (?:issue|finding|concern|severity)s?";
const VOTES = "\\d{1,3} votes?(?: each)?";
const AT_START = "(?<=^|[|.;:] )";
const copilot_tags_LABEL = "(?:review|outstanding|unresolved|remaining) findings?";
/** Level words are everyday words too, so each form needs more than the word: votes, bold, a colon or its position. */
const TAG = new RegExp([
    `(?:\\*\\*)?\\b${LEVEL}(?:${NOUN})?(?:\\*\\*)?(?: \\(${VOTES}\\)|, ${VOTES}(?=[:*])):?(?:\\*\\*)?:?`,
    `\\*\\*${LEVEL}(?:${NOUN})?(?::\\*\\*|\\*\\*:)`,
    `${AT_START}\\*\\*\\[?${LEVEL}(?:${NOUN})?\\]?\\*\\*`,
    `${AT_START}(?:${LEVEL}${NOUN}|critical|moderate|nit):`,
    `${AT_START}\\[nitpick\\]`,
    `\\*\\*${copilot_tags_LABEL}(?::\\*\\*|\\*\\*:)`,
    `${AT_START}${copilot_tags_LABEL}:`,
].join("|"), "gi");
/** A line that is nothing but this rates the list or the paragraph below it. */
const LIST_TITLE = new RegExp(`^(?:${LEVEL}${NOUN}|${copilot_tags_LABEL}):?$`, "i");
/** The model words its tags freely, so votes in brackets or beside a level mark a finding wherever they stand. */
const LOOSE_VOTES = new RegExp(`\\((?:${LEVEL}[,;] )?${VOTES}(?:[,;] ${LEVEL})?\\)|\\b${LEVEL}\\W{1,6}${VOTES}\\b`, "gi");
/** A file in code that opens a finding. With no line, a separator must follow, or it could be any name. */
const OPENING_PLACE = /^`([^`\s]+:\d[\d-]*|[^`\s]*[./]\w+(?=`(?::| [—–-])))`(?::| [—–-])? ?/;
const NOTHING = /^(?:none|n\/a|no (?:\w+ )?(?:issues|findings|concerns)(?: found| identified)?)\.?$/i;
/** Findings that a severity tag marks in the summary's prose, bullets and table cells. */
function taggedFindings(lines) {
    const content = lines.filter((line) => (0,body_line/* hasContent */.ov)(line) && line.kind !== "code");
    const ratings = (0,body_ratings/* ratingsIn */.W)(content);
    const isOfWholeChange = (0,body_ratings/* scaleFinder */.b)(content);
    let heading;
    return content.flatMap((line, index) => {
        const tags = [...line.prose.matchAll(TAG)]
            .map(({ index, 0: text }) => ({ index, text }))
            .filter((tag) => /vote/i.test(tag.text) || !isOfWholeChange(line, tag));
        const rated = ratings.get(line) ?? [];
        if ((tags[0] ?? rated[0])?.text === line.prose || (line.kind !== "bullet" && LIST_TITLE.test(line.text))) {
            heading = copilot_tags_severityIn(line.prose);
            return [];
        }
        const inherited = heading;
        if (line.kind !== "bullet" || content[index + 1]?.kind !== "bullet")
            heading = undefined;
        const known = tags.length > 0 ? findingsAfter(tags, line) : wholeLineFinding(line, inherited);
        // Ratings in other notations take only the words that are left, since a finding's words make its id.
        const end = tags[0]?.index ?? (known.length > 0 ? 0 : line.prose.length);
        const others = rated.filter((rating) => rating.index + rating.text.length <= end);
        return [...findingsAfter(others, { ...line, markdown: line.markdown.slice(0, end) }), ...known];
    });
}
/** Each tag's finding runs to the next tag. */
function findingsAfter(tags, line) {
    const place = copilot_tags_placeOf(line);
    const parts = tags.map((tag, index) => ({
        tag: tag.text,
        words: trimmed(line.markdown.slice(tag.index + tag.text.length, tags[index + 1]?.index)),
    }));
    const last = parts.at(-1);
    // A tag with nothing after it rates what stands before it.
    if (last?.words === "")
        return [copilot_tags_finding(place, copilot_tags_severityIn(parts.map(({ tag }) => tag).join(" ")), line.markdown)];
    return parts
        .filter(({ words }) => words !== "" && !NOTHING.test(words))
        .map(({ tag, words }) => copilot_tags_finding(place, copilot_tags_severityIn(tag), `${tag} ${words}`, words));
}
function wholeLineFinding(line, inherited) {
    const votes = line.prose.match(LOOSE_VOTES);
    if (votes)
        return [copilot_tags_finding(copilot_tags_placeOf(line), copilot_tags_severityIn(votes.join(" ")), line.markdown)];
    const badge = line.kind === "bullet" || line.kind === "row" ? (0,body_labels/* badgeSeverity */.rc)([line]) : "unknown";
    const severity = badge === "unknown" ? inherited : badge;
    return severity === undefined || NOTHING.test(line.text) ? [] : [copilot_tags_finding(copilot_tags_placeOf(line), severity, line.markdown)];
}
function copilot_tags_finding(place, severity, text, words = text) {
    // The line number moves with every push.
    const gist = (0,body_findings/* gistOf */.vs)(words.replace(OPENING_PLACE, "").replace(TAG, "").replace(LOOSE_VOTES, ""));
    const wording = (0,body_wording/* wordingOf */.O)((0,read/* readBody */.x)(untagged(words)).lines);
    return { source: "body", ...(openingPlace(words) ?? place), severity, text, gist, wording };
}
/** The words alone. Of a whole row, those are its cells after the file. */
function untagged(words) {
    const cells = words.startsWith("|") ? words.split("|").slice(2).join("|") : words;
    return trimmed(cells.replace(OPENING_PLACE, "").replace(TAG, "").replace(LOOSE_VOTES, "")) || words;
}
function copilot_tags_severityIn(tags) {
    return (0,body_labels/* severityAmong */.Mc)((tags.match(/\bp[0-3]\b|[a-z]+/gi) ?? []).map((word) => word.replace(/s$/i, "")));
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
    const { loose, sections } = (0,body_sections/* sectionsIn */.cW)(lines);
    const parts = [readNarration(loose), ...sections.map(readSection)];
    return {
        findings: parts.flatMap((part) => part.findings),
        openThreads: parts.flatMap((part) => part.openThreads),
        narration: parts.flatMap((part) => part.narration),
    };
}
function readSection(section) {
    const { name, count } = (0,body_sections/* nameAndCount */.Ug)(section.title);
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
        return readNarration((0,body_sections/* linesOf */.Dx)(section));
    return DESCRIPTIVE.has(name) ? contentsOf(section.lines) : holding([(0,body_findings/* unknownSection */.MR)(section)]);
}
function readThreadList(section) {
    const isLink = (line) => line.kind === "bullet" && (0,body_labels/* linkedThread */.Yv)(line).length > 0;
    const links = section.lines.filter(isLink);
    const mismatch = (0,body_findings/* miscounted */.IC)(section, links.length);
    const findings = mismatch.length > 0 ? mismatch : contentsOf(section.lines.filter((line) => !isLink(line))).findings;
    return { findings, openThreads: links, narration: [] };
}
function readNarration(lines) {
    const strayAt = lines.findIndex((line) => (0,places/* placeLedBy */.s1)(line) || COUNTED_IN_BOLD.test(line.prose));
    if (strayAt === -1)
        return { findings: taggedFindings(lines), openThreads: [], narration: lines };
    const stray = (0,body_findings/* strayItems */.aT)(lines.slice(strayAt));
    return { findings: [...taggedFindings(lines.slice(0, strayAt)), stray], openThreads: [], narration: lines };
}

;// CONCATENATED MODULE: ./build/reviewers/copilot/copilot.js











const copilot = {
    name: "copilot",
    aliases: ["@copilot"],
    label: "Copilot",
    is: (0,reviewer/* botIdentity */.CC)(175728472, "copilot-pull-request-reviewer", "copilot"),
    triggers: [],
    request: { login: "copilot-pull-request-reviewer[bot]", mutation: "requestCopilotCodeReview" },
    readReview: copilot_readReview,
    // The coding agent's runs are `dynamic` too, and their workflow has a similar name.
    ownsRun: (run) => run.event === "dynamic" && /(?:^|\/)copilot-pull-request-reviewer(?:\/|$)/.test(run.workflowPath),
    readThread: copilot_items_readThread,
};
function copilot_readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    const contents = contentsOf(body.lines);
    const { narration, openThreads } = contents;
    const format = formatOf(body.lines);
    const refusal = copilot_notices_refusalIn(narration);
    if (refusal === "unfamiliar")
        return [];
    const findings = [...contents.findings, ...unlistedThreads(contents), ...(0,body_findings/* damageIn */.dh)(body)];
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
        (0,reviewer/* reviewReading */.bA)({
            findings: [...findings, ...withheld],
            declaredThreads,
            linkedThreads: openThreads.flatMap(body_labels/* linkedThread */.Yv),
            lead: format.kind === "verdict" ? withholdingLead(format.headline) : undefined,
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
    return [(0,body_findings/* unparsed */.fA)(`This review declares ${declared}, but lists ${openThreads.length}.`, narration)];
}

;// CONCATENATED MODULE: ./build/reviewers/cubic.js








const cubic_REFUSALS = [
    [/^.{0,200}(?:allowed lines of code this month|monthly (?:\w+ ){0,2}(?:limit|allowance))/i, "limited"],
    [/^.{0,80}(?:too large (?:to|for)(?: \w+){0,2} review|exceeds .{0,40}\blines\b)/i, "too-large"],
];
const cubic_RESULT = /^\**(?:(?:\d+ existing issues? remains? and )?(no|\d+) (?:new )?issues? found\b|All reported issues were addressed)/i;
const cubic_REVIEWED_COMMIT = new RegExp(`^cubic:review-post:[^:]*:${COMMIT}`);
const cubic_LEVEL = /^(P[0-3]):/;
const cubic = {
    name: "cubic",
    accountName: "cubic-dev-ai[bot]",
    label: "cubic",
    is: (0,reviewer/* botIdentity */.CC)(191113872, "cubic-dev-ai"),
    appId: 1082092,
    triggers: ["@cubic-dev-ai review this PR", "@cubic-dev-ai review"],
    readReview: cubic_readReview,
    readComment: (source) => cubic_refusalIn((0,read/* readBody */.x)(source).lines),
    readCheck: progressCheck("cubic · AI code reviewer", cubic_REFUSALS),
    readThread: (0,thread_reader/* threadReader */.o)((lines) => (0,model_severity/* severityNamed */.xT)(cubic_LEVEL.exec((0,body_line/* openingOf */.E4)(lines))?.[1]), /^(?:P[0-3]:|✅ Addressed in .*)/),
};
/** Every finding has a thread, which the folded prompt only repeats. */
function cubic_readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    const lines = (0,body_sections/* withoutPrompts */.IO)(body.lines);
    const result = cubic_RESULT.exec((0,body_line/* openingOf */.E4)(lines));
    if (!result)
        return cubic_refusalIn(lines);
    const isPartial = (0,body_line/* findProse */.l)(lines, /^(?:\*\*Partial review|Note: This PR contains a large number of files)/);
    return [
        (0,reviewer/* reviewReading */.bA)({
            commit: (0,body_line/* findMarker */.Ed)(lines, cubic_REVIEWED_COMMIT)?.[1],
            findings: [...(0,body_findings/* unexpectedIn */.fL)(lines), ...(0,body_findings/* damageIn */.dh)(body)],
            declaredThreads: Number(result[1]) || 0,
            notices: isPartial ? ["cubic left some files unread."] : [],
        }),
    ];
}
function cubic_refusalIn(lines) {
    return refusalsBy(cubic_REFUSALS, (0,body_line/* openingOf */.E4)(lines));
}

;// CONCATENATED MODULE: ./build/reviewers/devin.js











const devin_REFUSALS = [
    [/review skipped.*(?:credits|trial|limit)/i, "limited"],
    [/review skipped/i, "skipped"],
];
const devin_RESULT = /^[^a-z]*Devin Review\**(?: found (\d+) (?:new )?potential |: No Issues Found|: \d+ flags?$)/i;
const ON_SITE = /^[^a-z]*(?:View (?:in Devin Review to see )?|Devin Review: )?(\d+) (?:additional (?:finding|flag)|flag)/i;
const OUTSIDE_DIFF = /^\d+ issues? in files not directly in the diff$/;
const TITLE_PLACE = / \(`([^`]+)`\)$/;
const devin_WRAPPING = /^(?:(?:🔴|🟥|🟡|🟨|🚩|🔍|📝|🐛|⚠️) |\*\(Refers to lines? .*)/;
const devin_severityIn = (0,body_labels/* markSeverity */.Jl)({
    "🔴": "high",
    "🟥": "high",
    "🟡": "medium",
    "🟨": "medium",
    "🚩": "low",
    "📝": "nit",
});
/** Devin's coding agent shares this account, so only Devin Review's own phrases and status count. */
const devin = {
    name: "devin",
    accountName: "devin-ai-integration[bot]",
    label: "Devin",
    is: (0,reviewer/* botIdentity */.CC)(158243242, "devin-ai-integration"),
    appId: 811515,
    triggers: ["@devin review"],
    readReview: devin_readReview,
    // The status is green when the review is skipped, too.
    readCheck: progressCheck("Devin Review", devin_REFUSALS, /^Completed analysis\b/),
    readThread: (0,thread_reader/* threadReader */.o)(devin_severityIn, devin_WRAPPING),
};
function devin_readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    // Not only the opening: Devin puts a note above a review that a later one has replaced.
    const result = (0,body_line/* findProse */.l)(body.lines, devin_RESULT);
    if (!result)
        return [];
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(body.lines, (line) => line.kind === "summary" && OUTSIDE_DIFF.test((0,body_line/* titleOf */.Gg)(line)));
    const items = sections.flatMap(devin_itemsIn);
    const onSite = Number((0,body_line/* findProse */.l)(loose, ON_SITE)?.[1] ?? 0);
    return [
        (0,reviewer/* reviewReading */.bA)({
            findings: [...items, ...(0,body_findings/* unexpectedIn */.fL)(loose.filter((line) => !ON_SITE.test(line.prose))), ...(0,body_findings/* damageIn */.dh)(body)],
            declaredThreads: Math.max(0, Number(result[1] ?? 0) - items.length),
            notices: onSite > 0 ? [`Devin shows ${(0,model_text/* count */.U9)(onSite, "finding")} only on its own site.`] : [],
        }),
    ];
}
/** Each item has a heading that ends with its place. */
function devin_itemsIn(section) {
    const isTitle = (line) => line.kind === "heading" && TITLE_PLACE.test(line.markdown);
    const items = (0,body_sections/* splitAt */.gI)(section.lines, isTitle).sections.map((item) => {
        const lines = (0,body_sections/* linesOf */.Dx)(item);
        const place = (0,places/* placeNamed */.d0)(TITLE_PLACE.exec(item.title.markdown)?.[1] ?? "") ?? places/* NOWHERE */.JW;
        const wording = (0,body_wording/* wordingOf */.O)([(0,body_line/* without */.FF)(TITLE_PLACE, item.title), ...item.lines], devin_WRAPPING);
        return (0,body_findings/* bodyFinding */.gs)(place, devin_severityIn(lines), lines, wording.plainText, wording);
    });
    return [...items, ...(0,body_findings/* miscounted */.IC)(section, items.length)];
}

;// CONCATENATED MODULE: ./build/reviewers/gemini.js







const gemini = {
    name: "gemini",
    label: "Gemini",
    is: (0,reviewer/* botIdentity */.CC)(176961590, "gemini-code-assist"),
    appId: 956858,
    triggers: ["/gemini review"],
    readReview: gemini_readReview,
    readComment: (source) => noticeIn((0,read/* readBody */.x)(source).lines),
    readThread: (0,thread_reader/* threadReader */.o)(body_labels/* openingBadgeSeverity */.dW),
};
const gemini_REFUSALS = [
    [/^[*_]*(?:You have reached your daily quota limit|Review limit reached)/, "limited"],
    // Not `is being sunset`, which is a banner on real reviews.
    [/^The consumer version of Gemini Code Assist on GitHub has been sunset/, "limited"],
    // Real code can be of an unsupported type, so this is not the same as having nothing to review.
    [/^Gemini is unable to generate a review for this pull request due to the file types/, "skipped"],
];
/** Its prose restates its threads, and now and then names a defect that has none. Nothing tells the two apart. */
const NOT_SEARCHED = "Gemini's review body was not searched for findings. Read it, since it can name one that has no thread.";
/** The wording of a clean review varies, so its threads alone say whether it found anything. */
function gemini_readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    const notice = noticeIn(body.lines);
    if (notice.length > 0)
        return notice;
    const heading = body.lines.find((line) => line.kind === "heading");
    if (heading && (0,body_line/* titleOf */.Gg)(heading) === "summary of changes")
        return [{ kind: "chatter" }];
    if (!heading || (0,body_line/* titleOf */.Gg)(heading) !== "code review")
        return [];
    return [(0,reviewer/* reviewReading */.bA)({ findings: [...(0,body_findings/* templatedIn */.GR)(body.lines), ...(0,body_findings/* damageIn */.dh)(body)], notices: [NOT_SEARCHED] })];
}
function noticeIn(lines) {
    return refusalsBy(gemini_REFUSALS, (0,body_line/* openingOf */.E4)(lines.filter((line) => line.kind !== "heading")));
}

;// CONCATENATED MODULE: ./build/reviewers/greptile/greptile-items.js






const SECTION = /^(?:additional comments?|comments? outside diff)$/;
const CLEARED = /^No findings outside the diff remain/;
/** `` **`path`** ``, or a list item `` `path`, line 12 ``. */
const FILE_LEAD = /^(?:\*\*`([^`]+)`\*\*$|`([^`]+)`, line (\d{1,9})(?:-(\d{1,9}))?)/;
/** The category before a finding, and the arrow that links to its thread. */
const greptile_items_WRAPPING = /^(?:\*\*)?(?:logic|style|syntax):(?:\*\*)?|\[▶\]\([^()]*\)$/;
function isFindingsTitle(line) {
    return (line.kind === "summary" || line.kind === "heading") && SECTION.test((0,body_sections/* nameAndCount */.Ug)(line).name);
}
/** The findings that have no thread, and whatever could be some. */
function greptile_items_findingsIn(lines) {
    const { loose, sections } = (0,body_sections/* splitAt */.gI)((0,body_sections/* withoutPrompts */.IO)(lines), isFindingsTitle);
    // The summary lists every finding. One that links to no thread has none.
    const listed = new Set(loose.filter(isRatedBullet));
    const rest = loose.filter((line) => !listed.has(line));
    const hasStrays = rest.some((line) => isFileLead(line) && line.depth > 0 && line.kind === "text");
    return [
        ...sections.flatMap(greptile_items_sectionFindings),
        ...[...listed].map((title) => greptile_items_item({ title, lines: [] })),
        ...(hasStrays ? [(0,body_findings/* strayItems */.aT)(rest)] : (0,body_findings/* unexpectedIn */.fL)(rest)),
    ];
}
/** A whole comment of findings, which Greptile edits as they go away. */
function outsideDiffFindings(lines) {
    const title = lines.find(isFindingsTitle) ?? (0,body_line/* blankLine */.Br)("heading", 0);
    return greptile_items_sectionFindings({ title, lines: (0,body_sections/* withoutPrompts */.IO)(lines).filter((line) => line !== title) });
}
function greptile_items_sectionFindings(section) {
    // An item's own text can hold bullets, so they lead items only when nothing else does.
    const isLead = [isFileLead, isRatedBullet].find((test) => section.lines.some(test)) ?? ((line) => line.kind === "bullet");
    const items = (0,body_sections/* splitAt */.gI)(section.lines, isLead).sections.map(greptile_items_item);
    if (items.length === 0 && (0,body_line/* findProse */.l)(section.lines, CLEARED))
        return [];
    return [...items, ...(0,body_findings/* miscounted */.IC)(section, items.length)];
}
function isFileLead(line) {
    return FILE_LEAD.test(line.markdown);
}
function isRatedBullet(line) {
    return line.kind === "bullet" && (0,body_labels/* isRatedWithoutThread */.Xo)(line);
}
function greptile_items_item(section) {
    const { title, lines } = section;
    const place = greptile_items_placeOf(title);
    const isPlaceOnly = isFileLead(title) && lines.some(body_line/* hasContent */.ov);
    const content = isPlaceOnly ? lines : (0,body_sections/* linesOf */.Dx)(section);
    // The line number moves with every push.
    const words = (0,body_findings/* wordsOf */.Z9)(content).replace(`${place.path}:${place.line}`, "").replace("▶", "");
    return (0,body_findings/* bodyFinding */.gs)(place, (0,body_labels/* badgeSeverity */.rc)((0,body_sections/* linesOf */.Dx)(section)), content, words, (0,body_wording/* wordingOf */.O)(content, greptile_items_WRAPPING));
}
function greptile_items_placeOf(lead) {
    const [, bold, listed, line, last] = FILE_LEAD.exec(lead.markdown) ?? [];
    if (bold)
        return (0,places/* placeNamed */.d0)(bold) ?? { path: bold, line: null };
    if (listed)
        return (0,places/* placeAt */.BW)(listed, line, last);
    const spans = lead.markdown.split("`").filter((_, index) => index % 2 === 1);
    return (0,places/* blobLinkIn */.rX)(lead)?.place ?? spans.map(places/* placeNamed */.d0).findLast(Boolean) ?? places/* NOWHERE */.JW;
}

;// CONCATENATED MODULE: ./build/reviewers/greptile/greptile.js








const greptile = {
    name: "greptile",
    label: "Greptile",
    is: (0,reviewer/* botIdentity */.CC)(165735046, "greptile-apps", "greptile-apps-staging"),
    appId: 867647,
    triggers: ["@greptileai review", "@greptileai"],
    readReview: greptile_read,
    readComment: greptile_read,
    readCheck: greptile_readCheck,
    readThread: (0,thread_reader/* threadReader */.o)(body_labels/* openingBadgeSeverity */.dW, greptile_items_WRAPPING),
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
const greptile_TALLY = /(?:^|\s)\d+ files? reviewed, (no|\d+) comments?/;
const SCORE = /^Confidence(?: score)?:? \d\/5.*/im;
const LAST_REVIEWED = "Last reviewed commit:";
/** The link's text is the commit's subject, which anyone could fill with another commit's URL. */
const COMMIT_URL = new RegExp(`/commits?/${COMMIT}$`);
const BARE_COMMIT = new RegExp(`${LAST_REVIEWED} ${COMMIT}`);
function greptile_read(source) {
    const body = (0,read/* readBody */.x)(source);
    const { lines } = body;
    const refusal = refusalBy(greptile_REFUSALS, (0,body_line/* openingOf */.E4)(lines));
    if (refusal)
        return [refusal];
    if ((0,body_line/* findMarker */.Ed)(lines, /^greptile-status$/))
        return [{ kind: "refusal", reason: "skipped" }];
    if (!greptile_isSummary(lines) && (0,body_line/* findMarker */.Ed)(lines, /^greptile_outside_diff$/)) {
        return [{ kind: "remarks", findings: [...outsideDiffFindings(lines), ...(0,body_findings/* damageIn */.dh)(body)] }];
    }
    // The footer changes with every commit, and must not become part of the last finding.
    const findings = [...greptile_items_findingsIn(lines.filter((line) => !isFooter(line))), ...(0,body_findings/* damageIn */.dh)(body)];
    if (greptile_isSummary(lines) || greptile_TALLY.test((0,body_line/* openingOf */.E4)(lines)) || lines.some(isFindingsTitle)) {
        return [(0,reviewer/* reviewReading */.bA)({ commit: lastReviewedCommit(lines), findings, linkedThreads: lines.flatMap(body_labels/* linkedThread */.Yv) })];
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
    const tally = greptile_TALLY.exec(text);
    const score = SCORE.exec(text)?.[0];
    if ((tally || score) && (outcome === "success" || outcome === "failure")) {
        const findings = outcome === "failure" ? [(0,body_findings/* assessment */.nG)(score ?? "Greptile's check is red for this commit.")] : [];
        return (0,reviewer/* reviewReading */.bA)({ findings, declaredThreads: Number(tally?.[1]) || 0 });
    }
    const refusals = text.split("\n").flatMap((line) => refusalBy(greptile_REFUSALS, line) ?? []);
    const isBroken = outcome === "failure" || outcome === "cancelled";
    return refusals[0] ?? (isBroken ? { kind: "refusal", reason: "failed" } : undefined);
}

;// CONCATENATED MODULE: ./build/reviewers/qodo/qodo-items.js






const GROUPS = new Map([
    ["action required", "high"],
    ["remediation recommended", "medium"],
    ["review recommended", "medium"],
    ["informational", "low"],
    ["advisory comments", "low"],
]);
const NUMBER = /^\d+\. /;
/** The categories after a title, such as `` `🐞 Bug` ``. */
const TAGS = /(?: `\P{ASCII}[^`]{0,40}`){1,8}$/u;
/** `path[R12-14]` */
const PLACE = /^\[?([^\s[]+)\[[RL]?(\d{1,9})(?:-(\d{1,9}))?\]/;
const BUTTONS = /^\[Dismiss ↗\].*/;
/** Qodo sets prose in `<pre>`, and code in bold italics. */
function readQodoBody(source) {
    return (0,read/* readBody */.x)(source.replace(/<(\/?)pre>/g, "<$1div>").replace(/<b><i>([^<]*)<\/i><\/b>/g, "<code>$1</code>"));
}
function qodo_items_readThread(source) {
    const { lines } = readQodoBody(source);
    const [title, ...rest] = lines.filter(body_line/* hasContent */.ov);
    const severity = lines.map(groupSeverity).find(Boolean) ?? "unknown";
    return { severity, ...(0,body_wording/* wordingOf */.O)(title ? [bareTitle(title), ...rest] : [], BUTTONS) };
}
/** The numbered folds, each rated by the last badge above it. `listed` includes those that Qodo has struck out. */
function qodo_items_itemsIn(lines) {
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(lines, (line) => line.kind === "summary" && NUMBER.test(line.text));
    const open = new Map(sections.filter(({ title }) => !/^\d+\. <s>/.test(title.text)).map((it) => [it.title, it]));
    let severity = "unknown";
    const findings = lines.flatMap((line) => {
        severity = groupSeverity(line) ?? severity;
        const section = open.get(line);
        return section ? [qodo_items_item(section, severity)] : [];
    });
    return { open: findings, listed: sections.length, rest: loose };
}
function qodo_items_item(section, severity) {
    const description = (0,body_sections/* detailsIn */.Im)(section.lines).sections.find(({ title }) => (0,body_line/* titleOf */.Gg)(title) === "description");
    const wording = (0,body_wording/* wordingOf */.O)([bareTitle(section.title), ...(description ?? section).lines], BUTTONS);
    const [, path, first, last] = (0,body_line/* firstMatch */.o4)(section.lines.map(({ text }) => text), PLACE) ?? [];
    const place = path ? (0,places/* placeAt */.BW)(path, first, last) : places/* NOWHERE */.JW;
    // Qodo renumbers its findings and rewords their descriptions, and keeps their titles.
    return { ...(0,body_findings/* bodyFinding */.gs)(place, severity, (0,body_sections/* linesOf */.Dx)(section), wording.title, wording), threadBy: "title" };
}
function bareTitle(line) {
    return { ...(0,body_line/* without */.FF)(TAGS, (0,body_line/* without */.FF)(NUMBER, line)), kind: "heading" };
}
function groupSeverity({ badges }) {
    return badges.map((badge) => GROUPS.get(badge.toLowerCase())).find(Boolean);
}

;// CONCATENATED MODULE: ./build/reviewers/qodo/qodo.js






const qodo = {
    name: "qodo",
    accountName: "qodo-code-review[bot]",
    label: "Qodo",
    is: (0,reviewer/* botIdentity */.CC)(151058649, "qodo-code-review", "qodo-merge-pro", "qodo-free-for-open-source-projects"),
    appId: 484649,
    triggers: ["/agentic_review"],
    readReview: qodo_read,
    readComment: qodo_read,
    readThread: qodo_items_readThread,
};
const qodo_REFUSALS = [
    [/^[^a-z]*(?:You['’]ve reached your Qodo .{0,40}limit|Qodo reviews are paused)/i, "limited"],
    [/^[^a-z]*Sorry, something went wrong/i, "failed"],
];
const HEADING = /^Code Review by Qodo$/;
const WORKING = /^\**(?:Qodo is busy working|New Review Started|Looking for bugs\?)/;
const UPDATED = new RegExp(`^\\[Code review\\]\\S+ by qodo was updated up to the latest commit \\S+/commit/${COMMIT}`);
const HIDDEN_COMMIT = new RegExp(`^https?://\\S+/commit/${COMMIT}$`);
const COUNTERS = /^(?:`[^`]+ \(\d+\)` ?)+$/;
const NOTHING_OPEN = /no issues found|no open findings/i;
const OMITTED = /^[^a-z]*?(\d+) (?:[\w-]+ )?findings? omitted/;
function qodo_read(source) {
    const body = readQodoBody(source);
    const isReview = HEADING.test((0,body_line/* openingOf */.E4)(body.lines));
    const opening = (0,body_line/* openingOf */.E4)(body.lines.filter((line) => !HEADING.test(line.prose)));
    if (WORKING.test(opening))
        return [{ kind: "working" }];
    const commit = UPDATED.exec(opening)?.[1];
    if (commit)
        return [(0,reviewer/* reviewReading */.bA)({ commit })];
    const refusal = refusalsBy(qodo_REFUSALS, opening);
    return refusal.length === 0 && isReview ? qodo_readReview(body) : refusal;
}
/** One comment, edited in place, lists every finding, with a thread or without. */
function qodo_readReview(body) {
    const history = body.lines.findIndex(({ text }) => text === "FOLDED_SECTION_START" || text === "Previous review results");
    const lines = history === -1 ? body.lines : body.lines.slice(0, history);
    const { open, listed, rest } = qodo_items_itemsIn(lines);
    const declared = declaredIn(rest);
    const omitted = Number((0,body_line/* findProse */.l)(rest, OMITTED)?.[1] ?? 0);
    const isUnread = declared === undefined ? listed === 0 && !(0,body_line/* findProse */.l)(rest, NOTHING_OPEN) : declared > listed + omitted;
    const unread = isUnread ? [(0,body_findings/* unparsed */.fA)("Not all of this review's findings could be read.", lines)] : [];
    // Findings of lower priority are folded under a counted title.
    const unfamiliar = (0,body_findings/* unexpectedIn */.fL)(rest.filter((line) => line.kind !== "summary" || listed === 0));
    return [
        (0,reviewer/* reviewReading */.bA)({
            commit: (0,body_line/* findMarker */.Ed)(body.lines, HIDDEN_COMMIT)?.[1],
            findings: [...open, ...(isUnread ? unread : unfamiliar), ...(0,body_findings/* damageIn */.dh)(body)],
            notices: omitted > 0 ? [`Qodo shows ${(0,model_text/* count */.U9)(omitted, "finding")} only on its own site.`] : [],
        }),
    ];
}
/** The sum of counters such as `🐞 Bugs (2)`. Newer reviews have none. */
function declaredIn(lines) {
    const counters = lines.find((line) => (0,body_line/* hasContent */.ov)(line) && COUNTERS.test(line.markdown));
    return counters?.text.match(/\d+(?=\))/g)?.reduce((sum, number) => sum + Number(number), 0);
}

;// CONCATENATED MODULE: ./build/reviewers/sourcery.js










const sourcery_REFUSALS = [
    [/^Sorry\b.{0,120}(?:rate limit|review budget)/s, "limited"],
    [/^Sorry\b.{0,120}(?:larger than|exceeding|too large|too many)/s, "too-large"],
    [/^Sorry\b.{0,120}unable to review/s, "failed"],
];
const GREETING = /^Hey(?: there| @\S+)? - I['’]ve (?:reviewed|found|left)\b/;
const PROMISES_FEEDBACK = /(?:high.level|some) feedback/;
/** `**suggestion (bug_risk):**`. It names a kind of comment, and only a nitpick's is a severity too. */
const sourcery_LABEL = /^[^\w*`]*\*\*([a-z]+)(?: \([^()]*\))?:\*\*/;
const sourcery = {
    name: "sourcery",
    accountName: "sourcery-ai[bot]",
    label: "Sourcery",
    is: (0,reviewer/* botIdentity */.CC)(58596630, "sourcery-ai"),
    appId: 48477,
    triggers: ["@sourcery-ai review"],
    readReview: sourcery_readReview,
    readComment: (source) => sourcery_refusalIn((0,read/* readBody */.x)(source).lines),
    readCheck: progressCheck("Sourcery review", sourcery_REFUSALS),
    readThread: (0,thread_reader/* threadReader */.o)((lines) => (0,model_severity/* severityNamed */.xT)(sourcery_LABEL.exec((0,body_line/* openingOf */.E4)(lines))?.[1]), sourcery_LABEL),
};
function sourcery_readReview(source) {
    const body = (0,read/* readBody */.x)(source);
    const lines = (0,body_sections/* withoutPrompts */.IO)(body.lines);
    const greeting = (0,body_line/* openingOf */.E4)(lines);
    // An assessment alone is the quick check after a push.
    if (!GREETING.test(greeting))
        return lines[0] && isAssessmentTitle(lines[0]) ? [{ kind: "blank" }] : sourcery_refusalIn(lines);
    const end = lines.findIndex(({ kind }) => kind === "summary" || kind === "heading" || kind === "rule");
    const opening = end === -1 ? lines : lines.slice(0, end);
    const { loose, sections } = (0,body_sections/* splitAt */.gI)(opening.filter((line) => !isListTitle(line)), (line) => line.kind === "bullet");
    // A security issue is listed here too, with a link to the lines of its thread.
    const feedback = sections.filter(({ title }) => !/\[link\]\([^()]*#diff-/.test(title.prose));
    const items = feedback.map(({ title, lines: rest }) => (0,body_findings/* bodyFinding */.gs)(places/* NOWHERE */.JW, "unknown", (0,body_sections/* linesOf */.Dx)({ title: { ...title, kind: "text" }, lines: rest })));
    const isUnread = items.length === 0 && PROMISES_FEEDBACK.test(greeting) && loose.filter(body_line/* hasContent */.ov).length > 1;
    const lead = sourcery_withholdingLead(lines);
    const counts = [...greeting.matchAll(/(\d+) (?:\w+ )?issues?/g)].map(([, count]) => Number(count));
    const findings = [
        ...items,
        ...(isUnread ? [(0,body_findings/* unparsed */.fA)("This feedback could not be read as items.", opening)] : []),
        ...(lead && items.length === 0 ? [(0,body_findings/* assessment */.nG)(lead)] : []),
        ...(0,body_findings/* unexpectedIn */.fL)(isUnread ? lines.slice(opening.length) : [...loose, ...lines.slice(opening.length)]),
        ...(0,body_findings/* damageIn */.dh)(body),
    ];
    return [(0,reviewer/* reviewReading */.bA)({ findings, lead, declaredThreads: counts.reduce((sum, count) => sum + count, 0) })];
}
function sourcery_refusalIn(lines) {
    const [first, second] = lines.filter(body_line/* hasContent */.ov);
    return refusalsBy(sourcery_REFUSALS, `${first?.prose}\n${second?.prose}`);
}
function isAssessmentTitle(line) {
    return line.kind === "heading" && (0,body_line/* titleOf */.Gg)(line) === "sourcery assessment";
}
function isListTitle(line) {
    return line.kind === "text" && /^(?:general|overall) comments:?$/.test((0,body_line/* titleOf */.Gg)(line));
}
function sourcery_withholdingLead(lines) {
    const title = lines.findIndex(isAssessmentTitle);
    const verdict = title === -1 ? [] : lines.slice(title + 1, title + 2);
    return (0,body_line/* findProse */.l)(verdict, /^\*\*Approved\b/) ? undefined : (0,body_wording/* wordingOf */.O)(verdict).plainText || undefined;
}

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
    cubic,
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ botIdentity),
/* harmony export */   LY: () => (/* binding */ needsChecks),
/* harmony export */   bA: () => (/* binding */ reviewReading)
/* harmony export */ });
function reviewReading(content = {}) {
    return { kind: "review", findings: [], declaredThreads: 0, linkedThreads: [], notices: [], ...content };
}
/** A workflow that names a bot by its account may lack the permission to read checks, and must keep working. */
function needsChecks({ name, accountName, readCheck }) {
    return readCheck !== undefined && name !== accountName;
}
/** A bot is its account type with its exact id or login. A person can register a look-alike login. */
function botIdentity(id, ...logins) {
    return (account) => account.kind === "bot" && (account.id === id || logins.includes(account.login.toLowerCase()));
}


/***/ }),

/***/ 4393:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nx: () => (/* binding */ activityOf),
  fo: () => (/* binding */ isTrigger),
  v$: () => (/* binding */ madeBy)
});

// EXTERNAL MODULE: ./build/model/snapshot.js
var model_snapshot = __webpack_require__(1612);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/reviewers/body/places.js
var places = __webpack_require__(6030);
// EXTERNAL MODULE: ./build/reviewers/body/wording.js + 1 modules
var body_wording = __webpack_require__(9699);
// EXTERNAL MODULE: ./build/reviewers/reviewer.js
var reviewers_reviewer = __webpack_require__(6588);
// EXTERNAL MODULE: ./build/reviewers/body/body-findings.js
var body_findings = __webpack_require__(2477);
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


/***/ }),

/***/ 1139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ checksOutcome)
});

// EXTERNAL MODULE: ./build/model/checks.js
var checks = __webpack_require__(9305);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/policy/policy.js
var policy_policy = __webpack_require__(8301);
// EXTERNAL MODULE: ./build/verdict/checks/counted.js
var checks_counted = __webpack_require__(3468);
;// CONCATENATED MODULE: ./build/verdict/checks/draft-skips.js

/** Many workflows skip a draft, and nothing starts them again unless they listen for `ready_for_review`. */
function areAllDraftSkips(results, snapshot) {
    if (snapshot.subject === "commit" || results.length === 0)
        return false;
    const readyAt = snapshot.draft
        ? Number.POSITIVE_INFINITY
        : (0,time/* latest */.IW)(snapshot.events.filter(({ type }) => type === "marked-ready").map(({ at }) => Date.parse(at)));
    // A run's conditions see the pull request as it was when the run was created, also when it is run again.
    return results.every(({ skipped, run, order }) => skipped && (run ? Date.parse(run.createdAt) : order[0]) < readyAt);
}

// EXTERNAL MODULE: ./build/verdict/checks/patterns.js
var patterns = __webpack_require__(9355);
;// CONCATENATED MODULE: ./build/verdict/checks/checks-outcome.js






function checksOutcome(snapshot, policy, lookups) {
    if (policy.checks === "off")
        return unread("off", [], undefined);
    if (!snapshot.checks) {
        const notice = snapshot.checksProblem ?? "The checks were not read.";
        return unread("unknown", [notice], (0,policy_policy/* checksDecide */.S)(policy) ? { verdict: "pending", reason: "checks-pending" } : undefined);
    }
    const { checks } = snapshot;
    const first = (0,checks_counted/* countedChecks */.yc)(checks, policy);
    const required = needsRequiredList(first, snapshot, policy) ? lookups.requiredChecks() : [];
    // The list can name a review bot's check, which then counts.
    const counted = required?.length
        ? (0,checks_counted/* countedChecks */.yc)(checks, policy, required.map(({ name }) => name))
        : first;
    const marked = counted.current.map((result) => ({
        ...result,
        required: result.required || (required ?? []).some((check) => satisfies(result, check)),
    }));
    const decides = (result) => !takesRequiredOnly(policy) || result.required || (0,patterns/* matchesAny */._)(result.name, (0,checks_counted/* namedChecks */.TG)(policy));
    const isUntested = !policy.allowNoChecks && areAllDraftSkips(marked.filter(decides), snapshot);
    const results = marked.map((result) => isUntested && decides(result) ? { ...result, state: "missing", detail: "skipped-as-draft" } : result);
    const missing = missingChecks(counted, required ?? [], policy);
    const reported = results.filter(decides);
    const deciding = [...reported, ...missing].map(toItem);
    const isEmpty = deciding.length === 0;
    const isUnproved = required === undefined || (isEmpty && !policy.allowNoChecks);
    const state = worstState([...deciding.map((item) => item.state), isUnproved ? "missing" : "passed"]);
    return {
        report: { state, items: [...results, ...missing].map(toItem).sort(worstFirst) },
        decision: (0,policy_policy/* checksDecide */.S)(policy) ? decide(state, isEmpty || isUntested || results.length === 0, snapshot) : undefined,
        deciding,
        finishedAt: (0,time/* latest */.IW)(reported.flatMap((result) => result.finishedAt ?? [])),
        notices: (0,policy_policy/* checksDecide */.S)(policy) && isEmpty && state === "passed"
            ? ["No check counted, and allow-no-checks lets that pass."]
            : [],
    };
}
/** `only-checks` takes the place of the branch's list. */
function takesRequiredOnly({ checks, onlyChecks }) {
    return checks === "required" && onlyChecks.length === 0;
}
function needsRequiredList({ current }, { awaitsMerge }, policy) {
    if (policy.checks !== "all" || policy.onlyChecks.length > 0)
        return takesRequiredOnly(policy);
    // Under `all`, the list only matters for what has not reported, and anything unfinished or failed outranks that.
    // A push would wait for ever for the required checks that only pull requests get.
    return awaitsMerge && current.every(hasPassed) && (current.length > 0 || policy.allowNoChecks);
}
function decide(state, hasNone, snapshot) {
    if ((0,checks/* isFailure */.N6)(state))
        return { verdict: "findings", reason: "checks-failed" };
    if (snapshot.subject === "pull-request" && snapshot.conflicted)
        return { verdict: "findings", reason: "conflict" };
    if (state === "passed")
        return { verdict: "clean", reason: "checks-passed" };
    return { verdict: "pending", reason: hasNone ? "no-checks" : "checks-pending" };
}
function missingChecks({ current, excluded }, required, policy) {
    const neverCounts = (name) => excluded.some((other) => other.toLowerCase() === name.toLowerCase()) ||
        (0,checks_counted/* isOwnStatus */.Dv)(name, policy) ||
        name === policy.caller?.job ||
        (0,patterns/* matchesAny */._)(name, policy.ignoreChecks);
    const names = current.filter(isOwnReport).map((result) => result.name);
    const expected = (0,checks_counted/* namedChecks */.TG)(policy).filter((pattern) => !names.some((name) => (0,patterns/* matches */.c)(name, pattern)));
    const unreported = required
        .filter((check) => !current.some((result) => satisfies(result, check)))
        .map((check) => check.name);
    return [...new Set([...unreported, ...expected])]
        .filter((name) => !neverCounts(name))
        .map((name) => ({ name, workflow: null, state: "missing", required: unreported.includes(name), url: null }));
}
/** A requirement can be pinned to an app. A status does not show its app, so there GitHub's own word is taken. */
function satisfies(result, check) {
    if (!isOwnReport(result) || result.name !== check.name)
        return false;
    return check.appId === null || result.appId === check.appId || (result.appId === null && result.required);
}
/** A run that stands in for its jobs is not a check of that name. */
function isOwnReport(result) {
    return result.kind !== "run";
}
function hasPassed(result) {
    return result.state === "passed";
}
function worstState(states) {
    return checks/* CheckState */.k9.options.find((state) => states.includes(state)) ?? "missing";
}
function worstFirst(a, b) {
    return checks/* CheckState */.k9.options.indexOf(a.state) - checks/* CheckState */.k9.options.indexOf(b.state);
}
function toItem({ name, workflow, state, required, url, detail }) {
    return { name, workflow, state, required, url, ...(detail && { detail }) };
}
function unread(state, notices, decision) {
    return { report: { state, items: [] }, decision, deciding: [], finishedAt: Number.NEGATIVE_INFINITY, notices };
}


/***/ }),

/***/ 3468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ isOwnStatus),
/* harmony export */   KP: () => (/* binding */ isCiRun),
/* harmony export */   TG: () => (/* binding */ namedChecks),
/* harmony export */   lQ: () => (/* binding */ matrixOf),
/* harmony export */   yc: () => (/* binding */ countedChecks)
/* harmony export */ });
/* harmony import */ var _model_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9305);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9759);
/* harmony import */ var _reviewers_signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4393);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9355);
/* harmony import */ var _replacement_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8810);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2900);






const REVIEW_EVENTS = ["pull_request_review", "pull_request_review_comment"];
/** Sorts what has reported on a commit into CI and the rest. `requiredNames` adds to those that GitHub marks as required. */
function countedChecks(checks, policy, requiredNames = []) {
    const runs = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .runsWithJobs */ .DU)(checks);
    const runsById = new Map(runs.map((run) => [run.id, run]));
    const runOf = (check) => runsById.get(check.runId ?? Number.NaN);
    const isCallingJob = callingJobMatcher(checks, policy);
    // A bare `*` names no check.
    const named = namedChecks(policy).filter((pattern) => /[^*]/.test(pattern));
    const isAskedFor = (name, required) => required || requiredNames.includes(name) || (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesAny */ ._)(name, named);
    const isCiCheck = (check) => !isCallingJob(check, runOf(check)) &&
        !isDependabotsRun(runOf(check)) &&
        (!isReviewersCheck(check, runOf(check)) || isAskedFor(check.name, check.required)) &&
        !(0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesAny */ ._)(check.name, policy.ignoreChecks);
    const isCiStatus = ({ context, creator, required }) => !isOwnStatus(context, policy) &&
        (!(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .knownBot */ .nj)(creator) || isAskedFor(context, required)) &&
        !(0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesAny */ ._)(context, policy.ignoreChecks);
    const jobs = new Set(checks.checkRuns.filter(isCiCheck));
    const statuses = checks.statuses.filter(isCiStatus);
    const ofCi = [
        ...[...jobs].map((job) => (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .resultOfCheck */ .nu)(job, runOf(job))),
        ...statuses.map(_results_js__WEBPACK_IMPORTED_MODULE_4__/* .resultOfStatus */ .vC),
        ...runs.filter((run) => isCiRun(run, policy)).flatMap((run) => standIn(run, runs)),
    ];
    const waitedFor = new Set(ofCi.filter((result) => result.state === "pending").map((result) => result.run));
    // A run with no job to wait for may itself be waiting for this gate. A pass is never held up by one.
    const isBeingRedone = (result) => (0,_replacement_js__WEBPACK_IMPORTED_MODULE_3__/* .runsRedoing */ .B4)(result, runs).some((run) => waitedFor.has(run) || (result.state !== "passed" && mayEndFirst(run, result)));
    const mayEndFirst = (run, result) => run !== result.run && (result.cutShort || run.id !== policy.caller?.runId);
    const chosen = ofCi.filter(({ name }) => policy.onlyChecks.length === 0 || (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesAny */ ._)(name, namedChecks(policy)));
    const all = chosen.filter((result) => !isForbiddenSkip(result, policy) || !ranElsewhere(result, chosen));
    return {
        all,
        current: (0,_replacement_js__WEBPACK_IMPORTED_MODULE_3__/* .currentResults */ ._c)(all, runs)
            .map((result) => isForbiddenSkip(result, policy) ? { ...result, state: "failed", detail: "skipped" } : result)
            .map((result) => isBeingRedone(result)
            ? { ...result, state: "pending", detail: undefined, skipped: false, finishedAt: null }
            : result),
        excluded: [
            ...checks.checkRuns.filter((check) => !jobs.has(check)).map((check) => check.name),
            ...checks.statuses.filter((status) => !statuses.includes(status)).map((status) => status.context),
        ],
    };
}
/** The names and patterns that must each report. */
function namedChecks({ expectChecks, onlyChecks, mustRunChecks }) {
    return [...expectChecks, ...onlyChecks, ...mustRunChecks];
}
function isForbiddenSkip({ skipped, name }, { mustRunChecks }) {
    return skipped && (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesAny */ ._)(name, mustRunChecks);
}
/** Workflows often skip a job for one event because it runs for another. */
function ranElsewhere({ name, run, appId }, results) {
    return results.some((other) => other.name === name &&
        other.appId === appId &&
        other.run?.workflowId === run?.workflowId &&
        other.run !== run &&
        !other.skipped);
}
function isOwnStatus(name, { statusContext, gateStatus }) {
    return [statusContext, gateStatus].some((own) => own?.toLowerCase() === name.toLowerCase());
}
/** Neither the calling run, nor a review bot's or Dependabot's, nor that of an ignored workflow. */
function isCiRun(run, policy) {
    if (isReviewersRun(run) || isDependabotsRun(run))
        return false;
    return run.id !== policy.caller?.runId && !(0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .matchesAny */ ._)(run.workflow, policy.ignoreChecks);
}
function isReviewersCheck(check, run) {
    return isReviewersRun(run) || _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .KNOWN_BOTS */ .jS.some((bot) => (0,_reviewers_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .madeBy */ .v$)(bot, check));
}
function isReviewersRun(run) {
    return run !== undefined && _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .KNOWN_BOTS */ .jS.some((bot) => bot.ownsRun?.(run));
}
/** It looks for updates on whichever commit is the branch's tip, and does not test that commit. */
function isDependabotsRun(run) {
    return run?.event === "dynamic" && /\/(?:dependabot-updates|update-graph)$/.test(run.workflowPath);
}
/** A result for the run itself, where its jobs do not tell its state: GitHub lists no job before it is queued. */
function standIn(run, runs) {
    const state = (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4)(run);
    const states = run.jobs.map(_results_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOf */ .L4);
    // A run with an unfinished job needs no result of its own. That job may be ignored because it waits for this gate.
    if (state === "pending")
        return states.includes("pending") ? [] : [(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .resultOfRun */ .c6)(run, state)];
    // A commit's list of checks can leave out the jobs of CodeQL's default setup.
    if (state === "passed")
        return states.length === 0 && isDefaultCodeQl(run) ? [(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .resultOfRun */ .c6)(run, state)] : [];
    if (states.some(_model_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6) || (0,_replacement_js__WEBPACK_IMPORTED_MODULE_3__/* .isReplaced */ .tc)(run, runs))
        return [];
    if (run.conclusion !== "action_required")
        return [(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .resultOfRun */ .c6)(run, state)];
    return REVIEW_EVENTS.includes(run.event) ? [] : [(0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .resultOfRun */ .c6)(run, "pending")];
}
function isDefaultCodeQl({ event, workflowPath }) {
    return event === "dynamic" && workflowPath.endsWith("/codeql");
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 8810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AL: () => (/* binding */ newerRuns),
/* harmony export */   B4: () => (/* binding */ runsRedoing),
/* harmony export */   HJ: () => (/* binding */ twinsOf),
/* harmony export */   _c: () => (/* binding */ currentResults),
/* harmony export */   tc: () => (/* binding */ isReplaced)
/* harmony export */ });
/* harmony import */ var _model_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9305);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9355);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2900);




// Which results stand, when a commit has several runs or attempts of one workflow.
function newerRuns(run, runs) {
    const age = (other) => Date.parse(other.createdAt) - Date.parse(run.createdAt) || other.id - run.id;
    return runs.filter((other) => (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .lineOf */ .cA)(other) === (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .lineOf */ .cA)(run) && age(other) > 0);
}
/** A newer run that was skipped has tested nothing, and replaces nothing. */
function isReplaced(run, runs) {
    return newerRuns(run, runs).some((newer) => newer.conclusion !== "skipped");
}
/**
 * The runs that can have cancelled this one through a concurrency group, other than its newer ones: those of its
 * workflow that outlasted it, and are for another event or were started again. GitHub does not say which one did.
 */
function twinsOf(run, runs) {
    if (!(0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .isBeingCancelled */ .r4)(run))
        return [];
    const isTwin = (other) => other.workflowId === run.workflowId && (other.event !== run.event || (other.attempt ?? 1) > 1);
    return runs.filter((other) => isTwin(other) && !(0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .isBeingCancelled */ .r4)(other) && endOf(other) >= lastChangeOf(run));
}
function endOf(run) {
    return run.status === "completed" ? lastChangeOf(run) : Number.POSITIVE_INFINITY;
}
function lastChangeOf({ updatedAt, jobs }) {
    return (0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .latest */ .IW)([updatedAt, ...jobs.flatMap((job) => job.completedAt ?? [])].map(Date.parse));
}
/** The results that no other one replaces. */
function currentResults(all, runs) {
    // An excused result goes first, so that it replaces no older one.
    const results = all.filter((result) => !isExcused(result, runs));
    const histories = new Map();
    for (const result of results)
        histories.set(result.identity, [...(histories.get(result.identity) ?? []), result]);
    return results.filter((result) => !histories.get(result.identity)?.some((other) => replaces(other, result)));
}
function replaces(newer, older) {
    if ((newer.order[0] - older.order[0] || newer.order[1] - older.order[1]) <= 0)
        return false;
    if (newer.skipped && older.state !== "passed")
        return false;
    if (!older.run || older.run !== newer.run)
        return true;
    // Two jobs of one run can share a name. Only a later attempt replaces a job.
    return older.run.attempt !== 1 && older.finishedAt !== null && older.finishedAt < newer.order[0];
}
/** Whether a job that was cut short has run in a twin, or under its real names in a run that replaced its own. */
function isExcused({ run, name, kind, cutShort }, runs) {
    if (!run || !cutShort)
        return false;
    const twins = twinsOf(run, runs).filter((twin) => skipsNoMore(twin, run));
    if (kind === "run")
        return twins.some((twin) => twin.conclusion === "success");
    const realNames = realNamesOf(name);
    return (twins.some((twin) => namesRunIn(twin).includes(name)) ||
        [...twins, ...newerRuns(run, runs)].flatMap(namesRunIn).some((it) => it !== name && (0,_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesAny */ ._)(it, realNames)));
}
/** A workflow can do less for another event, and such a run does not stand in for the whole. */
function skipsNoMore(twin, run) {
    const done = new Set(run.jobs.filter((job) => (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L4)(job) === "passed").map((job) => job.name));
    return twin.jobs.every((job) => job.conclusion !== "skipped" || done.has(job.name));
}
function namesRunIn({ jobs }) {
    return jobs.filter((job) => job.conclusion !== "skipped").map((job) => job.name);
}
/** Until a job starts, its name is as the file has it. Then expressions are filled in, and a matrix or a call adds to it. */
function realNamesOf(name) {
    // GitHub shows a name that is one expression without the braces.
    const pattern = name.replace(/\$\{\{[^}]*\}\}|^(?:matrix|inputs|needs)\.[\w.-]+$/g, "*");
    return [pattern, `${pattern} (*`, `${pattern} / *`];
}
/** The unfinished runs that will report this check again, though they have not listed it yet. */
function runsRedoing(result, runs) {
    const { run, name, state, cutShort } = result;
    if (!run || (state === "pending" && !cutShort))
        return [];
    const others = [...newerRuns(run, runs), ...(cutShort ? twinsOf(run, runs) : [])];
    const hasSkipped = ({ jobs }) => jobs.some((job) => job.name === name && job.conclusion === "skipped");
    return [
        ...others.filter((other) => !((0,_model_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(state) && hasSkipped(other))),
        ...(mayBeOfEarlierAttempt(result, run) ? [run] : []),
    ].filter(({ status }) => status !== "completed");
}
/** GitHub does not say which attempt a job is of. It is surely of this one only if it ran beside a job that still runs. */
function mayBeOfEarlierAttempt({ finishedAt }, run) {
    if (run.attempt === 1 || finishedAt === null)
        return false;
    return !run.jobs.some((job) => (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L4)(job) === "pending" && job.startedAt && Date.parse(job.startedAt) <= finishedAt);
}


/***/ }),

/***/ 2900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ runsWithJobs),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   T3: () => (/* binding */ failedForCancel),
/* harmony export */   ZD: () => (/* binding */ isStuck),
/* harmony export */   c6: () => (/* binding */ resultOfRun),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   nu: () => (/* binding */ resultOfCheck),
/* harmony export */   r4: () => (/* binding */ isBeingCancelled),
/* harmony export */   vC: () => (/* binding */ resultOfStatus)
/* harmony export */ });
const STATES = new Map([
    ["success", "passed"],
    ["neutral", "passed"],
    ["skipped", "passed"],
    ["pending", "pending"],
    ["expected", "pending"],
    ["cancelled", "cancelled"],
    ["stale", "cancelled"],
    ["failure", "failed"],
    ["timed_out", "failed"],
    ["startup_failure", "failed"],
    ["action_required", "failed"],
]);
/** An unknown value never passes. */
function stateOf({ status, conclusion }) {
    return status === "completed" ? (STATES.get(conclusion ?? "") ?? "errored") : "pending";
}
function runsWithJobs({ runs, checkRuns }) {
    return runs.map((run) => ({ ...run, jobs: checkRuns.filter((check) => check.runId === run.id) }));
}
/** GitHub sometimes finishes a run, and leaves one of its jobs queued for ever. */
function isStuck(job, run) {
    return run.status === "completed" && stateOf(job) === "pending";
}
/** Its `always()` jobs still run after the others were cancelled. */
function isBeingCancelled({ status, conclusion, jobs }) {
    if (status === "completed")
        return conclusion === "cancelled";
    return jobs.some(isCancelled) && jobs.every((job) => stateOf(job) !== "failed" || beganAfterCancel(job, jobs));
}
/** An `always()` job that sums up the others fails when they are cancelled. */
function failedForCancel(job, run) {
    return stateOf(job) === "failed" && beganAfterCancel(job, run.jobs) && isBeingCancelled(run);
}
function beganAfterCancel({ startedAt }, jobs) {
    if (!startedAt)
        return false;
    return jobs.some((job) => isCancelled(job) && job.completedAt && Date.parse(job.completedAt) <= Date.parse(startedAt));
}
function isCancelled(job) {
    return stateOf(job) === "cancelled";
}
function resultOfCheck(check, run) {
    const state = stateOf(check);
    const startedAt = check.startedAt ?? check.completedAt;
    const stuck = run !== undefined && isStuck(check, run);
    const cutShort = state === "cancelled" || stuck || (run !== undefined && failedForCancel(check, run));
    // A job that never ran is stamped when it is cancelled, which can be after the run that replaces it has begun.
    const datedAt = cutShort && run && (run.attempt ?? 1) === 1 ? run.createdAt : startedAt;
    return {
        name: check.name,
        workflow: run?.workflow ?? null,
        state,
        required: check.required,
        url: check.url,
        kind: "check",
        identity: JSON.stringify([check.name, run ? lineOf(run) : (check.runId ?? check.app?.slug ?? check.suiteId)]),
        key: `check ${check.id}`,
        run,
        appId: check.app?.id ?? null,
        skipped: check.conclusion === "skipped",
        cutShort,
        ...(stuck && { detail: "stuck" }),
        order: [datedAt ? Date.parse(datedAt) : Number.MAX_SAFE_INTEGER, check.id],
        finishedAt: state === "pending" || !startedAt ? null : Date.parse(check.completedAt ?? startedAt),
    };
}
function resultOfStatus(status) {
    const at = Date.parse(status.createdAt);
    return {
        name: status.context,
        workflow: null,
        state: STATES.get(status.state) ?? "errored",
        required: status.required,
        url: status.url,
        kind: "status",
        identity: `status ${status.context.toLowerCase()}`,
        key: `status ${status.context} ${status.createdAt}`,
        run: undefined,
        appId: null,
        skipped: false,
        cutShort: false,
        order: [at, 0],
        finishedAt: at,
    };
}
function resultOfRun(run, state) {
    return {
        name: run.workflow,
        workflow: run.workflow,
        state,
        required: false,
        url: run.url,
        kind: "run",
        identity: `run ${lineOf(run)}`,
        key: `run ${run.id} ${run.attempt}`,
        run,
        appId: null,
        skipped: false,
        cutShort: state === "cancelled",
        ...(run.conclusion === "action_required" && { detail: "awaits-approval" }),
        order: [Date.parse(run.createdAt), run.id],
        finishedAt: state === "pending" ? null : Date.parse(run.updatedAt),
    };
}
/** Runs of one workflow for one event replace each other. */
function lineOf(run) {
    return `${run.workflowId} ${run.event}`;
}


/***/ })

};
;