import type { GitHub } from "../../github/client/client.ts";
import { readFiles } from "../../github/read/files.ts";
import { GateError, orError } from "../../model/errors.ts";
import type { Facts } from "../../model/snapshot/snapshot.ts";

/** Reads the files that policies extend, with `policy-token` if there is one. Many repositories extend one, so each is read once. */
export class SharedPolicies {
  readonly #client: GitHub | undefined;
  readonly #files: Facts["files"] = [];

  constructor(client?: GitHub) {
    this.#client = client;
  }

  /** The client that can see their repositories, under the deadline of `github`. */
  clientFor(github: GitHub): GitHub {
    return this.#client?.within(github.limits) ?? github;
  }

  async read(github: GitHub, keys: readonly string[]): Promise<Facts["files"]> {
    const unread = keys.filter((key) => !this.#files.some(([known]) => known === key));
    const files = unread.length > 0 ? await orError(readFiles(this.clientFor(github), unread)) : [];
    if (files instanceof GateError)
      throw this.#client ? new GateError(files.reason, `With policy-token: ${files.message}`) : files;
    this.#files.push(...files);
    return this.#files.filter(([key]) => keys.includes(key));
  }
}
