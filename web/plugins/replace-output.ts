import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Removes the last build's assets after writing, not before, so a running server stays whole. */
export function replaceOutput(): Plugin {
  return {
    name: "replace-output",
    apply: "build",
    config: () => ({ build: { emptyOutDir: false } }),
    writeBundle({ dir }, bundle) {
      if (!dir) return;
      for (const name of readdirSync(join(dir, "assets"))) {
        if (!(`assets/${name}` in bundle)) rmSync(join(dir, "assets", name), { force: true });
      }
    },
  };
}
