import { expect, test } from "vitest";
import { roundTicks } from "./LineChart";

test("a chart's rules are round and take in every value", () => {
  expect(roundTicks(-140, 523)).toEqual([-200, 0, 200, 400, 600]);
  expect(roundTicks(0, 0.7)).toEqual([0, 0.2, 0.4, 0.6, 0.8]);
});

test("a flat chart still has a height", () => {
  expect(roundTicks(0, 0).length).toBeGreaterThan(1);
});
