"use strict";
exports.id = 654;
exports.ids = [654];
exports.modules = {

/***/ 8363:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9662);

function defineCommand(declaration) {
    return { ...declaration, run: (raw, host) => declaration.run((0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInputs */ .TL)(declaration.inputs, raw), host, raw) };
}


/***/ }),

/***/ 907:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ READ_PERMISSIONS),
/* harmony export */   Fr: () => (/* binding */ requestToken),
/* harmony export */   G9: () => (/* binding */ settle),
/* harmony export */   Ko: () => (/* binding */ failOn),
/* harmony export */   T_: () => (/* binding */ access),
/* harmony export */   YP: () => (/* binding */ interval),
/* harmony export */   aC: () => (/* binding */ target),
/* harmony export */   np: () => (/* binding */ checkRunId),
/* harmony export */   s: () => (/* binding */ statusContext),
/* harmony export */   vp: () => (/* binding */ expectLogin),
/* harmony export */   wR: () => (/* binding */ timeout)
/* harmony export */ });
/* unused harmony export expression */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2716);
/* harmony import */ var _model_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9662);
/* harmony import */ var _model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6544);
/* harmony import */ var _model_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(543);




/** GitHub Actions writes an expression so. */
function expression(source) {
    return `\${{ ${source} }}`;
}
const access = {
    repository: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .repository */ .Jk, "The repository. By default `GITHUB_REPOSITORY`, then the git remote."),
    token: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .token */ .Sh, "The GitHub token. The CLI tries `GH_TOKEN`, `GITHUB_TOKEN`, then `gh auth token`.", {
        actionDefault: expression("github.token"),
        secret: true,
    }),
};
const target = {
    pullRequest: (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .target */ .aC, "`7`, `#7`, `owner/repo#7` or a URL. By default the event's, or in the CLI the current branch's."),
    ...access,
};
const expectLogin = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .login */ .iD, "Stop before any write if the token belongs to another account.");
const timeout = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0, "0", "The longest wait, hung calls included. With `0` it reads once.");
const interval = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .positiveDuration */ .Cz, "15s", "The pause between polls. It stretches when the API budget runs low.");
const settle = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0, "60s", "A wait passes only once the newest review or check that it counted is this old.");
const statusContext = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)({
    ..._model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq("name", "the name of a status, up to 255 characters"),
    schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[^\p{Cc}]{1,255}$/u),
}, "Post the result as a commit status of this name, which then blocks in place of the step.");
const failOn = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .input */ .hF)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL(..._model_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .Verdict */ .Y.exclude(["clean"]).options)), "findings, pending, unavailable, error", "The verdicts that block, or `none`. CLI exit codes ignore it.");
const READ_PERMISSIONS = [
    ["pull-requests: read", "reviews, threads and comments"],
    ["contents: read", "commits and their diffs"],
    ["checks: read", "check runs"],
    ["statuses: read", "commit statuses"],
    ["actions: read", "workflow runs"],
];
const requestToken = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .token */ .Sh, "The token that asks for reviews. By default `token`.", {
    secret: true,
});
/** The host reads this one, to tell the calling job from the checks that it waits for. */
const checkRunId = (0,_model_input_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_model_input_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd(0), "The calling job's check, which never counts. Leave it as it is.", {
    actionDefault: expression("job.check_run_id"),
    only: "action",
});


/***/ }),

/***/ 2723:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   _f: () => (/* binding */ findPullRequest),
/* harmony export */   bG: () => (/* binding */ needPullRequest),
/* harmony export */   zD: () => (/* binding */ ownEvent)
/* harmony export */ });
/* harmony import */ var _github_open_pull_requests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(525);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2011);
/* harmony import */ var _model_target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(677);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(271);




