"use strict";
exports.id = 323;
exports.ids = [323];
exports.modules = {

/***/ 13729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ FactFinder)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/lookups.js + 1 modules
var model_lookups = __webpack_require__(84746);
// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(44463);
// EXTERNAL MODULE: ./build/github/failures.js
var failures = __webpack_require__(17651);
// EXTERNAL MODULE: ./build/github/read-facts.js + 1 modules
var read_facts = __webpack_require__(79609);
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
    if (snapshot.subject === "commit")
        return compare(github, snapshot, { to: `list the files of commit ${snapshot.head}`, needs: "contents: read" });
    const { repository, number, head } = snapshot;
    const purpose = { to: `list the files of pull request ${number}`, needs: "contents: read and pull-requests: read" };
    const compared = await (0,errors/* orError */.M)(compare(github, snapshot, purpose));
    if (!(compared instanceof errors/* GateError */.ue) && !compared.isCut)
        return compared;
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
async function compare(github, snapshot, purpose) {
    const { files } = await github.get({
        purpose,
        route: "GET /repos/{owner}/{repo}/compare/{range}",
        parameters: { ...(0,client/* ownerAndRepo */.H5)(snapshot.repository), range: (0,model_lookups/* rangeOf */.b)(snapshot), per_page: 1 },
        schema: schemas/* object */.Ikc({ files: schemas/* array */.YOg(FileNode) }),
    });
    return { files, isCut: files.length >= read_facts/* MAX_COMPARED_FILES */.nS };
}

// EXTERNAL MODULE: ./build/github/read-files.js
var read_files = __webpack_require__(72462);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/github/nodes/account-nodes.js
var account_nodes = __webpack_require__(70651);
// EXTERNAL MODULE: ./build/github/nodes/list.js
var list = __webpack_require__(45958);
// EXTERNAL MODULE: ./build/github/paging.js
var paging = __webpack_require__(63404);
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
    const answer = await github.query({
        purpose,
        document: (newestFields, size) => (0,paging/* repositoryQuery */.B9)("Labels", `${paging/* REPOSITORY */.Bw} { ${pullRequest} { ${(0,list/* selectPage */.s0)(LABELLINGS, { newestFields, size })} } }`),
        variables: (0,client/* ownerAndRepo */.H5)(repository),
        schema: schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequest: schemas/* object */.Ikc({ timelineItems: (0,list/* pageOf */.ZZ)(LABELLINGS) }) }) }),
    });
    const first = answer.repository.pullRequest.timelineItems;
    return (0,paging/* completeList */.Sn)({ github, repository, purpose }, [paging/* REPOSITORY */.Bw, pullRequest], LABELLINGS, first);
}

// EXTERNAL MODULE: ./build/model/line-digests.js
var line_digests = __webpack_require__(52538);
;// CONCATENATED MODULE: ./build/github/read-lines.js


/** The digests of some files' lines, in one request. */
async function readLines(github, keys) {
    // The answer can be large, and a verdict can do without it, so it is not worth the usual retries.
    const files = await (0,read_files/* readFiles */.Ul)(github.within({ retries: Math.min(github.limits.retries, 1) }), keys);
    return files.map(([key, file]) => [key, typeof file === "string" ? "absent" : { digests: (0,line_digests/* digestLines */.aI)(file.text) }]);
}
function unreadLines(keys) {
    return keys.map((key) => [key, "unread"]);
}

// EXTERNAL MODULE: ./build/model/snapshot.js
var snapshot = __webpack_require__(61612);
;// CONCATENATED MODULE: ./build/gate/fact-finder.js








