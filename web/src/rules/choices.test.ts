import { expect, test } from "vitest";
import type { Catalogue, Conflict, RuleOption } from "../net/messages";
import { changed, choicesOf, ruledOut, rulesText, type Value } from "./choices";

test("rules are written as a preset and what differs from it", () => {
  const fields = { target: 250, hands: null, boston: false };
  const preset = { name: "solo", label: "", line: "", fields };
  expect(rulesText(preset, fields)).toBe("solo");
  expect(rulesText(preset, { ...fields, target: null, hands: 8 })).toBe("solo,target=none,hands=8");
});

const option = (name: string, values: Value[], moot: RuleOption["moot"] = []): RuleOption => {
  const choices = values.map((value) => ({ value, label: `${value}` }));
  return { name, group: "", label: "", choices, span: null, moot, rare: false };
};
const conflict = (first: string, one: Value, second: string, other: Value): Conflict => {
  const reason = `${first} and ${second}`;
  return { first, first_values: [one], second, second_values: [other], reason, unless: null };
};
const STANDARD = { players: 4, partners: true, suicide: false, board: 0 };
const CATALOGUE: Catalogue = {
  presets: [{ name: "standard", label: "", line: "", fields: STANDARD }],
  options: [
    option("players", [4, 3]),
    option("partners", [true, false], [{ name: "players", values: [3] }]),
    option("suicide", [false, true]),
    option("board", [0, 4], [{ name: "partners", values: [false] }]),
  ],
  conflicts: [
    conflict("players", 3, "partners", true),
    conflict("suicide", true, "partners", false),
    conflict("board", 4, "partners", false),
  ],
};

test("a conflict rules a choice out from either of its ends", () => {
  const reason = "suicide and partners";
  expect(ruledOut(CATALOGUE, { ...STANDARD, suicide: true }, "players", 3)).toBe(reason);
  expect(ruledOut(CATALOGUE, { ...STANDARD, partners: false }, "suicide", true)).toBe(reason);
  expect(ruledOut(CATALOGUE, STANDARD, "suicide", true)).toBeUndefined();
});

test("fields that a change hides give way to it, and come back as standard", () => {
  const three = changed(CATALOGUE, { ...STANDARD, board: 4 }, "players", 3);
  expect(three).toEqual({ ...STANDARD, players: 3, partners: false });
  expect(changed(CATALOGUE, three, "players", 4)).toEqual(STANDARD);
});

test("a number from a link is offered even where it is off the step", () => {
  const span = { low: 100, high: 200, step: 50 };
  const target = { ...option("target", []), span };
  expect(choicesOf(target, 133).map(({ value }) => value)).toEqual([100, 133, 150, 200]);
});
