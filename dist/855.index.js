"use strict";
exports.id = 855;
exports.ids = [855];
exports.modules = {

/***/ 5459:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Evaluator)
/* harmony export */ });
/* harmony import */ var _github_read_commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3108);
/* harmony import */ var _github_read_pull_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6958);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8301);
/* harmony import */ var _policy_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5523);
/* harmony import */ var _reviewers_named_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8481);
/* harmony import */ var _verdict_judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3970);
/* harmony import */ var _fact_finder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4667);







/** Reads snapshots of one repository, resolves the policy of each, and applies rules to it. */
class Evaluator {
    layers;
    /** What a read must take in. */
    scope;
    #facts = new _fact_finder_js__WEBPACK_IMPORTED_MODULE_5__/* .FactFinder */ .V();
    constructor(layers) {
        this.layers = layers;
        this.scope = scopeOf((0,_policy_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePolicy */ .nZ)(layers));
    }
    reader(subject) {
        let commit;
        let pullRequest;
        return async (github, quick) => {
            if ("sha" in subject) {
                commit = await (0,_github_read_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .readCommit */ .kN)(github, subject, this.scope, quick ? commit : undefined);
                return commit;
            }
            pullRequest = await (0,_github_read_pull_request_js__WEBPACK_IMPORTED_MODULE_1__/* .pollPullRequest */ .O)(github, subject, this.scope, quick ? pullRequest : undefined);
            return pullRequest;
        };
    }
    /** Applies a pure rule under the snapshot's policy, with whatever facts it turns out to need. */
    apply(github, read, rule) {
        return this.#facts.apply(github, read, (snapshot, lookups) => rule({ snapshot, policy: (0,_policy_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolvePolicy */ .nZ)(this.layers), lookups }));
    }
    judge(github, read) {
        return this.apply(github, read, ({ snapshot, policy, lookups }) => (0,_verdict_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judge */ .S)(snapshot, policy, lookups));
    }
    /** `amend` adds what this run knows and GitHub does not show. */
    async evaluate(github, subject, amend) {
        return this.judge(github, amend((await this.reader(subject)(github, false)).snapshot));
    }
}
function scopeOf(policy) {
    const provesByCheck = (0,_reviewers_named_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewersNamed */ .M)(policy.reviewers).some((reviewer) => reviewer.readCheck);
    const shown = policy.checks === "off" ? "none" : "optional";
    return {
        checks: (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .checksDecide */ .S)(policy) || provesByCheck ? "needed" : shown,
        statusContext: policy.statusContext,
        // They show what an agent has marked as seen, and make every comment's answer longer.
        reactions: policy.verifyAuthors,
    };
}


/***/ }),

/***/ 4667:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ FactFinder)
/* harmony export */ });
/* harmony import */ var _github_read_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4371);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2011);
/* harmony import */ var _model_lookups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9953);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1612);




/** Fetches the facts that pure rules turn out to need, each once for as long as this is kept. One per repository. */
class FactFinder {
    #known = (0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .noFacts */ .f5)();
    /** Applies a rule until it lacks nothing. The snapshot that it last saw holds every fact that it used. */
    async apply(github, read, rule) {
        const unlucky = [];
        for (;;) {
            const snapshot = { ...read, facts: { ...this.#known, patches: [...this.#known.patches, ...unlucky] } };
            const lookups = new _model_lookups_js__WEBPACK_IMPORTED_MODULE_2__/* .Lookups */ .E(snapshot);
            const result = rule(snapshot, lookups);
            // One kind at a time, since its answer can make the others needless.
            const needs = lookups.needs.filter((need) => need.fact === lookups.needs[0]?.fact);
            if (needs.length === 0)
                return result;
            for (const need of needs) {
                const failure = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orError */ .M)(this.#fetch(github, read.repository, need));
                if (!failure)
                    continue;
                // A failed comparison carries nothing. It is not remembered, so the next poll tries again.
                if (need.fact !== "patches" || !failure.isTransient)
                    throw failure;
                unlucky.push([need.key, null]);
            }
        }
    }
    async #fetch(github, repository, { fact, key }) {
        switch (fact) {
            case "writers":
                this.#known.writers.push([key, await (0,_github_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .readCanWrite */ .KG)(github, repository, key)]);
                return;
            case "patches":
                this.#known.patches.push([key, await (0,_github_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .readPatch */ .Hx)(github, repository, key)]);
                return;
            case "requiredChecks":
                this.#known.requiredChecks.push([key, await (0,_github_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .readRequiredChecks */ .TP)(github, repository, key)]);
                return;
        }
    }
}


/***/ }),

/***/ 5274:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ minimizeComment),
/* harmony export */   BC: () => (/* binding */ addComment),
/* harmony export */   Ne: () => (/* binding */ isLockedOut),
/* harmony export */   QA: () => (/* binding */ editComment)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7651);
/* harmony import */ var _nodes_conversation_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1010);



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


/***/ }),

/***/ 4371:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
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

// EXTERNAL MODULE: ./build/github/client.js + 2 modules
var client = __webpack_require__(2541);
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

/***/ 6958:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readPullRequest),
/* harmony export */   O: () => (/* binding */ pollPullRequest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2716);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2011);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1612);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(271);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2541);
/* harmony import */ var _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7216);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7651);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3404);
/* harmony import */ var _quiet_poll_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3670);
/* harmony import */ var _read_commit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3108);











const MAX_RESTARTS = 3;
// A status belongs to a commit, so others with the same head matter. GitHub associates a commit with no fork's pull
// request, hence the list of those updated last.
const HEADS = "nodes { number state headRefOid }";
const ASSOCIATED = `own: commits(last: 1) { nodes { commit { associatedPullRequests(first: 100) { ${HEADS} } } } }`;
const RECENT = `recent: pullRequests(first: 100, states: OPEN, orderBy: { field: UPDATED_AT, direction: DESC }) { ${HEADS} }`;
const Heads = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_10__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_10__/* .number */ .aig(), state: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP(), headRefOid: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP() })) });
const Answer = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    tolerated: _read_commit_js__WEBPACK_IMPORTED_MODULE_9__/* .Tolerated */ .Nh,
    repository: _paging_js__WEBPACK_IMPORTED_MODULE_7__/* .RepositoryNode */ .XP.extend({
        recent: Heads.optional(),
        pullRequest: _complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .FirstPages */ .bC.extend({
            own: zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_10__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({ associatedPullRequests: Heads }) })) }).optional(),
        }),
    }),
});
/** One request, unless a list has more than 100 items. */
async function readPullRequest(github, ref, scope) {
    return (await pollPullRequest(github, ref, scope)).snapshot;
}
/** Given the previous read, one request whenever nothing has changed. */
async function pollPullRequest(github, ref, scope, previous) {
    for (let restarts = 0;; restarts++) {
        const read = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orError */ .M)(readOnce(github, ref, scope, previous));
        if (read instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue) {
            if (read.reason !== "changed-while-reading" || restarts === MAX_RESTARTS)
                throw read;
            continue;
        }
        if (!predatesPush(read.snapshot, ref))
            return read;
        const pause = _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 * 2 ** restarts;
        if (restarts === MAX_RESTARTS || github.clock.now() + pause >= github.limits.deadline) {
            throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_6__/* .badResponse */ .pb)((0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .readingPurpose */ .RZ)(ref.repository, ref.number), "it lacks the push that started this run");
        }
        await github.clock.sleep(pause, github.limits.signal);
    }
}
/** The old head's review would pass for the new one's. A branch that was reset to that head still knows the push. */
function predatesPush(snapshot, { push }) {
    return snapshot.state === "open" && snapshot.head === push?.before && !(0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .knownCommits */ .mD)(snapshot).includes(push.after);
}
async function readOnce(github, ref, scope, previous) {
    const answer = await github.query({
        purpose: (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .readingPurpose */ .RZ)(ref.repository, ref.number),
        document: (newestFields) => {
            const [associated, recent] = scope.statusContext ? [ASSOCIATED, RECENT] : ["", ""];
            const fields = `${(0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .selectFirstPages */ .DE)(ref.number, scope, newestFields)} ${associated}`;
            const pullRequest = `pullRequest(number: ${ref.number}) { ${fields} }`;
            return (0,_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .repositoryQuery */ .B9)("PullRequest", `${_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .REPOSITORY */ .Bw} { ${_paging_js__WEBPACK_IMPORTED_MODULE_7__/* .REPOSITORY_FIELDS */ .H4} ${pullRequest} ${recent} }`);
        },
        variables: (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerAndRepo */ .H5)(ref.repository),
        schema: Answer,
        tolerate: (problem) => (0,_read_commit_js__WEBPACK_IMPORTED_MODULE_9__/* .isTolerable */ .VR)(problem, scope),
    });
    const { pullRequest, recent, ...repository } = answer.repository;
    const { own, ...node } = pullRequest;
    const twins = [...(own?.nodes[0]?.commit.associatedPullRequests.nodes ?? []), ...(recent?.nodes ?? [])]
        .filter((other) => other.state === "OPEN" && other.headRefOid === node.headRefOid && other.number !== node.number)
        .map((other) => other.number);
    const opening = { repository, node, tolerated: answer.tolerated, sharesHeadWith: [...new Set(twins)] };
    // Unless the last commit listed is the head, this answer says nothing about the head's checks.
    const showsChange = scope.checks !== "needed" || node.tip.nodes[0]?.commit.oid === node.headRefOid;
    return (0,_quiet_poll_js__WEBPACK_IMPORTED_MODULE_8__/* .reuse */ .T)(github, (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(opening), showsChange ? previous : undefined, (readAt) => (0,_complete_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .completeSnapshot */ .il)(github, scope, opening, readAt));
}


/***/ }),

