// Stand-ins for the programs that recipes run. The simulator has no labels, auto-merge or releases.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Answers `pr view` and a read of statuses through the caller's own `--jq`, and records every other call. */
const ghIn = (dir) => `
for word; do [ "\${previous:-}" != --jq ] || filter=$word; previous=$word; done
case "$*" in
  "pr view "*) jq -r "$filter | values" "${dir}/pr-\${3##*/}.json" ;;
  *"/status --jq "*) jq -r "$filter" "${dir}/statuses.json" ;;
  *"--body-file -") echo "gh $*" >> "${dir}/calls"; cat > "${dir}/body" ;;
  *) echo "gh $*" >> "${dir}/calls" ;;
esac`;

/** `gh` and `curl` for the option `programs`. `show(pr, fields)` sets what `gh pr view` says of a pull request. */
export function standInPrograms({ github, dir }) {
  const save = (name, value) => writeFileSync(join(dir, name), JSON.stringify(value));
  const read = (name) => readFileSync(join(dir, name), "utf8");
  writeFileSync(join(dir, "calls"), "");
  github.onWrite(({ kind, context, state }) => {
    if (kind === "status") save("statuses.json", { statuses: [{ context, state }] });
  });
  return {
    programs: { gh: ghIn(dir), curl: `echo "curl $*" >> "${dir}/calls"` },
    show(pr, fields) {
      const facts = { headRefOid: pr.head, headRefName: pr.headRef, isCrossRepository: pr.fork, isDraft: pr.draft };
      save(`pr-${pr.number}.json`, { ...facts, autoMergeRequest: null, labels: [], comments: [], ...fields });
    },
    /** The calls since it was last asked. */
    takeCalls() {
      const calls = read("calls").split("\n").filter(Boolean);
      writeFileSync(join(dir, "calls"), "");
      return calls;
    },
    postedBody: () => read("body"),
  };
}
