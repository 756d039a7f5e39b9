import { expect, test } from "vitest";
import { restates } from "../../../src/verdict/findings/restatement.ts";
import { vocabularyOf } from "../../../src/verdict/findings/vocabulary.ts";

function point(plainText, fields) {
  const words = vocabularyOf({ title: plainText.split(/\.\s|。/)[0], plainText });
  return { id: "b-1", line: 40, startLine: null, endLine: null, post: "first", at: 0, words, ...fields };
}

const VOUCHER =
  "An expired voucher is accepted at checkout. Compare its expiry date with the clock before redeeming it.";
const LATER = { post: "second" };

test.each([
  ["other grammar", "Checkout accepts expired vouchers.", {}],
  ["a summary with no line", "checkout accepts vouchers that have expired.", { line: null }],
  ["a reminder", "Checkout still accepts an expired voucher, as in the previous review (line 38).", LATER],
  ["the same words on lines that have moved", "Checkout accepts expired vouchers.", { ...LATER, line: 90 }],
  ["looser words on the same lines", "Checkout accepts expired gift vouchers silently.", { line: 30, endLine: 38 }],
  ["another patch", "Checkout accepts expired vouchers.\n\nProposed fix\n\n```diff\n+ assertFresh(code)\n```", LATER],
])("a repeat is known in %s", (_, text, fields) => {
  expect(restates(point(text, fields), point(VOUCHER))).toBe(true);
});

test.each([
  ["another defect on the same line", "The voucher code is logged at checkout.", {}],
  ["a repeat with a new sentence", "Checkout accepts expired vouchers. The currency is ignored.", LATER],
  ["a repeat with a new clause", "Checkout accepts expired vouchers and leaks them.", LATER],
  ["the same words at another place in one review", "Checkout accepts expired vouchers.", { line: 90 }],
  ["looser words at another place", "Checkout accepts expired gift vouchers silently.", { ...LATER, line: 90 }],
  ["the same sentence about another thing", "An expired card is accepted at checkout.", {}],
  ["the same defect in other code", "`renew` accepts expired vouchers at checkout.", {}],
  ["what the other only mentions in passing", "Compare the expiry date with the clock.", {}],
  ["too few words", "Expired voucher.", {}],
  ["no words", "```\nredeem(voucher)\n```", {}],
])("%s is no repeat", (_, text, fields) => {
  expect(restates(point(text, fields), point(VOUCHER))).toBe(false);
});

test("a number can be all that tells two findings apart", () => {
  const about = (status) => point(`A response with status ${status} is retried for ever.`);
  expect([restates(about(404), about(404)), restates(about(404), about(500))]).toEqual([true, false]);
});

test("Japanese is matched without spaces", () => {
  const original = point("期限切れのクーポンが決済で受理されます。有効期限を確認してください。");
  expect(restates(point("決済で期限切れクーポンを受理しています（前回指摘未解消）。"), original)).toBe(true);
  expect(restates(point("決済でクーポンの割引額が二重計上されます。"), original)).toBe(false);
});

test.each([
  ["The connection is not closed on error.", "The connection is closed twice on error."],
  ["A failed upload request is retried forever.", "A failed upload request is never retried."],
  ["The session token is refreshed on login.", "The session token isn’t refreshed on login."],
  ["The lock is not released on error.", "The lock is released when there is no error."],
  ["The upload timeout is too short for big files.", "The upload timeout is too long, and big files hang."],
  ["The connection is closed on error paths.", "The connection is closed a second time on error paths."],
  ["The token is checked when the user is an admin.", "The token is checked unless the user is an admin."],
  ["The check passes when `count < limit`.", "The check passes when `count > limit`."],
  ["La conexión se cierra en caso de error.", "La conexión nunca se cierra en caso de error."],
  ["Only the page header is escaped.", "The page header is escaped."],
  ["The stock count is read before the order lock.", "The stock count is read after the order lock."],
  ["The payment handler runs once for each order.", "The payment handler runs more than once for each order."],
  ["決済で有効期限を確認しています。", "決済で有効期限を確認していません。"],
])("%j and %j are two findings, in either order", (one, other) => {
  expect([restates(point(one), point(other)), restates(point(other), point(one))]).toEqual([false, false]);
});

test("a negation can be spelt in another way", () => {
  const original = point("The database connection is not closed on error. Use a finally block.");
  expect(restates(point("The database connection isn't closed on error."), original)).toBe(true);
});