/***/ 4094:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ readViewer),
/* harmony export */   qm: () => (/* binding */ assertLogin),
/* harmony export */   wD: () => (/* binding */ checkLogin)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2011);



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

/***/ 2907:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ writeOnce),
/* harmony export */   L: () => (/* binding */ readUntil)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2011);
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

/***/ 2704:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ recordedIn),
/* harmony export */   Vh: () => (/* binding */ ANSWERS_MARKER),
/* harmony export */   Z3: () => (/* binding */ AGENT_PREFIX),
/* harmony export */   nZ: () => (/* binding */ AnswerOutcome),
/* harmony export */   wH: () => (/* binding */ isClosing)
/* harmony export */ });
/* unused harmony export Closing */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2716);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6974);


/** The outcomes that close a finding. */
const Closing = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["fixed", "rebutted", "deferred"]);
const AnswerOutcome = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([...Closing.options, "question", "seen"]);
function isClosing(outcome) {
    return Closing.options.some((closing) => closing === outcome);
}
/** An agent often posts with its user's token, so this is what tells their words apart. */
const AGENT_PREFIX = "[Agent] ";
const Recorded = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    outcome: AnswerOutcome.exclude(["seen"]),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The opening of the reason, on one line. */
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    key: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
/** Ends a reply in a thread, with one answer, and a comment in the conversation, with any number. */
const ANSWERS_MARKER = { kind: "answers", version: 1, schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Recorded) };
/** Whether its author is to be believed is for the caller to say. */
function recordedIn(body) {
    return (body.startsWith(AGENT_PREFIX) && (0,_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(ANSWERS_MARKER, body)?.data) || [];
}


/***/ }),

/***/ 7060:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hw: () => (/* binding */ directiveId),
/* harmony export */   Nj: () => (/* binding */ editDirectives),
/* harmony export */   WS: () => (/* binding */ directivesIn),
/* harmony export */   lx: () => (/* binding */ directiveWords)
/* harmony export */ });
/* unused harmony export DIRECTIVES_HEADING */
/* harmony import */ var _fence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7231);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(271);


const DIRECTIVES_HEADING = "## Reviewer Directives (maintained by agent)";
function directiveWords(text) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutJoiners */ .Bq)(text));
}
function directiveId(text) {
    return `d-${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(directiveWords(text).toLowerCase()).slice(0, 8)}`;
}
function directivesIn(description) {
    return layoutOf(description).section.flatMap((line) => parseLine(line) ?? []);
}
/** Adds and removes whole lines of the section. Every other byte stays as it is. */
function editDirectives(description, added, isRemoved) {
    const { before, heading, section, after, closer } = layoutOf(description);
    const eol = description.includes("\r\n") ? "\r\n" : "\n";
    const ended = (text) => (text === "" || text.endsWith("\n") ? text : text + eol);
    const lines = added.map((directive) => formatLine(directive) + eol).join("");
    if (heading === undefined) {
        if (lines === "")
            return description;
        // A code block or comment left open would swallow the section.
        const above = ended(ended(before) + closer);
        const gap = above === "" || above.endsWith(eol + eol) ? "" : eol;
        return above + gap + DIRECTIVES_HEADING + eol + eol + lines;
    }
    const isKept = (line) => {
        const directive = parseLine(line);
        return !directive || !isRemoved(directive);
    };
    if (lines === "" && section.every(isKept))
        return description;
    const end = section.findLastIndex(parseLine) + 1 || (section[0]?.trim() === "" ? 1 : 0);
    const kept = (part) => part.filter(isKept).join("");
    const [top, rest] = [kept(section.slice(0, end)), kept(section.slice(end))];
    if ((top + lines + rest).trim() === "")
        return before + after;
    return before + ended(heading + top) + lines + rest + after;
}
function formatLine({ authorKind, author, text, url }) {
    return `- [${authorKind === "human" ? "human @" : "LLM "}${author}] ${text}${url ? ` (${url})` : ""}`;
}
function parseLine(line) {
    const [, kind, author, rest] = /^[-*+] \[(human @|LLM )([^[\]]+(?:\[bot\])?)\] (.+)$/.exec(line.trim()) ?? [];
    if (!author || !rest)
        return undefined;
    const start = rest.lastIndexOf(" (");
    const url = /^ \((https?:\/\/\S+)\)$/.exec(rest.slice(Math.max(start, 0)))?.[1] ?? null;
    return { authorKind: kind === "LLM " ? "bot" : "human", author, text: url ? rest.slice(0, start) : rest, url };
}
const SECTION_END = /^ {0,3}(?:#{1,6}(?:\s|$)|```|~~~|---|___|\*\*\*|<)/;
function layoutOf(description) {
    const lines = description.split(/(?<=\n)/);
    let closer = "";
    for (const [index, line] of lines.entries()) {
        if (closer === "" && line.trimEnd() === DIRECTIVES_HEADING) {
            const below = lines.slice(index + 1);
            const next = below.findIndex((it) => SECTION_END.test(it));
            const section = next < 0 ? below : below.slice(0, next);
            const after = below.slice(section.length).join("");
            return { before: lines.slice(0, index).join(""), heading: line, section, after, closer };
        }
        closer = closerAfter(line, closer);
    }
    return { before: description, heading: undefined, section: [], after: "", closer };
}
/** A template can show the heading in a code block or a comment, and that is not the section. */
function closerAfter(line, closer) {
    if (closer === "-->" || (closer === "" && /^ {0,3}<!--/.test(line)))
        return line.includes("-->") ? "" : "-->";
    return (0,_fence_js__WEBPACK_IMPORTED_MODULE_1__/* .fenceAfter */ .U)(line, closer);
}


/***/ }),

/***/ 9953:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ Lookups)
/* harmony export */ });
/* harmony import */ var _account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);

/**
 * How a pure rule asks for a fact that costs a request. A fact that the snapshot lacks is answered with `undefined`,
 * which the rule must take as "no", and is noted in `needs`, so that the caller can fetch it and judge again.
 */
class Lookups {
    needs = [];
    #snapshot;
    constructor(snapshot) {
        this.#snapshot = snapshot;
    }
    /** Null when GitHub would not say. */
    canWrite(account) {
        if (account.kind === "bot" || (0,_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isGhost */ .Q5)(account))
            return false;
        if (this.#reviewedAs(account)?.authorCanWrite)
            return true;
        return this.#find("writers", this.#snapshot.facts.writers, account.login.toLowerCase());
    }
    /** What is known without another request; null when nothing is. */
    isKnownToWrite(account) {
        if (account.kind === "bot" || (0,_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isGhost */ .Q5)(account))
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
    #reviewedAs(account) {
        if (this.#snapshot.subject === "commit")
            return undefined;
        return this.#snapshot.reviews.findLast((review) => (0,_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(review.author, account));
    }
    #find(fact, known, key) {
        const entry = known.find(([name]) => name === key);
        if (!entry && !this.needs.some((need) => need.fact === fact && need.key === key))
            this.needs.push({ fact, key });
        return entry?.[1];
    }
}


/***/ }),

/***/ 8301:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ checksDecide)
/* harmony export */ });
function checksDecide(policy) {
    return policy.checks === "required" || policy.checks === "all";
}


/***/ }),

/***/ 8770:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ isAnswer),
/* harmony export */   b: () => (/* binding */ reviewsIn)
/* harmony export */ });
function reviewsIn({ signals }) {
    return signals.filter((signal) => signal.kind === "review");
}
function isAnswer(signal) {
    return signal.kind === "review" || signal.kind === "refusal";
}


/***/ }),

/***/ 3572:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ checksOutcome)
/* harmony export */ });
/* harmony import */ var _model_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9305);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8301);
/* harmony import */ var _counted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3468);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9355);





