import { expect, test } from "vitest";
import type { PastGame } from "../net/messages";
import { joined } from "./PastGames";

test("a game that two pages hold is listed once", () => {
  const page = (ids: string, older: number) => ({
    games: [...ids].map((id) => ({ id }) as PastGame),
    older,
  });
  expect(joined(page("abc", 5), page("cde", 3))).toEqual(page("abcde", 3));
});
