"use strict";
exports.id = 107;
exports.ids = [107];
exports.modules = {

/***/ 44955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ RESERVE),
/* harmony export */   k: () => (/* binding */ Meter)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);


const Figure = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\d+$/).transform(Number);
const BudgetHeaders = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    "x-ratelimit-resource": zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default("core"),
    "x-ratelimit-limit": Figure,
    "x-ratelimit-remaining": Figure,
    "x-ratelimit-reset": Figure,
});
/** The share of the API budget that a long read leaves to other workflows. */
const RESERVE = 0.1;
/** What the answers so far say about cost, budgets and the time at GitHub. */
class Meter {
    cost = { requests: 0, points: 0 };
    #budgets = new Map();
    #clock;
    #skew = 0;
    constructor(clock) {
        this.#clock = clock;
    }
    record(headers) {
        const date = Date.parse(headers.date ?? "");
        if (!Number.isNaN(date))
            this.#skew = date - this.#clock.now();
        const budget = BudgetHeaders.safeParse(headers).data;
        if (!budget)
            return;
        this.#budgets.set(budget["x-ratelimit-resource"], {
            limit: budget["x-ratelimit-limit"],
            remaining: budget["x-ratelimit-remaining"],
            resetAt: budget["x-ratelimit-reset"] * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2,
        });
    }
    /** GitHub's time, which stamps all evidence. A runner's own clock can be minutes off. */
    now() {
        return this.#clock.now() + this.#skew;
    }
    /** The budget with the smallest share left, if less than `share` of it remains. */
    budgetBelow(share) {
        return [...this.#budgets.values()]
            .filter((budget) => budget.resetAt > this.now() && budget.remaining < budget.limit * share)
            .sort((a, b) => a.remaining / a.limit - b.remaining / b.limit)[0];
    }
}


/***/ }),

/***/ 28107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect)
});

// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(44942);
// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(44463);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(92413);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-paginate-graphql/dist-bundle/index.js
var dist_bundle = __webpack_require__(13178);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
;// CONCATENATED MODULE: ./build/github/content-pacer.js

/** So many writes in a minute go at once, which is more than one answer to a finding takes. */
const BURST = 10;
const PAUSE = time/* SECOND */.Z2;
const WRITES_AN_HOUR = 500;
/** GitHub asks for a second between writes when there are many, and takes 80 a minute and 500 an hour. */
class ContentPacer {
    #writes = [];
    /** The earliest time for one more write. */
    nextAt(now) {
        const back = (writes) => this.#writes.at(-writes) ?? Number.NEGATIVE_INFINITY;
        const isBusy = back(BURST) > now - time/* MINUTE */.pY;
        return Math.max(now, isBusy ? back(1) + PAUSE : now, back(WRITES_AN_HOUR) + time/* HOUR */.dp);
    }
    record(at) {
        this.#writes.push(at);
    }
}

// EXTERNAL MODULE: ./build/github/failures.js
var failures = __webpack_require__(17651);
// EXTERNAL MODULE: ./build/github/meter.js
var meter = __webpack_require__(44955);
// EXTERNAL MODULE: ./build/github/nodes/list.js
var list = __webpack_require__(45958);
;// CONCATENATED MODULE: ./build/github/query-fitter.js


