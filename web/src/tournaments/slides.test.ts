import { expect, test } from "vitest";
import type { BracketColumn } from "../net/messages";
import { inPages } from "./Paper";
import { paged, ROWS } from "./slides";

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);

test("pages hold everything once and in order, and none overflows", () => {
  for (const columns of [1, 2, 3, 4]) {
    for (const count of upTo(257)) {
      const pages = paged(upTo(count), columns);
      expect(pages.flat(2)).toEqual(upTo(count));
      expect(pages.length).toBe(Math.ceil(count / columns / ROWS));
      expect(pages.filter((page) => page.length > columns)).toEqual([]);
      expect(pages.flat().filter((column) => column.length > ROWS)).toEqual([]);
    }
  }
});

test("a printed bracket of any size has each match once, on pages that it fits", () => {
  for (const depth of [1, 2, 5, 6, 7, 8]) {
    let game = 0;
    const columns = upTo(depth).map((at) => ({
      matches: upTo(2 ** (depth - at - 1)).map(() => ({ game: game++ })),
    })) as BracketColumn[];
    const printed = inPages(columns).flat();
    const games = printed.flatMap(({ matches }) => matches.map((match) => match.game ?? -1));
    expect(games.sort((a, b) => a - b)).toEqual(upTo(game));
    expect(printed.filter(({ matches }) => matches.length > 16)).toEqual([]);
  }
});
