import { expect, test } from "vitest";
import { arrange, upperSuits } from "./sorting";

const hand = ["3C", "KC", "9D", "4H", "5S", "AS", "2S", "2D", "BJ"];
const promoted = ["2S", "2D", "LJ", "BJ"];

test("suits alternate in colour, and promoted cards sit above the ace of spades", () => {
  const sorted = arrange(hand, promoted, { spadesOn: "right", highCardsOn: "right" });
  expect(sorted.join(" ")).toBe("9D 3C KC 4H 5S AS 2S 2D BJ");
});

test("either order can be turned round alone", () => {
  const sorted = arrange(hand, promoted, { spadesOn: "left", highCardsOn: "right" });
  expect(sorted.join(" ")).toBe("5S AS 2S 2D BJ 4H 3C KC 9D");
});

test("two rows break between suits, as evenly as they can", () => {
  expect(upperSuits(["9D", "3C", "4C", "KC", "4H", "5S", "2D"], promoted)).toEqual(["D", "C"]);
  expect(upperSuits(["3D", "4D", "5D", "KC", "4H", "5S"], promoted)).toEqual(["D"]);
  expect(upperSuits(["5S", "6S", "BJ"], promoted)).toEqual([]);
});