/** Fetches the facts that pure rules turn out to need, each once for as long as this is kept. One per repository. */
class FactFinder {
    #known = (0,snapshot/* noFacts */.f5)();
    /** The last failure that a rule was left to take as "no", though another try may have worked. */
    passedOver;
    /** Applies a rule until it lacks nothing. The snapshot that it last saw holds every fact that it used. */
    async apply(github, read, rule) {
        const unlucky = [];
        const unread = [];
        for (;;) {
            const { patches, files, lines } = this.#known;
            // The files that came with the read are newer, and the first of a key counts.
            const facts = {
                ...this.#known,
                patches: [...patches, ...unlucky],
                lines: [...lines, ...unread],
                files: [...read.facts.files, ...files],
            };
            const snapshot = { ...read, facts };
            const lookups = new model_lookups/* Lookups */.E(snapshot);
            const result = rule(snapshot, lookups);
            // One kind at a time, since its answer can make the others needless.
            const needs = lookups.needs.filter((need) => need.fact === lookups.needs[0]?.fact);
            if (needs.length === 0)
                return result;
            const keys = needs.map(({ key }) => key);
            if (needs[0]?.fact === "files") {
                files.push(...(await (0,read_files/* readFiles */.Ul)(github, keys)));
                continue;
            }
            if (needs[0]?.fact === "lines") {
                const found = await (0,errors/* orError */.M)(readLines(github, keys));
                if (!(found instanceof errors/* GateError */.ue))
                    lines.push(...found);
                else if (found.reason === "cancelled")
                    throw found;
                // Without them a finding only stays open. The next poll tries again, unless it would fail in the same way.
                else if (found.isTransient || (0,errors/* stopsEveryRead */.$f)(found)) {
                    unread.push(...unreadLines(keys));
                    this.passedOver = found;
                }
                else
                    lines.push(...unreadLines(keys));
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
                this.passedOver = failure;
            }
        }
    }
    /** Keeps only what is about the repository. */
    forgetPullRequests() {
        const { writers, requiredChecks, files } = this.#known;
        this.#known = { ...(0,snapshot/* noFacts */.f5)(), writers, requiredChecks, files };
        this.passedOver = undefined;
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

/***/ 6379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61612);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30677);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);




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

/***/ 84746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ Lookups),
  b: () => (/* binding */ rangeOf)
});

// EXTERNAL MODULE: ./build/model/account.js
var model_account = __webpack_require__(60741);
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
var repository_files = __webpack_require__(59678);
;// CONCATENATED MODULE: ./build/model/lookups.js



/** What a pull request changes, or a commit that its branch does not hold yet, as GitHub's comparisons name it. */
function rangeOf(snapshot) {
    return `${snapshot.subject === "commit" ? snapshot.rulesBranch : snapshot.base}...${snapshot.head}`;
}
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
        if (!this.isCrowdedOut(account))
            return this.canInsiderWrite(account);
        return this.#reviewedAs(account)?.authorCanWrite || null;
    }
    /** `canWrite`, for an account that has done what no stranger can, such as apply a label. No crowd keeps it out. */
    canInsiderWrite(account) {
        if (account.kind === "bot" || (0,model_account/* isGhost */.Q5)(account))
            return false;
        if (this.#reviewedAs(account)?.authorCanWrite)
            return true;
        return this.#find("writers", this.#snapshot.facts.writers, account.login.toLowerCase());
    }
    /** Whether so many people have commented that this one's permission is not asked for. */
    isCrowdedOut(account) {
        if (account.kind === "bot" || (0,model_account/* isGhost */.Q5)(account))
            return false;
        this.#crowdedOut ??= crowdedOut(this.#snapshot);
        return this.#crowdedOut.has(account.login.toLowerCase());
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
    lines(ref) {
        return this.#find("lines", this.#snapshot.facts.lines, (0,repository_files/* fileKey */.wm)(ref));
    }
    changedFiles() {
        return this.#find("changes", this.#snapshot.facts.changes, rangeOf(this.#snapshot));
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

/***/ 48301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ checksDecide)
/* harmony export */ });
function checksDecide(policy) {
    return policy.checks === "required" || policy.checks === "all";
}


/***/ }),

/***/ 91139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ checksOutcome)
});

// EXTERNAL MODULE: ./build/model/checks.js
var checks = __webpack_require__(99305);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/policy/policy.js
var policy_policy = __webpack_require__(48301);
// EXTERNAL MODULE: ./build/verdict/checks/counted.js + 1 modules
var checks_counted = __webpack_require__(97834);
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
var patterns = __webpack_require__(39355);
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
        results,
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
    return {
        report: { state, items: [] },
        decision,
        results: [],
        deciding: [],
        finishedAt: Number.NEGATIVE_INFINITY,
        notices,
    };
}


/***/ }),

/***/ 97834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yc: () => (/* binding */ countedChecks),
  KP: () => (/* binding */ isCiRun),
  Dv: () => (/* binding */ isOwnStatus),
  lQ: () => (/* binding */ matrixOf),
  TG: () => (/* binding */ namedChecks)
});

