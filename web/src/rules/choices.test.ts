import { expect, test } from "vitest";
import { choicesOf, ruledOut, rulesText } from "./choices";

test("rules are written as a preset and what differs from it", () => {
  const fields = { target: 250, hands: null, boston: false };
  const preset = { name: "solo", label: "", line: "", fields };
  expect(rulesText(preset, fields)).toBe("solo");
  expect(rulesText(preset, { ...fields, target: null, hands: 8 })).toBe("solo,target=none,hands=8");
});

test("a conflict rules a choice out from either of its ends", () => {
  const conflicts = [
    {
      first: "a",
      first_values: [1],
      second: "b",
      second_values: [null],
      reason: "No.",
      unless: null,
    },
  ];
  expect(ruledOut(conflicts, { a: 1, b: 5 }, "b", null)).toBe("No.");
  expect(ruledOut(conflicts, { a: 0, b: null }, "a", 1)).toBe("No.");
  expect(ruledOut(conflicts, { a: 0, b: 5 }, "a", 1)).toBeUndefined();
});

test("a number from a link is offered even where it is off the step", () => {
  const span = { low: 100, high: 200, step: 50, usual: 100 };
  const option = { name: "target", group: "", label: "", choices: [], span, moot: [] };
  expect(choicesOf(option, 133).map(({ value }) => value)).toEqual([100, 133, 150, 200]);
});
