const HTML = { "content-type": "text/html" };

const answer = ({ status = 200, body, headers } = {}) => ({ reply: { status, body, headers } });
const serverError = (status = 502) => answer({ status, body: { message: "Server Error" } });

/**
 * What `github.intercept` may return. A fault is data: `reply` replaces the answer, `delivery` damages it on the wire,
 * and `lands` lets GitHub act on the request first.
 */
export const faults = {
  answer,
  serverError,
  garbage: (body = "<html><body>Unicorn!</body></html>") => answer({ body, headers: HTML }),

  /** A secondary limit: the budget is untouched, and `retry-after` (seconds) is not always sent. */
  rateLimit: ({ retryAfter, status = 403 } = {}) =>
    answer({
      status,
      body: { message: "You have exceeded a secondary rate limit. Please wait a few minutes before you try again." },
      headers: retryAfter === undefined ? {} : { "retry-after": retryAfter },
    }),

  /** GitHub's words for its limit on creating content. */
  submittedTooQuickly: (headers) =>
    answer({ headers, body: { errors: [{ type: "UNPROCESSABLE", message: "was submitted too quickly" }] } }),

  /** GitHub gave up on a query after its ten seconds. */
  queryTimeout: () => answer({ status: 504, body: { message: "We couldn't respond to your request in time." } }),

  /** The front end gave up on a query first, and says nothing of why. An outage looks the same. */
  bareBadGateway: () => answer({ status: 502, headers: HTML, body: "<html><body>502 Bad Gateway</body></html>" }),

  /** The write lands and the client is told that it failed. */
  lostReply: () => ({ ...serverError(), lands: true }),

  /** The connection closes halfway through the body. */
  cut: () => ({ delivery: "cut", lands: true }),

  /** Half of the body arrives, and then nothing. */
  stall: () => ({ delivery: "stall", lands: true }),

  hang: ({ lands = false } = {}) => ({ delivery: "hang", lands }),
  reset: ({ lands = false } = {}) => ({ delivery: "reset", lands }),

  /** Every `field` or `Type.field` of that name is null, with an error beside the rest of the data. */
  partial: (field, type = "RESOURCE_LIMITS_EXCEEDED") => ({ partial: { field, type }, lands: true }),

  /** Every `field` or `Type.field` of that name is null, with no error. */
  nulled: (field) => ({ altered: { field, alter: () => null }, lands: true }),

  /** Every such connection counts one item more than it lists. */
  overcounted: (field) => ({
    altered: { field, alter: (page) => ({ ...page, totalCount: page.totalCount + 1 }) },
    lands: true,
  }),

  /** Every connection promises another page and hands back the cursor it was given. */
  repeatedCursor: () => ({ repeatsCursor: true, lands: true }),
};