function checksOutcome(snapshot, policy, lookups) {
    if (policy.checks === "off")
        return unread("off", [], undefined);
    if (!snapshot.checks) {
        const notice = snapshot.checksProblem ?? "The checks were not read.";
        return unread("unknown", [notice], (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .checksDecide */ .S)(policy) ? { verdict: "pending", reason: "checks-pending" } : undefined);
    }
    const counted = (0,_counted_js__WEBPACK_IMPORTED_MODULE_2__/* .countedChecks */ .yc)(snapshot.checks, policy);
    // Under `all`, the list only matters for what has not reported, and anything unfinished or failed outranks that.
    // A push would wait for ever for the required checks that only pull requests get.
    const wouldPass = counted.current.every(hasPassed) && (counted.current.length > 0 || policy.allowNoChecks);
    const mayBeMissing = policy.checks === "all" && snapshot.awaitsMerge && wouldPass;
    const needsList = policy.checks === "required" || mayBeMissing;
    const required = needsList ? lookups.requiredChecks() : [];
    const results = counted.current.map((result) => ({
        ...result,
        required: result.required || (required ?? []).some((check) => satisfies(result, check)),
    }));
    const missing = missingChecks(counted, required ?? [], policy);
    const reported = results.filter((result) => policy.checks !== "required" || result.required || (0,_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesAny */ ._)(result.name, policy.expectChecks));
    const deciding = [...reported, ...missing].map(toItem);
    const isEmpty = deciding.length === 0;
    const isUnproved = required === undefined || (isEmpty && !policy.allowNoChecks);
    const state = worstState([...deciding.map((item) => item.state), isUnproved ? "missing" : "passed"]);
    return {
        report: { state, items: [...results, ...missing].map(toItem).sort(worstFirst) },
        decision: (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .checksDecide */ .S)(policy) ? decide(state, isEmpty || results.length === 0, snapshot) : undefined,
        deciding,
        finishedAt: (0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .latest */ .IW)(reported.flatMap((result) => result.finishedAt ?? [])),
        notices: (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .checksDecide */ .S)(policy) && isEmpty && state === "passed"
            ? ["No check counted, and allow-no-checks lets that pass."]
            : [],
    };
}
function decide(state, hasNone, snapshot) {
    if ((0,_model_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(state))
        return { verdict: "findings", reason: "checks-failed" };
    if (snapshot.subject === "pull-request" && snapshot.conflicted)
        return { verdict: "findings", reason: "conflict" };
    if (state === "passed")
        return { verdict: "clean", reason: "checks-passed" };
    return { verdict: "pending", reason: hasNone ? "no-checks" : "checks-pending" };
}
function missingChecks({ current, excluded }, required, policy) {
    const neverCounts = (name) => excluded.some((other) => other.toLowerCase() === name.toLowerCase()) ||
        (0,_counted_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwnStatus */ .Dv)(name, policy) ||
        name === policy.caller?.job ||
        (0,_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesAny */ ._)(name, policy.ignoreChecks);
    const names = current.filter(isOwnReport).map((result) => result.name);
    const expected = policy.expectChecks.filter((pattern) => !names.some((name) => (0,_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .matches */ .c)(name, pattern)));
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
    return _model_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .CheckState */ .k9.options.find((state) => states.includes(state)) ?? "missing";
}
function worstFirst(a, b) {
    return _model_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .CheckState */ .k9.options.indexOf(a.state) - _model_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .CheckState */ .k9.options.indexOf(b.state);
}
function toItem({ name, workflow, state, required, url }) {
    return { name, workflow, state, required, url };
}
function unread(state, notices, decision) {
    return { report: { state, items: [] }, decision, deciding: [], finishedAt: Number.NEGATIVE_INFINITY, notices };
}


/***/ }),

/***/ 1536:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ commandNotices),
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   S$: () => (/* binding */ admissibleComments)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_slash_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2587);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7019);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1252);




/** The comments that can carry a command or a marker, oldest first. Who wrote them is for each rule to weigh. */
function admissibleComments({ snapshot, policy }) {
    return snapshot.comments.filter((comment) => (0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .isInOwnWords */ .NB)(comment) && !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(comment.author, policy.ignoreAuthors));
}
function commandsIn(context, verb) {
    const isWanted = (command) => command?.verb === verb;
    return admissibleComments(context).flatMap((comment) => {
        const command = (0,_model_slash_command_js__WEBPACK_IMPORTED_MODULE_1__/* .parseSlashCommand */ .My)(comment.body);
        return isWanted(command) ? [{ ...command, comment }] : [];
    });
}
/** Someone whose command did nothing is waiting for it to work. A later command of any kind ends the notice. */
function commandNotices(context) {
    const comment = admissibleComments(context).findLast(({ body }) => (0,_model_slash_command_js__WEBPACK_IMPORTED_MODULE_1__/* .parseSlashCommand */ .My)(body));
    const problem = comment && problemWith(comment, context);
    return problem ? [`The last command from ${(0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(comment.author)} did nothing: ${problem}.`] : [];
}
function problemWith({ author, body }, context) {
    const command = (0,_model_slash_command_js__WEBPACK_IMPORTED_MODULE_1__/* .parseSlashCommand */ .My)(body);
    if (command?.verb === "invalid")
        return command.problem;
    if (command?.verb !== "resolve" || (0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .isPullRequestAuthor */ .yk)(author, context))
        return undefined;
    return (0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnownAuthority */ .pc)(author, context) === false ? "it takes the author, or write permission" : undefined;
}


/***/ }),

/***/ 1605:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ conversationOf),
/* harmony export */   Lt: () => (/* binding */ isPlainLgtm),
/* harmony export */   Uy: () => (/* binding */ spentTriggers),
/* harmony export */   Zr: () => (/* binding */ commentId),
/* harmony export */   uU: () => (/* binding */ conversationComments),
/* harmony export */   yr: () => (/* binding */ answersSinceEdit)
/* harmony export */ });
/* harmony import */ var _model_marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6974);
/* harmony import */ var _model_queue_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4474);
/* harmony import */ var _model_seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4169);
/* harmony import */ var _model_slash_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2587);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(865);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7019);
/* harmony import */ var _reviewers_signals_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2698);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1252);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4080);









function commentId(post) {
    return `c-${post.id}`;
}
/** Comments and people's review bodies, oldest first, less what only starts a review or says that one started. */
function conversationOf({ snapshot, policy }) {
    const isMechanical = (post) => (0,_model_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unseal */ .Du)(_model_queue_records_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM */ .tx, snapshot, post)?.state === "intact" ||
        _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_5__/* .KNOWN_BOTS */ .jS.some((bot) => (0,_reviewers_signals_js__WEBPACK_IMPORTED_MODULE_6__/* .isTrigger */ .fo)(bot, post.body) || isAcknowledgement(bot, post));
    const bodies = snapshot.reviews.filter(({ author, body }) => author.kind === "human" && body.trim() !== "");
    return (0,_model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .oldestFirst */ .sZ)([...snapshot.comments, ...bodies]).filter((post) => !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_5__/* .isAmong */ .FB)(post.author, policy.ignoreAuthors) && !isMechanical(post));
}
function conversationComments(context) {
    const answers = (0,_replies_js__WEBPACK_IMPORTED_MODULE_8__/* .conversationAnswers */ .FA)(context);
    return conversationOf(context).map((post) => ({
        id: commentId(post),
        ...(0,_trust_js__WEBPACK_IMPORTED_MODULE_7__/* .remarkOf */ .M5)(post, context),
        awaitsReply: asksForReply(post, context) && !(0,_replies_js__WEBPACK_IMPORTED_MODULE_8__/* .isSeen */ .U4)(post) && answersSinceEdit(post, answers).length === 0,
    }));
}
/** A person who edits a comment may be asking something new. Bots edit theirs after every push. */
function answersSinceEdit(post, answers) {
    return (answers.get(commentId(post)) ?? []).filter(({ at }) => post.author.kind === "bot" || at >= (0,_model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .lastChanged */ .FH)(post));
}
/** Praise with nothing else in it. */
function isPlainLgtm(body) {
    return body.length < 100 && /^[^\p{L}?]*(?:lgtm|looks good(?: to me)?)(?:\W+thanks)?[^\p{L}?]*$/iu.test(body);
}
/** Acknowledgements that still show, and the triggers that came before one. A trigger with none after it is news. */
function spentTriggers({ comments }) {
    const sorted = (0,_model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .oldestFirst */ .sZ)(comments);
    const spent = _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_5__/* .KNOWN_BOTS */ .jS.flatMap((bot) => {
        const acknowledgements = new Set(sorted.filter((comment) => isAcknowledgement(bot, comment)));
        const answered = sorted.slice(0, sorted.findLastIndex((comment) => acknowledgements.has(comment)) + 1);
        return answered.filter((comment) => acknowledgements.has(comment) || (0,_reviewers_signals_js__WEBPACK_IMPORTED_MODULE_6__/* .isTrigger */ .fo)(bot, comment.body));
    });
    return spent.filter((comment) => !comment.minimized);
}
function asksForReply(post, context) {
    if (post.author.kind === "bot" || post.minimized || (0,_model_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .hasMarker */ .xY)(post.body))
        return false;
    return !isPlainLgtm(post.body) && !(0,_model_slash_command_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSlashCommand */ .My)(post.body) && !(0,_replies_js__WEBPACK_IMPORTED_MODULE_8__/* .isAgentPost */ .Ck)(post, context);
}
function isAcknowledgement(bot, { author, body }) {
    return bot.is(author) && bot.isAcknowledgement?.(body) === true;
}


/***/ }),

/***/ 2836:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ postsOf),
/* harmony export */   YF: () => (/* binding */ reportedDirectives),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_directives_section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7060);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7019);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1252);




