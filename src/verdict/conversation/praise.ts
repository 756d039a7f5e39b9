const PHRASES = [
  "lgtm",
  "(?:this |it |all )?looks (?:good|great|fine)(?: to me| now)*",
  "ship ?it",
  "(?:good|ready) to (?:go|merge)",
  "(?:many )?thanks?(?: you)?(?: a lot)?(?: for (?:the|this|that)(?: fix| change| update| explanation)?| for (?:fixing|explaining)(?: it| this| that)?)?",
  "(?:nice|great|good|excellent|awesome|perfect)(?: work| job| one)?",
  "(?:that )?makes sense|sounds good|fair enough|approved|ok(?:ay)?|thx|ty|tada|rocket",
];
const PRAISE = new RegExp(`^(?:(?:${PHRASES.join("|")}) )+$`);
const CHEER = /^(?:👍|🚀|🎉|✅|🙏|❤|💯|🚢|:\+1:|\+1|\p{Emoji_Modifier}|\ufe0f|\s)+$/u;

/** Approval or thanks with nothing else in it, which needs no answer. */
export function isPraise(body: string): boolean {
  if (body.length >= 100 || /[?👎]/u.test(body)) return false;
  const words =
    body
      .toLowerCase()
      .replace(/@[\w-]+/g, "")
      .match(/\p{L}+/gu) ?? [];
  return CHEER.test(body) || PRAISE.test(words.map((word) => `${word} `).join(""));
}