/** Fits queries to one server. What one query shows about the server holds for all that follow. */
class QueryFitter {
    #hasNewestFields = true;
    #size = list/* FULL_SIZE */.AL;
    /** How much the next query will ask for. */
    get size() {
        return this.#size;
    }
    textOf(document, size = this.#size) {
        return typeof document === "string" ? document : document(this.#hasNewestFields, size);
    }
    dropNewestFields() {
        this.#hasNewestFields = false;
    }
    /**
     * After a timeout, whoever asks next, a retry or a later poll, asks for less. Returns whether the query is worth
     * sending again. One that has no sizes asks for little, so its timeout is an outage like any other.
     */
    noteFault(document, error) {
        if (!(0,failures/* isTooHeavy */.gz)(error) || typeof document === "string")
            return true;
        const later = list/* QUERY_SIZES */.Eq.slice(list/* QUERY_SIZES */.Eq.indexOf(this.#size));
        const smaller = later.find((size) => this.textOf(document, size) !== this.textOf(document));
        this.#size = smaller ?? this.#size;
        return smaller !== undefined;
    }
}

;// CONCATENATED MODULE: ./build/github/refusals.js
/**
 * GitHub answers a field that the token may not read with a null and an error. For these fields the null is read as
 * it stands, since it can make no verdict pass. Each is named by the end of its path.
 *
 * A refusal of any other field fails the read, because its null says something: no checks, never edited, a deleted
 * account. A null with no error is for the field's schema to accept or to reject.
 */
const MAY_BE_HIDDEN = [
    // A private App. Its check counts as CI, and is nobody's proof. So does its status.
    "checkSuite.app",
    "creator",
    // A team, which no rule is about.
    "requestedReviewer",
    // A private fork. It is treated as a deleted one: its branches are nobody's own.
    "headRepository",
    // An issue of another private repository. It is left out.
    "closingIssuesReferences.nodes",
    // The thread keeps the severity that its text gives, as on a server that lacks the field.
    "copilotCodeReviewSeverity",
    // Nothing counts as seen, and a reaction may be added again, which changes nothing.
    "reactionGroups",
];
function isHarmlessRefusal({ type, path }) {
    const fields = (path ?? []).filter((step) => typeof step === "string").join(".");
    return type === "FORBIDDEN" && MAY_BE_HIDDEN.some((ending) => fields.endsWith(`.${ending}`));
}

;// CONCATENATED MODULE: ./build/github/connection.js









const CALL_TIMEOUT = 30 * time/* SECOND */.Z2;
const MAX_REDIRECTS = 3;
const GraphqlAnswer = schemas/* object */.Ikc({
    data: schemas/* looseObject */._H3({ rateLimit: schemas/* object */.Ikc({ cost: schemas/* number */.aig() }).nullish() }).nullish(),
    errors: schemas/* array */.YOg(failures/* GraphqlProblem */.d0).nullish(),
});
/** One token's line to one server: Octokit, and the state that all calls share. */
class Connection {
    octokit;
    meter;
    clock;
    fitter = new QueryFitter();
    pacer = new ContentPacer();
    #transport;
    constructor({ apiUrl, token, transport, clock }) {
        const octokit = (0,github/* getOctokit */.Q)(token, { baseUrl: apiUrl, userAgent: "review-gate" });
        this.octokit = Object.assign(octokit, (0,dist_bundle/* paginateGraphQL */.T)(octokit));
        this.meter = new meter/* Meter */.k(clock);
        this.clock = clock;
        this.#transport = transport;
    }
    /** Octokit's `fetch` for one call. It hands over only a whole, successful answer, and throws a `GateError` otherwise. */
    fetchFor(call, api) {
        return async (url, { method, headers, body }) => {
            const response = await this.#follow({ url, method, headers, body }, call);
            if (response.status >= 400)
                throw (0,failures/* httpFailure */.tG)(call.purpose, response, this.meter.now());
            const text = api === "graphql" ? this.#graphqlData(response, call) : response.body.toString();
            const answerHeaders = new Map(Object.entries({ ...response.headers, "content-type": "application/json" }));
            // Octokit would print a warning that only this project can act on.
            answerHeaders.delete("deprecation");
            return { url, status: response.status, headers: answerHeaders, text: async () => text };
        };
    }
    /** Sends exactly what it is given, and no token. */
    async exchange(request, { purpose, deadline, signal }) {
        const limit = Math.min(CALL_TIMEOUT, deadline - this.clock.now());
        if (signal?.aborted)
            throw (0,failures/* cancellation */.WN)(purpose);
        if (limit <= 0)
            throw (0,failures/* timeoutFailure */._N)(purpose);
        const expiry = new AbortController();
        const stopAlarm = this.clock.alarm(limit, () => expiry.abort());
        try {
            return await this.#transport({
                ...request,
                signal: AbortSignal.any([expiry.signal, ...(signal ? [signal] : [])]),
            });
        }
        catch (error) {
            if (signal?.aborted)
                throw (0,failures/* cancellation */.WN)(purpose);
            throw expiry.signal.aborted ? (0,failures/* timeoutFailure */._N)(purpose) : (0,failures/* transportFailure */.qO)(purpose, error);
        }
        finally {
            stopAlarm();
        }
    }
    /** A renamed repository redirects within the API. The token never follows a redirect anywhere else. */
    async #follow(request, call, hops = 0) {
        this.meter.cost.requests++;
        const response = await this.exchange(request, call);
        this.meter.record(response.headers);
        const { location } = response.headers;
        if (![301, 307, 308].includes(response.status) || !location || hops === MAX_REDIRECTS)
            return response;
        const target = URL.canParse(location, request.url) ? new URL(location, request.url) : undefined;
        if (target?.origin !== new URL(request.url).origin)
            return response;
        return this.#follow({ ...request, url: target.href }, call, hops + 1);
    }
    #graphqlData(response, { purpose, tolerate }) {
        const json = parseJson(response.body.toString());
        if (response.status >= 300 || (json === undefined && /html/.test(response.headers["content-type"] ?? ""))) {
            throw (0,failures/* notTheApi */.XK)(purpose, response.status);
        }
        const answer = GraphqlAnswer.safeParse(json).data;
        if (!answer)
            throw (0,failures/* badResponse */.pb)(purpose, "it is not GraphQL");
        this.meter.cost.points += answer.data?.rateLimit?.cost ?? 1;
        const problems = (answer.errors ?? []).filter((problem) => !answer.data || !isHarmlessRefusal(problem));
        const fatal = answer.data ? problems.filter((problem) => !tolerate?.(problem)) : problems;
        if (fatal.length > 0)
            throw (0,failures/* graphqlFailure */.gR)(purpose, fatal, response.headers, this.meter.now());
        if (!answer.data)
            throw (0,failures/* badResponse */.pb)(purpose, "it has no data");
        return JSON.stringify({ data: { ...answer.data, tolerated: problems } });
    }
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/github/transport.js
var github_transport = __webpack_require__(20603);
// EXTERNAL MODULE: ./build/hosts/endpoint.js
var endpoint = __webpack_require__(58335);
;// CONCATENATED MODULE: ./build/hosts/access.js





function connect(token, { env, clock, signal }) {
    const transport = (0,github_transport/* createTransport */.oO)(proxyAgent);
    return client/* GitHub */.gq.over(new Connection({ apiUrl: (0,endpoint/* apiUrl */.y0)(env), token, transport, clock }), signal);
}
/** The runner's own rules for proxies, `no_proxy` and loopback addresses. */
function proxyAgent(url) {
    return (0,lib/* getProxyUrl */.s_)(url.href) ? new lib/* HttpClient */.Qq().getAgent(url.href) : undefined;
}


/***/ })

};
;