function sourceOf({ author, url }) {
    return { authorKind: author.kind, author: (0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .knownBot */ .nj)(author)?.name ?? author.login, url };
}
/** Every review, comment and reply. */
function postsOf({ reviews, comments, threads }) {
    return [...reviews, ...comments, ...threads.flatMap((thread) => [thread.opening, ...thread.replies])];
}
/** The pull request's author can write anything in the description, so each line is held against its link. */
function reportedDirectives(context) {
    const directives = (0,_model_directives_section_js__WEBPACK_IMPORTED_MODULE_1__/* .directivesIn */ .WS)(context.snapshot.description);
    const posts = new Map(directives.length > 0 ? postsOf(context.snapshot).map((post) => [post.url, post]) : []);
    return directives.map(({ author, authorKind, text, url }) => {
        const post = posts.get(url ?? "");
        const isTheirs = post?.author.kind === authorKind && ((0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamed */ .ev)(post.author, author) || sourceOf(post).author === author);
        const trusted = isTheirs && (0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .isTrusted */ .W2)(post.author, context);
        return { id: (0,_model_directives_section_js__WEBPACK_IMPORTED_MODULE_1__/* .directiveId */ .Hw)(text), author, authorKind, trusted, text: (0,_model_directives_section_js__WEBPACK_IMPORTED_MODULE_1__/* .directiveWords */ .lx)(text), url };
    });
}


/***/ }),

/***/ 4080:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ isAgentPost),
/* harmony export */   FA: () => (/* binding */ conversationAnswers),
/* harmony export */   H3: () => (/* binding */ remarksIn),
/* harmony export */   SH: () => (/* binding */ awaitsReply),
/* harmony export */   U4: () => (/* binding */ isSeen),
/* harmony export */   w$: () => (/* binding */ agentRepliesAfter)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2704);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7019);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1252);




/** Anyone can type the prefix, so it counts only from an account that could be working for the author. */
function isAgentPost(post, context) {
    if (!post.body.startsWith(_model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .AGENT_PREFIX */ .Z3) || !(0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .isInOwnWords */ .NB)(post))
        return false;
    return post.mine || (0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .isPullRequestAuthor */ .yk)(post.author, context) || (0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnownAuthority */ .pc)(post.author, context) === true;
}
function isSeen(post) {
    return post.myReactions.includes("EYES");
}
/** What others have said in a thread, oldest first. The opening is always among them. */
function remarksIn({ opening, replies }, context) {
    const isRemark = (reply) => !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(reply.author, context.policy.ignoreAuthors) && !isAgentPost(reply, context);
    return [opening, ...replies.filter(isRemark)];
}
/** The agent's replies that come after one of a thread's comments. */
function agentRepliesAfter(remark, { replies }, context) {
    const position = replies.findIndex((reply) => reply.nodeId === remark.nodeId);
    return replies.slice(position + 1).filter((reply) => isAgentPost(reply, context));
}
function awaitsReply(thread, context) {
    const { opening } = thread;
    const remarks = remarksIn(thread, context);
    const [newest = opening, previous = opening] = remarks.slice(-2).reverse();
    if (isSeen(newest) || agentRepliesAfter(newest, thread, context).length > 0)
        return false;
    if (!(0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .isPullRequestAuthor */ .yk)(newest.author, context) || (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(newest.author, opening.author))
        return true;
    // The author has answered a reviewer in person, unless it is the agent that they are talking to.
    return agentRepliesAfter(previous, thread, context).length > 0;
}
/** The answers that `respond` has posted in the conversation, by the id that they answer, oldest first. */
function conversationAnswers(context) {
    const byId = new Map();
    for (const comment of context.snapshot.comments.filter((it) => isAgentPost(it, context))) {
        for (const answer of (0,_model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .recordedIn */ .AK)(comment.body)) {
            byId.set(answer.id, [...(byId.get(answer.id) ?? []), { ...answer, at: Date.parse(comment.createdAt) }]);
        }
    }
    return byId;
}


/***/ }),

/***/ 4774:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HQ: () => (/* binding */ offeredAnswers),
/* harmony export */   oJ: () => (/* binding */ mayAnswer),
/* harmony export */   oy: () => (/* binding */ answerTo)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2704);
/* harmony import */ var _conversation_comment_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1536);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1252);




/** Oldest first. */
function offeredAnswers(context) {
    const commanded = (0,_conversation_comment_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .commandsIn */ .GO)(context, "resolve").map(({ ids, reason, comment }) => ({ ids, outcome: "resolved", reason, comment }));
    const recorded = (0,_conversation_comment_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .admissibleComments */ .S$)(context).flatMap((comment) => (0,_model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .recordedIn */ .AK)(comment.body).flatMap(({ id, outcome, reason }) => (0,_model_answers_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .isClosing */ .wH)(outcome) ? [{ ids: [id], outcome, reason, comment }] : []));
    return [...commanded, ...recorded].sort((a, b) => Date.parse(a.comment.createdAt) - Date.parse(b.comment.createdAt));
}
function mayAnswer(account, context) {
    return (0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .isPullRequestAuthor */ .yk)(account, context) || (0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .hasAuthority */ .yq)(account, context);
}
/** The answer that closes a finding without a thread, given the times at which it was stated, oldest first. */
function answerTo(id, statedAt, offered, context) {
    const answer = offered.findLast(({ ids, outcome, comment }) => {
        const at = Date.parse(comment.createdAt);
        // Whoever names an id has seen the finding. `all` could meet one that arrived in the same second.
        const isAnswered = statedAt.some((stated) => (ids === "all" ? stated < at : stated <= at && ids.includes(id)));
        const isReopened = outcome === "fixed" && statedAt.some((stated) => stated > at);
        if (!isAnswered || isReopened)
            return false;
        return mayAnswer(comment.author, context);
    });
    if (!answer)
        return null;
    return {
        by: (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(answer.comment.author),
        outcome: answer.outcome,
        reason: answer.reason,
        url: answer.comment.url,
    };
}


/***/ }),

/***/ 2980:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ threadlessFindings)
/* harmony export */ });
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6271);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(271);
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8770);
/* harmony import */ var _conversation_replies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4080);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1252);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4774);






const ID_PREFIX = { body: "b", assessment: "a", unparsed: "u" };
/** People paste this into comments that must keep their meaning, so the recipe never changes. */
function threadlessId(reviewer, { source, path, gist }) {
    return `${ID_PREFIX[source]}-${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)([reviewer.toLowerCase(), path, gist]).slice(0, 8)}`;
}
/** The findings without a thread from all of the reviewers' reviews, answered ones too. */
function threadlessFindings(standings, context) {
    const { policy, snapshot } = context;
    const offered = (0,_answers_js__WEBPACK_IMPORTED_MODULE_4__/* .offeredAnswers */ .HQ)(context);
    const recorded = (0,_conversation_replies_js__WEBPACK_IMPORTED_MODULE_2__/* .conversationAnswers */ .FA)(context);
    const findings = new Map();
    for (const standing of standings) {
        for (const statement of standing.activity.statements) {
            if (statement.source === "assessment" && !isAssessing(statement, standing, context))
                continue;
            const id = threadlessId(standing.reviewer.name, statement);
            findings.set(id, { newest: statement, statedAt: [...(findings.get(id)?.statedAt ?? []), statement.at] });
        }
    }
    return [...findings].map(([id, { newest, statedAt }]) => {
        const { source, author, text, path, line, severity } = newest;
        const answer = newest.withdrawal ?? (0,_answers_js__WEBPACK_IMPORTED_MODULE_4__/* .answerTo */ .oy)(id, statedAt, offered, context);
        const blocks = (source === "assessment" ? policy.assessments : policy.bodyFindings) === "block";
        return {
            id,
            source,
            ...(0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .remarkOf */ .M5)({ author, body: text, url: newest.url ?? snapshot.url }, context),
            path,
            line,
            severity,
            outdated: newest.commit !== null && newest.commit !== snapshot.head,
            open: !answer,
            blocking: !answer && blocks && (0,_model_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, policy.minSeverity),
            replies: [],
            awaitsReply: !answer && !recorded.get(id)?.some(({ at }) => at >= newest.at),
            answer,
        };
    });
}
/** Only the newest review's lead counts, and only if that review has no threads to say what it means. */
function isAssessing(statement, { activity }, { snapshot }) {
    const newest = (0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewsIn */ .b)(activity).at(-1);
    if (newest?.url !== statement.url)
        return false;
    return !snapshot.threads.some(({ opening }) => newest.nodeId !== null && opening.reviewNodeId === newest.nodeId);
}


/***/ }),

/***/ 9260:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ canBlock),
/* harmony export */   fo: () => (/* binding */ threadFindings),
/* harmony export */   nA: () => (/* binding */ threadRater),
/* harmony export */   rK: () => (/* binding */ formalReviews),
/* harmony export */   sV: () => (/* binding */ threadId)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6271);
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8770);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7019);
/* harmony import */ var _conversation_replies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4080);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1252);






