import type { BracketColumn, BracketMatch } from "../net/messages";

const NAMES: Record<number, string> = { 1: "Final", 2: "Semifinal", 4: "Quarterfinal" };

/** The knockout as it will be seeded, to fill in with a pen. */
export function blankBracket(entries: number, double: boolean): BracketColumn[] {
  let order = [1];
  while (order.length < entries) {
    order = order.flatMap((seed, _, { length }) => [seed, 2 * length + 1 - seed]);
  }
  const side = (seed?: number) => {
    const bye = seed !== undefined && seed > entries;
    return { name: bye ? "Bye" : "", entry: null, seed: bye ? null : (seed ?? null), score: null };
  };
  const matches = (length: number, seeds: number[] = []) =>
    Array.from({ length }, (_, at): BracketMatch => {
      const [one, other] = seeds.slice(2 * at);
      return { sides: [side(one), side(other)], winner: null, game: null, table: null };
    });
  const sizes = Array.from(
    { length: Math.log2(order.length) },
    (_, at) => order.length >> (at + 1),
  );
  const winners = sizes.map(
    (size, at): BracketColumn => ({
      part: "winners",
      name: double ? `Winners’ round ${at + 1}` : (NAMES[size] ?? `Round of ${2 * size}`),
      matches: matches(size, at ? [] : order),
    }),
  );
  if (!double) return winners;
  const losers = sizes
    .slice(1)
    .flatMap((size) => [size, size])
    .map(
      (size, at): BracketColumn => ({
        part: "losers",
        name: `Losers’ round ${at + 1}`,
        matches: matches(size),
      }),
    );
  return [...winners, ...losers, { part: "final", name: "Final", matches: matches(1) }];
}
