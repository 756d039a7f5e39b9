import { digest } from "../../model/text/text.ts";
import type { ReviewerActivity, Statement } from "../../reviewers/activity.ts";
import type { Reviewer } from "../../reviewers/reviewer.ts";

export interface ActiveReviewer {
  reviewer: Reviewer;
  activity: ReviewerActivity;
}

/** Every statement of one finding at one place. */
export interface StatedFinding {
  id: string;
  reviewer: Reviewer;
  newest: Statement;
  statements: Statement[];
  /** The finding that has the same words at an earlier line of the review. An answer to that one covers this one too. */
  first: StatedFinding | undefined;
}

const ID_PREFIX = { body: "b", assessment: "a", unparsed: "u" } as const;
const SHORT_ID = 8;

/** Gathers statements into findings, in the order that they were first made. */
export function statedFindings(active: readonly ActiveReviewer[]): StatedFinding[] {
  const all = active.flatMap(({ reviewer, activity }) =>
    activity.statements.map((statement) => ({ reviewer, statement })),
  );
  const byWords = new Map<string, StatedFinding[]>();
  const byId = new Map<string, StatedFinding>();
  for (const { reviewer, statement } of all.sort((a, b) => a.statement.at - b.statement.at)) {
    // People paste ids into comments that must keep their meaning, so this recipe never changes.
    const recipe = [(reviewer.nameInIds ?? reviewer.name).toLowerCase(), statement.path, statement.gist];
    const prefix = ID_PREFIX[statement.source];
    const words = prefix + digest(recipe);
    const places = byWords.get(words) ?? [];
    byWords.set(words, places);

    const known = restated(places, statement);
    if (known) {
      known.newest = statement;
      known.statements.push(statement);
      continue;
    }
    const whole = `${prefix}-${digest(places.length === 0 ? recipe : [...recipe, places.length])}`;
    const id = unusedId(whole, byId);
    const finding = { id, reviewer, newest: statement, statements: [statement], first: places[0] };
    places.push(finding);
    byId.set(id, finding);
  }
  return [...byId.values()];
}

/** The finding that a statement repeats. Lines move with every push, so they tell findings apart only within one review. */
function restated(places: readonly StatedFinding[], { line, url }: Statement): StatedFinding | undefined {
  return places.find(({ newest }) => newest.line === line) ?? places.find(({ newest }) => newest.url !== url);
}

/** Of two findings whose short ids collide, the later gets a longer one. */
function unusedId(whole: string, used: ReadonlyMap<string, unknown>): string {
  let length = "b-".length + SHORT_ID;
  while (used.has(whole.slice(0, length))) length += SHORT_ID;
  return whole.slice(0, length);
}