function threadId(thread) {
    return `t-${thread.opening.id}`;
}
/** Every unresolved thread, blocking or not. An outdated one is not resolved. */
function threadFindings(standings, context) {
    const { snapshot, policy } = context;
    const isHeard = ({ author }) => !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(author, policy.ignoreAuthors);
    const rate = threadRater(standings);
    return snapshot.threads
        .filter((thread) => !thread.resolved && isHeard(thread.opening))
        .map((thread) => {
        const severity = rate(thread);
        return {
            id: threadId(thread),
            source: "thread",
            ...(0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .remarkOf */ .M5)(thread.opening, context),
            path: thread.path,
            line: thread.line,
            severity,
            outdated: thread.outdated,
            open: true,
            blocking: canBlock(thread.opening.author, standings, context) && (0,_model_severity_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(severity, policy.minSeverity),
            replies: thread.replies.filter(isHeard).map((reply) => (0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .remarkOf */ .M5)(reply, context)),
            awaitsReply: (0,_conversation_replies_js__WEBPACK_IMPORTED_MODULE_3__/* .awaitsReply */ .SH)(thread, context),
            answer: null,
        };
    });
}
/** A thread's severity is its author's label: in the comment, beside it, or on a review's link to it. */
function threadRater(standings) {
    const links = standings.flatMap(({ activity }) => (0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewsIn */ .b)(activity).flatMap((review) => review.linkedThreads));
    const linked = new Map(links.map((link) => [link.id, link.severity]));
    return ({ opening }) => {
        const labels = [(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .knownBot */ .nj)(opening.author)?.severityOf?.(opening.body), opening.severity, linked.get(opening.id)];
        return labels.find((label) => label && label !== "unknown") ?? "unknown";
    };
}
/** Each person's newest approval or change request. A comment changes neither, and a dismissal withdraws both. */
function formalReviews({ snapshot, policy }) {
    const formal = snapshot.reviews.filter(({ author, state }) => author.kind === "human" && state !== "commented" && !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(author, policy.ignoreAuthors));
    return formal.filter((review) => review.state !== "dismissed" && review === formal.findLast((it) => (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(it.author, review.author)));
}
/** Whether this account's threads, and if it is a person its change requests, block. */
function canBlock(account, standings, { policy }) {
    switch (policy.threads) {
        case "all":
            return true;
        case "bots":
            return account.kind === "bot";
        case "reviewers":
            return standings.some(({ reviewer }) => reviewer.is(account));
        case "none":
            return false;
    }
}


/***/ }),

/***/ 2006:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ headTime),
/* harmony export */   d: () => (/* binding */ baseChangeTime)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);

/** When the head became the head, as nearly as GitHub tells: it does not say when a commit was pushed. */
function headTime({ head, commits, events, createdAt, readAt }) {
    const committed = commits.find((commit) => commit.oid === head)?.committedAt ?? createdAt;
    const forced = events.filter((event) => event.type === "force-pushed").map((event) => event.at);
    // A commit's date is whatever its author's clock said.
    return Math.min((0,_model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .latest */ .IW)([committed, ...forced].map(Date.parse)), Date.parse(readAt));
}
/** When a person last changed the base branch. All that came before was about another diff. */
function baseChangeTime({ events }) {
    return (0,_model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .latest */ .IW)(events.filter((event) => event.type === "base-changed").map((event) => Date.parse(event.at)));
}


/***/ }),

/***/ 3970:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./build/model/account.js
var account = __webpack_require__(741);
// EXTERNAL MODULE: ./build/model/report.js
var model_report = __webpack_require__(3938);
// EXTERNAL MODULE: ./build/model/verdict.js
var verdict = __webpack_require__(543);
// EXTERNAL MODULE: ./build/reviewers/named.js + 1 modules
var named = __webpack_require__(8481);
// EXTERNAL MODULE: ./build/model/checks.js
var model_checks = __webpack_require__(9305);
// EXTERNAL MODULE: ./build/model/slash-command.js
var slash_command = __webpack_require__(2587);
// EXTERNAL MODULE: ./build/model/text.js
var model_text = __webpack_require__(271);
;// CONCATENATED MODULE: ./build/verdict/advice.js



/** Most ids that one line to paste names. */
const MAX_IDS = 20;
/** Any comment refreshes a status. Where the job itself is the gate, only running it again does. */
function refreshAdviceFor({ caller, statusContext }) {
    return caller && !statusContext
        ? { step: "re-run this job", wayOut: [], afterCommand: "followed by a reason, then re-run this job." }
        : { step: `comment ${slash_command/* REFRESH_COMMAND */.UQ}`, wayOut: [slash_command/* REFRESH_COMMAND */.UQ], afterCommand: "followed by a reason." };
}
function adviceFor({ reason }, context) {
    const { head, reviewers, checks } = context;
    const refresh = refreshAdviceFor(context.policy);
    const who = (0,model_text/* listed */.KE)(reviewers.map(({ reviewer }) => reviewer.label));
    const waiver = (0,slash_command/* waiveCommand */.Uw)((0,model_text/* shortCommit */.Ax)(head));
    const triggers = reviewers.flatMap(({ reviewer }) => reviewer.triggers.slice(0, 1));
    const cannotBeAsked = reviewers.every(({ reviewer }) => reviewer.findsOwnWork);
    const say = (next, ...wayOut) => ({ next, wayOut });
    const orWaive = (first, asks = true) => say(`${first}, or a person with write permission can comment ${waiver} ${refresh.afterCommand}`, ...(asks ? triggers : []), `${waiver} <reason>`);
    const failed = checks.deciding.filter(({ state }) => (0,model_checks/* isFailure */.N6)(state)).length;
    switch (reason) {
        case "open-findings":
            return aboutFindings(context, refresh);
        case "changes-requested":
            return say("The author should make the requested changes, and whoever asked should then approve or dismiss the review.");
        case "checks-failed":
            return say(`The author should fix or re-run ${(0,model_text/* count */.U9)(failed, "failed check")}, then run the gate again.`, ...refresh.wayOut);
        case "conflict":
            return say("The author should resolve the conflict with the base branch, since no checks run until then.");
        case "in-progress":
            return say(`Wait for ${who} to finish, then run the gate again.`, ...refresh.wayOut);
        case "not-requested":
            return orWaive(cannotBeAsked ? aboutQueue(who, reviewers) : `The author should request a review from ${who}`);
        case "round-limit":
            return say(`${who} reached the limit on rounds, so a person with write permission should review this commit and comment ${waiver} ${refresh.afterCommand}`, `${waiver} <reason>`);
        case "draft":
            return say("The author should mark the pull request ready for review.");
        case "checks-pending":
            return say(aboutUnfinished(checks), ...refresh.wayOut);
        case "no-checks":
            return say(aboutNoChecks(context), ...refresh.wayOut);
        case "limited":
            return orWaive(`${who} hit a usage limit, so the author should request a review once it lifts`);
        case "failed":
            return orWaive(cannotBeAsked
                ? `The author should remove what blocked ${who} and push`
                : `${who} failed, so the author should request another review`);
        case "too-large":
            return orWaive(`The change is too large for ${who}, so the author should split it`, false);
        case "skipped":
            return orWaive(`${who} skipped this commit, so the author should request a review`);
        case "paused":
            return orWaive(`${who} has paused its reviews, so the author should request one`);
        case "unrecognized":
            return orWaive(`${who} posted something that is not a known kind of review, so the author should request another`);
        default:
            return say(nothingToDo(reason, who));
    }
}
function nothingToDo(reason, who) {
    const why = {
        reviewed: `${who} reviewed this commit and nothing blocking is open`,
        "same-patch": `${who} reviewed the same changes in an earlier commit and nothing blocking is open`,
        "reviewed-once": `${who} reviewed an earlier commit and nothing blocking is open`,
        "checks-passed": "the checks passed",
        "no-findings": "no review is asked for and nothing blocking is open",
        author: "this passes without a review, because its author is exempt",
        waived: "this passes without a review, because a person with write permission waived it",
        "nothing-to-review": `this passes without a review, because ${who} found no file that it reviews`,
        merged: "the pull request is merged",
        closed: "the pull request is closed",
        "no-pull-request": "this event has no open pull request",
    };
    return `Nothing to do: ${why[reason]}.`;
}
/** A queue can be set to wait for the author's word, and the gate cannot tell whether it is. */
function aboutQueue(who, reviewers) {
    const hasBlockers = reviewers.some(({ activity }) => activity.statements.some(({ withdrawal }) => !withdrawal));
    const first = hasBlockers ? "The author should comment that all is addressed and wait" : "Wait";
    return `${first} for ${who} to take this commit`;
}
function aboutFindings({ blocking, isAtRoundLimit }, refresh) {
    const ids = blocking.filter((finding) => finding.source !== "thread").map((finding) => finding.id);
    const who = isAtRoundLimit ? "The limit on rounds is reached, so a person should take over and" : "The author should";
    const opening = `${who} fix or answer ${(0,model_text/* count */.U9)(blocking.length, "finding")}`;
    if (ids.length === 0) {
        // Resolving a thread starts no workflow.
        const threads = blocking.length === 1 ? "its thread" : "their threads";
        return { next: `${opening}, resolve ${threads}, and ${refresh.step}.`, wayOut: refresh.wayOut };
    }
    const resolve = (most) => (0,slash_command/* resolveCommand */.OK)(ids.length > most ? "all" : ids);
    const threads = ids.length < blocking.length ? `, resolve ${(0,model_text/* count */.U9)(blocking.length - ids.length, "thread")}` : "";
    return {
        next: `${opening}${threads}, and comment ${resolve(3)} ${refresh.afterCommand}`,
        wayOut: [`${resolve(MAX_IDS)} <reason>`],
    };
}
function aboutUnfinished({ deciding }) {
    const running = deciding.filter((item) => item.state === "pending").length;
    const missing = deciding.filter((item) => item.state === "missing").length;
    if (running > 0)
        return `Wait for ${(0,model_text/* count */.U9)(running, "check")} to finish, or approve the runs that await it, then run the gate again.`;
    if (missing > 0)
        return `The author should start ${(0,model_text/* count */.U9)(missing, "expected check")} that did not report, then run the gate again.`;
    return "Run the gate again, since it could not tell which checks count.";
}
function aboutNoChecks({ policy, checks }) {
    if (checks.deciding.length > 0)
        return aboutUnfinished(checks);
    const none = policy.checks === "required"
        ? "No check is required, so set checks to all"
        : "No check has reported, so wait for CI to start";
    return `${none}, or set allow-no-checks if this commit needs none.`;
}

