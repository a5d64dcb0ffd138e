import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

/** Writes `sw.js` at the root, as a service worker's reach is the folder that it is in. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    buildStart() {
      const id = fileURLToPath(new URL("../src/offline/sw.ts", import.meta.url));
      this.emitFile({ type: "chunk", id, fileName: "sw.js" });
    },
  };
}
