const GRAMMAR = `a about all already also an and any are as at be because been being both but by can cause causes could
  did do does doesn don each either for from goes had has have here how however i if in instead into is isn it its make
  makes may might more must no not now of on once one only or other s should since so some such t than that the their
  them then there these they this those to up use used uses using via was we were what when where which while who will
  with would you your`;
/** What a reviewer says of any finding, when it offers a fix or raises the finding again. */
const STOCK_PHRASES = `again apply consider currently diff earlier fix issue past persists please previous previously
  proposed remain remains review same still suggested unaddressed unfixed unresolved yet
  提案 案差 差分 修正 正案 前回 回指 指摘 摘未 未解 解消`;

/** Words that say nothing of what a finding is about. */
export const FILLER: ReadonlySet<string> = new Set(`${GRAMMAR} ${STOCK_PHRASES}`.split(/\s+/));