// EXTERNAL MODULE: ./build/verdict/checks/checks-outcome.js
var checks_outcome = __webpack_require__(3572);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/verdict/findings/threads.js
var threads = __webpack_require__(9260);
// EXTERNAL MODULE: ./build/verdict/trust.js
var trust = __webpack_require__(1252);
// EXTERNAL MODULE: ./build/verdict/conversation/conversation.js
var conversation = __webpack_require__(1605);
// EXTERNAL MODULE: ./build/verdict/conversation/directives.js
var directives = __webpack_require__(2836);
// EXTERNAL MODULE: ./build/model/answers-marker.js
var answers_marker = __webpack_require__(2704);
// EXTERNAL MODULE: ./build/verdict/conversation/replies.js
var conversation_replies = __webpack_require__(4080);
;// CONCATENATED MODULE: ./build/verdict/conversation/tally.js



/** Each finding or comment counts once, under its newest answer. */
function tallyOf({ rounds, findings }, context) {
    const open = findings.filter((finding) => finding.open);
    const remaining = new Set(open.filter((finding) => !isHumanThread(finding)).map((finding) => finding.id));
    const inThreads = context.snapshot.threads.map((thread) => {
        const replies = thread.replies.filter((reply) => (0,conversation_replies/* isAgentPost */.Ck)(reply, context));
        return [(0,threads/* threadId */.sV)(thread), replies.flatMap((reply) => (0,answers_marker/* recordedIn */.AK)(reply.body))];
    });
    const outcomes = new Map([
        ...[...inThreads, ...(0,conversation_replies/* conversationAnswers */.FA)(context)].map(([id, answers]) => [id, answers.at(-1)?.outcome]),
        ...findings.flatMap(({ id, answer }) => (answer ? [[id, answer.outcome]] : [])),
    ]);
    const settled = (closing) => [...outcomes].filter(([id, outcome]) => outcome === closing && !remaining.has(id)).length;
    return {
        rounds,
        fixed: settled("fixed"),
        rebutted: settled("rebutted"),
        deferred: settled("deferred"),
        remaining: remaining.size,
        humanThreadsOpen: open.length - remaining.size,
    };
}
function isHumanThread({ source, authorKind }) {
    return source === "thread" && authorKind === "human";
}

;// CONCATENATED MODULE: ./build/verdict/conversation/briefing.js










const RECHECK = { withWork: 4 * time/* MINUTE */.pY, forPeople: time/* HOUR */.dp };
const WIP_TITLE = /^\W{0,8}(?:wip\b|draft\s*[:\])]|do[ -]not[ -]merge\b|dnm\b)|[[(](?:wip|draft|do not merge)[\])]/i;
function briefingOf(report, context) {
    const comments = (0,conversation/* conversationComments */.uU)(context);
    const pause = hasWork(report, comments, context) ? RECHECK.withWork : RECHECK.forPeople;
    return {
        comments,
        approval: approvalOf(context),
        mergeState: context.snapshot.mergeState,
        directives: (0,directives/* reportedDirectives */.YF)(context),
        recheckAfter: report.verdict === "closed" ? null : pause / time/* SECOND */.Z2,
        tally: tallyOf(report, context),
    };
}
/** What would make someone misread the pull request's state. */
function briefingNotices(checks, context) {
    const { state, draft, title, baseBranch, defaultBranch } = context.snapshot;
    if (state !== "open")
        return [];
    const isStacked = defaultBranch !== null && baseBranch !== defaultBranch;
    const admirers = informalApprovers(context);
    return [
        draft && "The pull request is a draft, which most reviewers leave alone and nobody can merge.",
        WIP_TITLE.test(title) && "The title marks the pull request as work in progress (WIP), which some reviewers skip.",
        isStacked &&
            checks.state === "missing" &&
            checks.items.every((item) => item.state === "missing") &&
            "No check has reported, and the base is not the default branch: CI may not run for a stacked pull request.",
        admirers.length > 0 && `${(0,model_text/* listed */.KE)(admirers)} said LGTM, which is not a formal approval.`,
    ].filter((notice) => notice !== false);
}
function approvalOf(context) {
    const states = (0,threads/* formalReviews */.rK)(context).map((review) => review.state);
    if (states.includes("changes_requested"))
        return "changes-requested";
    return states.includes("approved") ? "approved" : "none";
}
function informalApprovers(context) {
    const approvals = (0,threads/* formalReviews */.rK)(context).filter(({ state }) => state === "approved");
    const people = (0,conversation/* conversationOf */.$y)(context)
        .filter(({ author, body }) => author.kind === "human" && (0,conversation/* isPlainLgtm */.Lt)(body) && !(0,trust/* isPullRequestAuthor */.yk)(author, context))
        .filter(({ author }) => !approvals.some((approval) => (0,account/* isSameAccount */.se)(approval.author, author)));
    return [...new Set(people.map(({ author }) => (0,account/* fullLogin */.vL)(author)))];
}
/** Work for the author, a reviewing bot or CI. All else waits for a person. */
function hasWork(report, comments, { snapshot }) {
    const { reason, reviewers, findings, checks } = report;
    const isBotsTurn = reviewers.some((row) => row.reason === "in-progress" && !row.name.startsWith("@"));
    const isAuthorsTurn = (0,model_report/* unanswered */.bj)({ findings, comments }).length > 0 ||
        findings.some((finding) => finding.blocking && finding.authorKind === "bot") ||
        ["not-requested", "failed", "no-checks", "checks-pending"].includes(reason) ||
        snapshot.conflicted;
    return isBotsTurn || isAuthorsTurn || checks.items.some(({ state }) => state === "pending" || (0,model_checks/* isFailure */.N6)(state));
}

// EXTERNAL MODULE: ./build/verdict/conversation/comment-commands.js
var comment_commands = __webpack_require__(1536);
// EXTERNAL MODULE: ./build/verdict/findings/threadless.js
var threadless = __webpack_require__(2980);
// EXTERNAL MODULE: ./build/verdict/reviews/exemptions.js
var exemptions = __webpack_require__(318);
;// CONCATENATED MODULE: ./build/verdict/reviews/review-outcome.js


/** Undefined when no review is asked for. */
function reviewOutcome(standings, { snapshot, policy }) {
    const decisions = standings.map((standing) => standing.decision);
    const decision = policy.require === "all" ? ofAll(decisions) : ofAny(decisions);
    if (!decision)
        return undefined;
    const deciding = standings.filter((standing) => standing.decision.reason === decision.reason);
    // Most reviewers leave a draft alone, or say that they skip it, until it is marked ready.
    if (snapshot.draft && (decision.verdict === "pending" || decision.reason === "skipped")) {
        return { decision: { verdict: "pending", reason: "draft" }, deciding, notices: [] };
    }
    const down = standings.filter((standing) => standing.decision.verdict === "unavailable");
    const carriers = (0,model_text/* listed */.KE)(deciding.map(({ reviewer }) => reviewer.label));
    const notices = (decision.verdict === "clean" ? down : []).map(({ reviewer, decision: { reason } }) => `${reviewer.label} is unavailable (${reason}), and ${carriers} carried the gate.`);
    return { decision, deciding, notices };
}
/** Among equal verdicts: work in flight before a missing request, and the weakest proof before the strongest. */
const TELLING = ["in-progress", "round-limit", ...verdict/* REASONS */.ez.clean.toReversed()];
function ofAll(decisions) {
    const rank = ({ reason }) => TELLING.includes(reason) ? TELLING.indexOf(reason) : TELLING.length;
    const [first, ...others] = decisions.toSorted((a, b) => rank(a) - rank(b));
    return first && (0,verdict/* worst */.QZ)(first, ...others);
}
function ofAny(decisions) {
    return (decisions.find(({ reason }) => reason === "in-progress") ??
        decisions.find(({ reason }) => reason === "reviewed") ??
        decisions.find(({ verdict }) => verdict === "clean") ??
        decisions.find(({ verdict }) => verdict === "exempt") ??
        ofAll(decisions));
}
function reviewerRow({ reviewer, decision, evidence }) {
    return {
        name: reviewer.name,
        state: decision.verdict === "clean" ? "reviewed" : decision.verdict,
        reason: decision.reason,
        commit: evidence?.commit ?? null,
        url: evidence?.url ?? null,
        body: evidence?.body ?? null,
    };
}

