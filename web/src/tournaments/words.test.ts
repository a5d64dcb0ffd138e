import { expect, test } from "vitest";
import type { PlanInfo } from "../net/messages";
import { lengthsInWords, oddScore, ordinal, toStart } from "./words";

test.each([
  ["Round 2 of 3", "Start round 2"],
  ["Round 12", "Start round 12"],
  ["The knockout", "Start the knockout"],
  ["Knockout round 3", "Start knockout round 3"],
  ["Round of 16", "Start the round of 16"],
  ["Semifinals", "Start the semifinals"],
])("%s has the button %s", (round, words) => expect(toStart(round)).toBe(words));

test("places are said in English", () => {
  expect([1, 2, 3, 11, 12, 23, 112].map(ordinal).join()).toBe("1st,2nd,3rd,11th,12th,23rd,112th");
});

test("a stage with no length of its own has the rules'", () => {
  const stages = [{ length: { hands: 4 } }, { length: {} }];
  const plan = { stages, rules: { fields: { target: 500 } } } as unknown as PlanInfo;
  expect(lengthsInWords(plan)).toBe("4 hands a game, then games to 500");
});

test("a score with a digit too many is doubted, but not those of a long game", () => {
  const games = [
    [2100, 150],
    [90, -1200],
    [1020, 870],
    [999, 0],
    [0, 0],
  ];
  expect(games.map(oddScore)).toEqual([2100, -1200, undefined, undefined, undefined]);
});
