import type { Answer } from "./report.ts";

const anyOf = (phrases: string): string => `(?:${phrases.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

const FIXED = anyOf("fixed done addressed resolved corrected implemented applied taken_care_of");
const EDITED = anyOf(`added removed deleted dropped updated changed replaced renamed moved reverted switched refactored
  reworked rewrote rewritten adjusted amended patched pushed committed solved sorted handled fixing`);
const TRANSLATED = anyOf(
  "behoben erledigt gefixt corrig[eéi]\\p{L}* corregid[oa] arreglado hecho feito fait исправ\\p{L}+",
);
const UNSPACED = anyOf(
  "(?:修正|対応)(?:しました|済|完了) 直しました 已(?:修复|修改|处理|解决) (?:수정|반영)_?(?:했|완료)",
);
const COMMIT = "(?:(?:see|in|commit) )*(?:https://\\S+/commits?/)?(?=[a-f]*\\d)[0-9a-f]{7,64}";
const AGREED = anyOf(
  "(?:good|nice|great)_(?:catch|point|call) agreed you(?:'re|_are)_right will_(?:fix|do)(?:_it|_this|_that)?",
);
/** "I have now", "this should be". With no "not" among these words, a denial never matches. */
const LEAD_IN = `(?:${anyOf(`thanks ok okay yes yep (?:i|we)(?:'ve)? (?:it|this|that)(?:'s)? these all both everything is are
  was were has have been should be now just already also`)} )*`;
/** "Done on purpose", "handled by the caller" and "fixed-size" claim nothing. */
const NOT_A_CLAIM = `(?![\\p{L}\\p{N}-]| ${anyOf("on_purpose by_design deliberately intentionally")}|(?<=handled) (?:by|elsewhere))`;

const OPENS_WITH_CLAIM = new RegExp(
  `^(?:${LEAD_IN}(?:${AGREED} ${LEAD_IN})?(?:${FIXED}|${EDITED}|${TRANSLATED}|${COMMIT})${NOT_A_CLAIM}|${UNSPACED})`,
  "u",
);
/** Further on, "fixed" may be an adjective, so it has to be about the whole clause: "…, fixed in the last commit". */
const IS_CLAIM = new RegExp(`^${LEAD_IN}${FIXED}(?:$| ${anyOf("in it this that now")}\\b)`);
const COURTESY = new RegExp(
  `^${LEAD_IN}(?:${AGREED}|${anyOf("thanks thank_you ok okay yes yep right true sure oops")})$`,
);

/**
 * Whether an answer stands for "it is fixed", which a later review can disprove, and not for "it needs no fix". A
 * thread that was resolved without a word has no reason, and counts as fixed.
 */
export function claimsFix({ outcome, reason }: Pick<Answer, "outcome" | "reason">): boolean {
  if (outcome !== "resolved") return outcome === "fixed";
  const [first, ...others] = clausesOf(reason).filter((clause) => !COURTESY.test(clause));
  return first === undefined || OPENS_WITH_CLAIM.test(first) || others.some((clause) => IS_CLAIM.test(clause));
}

/** In lower case, without quoted lines, a prefix such as `[Agent]`, mentions, emphasis or emoji. */
function clausesOf(text: string): string[] {
  return text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/^ *>.*|^\[[^\]\n]{1,40}\](?!\()|@[\w-]+|:[\w+-]+:|[*_`]/gm, "")
    .split(/[,;:.!](?!\S)|[\n(—–。、，]| - /)
    .map((clause) => /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/u.exec(clause)?.[0].replace(/\s+/g, " "))
    .filter((clause) => clause !== undefined);
}
