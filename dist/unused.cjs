// Takes the place, in the bundle, of libraries that its dependencies load and review-gate never calls. Loading them
// would double the start-up time. It has its own transport, names its REST routes itself, and links no bare URLs.

exports.ProxyAgent = class {};
exports.restEndpointMethods = () => ({});
exports.paginateRest = () => ({});
exports.LinkifyIt = class {};
