import type { BracketColumn, BracketMatch } from "../net/messages";
import { classes } from "../ui/classes";
import { figure } from "../ui/format";
import css from "./bracket.module.css";
import { SIDES } from "./words";

export interface Tree {
  title: string;
  columns: BracketColumn[];
}

/** A double knockout is two trees. */
export function treesOf(bracket: BracketColumn[]): Tree[] {
  const losers = bracket.filter(({ part }) => part === "losers");
  const winners = bracket.filter(({ part }) => part !== "losers");
  if (!losers.length) return winners.length ? [{ title: "Bracket", columns: winners }] : [];
  return [
    { title: "Winners’ bracket", columns: winners },
    { title: "Losers’ bracket", columns: losers },
  ];
}

const isInPlay = ({ table, winner }: BracketMatch) => Boolean(table) && winner === null;

export const isBlank = (matches: BracketMatch[]) =>
  matches.every(({ sides }) => sides.every(({ name }) => !name));

/** As large as the text around it, for a phone, a television or paper. */
export function Bracket({ columns, you }: { columns: BracketColumn[]; you?: number }) {
  return (
    <div class={css.bracket}>
      {columns.map(({ name, matches }, place) => {
        const next = columns[place + 1]?.matches.length;
        return (
          <div
            key={place}
            data-in-play={matches.some(isInPlay) || undefined}
            data-blank={isBlank(matches) || undefined}
            data-leads={next && (next < matches.length ? "in pairs" : "on")}
          >
            <h3>{name}</h3>
            <ol>
              {matches.map((match, row) => (
                <li key={row}>
                  <Match match={match} you={you} />
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}

function Match({ match, you }: { match: BracketMatch; you?: number }) {
  const { sides, winner, table } = match;
  return (
    <div class={css.match}>
      {isInPlay(match) && (
        <span class={css.at}>
          Table <b>{table}</b>
        </span>
      )}
      {SIDES.map((side) => {
        const { name, seed, score, entry } = sides[side];
        const out = entry === null || (winner !== null && winner !== side);
        return (
          <p
            key={side}
            class={classes(winner === side && css.won, out && css.out, entry === you && css.you)}
          >
            <small>{seed}</small>
            <bdi>{name}</bdi>
            <b>{score === null ? "" : figure(score)}</b>
            {winner === side && <span class="sr-only">, won</span>}
          </p>
        );
      })}
    </div>
  );
}