// EXTERNAL MODULE: ./build/verdict/reviews/standing.js
var standing = __webpack_require__(2118);
;// CONCATENATED MODULE: ./build/verdict/judge.js













function judge(snapshot, policy, lookups) {
    const subject = snapshot;
    const judged = subject.subject === "commit"
        ? judgeCommit(subject, policy, lookups)
        : judgePullRequest({ snapshot: subject, policy, lookups });
    return { ...judged, snapshot, policy };
}
const NO_FINDINGS = { verdict: "clean", reason: "no-findings" };
function judgeCommit(snapshot, policy, lookups) {
    const { repository, head } = snapshot;
    const checks = (0,checks_outcome/* checksOutcome */.W)(snapshot, policy, lookups);
    const decision = checks.decision ?? NO_FINDINGS;
    const advice = adviceFor(decision, { head, policy, reviewers: [], blocking: [], checks });
    // A commit has no conversation to paste a way out into.
    const report = {
        ...(0,model_report/* blankReport */.VD)({ ...decision, ...advice }),
        repository,
        head,
        checks: checks.report,
        notices: checks.notices,
    };
    return { report, standings: [], review: undefined, checks };
}
function judgePullRequest(context) {
    const { snapshot, policy, lookups } = context;
    const standings = (0,named/* reviewersNamed */.M)(policy.reviewers).map((reviewer) => (0,standing/* standingOf */.Y)(reviewer, context));
    const review = reviewOutcome(standings, context);
    const checks = (0,checks_outcome/* checksOutcome */.W)(snapshot, policy, lookups);
    const findings = [...(0,threads/* threadFindings */.fo)(standings, context), ...(0,threadless/* threadlessFindings */.S)(standings, context)].sort(mostPressingFirst);
    const blocking = findings.filter((finding) => finding.blocking);
    const objectors = (0,threads/* formalReviews */.rK)(context)
        .filter(({ state }) => state === "changes_requested")
        .map(({ author }) => author);
    const holding = [];
    if (snapshot.state !== "open")
        holding.push({ verdict: "closed", reason: snapshot.state });
    if (blocking.length > 0)
        holding.push({ verdict: "findings", reason: "open-findings" });
    if (objectors.some((person) => (0,threads/* canBlock */.Ch)(person, standings, context))) {
        holding.push({ verdict: "findings", reason: "changes-requested" });
    }
    if (review)
        holding.push(review.decision);
    if (checks.decision)
        holding.push(checks.decision);
    const [first = NO_FINDINGS, ...others] = holding;
    const decision = (0,verdict/* worst */.QZ)(first, ...others);
    const { head } = snapshot;
    const isAtRoundLimit = standings.some(({ activity }) => (0,standing/* roundsOf */.T)([activity]) >= policy.maxRounds);
    const reviewers = review?.deciding ?? [];
    const advice = adviceFor(decision, { head, policy, reviewers, blocking, checks, isAtRoundLimit });
    const lacksReview = review?.decision.verdict === "pending" || review?.decision.verdict === "unavailable";
    const report = {
        ...(0,model_report/* blankReport */.VD)({ ...decision, ...advice }),
        repository: snapshot.repository,
        pullRequest: snapshot.number,
        url: snapshot.url,
        head,
        wayOut: advice.wayOut,
        rounds: (0,standing/* roundsOf */.T)(standings.map((standing) => standing.activity)),
        reviewers: standings.map(reviewerRow),
        findings,
        checks: checks.report,
        notices: [
            ...standings.flatMap((standing) => standing.notices ?? []),
            ...(review?.notices ?? []),
            ...(lacksReview ? (0,exemptions/* waiverNotices */.qn)(context) : []),
            ...(0,comment_commands/* commandNotices */.B9)(context),
            ...objectors.map((person) => `${(0,account/* fullLogin */.vL)(person)} has requested changes.`),
            ...checks.notices,
            ...briefingNotices(checks.report, context),
        ],
    };
    return { report: { ...report, ...briefingOf(report, context) }, standings, review, checks };
}
function mostPressingFirst(a, b) {
    return Number(b.blocking) - Number(a.blocking) || Number(b.open) - Number(a.open);
}


/***/ }),

/***/ 8176:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ carry),
/* harmony export */   W: () => (/* binding */ sinceBaseChange)
/* harmony export */ });
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8770);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2006);


/** Each costs a request to compare, and a rebase nearly always repeats the newest. */
const MAX_COMPARED = 10;
/** The newest evidence about an earlier commit that `coverage` lets stand for the head. */
function carry(oldestFirst, { snapshot, policy, lookups }) {
    const earlier = oldestFirst.filter((evidence) => evidence.commit !== snapshot.head).reverse();
    if (policy.coverage === "head" || !earlier[0])
        return undefined;
    if (policy.coverage === "once")
        return { evidence: earlier[0], reason: "reviewed-once" };
    const commits = new Set(earlier.map((evidence) => evidence.commit).filter((commit) => commit !== null));
    for (const commit of [...commits].slice(0, MAX_COMPARED)) {
        const patch = lookups.patchOf(snapshot.base, snapshot.head);
        if (!patch)
            return undefined;
        const other = lookups.patchOf(snapshot.base, commit);
        // Not fetched yet. The older ones are asked for only if this one differs.
        if (other === undefined)
            return undefined;
        const evidence = earlier.find((it) => it.commit === commit);
        if (other === patch && evidence)
            return { evidence, reason: "same-patch" };
    }
    return undefined;
}
/** What was said before a person changed the base branch was about another diff. */
function sinceBaseChange(signals, snapshot) {
    const since = (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .baseChangeTime */ .d)(snapshot);
    const later = signals.filter((signal) => signal.at > since || (signal.at === since && !(0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnswer */ .T)(signal)));
    // Any edit makes a bot's summary new, though it may still name the commit that it reviewed against the old base.
    const mayBeOld = ({ postedAt, commit, at }) => postedAt !== undefined &&
        postedAt <= since &&
        !snapshot.commits.some(({ oid, committedAt }) => oid === commit && Date.parse(committedAt) > since) &&
        !later.some((request) => request.kind === "request" && request.at <= at);
    return later.filter((signal) => signal.kind !== "review" || !mayBeOld(signal));
}


/***/ }),

/***/ 318:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ findWaiver),
/* harmony export */   qn: () => (/* binding */ waiverNotices),
/* harmony export */   zv: () => (/* binding */ isExemptAuthor)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1612);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7019);
/* harmony import */ var _conversation_comment_commands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1536);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2006);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8176);






/** GitHub lists no more of a pull request's commits than this. */
const MAX_LISTED_COMMITS = 250;
function isExemptAuthor({ snapshot, policy }) {
    const { author, fork, commits, head } = snapshot;
    if (fork || !(0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(author, policy.exemptAuthors))
        return false;
    if (commits.length >= MAX_LISTED_COMMITS || !commits.some((commit) => commit.oid === head))
        return false;
    const isTheirs = (account) => account !== null && (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(account, author);
    // Whoever amends a commit becomes its committer. GitHub itself commits what is made through its API.
    const isGitHub = (account) => account !== null && (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(account, _model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .WEB_FLOW */ .IW);
    return commits.every(({ author, committer }) => isTheirs(author) && (isTheirs(committer) || isGitHub(committer)));
}
/** The waiver that stands in for a review of the head. */
function findWaiver(context) {
    const waivers = waiversOf(context).filter(({ comment }) => context.lookups.canWrite(comment.author) === true);
    return waivers.findLast((waiver) => waiver.commit === context.snapshot.head) ?? (0,_coverage_js__WEBPACK_IMPORTED_MODULE_5__/* .carry */ .U)(waivers, context)?.evidence;
}
/** For a head that no waiver covers: why the last one that names it did nothing. */
function waiverNotices(context) {
    const author = waiversOf(context).findLast((waiver) => waiver.commit === context.snapshot.head)?.comment.author;
    if (!author)
        return [];
    const why = context.lookups.canWrite(author) === false
        ? "only a person with write permission can waive a review"
        : "this token may not ask GitHub who has write permission";
    return [`The waiver from ${(0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .fullLogin */ .vL)(author)} does not count: ${why}.`];
}
function waiversOf(context) {
    const { snapshot, policy } = context;
    const since = (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .baseChangeTime */ .d)(snapshot);
    return (0,_conversation_comment_commands_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsIn */ .GO)(context, "waive").flatMap((waiver) => {
        const known = (0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .knownCommits */ .mD)(snapshot).find((oid) => oid.startsWith(waiver.commit));
        // A rebase can leave no trace of the waived commit. An equal patch still shows that it was this change.
        const commit = known ?? (policy.coverage === "patch" ? waiver.commit : undefined);
        if (!commit || Date.parse(waiver.comment.createdAt) <= since)
            return [];
        return commit === snapshot.head || policy.coverage !== "head" ? [{ ...waiver, commit }] : [];
    });
}


/***/ }),

/***/ 8148:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ inFlight),
/* harmony export */   E: () => (/* binding */ aboutHead)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8770);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2006);



