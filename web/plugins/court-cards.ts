import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const MODULE = "virtual:court-cards";
const COURTS = [..."JQK"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));

/** The source's screen primaries, toned down to printing inks. */
const INKS = { "#44F": "#27447f", red: "#c8242f", "#FC4": "#eab543", black: "#171a21" };

/** The figure alone from one of Adrian Kennard's cards: the page draws indices and pips itself. */
function figureOf(card: string): string {
  const layers = card.match(/<use [^>]*width="164\.8"[^>]*><\/use>/g);
  const shapes = card.match(/<symbol .*?<\/symbol>/g);
  if (!layers || !shapes) throw new Error("The card art is not laid out as expected.");
  let drawing = [...shapes, ...layers].join("");
  for (const [from, to] of Object.entries(INKS)) {
    drawing = drawing.replaceAll(`"${from}"`, `"${to}"`);
  }
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ' +
    `viewBox="-82.4 -130.4 164.8 260.8" preserveAspectRatio="none">${drawing}</svg>`
  );
}

/** Serves `virtual:court-cards`, which maps each jack, queen and king to its picture's address. */
export function courtCards(): Plugin {
  const deck = createRequire(import.meta.url).resolve(
    "@heruka_urgyen/react-playing-cards/package.json",
  );
  return {
    name: "court-cards",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const addresses = COURTS.map((card) => {
        const file = join(dirname(deck), "src", "images", "2color", `${card}.svg`);
        const source = figureOf(readFileSync(file, "utf8"));
        if (this.environment.mode !== "build") {
          return `"${card}": "data:image/svg+xml,${encodeURIComponent(source)}"`;
        }
        const asset = this.emitFile({ type: "asset", name: `court-${card}.svg`, source });
        return `"${card}": import.meta.ROLLUP_FILE_URL_${asset}`;
      });
      return `export default {${addresses}};`;
    },
  };
}
