import * as z from "zod";
import type { Cost } from "../../model/report/report.ts";
import { type Clock, SECOND } from "../../model/time.ts";

const Figure = z.string().regex(/^\d+$/).transform(Number);
const BudgetHeaders = z.object({
  "x-ratelimit-resource": z.string().default("core"),
  "x-ratelimit-limit": Figure,
  "x-ratelimit-remaining": Figure,
  "x-ratelimit-reset": Figure,
});

/** The share of the API budget that a long read leaves to other workflows. */
export const RESERVE = 0.1;

export interface Budget {
  limit: number;
  remaining: number;
  /** By GitHub's clock. */
  resetAt: number;
}

/** What the answers so far say about cost, budgets and the time at GitHub. */
export class Meter {
  readonly cost: Cost = { requests: 0, points: 0 };
  readonly #budgets = new Map<string, Budget>();
  readonly #clock: Clock;
  #skew = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  record(headers: Record<string, string>): void {
    const date = Date.parse(headers.date ?? "");
    if (!Number.isNaN(date)) this.#skew = date - this.#clock.now();
    const budget = BudgetHeaders.safeParse(headers).data;
    if (!budget) return;
    this.#budgets.set(budget["x-ratelimit-resource"], {
      limit: budget["x-ratelimit-limit"],
      remaining: budget["x-ratelimit-remaining"],
      resetAt: budget["x-ratelimit-reset"] * SECOND,
    });
  }

  /** GitHub's time, which stamps all evidence. A runner's own clock can be minutes off. */
  now(): number {
    return this.#clock.now() + this.#skew;
  }

  /** The budget with the smallest share left, if less than `share` of it remains. */
  budgetBelow(share: number): Budget | undefined {
    return [...this.#budgets.values()]
      .filter((budget) => budget.resetAt > this.now() && budget.remaining < budget.limit * share)
      .sort((a, b) => a.remaining / a.limit - b.remaining / b.limit)[0];
  }
}
