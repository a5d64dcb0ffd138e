import { expect, test } from "vitest";
import { queryOf, spotOf } from "./addresses";

test("a spot survives its address, the first hand and North included", () => {
  const spot = { hand: 0, seat: 0, move: 12 };
  expect(queryOf(spot)).toBe("?hand=1&seat=N&move=12");
  expect(spotOf(new URLSearchParams(queryOf(spot)))).toEqual(spot);
});

test("nonsense in an address is as good as nothing", () => {
  expect(spotOf(new URLSearchParams("hand=-1&seat=&move=x"))).toEqual({ move: 0 });
});
