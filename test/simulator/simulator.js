import { Access } from "./access.js";
import { newBudget } from "./budget.js";
import { realClock } from "./clock.js";
import { apiHandler } from "./http/api.js";
import { logHandler } from "./http/logs.js";
import { listen } from "./http/server.js";
import { Repository } from "./model/repository.js";
import { SERVER_URL, World } from "./model/world.js";

/** GitHub on loopback: tests arrange its repositories, point a client at `url`, and observe what the client did. */
export class Simulator {
  /** Serve as GitHub Enterprise Server does. Set it before `start`. */
  enterprise = false;
  /** Accept review requests and do nothing, as GitHub does where Copilot is not enabled. */
  dropReviewRequests = false;
  /** A `CopilotCodeReviewRequestReason` to refuse every request with. */
  refuseReviewRequests = undefined;
  /** Sees each request first, and may return one of `faults`. */
  intercept = undefined;

  requests = [];
  logRequests = [];
  writes = [];
  /** Whatever the simulator could not answer faithfully, its own crashes included. A sound test leaves it empty. */
  unmodelled = [];

  serverUrl = SERVER_URL;
  access = new Access();

  #writeListeners = [];
  #cancellations = [];
  #servers = [];

  constructor({ clock = realClock } = {}) {
    this.clock = clock;
    this.world = new World(clock);
    this.budget = { graphql: newBudget(clock.now()), core: newBudget(clock.now()) };
    this.repository = this.addRepository("octo/widgets");
  }

  async start() {
    this.#servers = await Promise.all([listen(apiHandler(this)), listen(logHandler(this))]);
    const [api, logs] = this.#servers;
    this.url = this.enterprise ? `${api.origin}/api/v3` : api.origin;
    this.graphqlUrl = this.enterprise ? `${api.origin}/api/graphql` : `${api.origin}/graphql`;
    this.logsUrl = logs.origin;
    return this;
  }

  async stop() {
    for (const cancel of this.#cancellations.splice(0)) cancel();
    await Promise.all(this.#servers.splice(0).map((server) => server.close()));
  }

  addRepository(nameWithOwner) {
    const repository = new Repository(this.world, nameWithOwner);
    this.world.repositories.set(nameWithOwner.toLowerCase(), repository);
    return repository;
  }

  ago(minutes) {
    return this.world.ago(minutes);
  }

  after(ms, change) {
    this.#cancellations.push(this.clock.alarm(ms, change));
  }

  tokenFor(account) {
    return this.access.tokenFor(account);
  }

  /** Takes `"checks"` or `"contents: write"` away from one token, or by default from all of them. */
  deny(permission, token) {
    this.access.deny(permission, token);
  }

  /** The GraphQL points spent by `requests`. */
  get points() {
    return this.requests.reduce((sum, request) => sum + request.points, 0);
  }

  onWrite(callback) {
    this.#writeListeners.push(callback);
  }

  recordWrite(write) {
    this.writes.push(write);
    for (const listener of this.#writeListeners) listener(write);
  }

  recordUnmodelled(error) {
    this.unmodelled.push(error.what ?? error.stack);
  }

  /** Answers a client's request for a review with the reason it was refused, if it was. */
  receiveReviewRequest(pullRequest, reviewer, actor, effort) {
    const refusal = this.refuseReviewRequests || (pullRequest.requestFor(reviewer) ? "REQUEST_CONFLICT" : null);
    const accepted = !refusal && !this.dropReviewRequests;
    if (accepted) pullRequest.requestReview({ reviewer, actor });
    this.recordWrite({ kind: "request", actor, pullRequest: pullRequest.number, reviewer, accepted, effort });
    return refusal;
  }
}
