import type { StandingInfo, TournamentBoard, TournamentState } from "../net/messages";
import { classes } from "../ui/classes";
import { signed } from "../ui/format";
import css from "./ranks.module.css";

interface Props {
  rows: StandingInfo[];
  /** Heads the names. */
  heading: string;
  /** The entry above the line that parts those who go on from the rest. */
  lastIn?: number;
  you?: number;
  /** Makes each row a button. */
  onOpen?(entry: number): void;
}

/** As large as the text around it, for a phone, a television or paper. */
export function Standings({ rows, heading, lastIn, you, onOpen }: Props) {
  return (
    <table class={css.ranks}>
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">Place</span>
          </th>
          <th scope="col">{heading}</th>
          <th scope="col">
            <abbr title="Wins and losses">W–L</abbr>
          </th>
          <th scope="col">
            <abbr title="Opponents’ wins">Opp.</abbr>
          </th>
          <th scope="col">
            <abbr title="Difference in points">Diff.</abbr>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr
            key={row.entry}
            class={classes(row.entry === you && css.you, row.entry === lastIn && css.cut)}
          >
            <td>{row.place}</td>
            <th scope="row">
              {onOpen ? (
                <button type="button" onClick={() => onOpen(row.entry)}>
                  <Named {...row} />
                </button>
              ) : (
                <div>
                  <Named {...row} />
                </div>
              )}
            </th>
            <td>
              {row.wins}–{row.losses}
            </td>
            <Figure decides={row.tie_break === "opponents_wins"}>{row.opponents_wins}</Figure>
            <Figure decides={row.tie_break === "difference"}>{signed(row.difference)}</Figure>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Named({ name, note, granted, tie_break }: StandingInfo) {
  const drawn = tie_break === "lot" && "By lot";
  const notes = [note, granted && `${granted} granted`, drawn].filter(Boolean);
  return (
    <>
      <bdi>{name}</bdi> <small>{notes.join(" · ")}</small>
    </>
  );
}

function Figure({ decides, children }: { decides: boolean; children: string | number }) {
  return <td>{decides ? <mark>{children}</mark> : children}</td>;
}

export function howRanked({ plan }: TournamentState, { cut, bracket }: TournamentBoard): string {
  const order = "wins, then opponents’ wins, then the difference in points";
  return [
    `Ranked by ${bracket.length ? "the knockout, then " : ""}${order}. A marked figure broke a tie.`,
    cut && `The top ${cut} go on.`,
    bracket.length && plan.stages.length > 1 && "Figures are from before the knockout.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Nobody is on either side of the line until there is a result. */
export function lastIn(rows: StandingInfo[], cut: number | null): number | undefined {
  const begun = rows.some(({ losses }) => losses);
  return begun && cut && cut < rows.length ? rows[cut - 1]?.entry : undefined;
}