/** A request or a start with no answer for this long is taken as dropped. */
const DROPPED_AFTER = 30 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
/** A signal that names no commit is about the head only if it is newer than the head. */
function aboutHead(signals, snapshot) {
    const since = (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .headTime */ .a)(snapshot);
    // A review whose commit GitHub has lost is never one of the head.
    return signals.filter(({ kind, commit, at }) => commit ? commit === snapshot.head : kind !== "review" && at >= since);
}
/** The request, or the sign of work, that the reviewer has yet to answer. */
function inFlight(reviewer, signals, snapshot) {
    const isRecent = (signal) => Date.parse(snapshot.readAt) < (((0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_2__/* .isAnswer */ .T)(signal) ? undefined : signal.until) ?? signal.at + DROPPED_AFTER);
    const onHead = aboutHead(signals, snapshot);
    const answersOnHead = onHead.filter(_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_2__/* .isAnswer */ .T);
    // One edit of a summary can both record a finished review and announce the next, so with equal times it is still working.
    const working = onHead.findLast((signal) => signal.kind === "working");
    if (working && isRecent(working) && working.at >= (0,_model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .latest */ .IW)(answersOnHead.map(timeOf)))
        return working;
    const request = signals.findLast((signal) => signal.kind === "request" || signal.kind === "request-removed");
    if (request?.kind !== "request" || !isRecent(request))
        return undefined;
    const answeredAt = (0,_model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .latest */ .IW)(signals.filter(_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_2__/* .isAnswer */ .T).map(timeOf));
    if (request.at !== answeredAt)
        return request.at > answeredAt ? request : undefined;
    // GitHub's times are whole seconds. With equal times, the request is open if GitHub still lists it, or if
    // there are more requests than answers.
    const recent = signals.filter((signal) => signal.at >= (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .headTime */ .a)(snapshot));
    const requests = recent.filter((signal) => signal.kind === "request");
    const isListed = snapshot.requested.some((account) => reviewer.is(account));
    return isListed || requests.length > recent.filter(_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_2__/* .isAnswer */ .T).length ? request : undefined;
}
function timeOf(signal) {
    return signal.at;
}


/***/ }),

/***/ 2118:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ roundsOf),
/* harmony export */   Y: () => (/* binding */ standingOf)
/* harmony export */ });
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(271);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _reviewers_activity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8770);
/* harmony import */ var _reviewers_signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2698);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1252);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8176);
/* harmony import */ var _exemptions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(318);
/* harmony import */ var _in_flight_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8148);








/** GitHub can show a review before it shows the review's threads. */
const THREAD_LAG = 2 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
const IN_PROGRESS = { verdict: "pending", reason: "in-progress" };
function standingOf(reviewer, context) {
    const activity = (0,_reviewers_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .activityOf */ .nx)(reviewer, context.snapshot, (account) => (0,_trust_js__WEBPACK_IMPORTED_MODULE_3__/* .hasAuthority */ .yq)(account, context));
    const isExempt = (0,_exemptions_js__WEBPACK_IMPORTED_MODULE_5__/* .isExemptAuthor */ .zv)(context);
    // No patch can change the verdict on an exempt or closed pull request, so none is fetched.
    const needsNoPatch = isExempt || (context.snapshot.state !== "open" && context.policy.coverage === "patch");
    const policy = needsNoPatch ? { ...context.policy, coverage: "head" } : context.policy;
    const decided = decide(reviewer, activity, { ...context, policy });
    const passes = decided.decision.verdict === "clean" || decided.decision.verdict === "exempt";
    return { reviewer, activity, ...(passes ? decided : (excuse(isExempt, context) ?? decided)) };
}
/** The commits that some of these reviewers have reviewed. */
function roundsOf(activities) {
    return new Set(activities.flatMap(_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_7__/* .reviewsIn */ .b).map((review) => review.commit ?? review.url)).size;
}
function excuse(isExempt, context) {
    if (isExempt)
        return { decision: { verdict: "exempt", reason: "author" } };
    const waiver = (0,_exemptions_js__WEBPACK_IMPORTED_MODULE_5__/* .findWaiver */ .Gl)(context);
    if (!waiver)
        return undefined;
    const { url, body, createdAt } = waiver.comment;
    const evidence = { at: Date.parse(createdAt), commit: waiver.commit, url, body };
    return { decision: { verdict: "exempt", reason: "waived" }, evidence };
}
function decide(reviewer, activity, context) {
    const { snapshot, policy } = context;
    const signals = (0,_coverage_js__WEBPACK_IMPORTED_MODULE_4__/* .sinceBaseChange */ .W)(activity.signals, snapshot);
    const awaited = (0,_in_flight_js__WEBPACK_IMPORTED_MODULE_6__/* .inFlight */ .C)(reviewer, signals, snapshot);
    if (awaited)
        return { decision: IN_PROGRESS, evidence: awaited };
    const onHead = (0,_in_flight_js__WEBPACK_IMPORTED_MODULE_6__/* .aboutHead */ .E)(signals, snapshot);
    const last = onHead.findLast(_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_7__/* .isAnswer */ .T);
    const review = (0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_7__/* .reviewsIn */ .b)({ signals: onHead }).findLast((signal) => !signal.dismissed);
    // A later refusal does not cancel a review. But a bot's newest body in a format that we cannot read may be a review with findings.
    const mayHideFindings = last?.kind === "refusal" && last.reason === "unrecognized" && reviewer.readReview;
    if (!mayHideFindings) {
        if (review)
            return reviewed(reviewer, activity, review, "reviewed", context);
        const carried = (0,_coverage_js__WEBPACK_IMPORTED_MODULE_4__/* .carry */ .U)((0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_7__/* .reviewsIn */ .b)({ signals }), context);
        if (carried)
            return reviewed(reviewer, activity, carried.evidence, carried.reason, context);
    }
    if (last?.kind === "refusal") {
        const { reason } = last;
        const decision = reason === "nothing-to-review" ? { verdict: "exempt", reason } : { verdict: "unavailable", reason };
        return { decision, evidence: last };
    }
    const isCapped = roundsOf([activity]) >= policy.maxRounds;
    const wasVoided = (0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_7__/* .reviewsIn */ .b)(activity).length > 0 && (0,_reviewers_activity_js__WEBPACK_IMPORTED_MODULE_7__/* .reviewsIn */ .b)({ signals }).length === 0;
    return {
        decision: { verdict: "pending", reason: isCapped ? "round-limit" : "not-requested" },
        notices: wasVoided
            ? [`The base branch was changed after ${reviewer.label} reviewed, so that review covers nothing.`]
            : [],
    };
}
function reviewed({ label, is }, { statements }, review, reason, { snapshot }) {
    const openings = snapshot.threads.map((thread) => thread.opening).filter((opening) => is(opening.author));
    // A count in a check or a summary is of all the bot's findings, with a thread or without.
    const own = review.nodeId ? openings.filter((it) => it.reviewNodeId === review.nodeId) : [...openings, ...statements];
    const unseen = Math.max(review.declaredThreads - own.length, review.linkedThreads.length - openings.length);
    const decision = { verdict: "clean", reason };
    if (unseen <= 0)
        return { decision, evidence: review, notices: review.notices };
    if (Date.parse(snapshot.readAt) - review.at < THREAD_LAG)
        return { decision: IN_PROGRESS, evidence: review };
    const notice = `${label} declared ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(unseen, "more thread")} than can be seen. They may have been deleted.`;
    return { decision, evidence: review, notices: [...review.notices, notice] };
}


/***/ }),

/***/ 1252:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ remarkOf),
/* harmony export */   NB: () => (/* binding */ isInOwnWords),
/* harmony export */   W2: () => (/* binding */ isTrusted),
/* harmony export */   pc: () => (/* binding */ isKnownAuthority),
/* harmony export */   yk: () => (/* binding */ isPullRequestAuthor),
/* harmony export */   yq: () => (/* binding */ hasAuthority)
/* harmony export */ });
/* harmony import */ var _model_account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7019);


/** Whether an account's answers and markers count. For a person this may cost a lookup. */
function hasAuthority(account, { policy, lookups }) {
    return (0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .isAmong */ .FB)(account, policy.trustedAuthors) || lookups.canWrite(account) === true;
}
/** All deleted accounts look alike, so none of them is the author. */
function isPullRequestAuthor(account, { snapshot }) {
    return !(0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isGhost */ .Q5)(account) && (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(account, snapshot.author);
}
/** People with write permission can edit anyone's comment, and the words are then no longer its author's. */
function isInOwnWords(comment) {
    return comment.editedAt === null || (comment.editor !== null && (0,_model_account_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameAccount */ .se)(comment.editor, comment.author));
}
function remarkOf(post, context) {
    const { author, body: text, url } = post;
    return { author: author.login, authorKind: author.kind, trusted: isTrusted(author, context), text, url };
}
function isTrusted(account, context) {
    return (0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .knownBot */ .nj)(account) ? true : isKnownAuthority(account, context);
}
/** `hasAuthority`, for what decides no verdict and so is worth a lookup only under `verify-authors`. */
function isKnownAuthority(account, { policy, lookups }) {
    if ((0,_reviewers_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .isAmong */ .FB)(account, policy.trustedAuthors))
        return true;
    return policy.verifyAuthors ? (lookups.canWrite(account) ?? null) : lookups.isKnownToWrite(account);
}


/***/ })

};
;