// EXTERNAL MODULE: ./build/model/checks.js
var checks = __webpack_require__(99305);
// EXTERNAL MODULE: ./build/reviewers/registry.js + 18 modules
var registry = __webpack_require__(20364);
// EXTERNAL MODULE: ./build/reviewers/signals.js + 1 modules
var signals = __webpack_require__(24393);
// EXTERNAL MODULE: ./build/verdict/checks/patterns.js
var patterns = __webpack_require__(39355);
;// CONCATENATED MODULE: ./build/verdict/checks/must-run.js

function isForbiddenSkip({ skipped, name }, { mustRunChecks }) {
    return skipped && (0,patterns/* matchesAny */._)(name, mustRunChecks);
}
/** Workflows often skip a job in one run because another run has it, as for a label or a second event. */
function withoutHarmlessSkips(results, policy) {
    const ranElsewhere = ({ name, run }) => results.some((other) => other.name === name && other.run !== run && other.run?.workflowId === run?.workflowId && !other.skipped);
    return results.filter((result) => !(isForbiddenSkip(result, policy) && ranElsewhere(result)));
}
function failingIfSkipped(result, policy) {
    return isForbiddenSkip(result, policy) ? { ...result, state: "failed", detail: "skipped" } : result;
}

// EXTERNAL MODULE: ./build/verdict/checks/replacement.js
var replacement = __webpack_require__(98810);
// EXTERNAL MODULE: ./build/verdict/checks/results.js
var results = __webpack_require__(32900);
;// CONCATENATED MODULE: ./build/verdict/checks/counted.js







