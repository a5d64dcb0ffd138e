import { expect, test } from "vitest";
import { lostBy } from "./words";

test("mistakes that cost no points give the chance that they lost", () => {
  const gamble = { cost: 0, win_cost: 0.042 };
  expect(lostBy([gamble])).toBe("4.2% chance of winning lost");
  expect(lostBy([gamble, { cost: 11.6, win_cost: 0.01 }])).toBe("12 points lost");
});
