import { createHash } from "node:crypto";

/** A reserved domain, so that no link in simulated data leads anywhere. */
export const SERVER_URL = "https://github.example";

/** How many minutes old arranged evidence is by default: old enough to have settled. */
export const SETTLED = 10;

export const oid = (seed) => createHash("sha1").update(String(seed)).digest("hex");

/** GitHub's times have whole seconds, so events often tie. */
export const timestamp = (time) => new Date(time).toISOString().replace(/\.\d+Z$/, "Z");

export const oldestFirst = (items, field = "createdAt") =>
  items.toSorted((a, b) => Number(a[field] > b[field]) - Number(a[field] < b[field]));

/** What all repositories share: the time, the sequence of ids and the indexes. */
export class World {
  repositories = new Map();
  nodes = new Map();
  jobs = new Map();

  // Real ids have outgrown 32 bits, even in fields that the schema types as Int.
  #lastId = 5_000_000_000;

  constructor(clock) {
    this.clock = clock;
  }

  now() {
    return this.ago(0);
  }

  ago(minutes) {
    return timestamp(this.clock.now() - minutes * 60_000);
  }

  nextId() {
    this.#lastId += 1;
    return this.#lastId;
  }

  /** Gives a node its ids and makes it reachable through `node(id:)`. */
  register(prefix, node) {
    node.databaseId = this.nextId();
    node.id = `${prefix}_${node.databaseId}`;
    this.nodes.set(node.id, node);
    return node;
  }

  findRepository(owner, name) {
    return this.repositories.get(`${owner}/${name}`.toLowerCase());
  }
}