const REVIEW_EVENTS = ["pull_request_review", "pull_request_review_comment"];
/** Sorts what has reported on a commit into CI and the rest. `requiredNames` adds to those that GitHub marks as required. */
function countedChecks(checks, policy, requiredNames = []) {
    const runs = (0,results/* runsWithJobs */.DU)(checks);
    const runsById = new Map(runs.map((run) => [run.id, run]));
    const runOf = (check) => runsById.get(check.runId ?? Number.NaN);
    const isCallingJob = callingJobMatcher(checks, policy);
    // A bare `*` names no check.
    const named = namedChecks(policy).filter((pattern) => /[^*]/.test(pattern));
    const isAskedFor = (name, required) => required || requiredNames.includes(name) || (0,patterns/* matchesAny */._)(name, named);
    const isCiCheck = (check) => !isCallingJob(check, runOf(check)) &&
        !isDependabotsRun(runOf(check)) &&
        (!isReviewersCheck(check, runOf(check)) || isAskedFor(check.name, check.required)) &&
        !(0,patterns/* matchesAny */._)(check.name, policy.ignoreChecks);
    const isCiStatus = ({ context, creator, required }) => !isOwnStatus(context, policy) &&
        (!(0,registry/* knownBot */.nj)(creator) || isAskedFor(context, required)) &&
        !(0,patterns/* matchesAny */._)(context, policy.ignoreChecks);
    const jobs = new Set(checks.checkRuns.filter(isCiCheck));
    const statuses = checks.statuses.filter(isCiStatus);
    const ofCi = [
        ...[...jobs].map((job) => (0,results/* resultOfCheck */.nu)(job, runOf(job))),
        ...statuses.map(results/* resultOfStatus */.vC),
        ...runs.filter((run) => isCiRun(run, policy)).flatMap((run) => standIn(run, runs)),
    ];
    const waitedFor = new Set(ofCi.filter((result) => result.state === "pending").map((result) => result.run));
    const chosen = ofCi.filter(({ name }) => policy.onlyChecks.length === 0 || (0,patterns/* matchesAny */._)(name, namedChecks(policy)));
    const all = withoutHarmlessSkips(chosen, policy);
    const isBeingRedone = (result) => (0,replacement/* runsRedoing */.B4)(result, runs).some((run) => waitedFor.has(run) || isWorthAwaiting(run, result, policy));
    return {
        all,
        current: (0,replacement/* currentResults */._c)(all, runs)
            .map((result) => failingIfSkipped(result, policy))
            .map((result) => (isBeingRedone(result) ? asPending(result) : result)),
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
/**
 * A run in which nothing that counts is unfinished may itself be waiting for this gate, as the caller's run surely is.
 * So it holds up no pass, and of its own results none at all.
 */
function isWorthAwaiting(run, result, { caller }) {
    if (result.state === "passed" || run === result.run)
        return false;
    return result.cutShort || run.id !== caller?.runId;
}
function asPending(result) {
    return { ...result, state: "pending", detail: undefined, skipped: false, finishedAt: null };
}
function isOwnStatus(name, { statusContext, gateStatus }) {
    return [statusContext, gateStatus].some((own) => own?.toLowerCase() === name.toLowerCase());
}
/** Neither the calling run, nor a review bot's or Dependabot's, nor that of an ignored workflow. */
function isCiRun(run, policy) {
    if (isReviewersRun(run) || isDependabotsRun(run))
        return false;
    return run.id !== policy.caller?.runId && !(0,patterns/* matchesAny */._)(run.workflow, policy.ignoreChecks);
}
function isReviewersCheck(check, run) {
    return isReviewersRun(run) || registry/* KNOWN_BOTS */.jS.some((bot) => (0,signals/* madeBy */.v$)(bot, check));
}
function isReviewersRun(run) {
    return run !== undefined && registry/* KNOWN_BOTS */.jS.some((bot) => bot.ownsRun?.(run));
}
/** It looks for updates on whichever commit is the branch's tip, and does not test that commit. */
function isDependabotsRun(run) {
    return run?.event === "dynamic" && /\/(?:dependabot-updates|update-graph)$/.test(run.workflowPath);
}
/** A result for the run itself, where its jobs do not tell its state: GitHub lists no job before it is queued. */
function standIn(run, runs) {
    const state = (0,results/* stateOf */.L4)(run);
    const states = run.jobs.map(results/* stateOf */.L4);
    // A run with an unfinished job needs no result of its own. That job may be ignored because it waits for this gate.
    if (state === "pending")
        return states.includes("pending") ? [] : [(0,results/* resultOfRun */.c6)(run, state)];
    // A commit's list of checks can leave out the jobs of CodeQL's default setup.
    if (state === "passed")
        return states.length === 0 && isDefaultCodeQl(run) ? [(0,results/* resultOfRun */.c6)(run, state)] : [];
    if (states.some(checks/* isFailure */.N6) || (0,replacement/* isReplaced */.tc)(run, runs))
        return [];
    if (run.conclusion !== "action_required")
        return [(0,results/* resultOfRun */.c6)(run, state)];
    return REVIEW_EVENTS.includes(run.event) ? [] : [(0,results/* resultOfRun */.c6)(run, "pending")];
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

/***/ 39355:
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

/***/ 98810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AL: () => (/* binding */ newerRuns),
/* harmony export */   B4: () => (/* binding */ runsRedoing),
/* harmony export */   HJ: () => (/* binding */ twinsOf),
/* harmony export */   _c: () => (/* binding */ currentResults),
/* harmony export */   tc: () => (/* binding */ isReplaced)
/* harmony export */ });
/* harmony import */ var _model_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99305);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39355);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32900);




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
    const hasRealNames = (other) => !hasSkipped(other, name) && namesRunIn(other).some((it) => it !== name && (0,_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesAny */ ._)(it, realNames));
    return (twins.some((twin) => namesRunIn(twin).includes(name)) || [...twins, ...newerRuns(run, runs)].some(hasRealNames));
}
function hasSkipped({ jobs }, name) {
    return jobs.some((job) => job.name === name && job.conclusion === "skipped");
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
    return [
        ...others.filter((other) => !((0,_model_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(state) && hasSkipped(other, name))),
        ...(mayBeOfEarlierAttempt(result, run) ? [run] : []),
    ].filter(({ status }) => status !== "completed");
}
/** GitHub does not say which attempt a job is of. It is surely of this one only if it ran beside a job that still runs. */
function mayBeOfEarlierAttempt({ state, finishedAt }, run) {
    if (run.attempt === 1 || finishedAt === null)
        return false;
    // An older server does not say whether there is a second attempt, and most runs have none.
    if (run.attempt === null && state === "passed")
        return false;
    return !run.jobs.some((job) => (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L4)(job) === "pending" && job.startedAt && Date.parse(job.startedAt) <= finishedAt);
}


/***/ }),

/***/ 32900:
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
        jobId: check.id,
        description: [check.title, check.summary].filter(Boolean).join("\n"),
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
        jobId: null,
        description: status.description,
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
        jobId: null,
        description: "",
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