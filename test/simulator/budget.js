const HOUR = 3_600_000;

/** What a workflow's token gets in an hour. Tests may set `resetAt` in milliseconds or as an ISO time. */
export const newBudget = (now) => ({ limit: 1000, remaining: 1000, resetAt: now + HOUR });

export const resetSeconds = (budget) => Math.floor(new Date(budget.resetAt).getTime() / 1000);

export function renewIfDue(budget, now) {
  if (now >= resetSeconds(budget) * 1000) Object.assign(budget, { remaining: budget.limit, resetAt: now + HOUR });
}

export function spend(budget, points) {
  budget.remaining = Math.max(0, budget.remaining - points);
}

export function budgetHeaders(budget, resource) {
  return {
    "x-ratelimit-limit": budget.limit,
    "x-ratelimit-remaining": budget.remaining,
    "x-ratelimit-used": budget.limit - budget.remaining,
    "x-ratelimit-reset": resetSeconds(budget),
    "x-ratelimit-resource": resource,
  };
}
