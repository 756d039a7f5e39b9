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

/** "Extracted a helper", with any verb but those for looking into a finding or putting it off. */
const DID_SOMETHING = new RegExp(
  `^${LEAD_IN}(?!${anyOf(`checked verified confirmed tested reviewed considered discussed investigated measured tried
    filed opened created logged raised tracked deferred postponed skipped ignored rejected declined dismissed need`)} )` +
    `(?:\\p{L}{2,}ed|${anyOf("made took put split threw wrote")}) ${anyOf("a an the it this that them your care")}\\b`,
  "u",
);
/** "Guard added", "see the latest commit", "it now clamps". */
const TELLS_OF_CHANGE = new RegExp(
  [
    `\\b${FIXED} ${anyOf("in it this that now")}\\b`,
    `\\b(?:has|have) (?:now )?been (?:${FIXED}|${EDITED})`,
    `^(?!no )\\p{L}+ (?:${FIXED}|added|removed|updated|pushed)$`,
    `^(?:the )?fix(?:es)? (?:is|in)\\b|\\b(?:let me|i'll) fix\\b`,
    `\\b(?:last|latest|next|new|newest) (?:commit|push)\\b|\\b(?:in|by) ${COMMIT}\\b`,
    `(?<!\\b(?:for|right) )\\bnow\\b|\\bno longer\\b`,
  ].join("|"),
  "u",
);
/** To agree with a finding is not to say that it needs no fix. */
const AGREES = new RegExp(
  `^${LEAD_IN}(?:${AGREED}|${anyOf("valid ack on_it working_on_it my_(?:bad|mistake) needs_(?:fixing|a_fix) a_real_(?:bug|issue)")})$`,
);
/** The last three patterns are only hints, and any of these words outweighs them. */
const OBJECTS = new RegExp(
  `\\b${anyOf("no(?!_longer) not never cannot but though although however follow-?up later separate(?:ly)? scope tracked intended intentional\\w* deliberate\\w* by_design on_purpose false_positive")}\\b|n't\\b|#\\d`,
);

const COURTESY = new RegExp(
  `^${LEAD_IN}(?:${AGREED}|${anyOf("thanks thank_you ok okay yes yep right true sure oops")})$`,
);

/**
 * Whether an answer stands for "it is fixed", which a later review can disprove, and not for "it needs no fix". A
 * thread that was resolved without a word has no reason, and counts as fixed.
 */
export function claimsFix({ outcome, reason }: Pick<Answer, "outcome" | "reason">): boolean {
  if (outcome !== "resolved") return outcome === "fixed";
  const clauses = clausesOf(reason);
  const [first, ...others] = clauses.filter((clause) => !COURTESY.test(clause));
  if (first === undefined || OPENS_WITH_CLAIM.test(first) || others.some((it) => IS_CLAIM.test(it))) return true;
  const hints = [DID_SOMETHING, TELLS_OF_CHANGE, AGREES];
  return !OBJECTS.test(clauses.join(" ")) && clauses.some((clause) => hints.some((hint) => hint.test(clause)));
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
