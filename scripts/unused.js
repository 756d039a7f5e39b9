// Takes the place, in the bundle, of libraries that @actions/github and @actions/core load and review-gate never
// calls: it has its own transport, and names its REST routes itself. Loading them would double the start-up time.

export class ProxyAgent {}

export function fetch() {
  throw new Error("undici is not in the bundle.");
}

export const restEndpointMethods = () => ({});
export const paginateRest = () => ({});
