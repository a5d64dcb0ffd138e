import { readFileSync } from "node:fs";
import { type Plugin, transformWithOxc } from "vite";

/** Writes `python.js`, which stands alone at the site's root, so that any worker can import it. */
export function pythonLoader(): Plugin {
  return {
    name: "python-loader",
    apply: "build",
    async generateBundle() {
      const text = readFileSync(new URL("../src/offline/python.ts", import.meta.url), "utf8");
      const { code } = await transformWithOxc(text, "python.ts");
      this.emitFile({ type: "asset", fileName: "python.js", source: code });
    },
  };
}
