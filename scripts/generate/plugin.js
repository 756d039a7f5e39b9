// Claude Code copies a plugin's folder and nothing else, and installs whatever a lockfile in it lists. So the plugin is
// put together beside the bundle. Links to it would do, except in a checkout on Windows.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const MANIFEST = "dist/.claude-plugin/plugin.json";

export function pluginFiles(root, version) {
  const copies = (from, to) =>
    readdirSync(join(root, from), { recursive: true })
      .filter((path) => statSync(join(root, from, path)).isFile())
      .map((path) => [`${to}/${path.replaceAll("\\", "/")}`, readFileSync(join(root, from, path), "utf8")]);
  const files = new Map([...copies("plugin", "dist"), ...copies("skills", "dist/skills")]);
  const { name, ...manifest } = JSON.parse(files.get(MANIFEST));
  return files.set(MANIFEST, `${JSON.stringify({ name, version, ...manifest }, null, 2)}\n`);
}