/** In a clone of a fork, pull requests live in the repository that it was forked from. */
const REMOTES = ["upstream", "origin"];
async function findRepository(inputs, host) {
    const named = inputs.pullRequest?.repository ?? inputs.repository ?? host.repository;
    if (named)
        return named;
    const remotes = (await host.git("remote"))?.split("\n") ?? [];
    const remote = REMOTES.find((name) => remotes.includes(name)) ?? remotes[0];
    const repository = remote && (await repositoryOfRemote(remote, host));
    if (repository)
        return repository;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("No repository was given and there is no git remote here, so pass repository as owner/name.");
}
/** The event, unless the inputs point away from it. */
function ownEvent(inputs, host) {
    const { event } = host;
    const repository = inputs.pullRequest?.repository ?? inputs.repository;
    if (repository && !(0,_model_target_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameRepository */ .ve)(repository, host.repository))
        return undefined;
    const number = event && "number" in event ? event.number : undefined;
    return !inputs.pullRequest || inputs.pullRequest.number === number ? event : undefined;
}
/** The one that the inputs name, or the event's, or in the CLI the current branch's. Undefined if the event has none. */
async function findPullRequest(github, repository, inputs, host) {
    const event = ownEvent(inputs, host);
    if (event?.kind === "issue")
        return undefined;
    const number = inputs.pullRequest?.number ??
        (host.kind === "cli" ? await ofCurrentBranch(github, repository, host) : await ofEvent(github, repository, event));
    if (number === undefined)
        return undefined;
    const { before, head: after } = event?.kind === "pull-request" ? event : {};
    return { repository, number, push: before && after ? { before, after } : undefined };
}
/** For a command that has nothing to do without one. */
async function needPullRequest(github, repository, inputs, host) {
    const found = await findPullRequest(github, repository, inputs, host);
    if (!found)
        throw noPullRequest();
    return found;
}
async function ofEvent(github, repository, event) {
    if (event && "number" in event && event.number)
        return event.number;
    if (event?.kind !== "commit")
        throw noPullRequest();
    if (event.numbers.length === 1)
        return event.numbers[0];
    const open = await (0,_github_open_pull_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .listOpenPullRequests */ .o)(github, repository, event.branch);
    // After a later push the commit is no head any more, and the branch still says whose it was.
    const found = open.find(({ head }) => head === event.sha) ??
        open.find(({ headRepository }) => event.branch && (0,_model_target_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameRepository */ .ve)(headRepository, event.headRepository));
    // A job that a push starts can be a required check, and must not pass for want of a subject.
    if (!found && event.name === "push")
        throw noPullRequest();
    return found?.number;
}
async function ofCurrentBranch(github, repository, host) {
    const local = await host.git("symbolic-ref", "--quiet", "--short", "HEAD");
    if (!local)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("No pull request was given and no branch is checked out here, so pass its number or URL.");
    const tracked = await host.git("config", `branch.${local}.merge`);
    const checkedOut = /^refs\/pull\/(\d+)\/head$/.exec(tracked ?? "");
    if (checkedOut)
        return Number(checkedOut[1]);
    // Anyone's fork can have a branch of the same name.
    const remote = (await host.git("config", `branch.${local}.pushRemote`)) ?? (await host.git("config", `branch.${local}.remote`));
    const homes = [
        await repositoryOfRemote(remote ?? "origin", host),
        await repositoryOfRemote("origin", host),
        repository,
    ];
    const pushedAs = tracked?.replace(/^refs\/heads\//, "") ?? local;
    for (const branch of new Set([local, pushedAs])) {
        const open = await (0,_github_open_pull_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .listOpenPullRequests */ .o)(github, repository, branch);
        const [found, ...others] = open.filter(({ headRepository }) => homes.some((home) => (0,_model_target_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameRepository */ .ve)(home, headRepository)));
        if (found && others.length === 0)
            return found.number;
        if (!found)
            continue;
        const numbers = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)([found, ...others].map(({ number }) => String(number)));
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Branch ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(branch)} has pull requests ${numbers}, so pass the number of one.`);
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue("not-found", `Branch ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(local)} has no open pull request in ${repository}, so open one or pass its number.`);
}
async function repositoryOfRemote(remote, host) {
    return (0,_model_target_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRepository */ .SU)((await host.git("remote", "get-url", "--", remote)) ?? remote);
}
function noPullRequest() {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("This event has no pull request, so set the pull-request input to its number or URL.");
}


/***/ }),

/***/ 5958:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZZ: () => (/* binding */ pageOf),
/* harmony export */   md: () => (/* binding */ PAGE_SIZE),
/* harmony export */   s0: () => (/* binding */ selectPage),
/* harmony export */   vZ: () => (/* binding */ Word)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2716);

const PAGE_SIZE = 100;
function selectPage(list, selecting, paging = `first: ${PAGE_SIZE}`) {
    const frame = `totalCount ${list.totals ?? ""} pageInfo { hasNextPage endCursor }`;
    return `${list.field}(${paging} ${list.filter ?? ""}) { ${frame} nodes { ${list.fields(selecting)} } }`;
}
/** It keeps the connection's other totals, which tell a quiet poll that something changed on a later page. */
function pageOf(list) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .looseObject */ ._H3({
        totalCount: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        pageInfo: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable() }),
        nodes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(list.node),
    });
}
/** An enum value, in lower case. GitHub adds new ones without notice, so any word is accepted. */
const Word = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().transform((word) => word.toLowerCase());


/***/ }),

/***/ 525:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ listOpenPullRequests)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2716);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1612);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2541);
/* harmony import */ var _nodes_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5958);
/* harmony import */ var _paging_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3404);





const Node = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    headRefOid: _model_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .Oid */ .bm,
    headRepository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).nullable(),
    reviewThreads: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ totalCount: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }),
})
    .transform((node) => ({
    number: node.number,
    head: node.headRefOid,
    headRepository: node.headRepository?.nameWithOwner ?? null,
    threads: node.reviewThreads.totalCount,
}));
/** Oldest first: all of them, or those from a branch of this name, in any fork. */
async function listOpenPullRequests(github, repository, branch) {
    const ofBranch = branch === undefined ? "" : `headRefName: ${JSON.stringify(branch)}`;
    const list = {
        field: "pullRequests",
        filter: `states: OPEN, orderBy: { field: CREATED_AT, direction: ASC } ${ofBranch}`,
        fields: () => "number headRefOid headRepository { nameWithOwner } reviewThreads { totalCount }",
        node: Node,
    };
    const purpose = { to: `list the pull requests of ${repository}`, needs: "pull-requests: read" };
    const first = await github.query({
        purpose,
        document: (0,_paging_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryQuery */ .B9)("OpenPullRequests", `${_paging_js__WEBPACK_IMPORTED_MODULE_3__/* .REPOSITORY */ .Bw} { ${(0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_2__/* .selectPage */ .s0)(list, { newestFields: false })} }`),
        variables: (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerAndRepo */ .H5)(repository),
        schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ pullRequests: (0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_2__/* .pageOf */ .ZZ)(list) }) }),
    });
    const open = await (0,_paging_js__WEBPACK_IMPORTED_MODULE_3__/* .completeList */ .Sn)({ github, repository, purpose }, [_paging_js__WEBPACK_IMPORTED_MODULE_3__/* .REPOSITORY */ .Bw], list, first.repository.pullRequests);
    return open.map((pullRequest) => ({ ...pullRequest, repository }));
}


/***/ }),

/***/ 3404:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ repositoryQuery),
/* harmony export */   Bw: () => (/* binding */ REPOSITORY),
/* harmony export */   H4: () => (/* binding */ REPOSITORY_FIELDS),
/* harmony export */   Sn: () => (/* binding */ completeList),
/* harmony export */   XP: () => (/* binding */ RepositoryNode)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2716);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2011);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2541);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7651);
/* harmony import */ var _nodes_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5958);





const REPOSITORY = "repository(owner: $owner, name: $repo)";
const REPOSITORY_FIELDS = "nameWithOwner defaultBranchRef { name }";
const RepositoryNode = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    defaultBranchRef: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).nullable(),
});
/** A query on one repository. It asks for its own cost, which is free. */
function repositoryQuery(name, selection, variables = "") {
    return `query ${name}($owner: String!, $repo: String! ${variables}) { rateLimit { cost } ${selection} }`;
}
const Guard = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    guard: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ pullRequest: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ headRefOid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), reviews: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ totalCount: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }) }) }),
});
/** A whole list, given its first page and the fields that lead to it from the root of a query. */
async function completeList(reading, parents, list, first) {
    const { github, purpose, expected } = reading;
    const nodes = [...first.nodes];
    if (first.pageInfo.hasNextPage) {
        if (first.totalCount > _client_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_PAGES */ .Y0 * _nodes_list_js__WEBPACK_IMPORTED_MODULE_3__/* .PAGE_SIZE */ .md)
            throw (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .tooManyPages */ .QY)(purpose);
        const cursors = new Set([null]);
        const advance = ({ pageInfo }) => {
            if (pageInfo.hasNextPage && cursors.has(pageInfo.endCursor))
                throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .badResponse */ .pb)(purpose, "a page leads nowhere");
            cursors.add(pageInfo.endCursor);
        };
        advance(first);
        const pages = github.pages({
            purpose,
            document: (newestFields) => pageQuery(reading, parents, list, newestFields),
            variables: { ...(0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ownerAndRepo */ .H5)(reading.repository), cursor: first.pageInfo.endCursor },
            schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({}),
        });
        const schema = under([...parents, list.field], (0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_3__/* .pageOf */ .ZZ)(list));
        for await (const answer of pages) {
            if (expected)
                assertUnchanged((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)({ purpose, schema: Guard }, answer), expected);
            const page = (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)({ purpose, schema }, answer);
            advance(page);
            nodes.push(...page.nodes);
        }
    }
    return nodes.filter((node) => node !== null);
}
function pageQuery(reading, parents, list, newestFields) {
    const page = (0,_nodes_list_js__WEBPACK_IMPORTED_MODULE_3__/* .selectPage */ .s0)(list, { ...reading, newestFields }, `first: ${_nodes_list_js__WEBPACK_IMPORTED_MODULE_3__/* .PAGE_SIZE */ .md}, after: $cursor`);
    const nested = parents.reduceRight((inner, parent) => `${parent} { ${inner} }`, page);
    const guard = `guard: ${REPOSITORY} { pullRequest(number: ${reading.number}) { headRefOid reviews { totalCount } } }`;
    return repositoryQuery("NextPage", `${nested} ${reading.expected ? guard : ""}`, "$cursor: String");
}
/** A review that lands between two pages would be seen without its threads, or its threads without it. */
function assertUnchanged({ guard }, expected) {
    const { headRefOid, reviews } = guard.pullRequest;
    if (headRefOid === expected.head && reviews.totalCount === expected.reviews)
        return;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue("changed-while-reading", "The pull request kept changing while it was read, so try again.");
}
/** A schema for the value at the end of some nested fields. An inline fragment adds no level to the answer. */
function under(fields, schema) {
    const keys = fields.flatMap((field) => /^\w+/.exec(field) ?? []);
    const Parent = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J());
    return keys.reduceRight((inner, key) => Parent.transform((it) => it[key]).pipe(inner), schema);
}


/***/ }),

/***/ 6544:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cz: () => (/* binding */ positiveDuration),
/* harmony export */   Jk: () => (/* binding */ repository),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   NJ: () => (/* binding */ file),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Sh: () => (/* binding */ token),
/* harmony export */   aC: () => (/* binding */ target),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   cd: () => (/* binding */ commit),
/* harmony export */   f3: () => (/* binding */ parsedBy),
/* harmony export */   iD: () => (/* binding */ login),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   yL: () => (/* binding */ oneOf),
/* harmony export */   zB: () => (/* binding */ BOOLEAN_WORDS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2716);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8532);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(677);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(271);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);




/** A schema from a function that returns undefined for text it cannot read. */
function parsedBy(parse) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().transform((text, context) => {
        const value = parse(text);
        if (value !== undefined)
            return value;
        context.addIssue("unreadable");
        return zod__WEBPACK_IMPORTED_MODULE_3__/* .NEVER */ .tm;
    });
}
function text(placeholder, allowed, pattern = /^[^\p{Cc}]+$/u) {
    return { placeholder, allowed, schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(pattern) };
}
function oneOf(...words) {
    const schema = parsedBy((typed) => words.find((word) => word === typed.toLowerCase()));
    return { placeholder: "choice", allowed: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(words, "or"), choices: words, schema };
}
/** Split on commas and newlines. `none` is the empty list, since an empty input means the default. */
function listOf(item, separators = /[,\r\n]/) {
    const split = (typed) => [...new Set(typed.split(separators).map((it) => it.trim()))].filter(Boolean);
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .transform(split)
        .refine((items) => items.length > 0)
        .transform((items) => (items.length === 1 && items[0]?.toLowerCase() === "none" ? [] : items))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item.schema));
    return { placeholder: "list", allowed: `a list of ${item.allowed}; or none`, schema, separator: "\n" };
}
function integer(least, most = Number.MAX_SAFE_INTEGER) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\d+$/).transform(Number).pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(least).max(most));
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `${least} to ${most}`;
    return { placeholder: "n", allowed: `a whole number, ${range}`, schema };
}
const BOOLEAN_WORDS = { true: ["true", "yes", "on"], false: ["false", "no", "off"] };
const flag = {
    allowed: "true or false",
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .stringbool */ .uEf({ truthy: BOOLEAN_WORDS.true, falsy: BOOLEAN_WORDS.false }),
};
const UNITS = new Map([
    ["ms", 1],
    ["s", _time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2],
    ["m", _time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY],
    ["h", _time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp],
]);
/** A week, which is longer than any job, and shorter than a timer's limit. */
const MAX_DURATION = 168 * _time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp;
function parseDuration(typed) {
    const words = /^[\d.]+$/.test(typed) ? `${typed}s` : typed.toLowerCase();
    const parts = [...words.matchAll(/(\d+(?:\.\d+)?) ?(ms|s|m|h) ?/gy)];
    if (parts.map(([part]) => part).join("") !== words)
        return undefined;
    const ms = parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNITS.get(unit) ?? 0), 0);
    return ms <= MAX_DURATION ? Math.round(ms) : undefined;
}
const duration = {
    placeholder: "duration",
    allowed: "a duration up to 168h, such as 200ms, 30s, 12m, 1h30m or bare seconds",
    schema: parsedBy(parseDuration),
};
const positiveDuration = {
    ...duration,
    allowed: `${duration.allowed}, above zero`,
    schema: duration.schema.refine((ms) => ms > 0),
};
const target = {
    placeholder: "pr",
    allowed: "a pull request as 7, #7, owner/repo#7 or its URL",
    schema: parsedBy(_target_js__WEBPACK_IMPORTED_MODULE_4__/* .parseTarget */ .hu),
};
const repository = {
    placeholder: "owner/name",
    allowed: "a repository as owner/name",
    schema: parsedBy(_target_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRepository */ .SU),
};
const commit = {
    placeholder: "sha",
    allowed: "a commit as 7 or more hexadecimal digits",
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .toLowerCase()
        .regex(/^[0-9a-f]{7,64}$/),
};
const login = text("login", "logins such as octocat or renovate[bot]", /^(@|app\/)?[a-z\d][\w-]*(\[bot\])?$/i);
const file = text("file", "the path of a file");
const token = text("token", "a token, with no spaces or line breaks", /^[\x21-\x7e]+$/);


/***/ }),

/***/ 1612:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CJ: () => (/* binding */ SNAPSHOT_VERSION),
/* harmony export */   VR: () => (/* binding */ SnapshotFile),
/* harmony export */   bm: () => (/* binding */ Oid),
/* harmony export */   f5: () => (/* binding */ noFacts),
/* harmony export */   mD: () => (/* binding */ knownCommits)
/* harmony export */ });
/* unused harmony exports Comment, Review, ThreadComment, Thread, Commit, TimelineEvent, Facts, CommitSnapshot, Snapshot */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2716);
/* harmony import */ var _account_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(741);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9305);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6271);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);





const Oid = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const Comment = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    nodeId: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The number in its URL, as text because it can pass 2^53. */
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    author: _account_js__WEBPACK_IMPORTED_MODULE_0__/* .Account */ .gD,
    body: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    createdAt: _time_js__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX,
    editedAt: _time_js__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX.nullable(),
    editor: _account_js__WEBPACK_IMPORTED_MODULE_0__/* .Account */ .gD.nullable(),
    minimized: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** Written by the account of the token that read it. */
    mine: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** That account's reactions, when the read asked for them. */
    myReactions: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const Review = Comment.extend({
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    commit: Oid.nullable(),
    authorCanWrite: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
});
const ThreadComment = Comment.extend({
    reviewNodeId: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    /** The rating that GitHub keeps beside Copilot's comments. */
    severity: _severity_js__WEBPACK_IMPORTED_MODULE_2__/* .Severity */ .AI,
});
const Thread = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    nodeId: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    resolved: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable(),
    /** The thread belongs to this comment's author. */
    opening: ThreadComment,
    replies: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(ThreadComment),
});
const Commit = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    oid: Oid,
    committedAt: _time_js__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX,
    /** Null when the address belongs to no account. */
    author: _account_js__WEBPACK_IMPORTED_MODULE_0__/* .Account */ .gD.nullable(),
    committer: _account_js__WEBPACK_IMPORTED_MODULE_0__/* .Account */ .gD.nullable(),
});
const TimelineEvent = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("type", [
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["review-requested", "request-removed"]), at: _time_js__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX, reviewer: _account_js__WEBPACK_IMPORTED_MODULE_0__/* .Account */ .gD }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("base-changed"), at: _time_js__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("force-pushed"), at: _time_js__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX, before: Oid.nullable() }),
]);
/** What costs a request of its own, and so is asked only when it decides something. Null: GitHub would not say. */
const Facts = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    /** Whether a person has write permission, by lower-case login. */
    writers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().nullable()])),
    /** The digest of a commit's diff against a base, by `base...commit`. */
    patches: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable()])),
    /** By branch. */
    requiredChecks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .RequiredCheck */ .IX)])),
});
const CommitSnapshot = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    subject: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("commit"),
    repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** By GitHub's clock. Every rule takes this as now. */
    readAt: _time_js__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX,
    head: Oid,
    /** The branch whose rules say which checks are required. */
    rulesBranch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Whether it is to be merged into that branch, as a pull request's head or a merge group's commit is. */
    awaitsMerge: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** Null when they were not asked for, or could not be read. */
    checks: _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .Checks */ .sR.nullable(),
    checksProblem: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    /** The gate's own status on the head. */
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), description: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).nullable(),
    facts: Facts,
});
/** One complete read of a pull request. Every list is oldest first. */
const Snapshot = CommitSnapshot.extend({
    subject: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("pull-request"),
    nodeId: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    number: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    description: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    author: _account_js__WEBPACK_IMPORTED_MODULE_0__/* .Account */ .gD,
    createdAt: _time_js__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX,
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["open", "closed", "merged"]),
    draft: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    fork: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    headBranch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    base: Oid,
    baseBranch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    defaultBranch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    conflicted: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    mergeState: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Other open pull requests with the same head, read when a status is to be posted. */
    sharesHeadWith: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()),
    commits: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Commit),
    reviews: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Review),
    threads: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Thread),
    comments: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(Comment),
    requested: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_account_js__WEBPACK_IMPORTED_MODULE_0__/* .Account */ .gD),
    /** Reviewers that GitHub refused to ask about this head during this run. The pull request does not show that. */
    refusedRequests: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    events: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(TimelineEvent),
});
const SNAPSHOT_VERSION = 1;
/** The file of `--save-snapshot`. A field added to this version needs a default, so that older files still open. */
const SnapshotFile = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    snapshotVersion: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(SNAPSHOT_VERSION),
    /** The rule inputs as they were typed. */
    inputs: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    caller: _checks_js__WEBPACK_IMPORTED_MODULE_1__/* .Caller */ .sw.nullable(),
    snapshot: zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("subject", [Snapshot, CommitSnapshot]),
});
function noFacts() {
    return { writers: [], patches: [], requiredChecks: [] };
}
/** The head, and every commit that the pull request has or is known to have had. */
function knownCommits({ head, commits, reviews, events }) {
    const replaced = events.map((event) => (event.type === "force-pushed" ? event.before : null));
    const all = [head, ...commits.map((commit) => commit.oid), ...reviews.map((review) => review.commit), ...replaced];
    return [...new Set(all.filter((oid) => oid !== null))];
}


/***/ }),

/***/ 2900:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AL: () => (/* binding */ newerRuns),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   _c: () => (/* binding */ currentResults),
/* harmony export */   c6: () => (/* binding */ resultOfRun),
/* harmony export */   nu: () => (/* binding */ resultOfCheck),
/* harmony export */   tc: () => (/* binding */ isReplaced),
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
function resultOfCheck(check, run) {
    const state = stateOf(check);
    const startedAt = check.startedAt ?? check.completedAt;
    // A job that never ran is stamped when it is cancelled, which can be after the run that replaces it has begun.
    const datedAt = state === "cancelled" && run && (run.attempt ?? 1) === 1 ? run.createdAt : startedAt;
    return {
        name: check.name,
        workflow: run?.workflow ?? null,
        state,
        required: check.required,
        url: check.url,
        kind: "check",
        identity: JSON.stringify([check.name, run ? lineOf(run) : (check.runId ?? check.app?.slug)]),
        key: `check ${check.id}`,
        run,
        appId: check.app?.id ?? null,
        skipped: check.conclusion === "skipped",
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
        order: [Date.parse(run.createdAt), run.id],
        finishedAt: state === "pending" ? null : Date.parse(run.updatedAt),
    };
}
/** Runs of one workflow for one event replace each other. */
function lineOf(run) {
    return `${run.workflowId} ${run.event}`;
}
function newerRuns(run, runs) {
    const age = (other) => Date.parse(other.createdAt) - Date.parse(run.createdAt) || other.id - run.id;
    return runs.filter((other) => lineOf(other) === lineOf(run) && age(other) > 0);
}
/** A newer run that was skipped has tested nothing, and replaces nothing. */
function isReplaced(run, runs) {
    return newerRuns(run, runs).some((newer) => newer.conclusion !== "skipped");
}
/** The results that no newer one of the same check replaces. */
function currentResults(results) {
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


/***/ })

};
;