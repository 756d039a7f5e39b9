import { HOUR, latest, MINUTE, SECOND } from "../../model/time.ts";
import { reviewsIn, type Signal } from "../../reviewers/activity.ts";

const UNITS: Record<string, number> = { hour: HOUR, minute: MINUTE, second: SECOND };
/** As in "Next review available in: **6 minutes**" and "Please wait **5 minutes and 50 seconds**". */
const STATED_WAIT =
  /\b(?:available in|please wait|try again in)[\s:*]{1,8}((?:\d{1,4} (?:hour|minute|second)s?(?:,? and |, | )?){1,3})/i;

/** When the limit that a reviewer has met since its last review lifts. Minus infinity if it has not said. */
export function limitLiftsAt(signals: readonly Signal[]): number {
  const reviewedAt = latest(reviewsIn({ signals: [...signals] }).map(({ at }) => at));
  return latest(
    signals.flatMap((signal) => {
      // One edit of a summary can hold both the last review and the limit.
      const isCurrent = signal.kind === "refusal" && signal.reason === "limited" && signal.at >= reviewedAt;
      const wait = isCurrent && STATED_WAIT.exec(signal.body ?? "")?.[1];
      return wait ? signal.at + durationOf(wait) : [];
    }),
  );
}

function durationOf(words: string): number {
  const parts = [...words.toLowerCase().matchAll(/(\d+) (hour|minute|second)/g)];
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNITS[unit] ?? 0), 0);
}
