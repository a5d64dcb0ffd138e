import { expect, test } from "vitest";
import { blankBracket } from "./blankBracket";

test("the top seeds have the byes, and meet last", () => {
  const [first, ...rest] = blankBracket(6, false);
  const pairs = first?.matches.map(({ sides }) => sides.map((it) => it.seed ?? it.name).join("-"));
  expect(pairs).toEqual(["1-Bye", "4-5", "2-Bye", "3-6"]);
  expect(rest.map(({ name }) => name)).toEqual(["Semifinal", "Final"]);
});

test.each([2, 4, 16])("a double knockout of %i has room for all but one to lose twice", (teams) => {
  expect(blankBracket(teams, true).flatMap(({ matches }) => matches)).toHaveLength(2 * teams - 2);
});
