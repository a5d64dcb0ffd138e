/** The sheets that an organizer prints. */

import type { ComponentChildren } from "preact";
import type {
  BracketColumn,
  FullRound,
  GameInfo,
  TournamentBoard,
  TournamentState,
} from "../net/messages";
import { worded } from "../ui/worded";
import { Bracket, treesOf } from "./Bracket";
import css from "./paper.module.css";
import { howRanked, lastIn, Standings } from "./Standings";
import { inChunks, placesOf } from "./slides";
import { scoreOf } from "./Tables";
import { useWayIn } from "./useWayIn";
import { headingOf, isPlayed, SIDES } from "./words";

interface Props {
  state: TournamentState;
  board: TournamentBoard;
}

interface SheetProps {
  state: TournamentState;
  title: string;
  note?: string;
  children: ComponentChildren;
}

function Sheet({ state, title, note, children }: SheetProps) {
  return (
    <article class={css.sheet}>
      <header>
        <p>
          <bdi>{state.name}</bdi>
        </p>
        <h2>{title}</h2>
        {note && <p>{note}</p>}
      </header>
      {children}
    </article>
  );
}

/** Four to a page. With no round they are blank, to print the night before. */
export function Slips({ state, round }: { state: TournamentState; round?: FullRound }) {
  const games = round?.games.filter(({ kind }) => kind === "cards") ?? [];
  const pages = games.length ? inChunks(games, 4) : [[]];
  return (
    <>
      {pages.map((page, number) => (
        <article key={number} class={`${css.sheet} ${css.slips}`}>
          {[0, 1, 2, 3].map((place) => (
            <Slip key={place} name={state.name} round={page[place] && round} game={page[place]} />
          ))}
        </article>
      ))}
    </>
  );
}

const LINES = 9;

function Slip({ name, round, game }: { name: string; round?: FullRound; game?: GameInfo }) {
  const blanks = (count: number) => Array.from({ length: count }, (_, at) => <td key={at} />);
  return (
    <section class={css.slip}>
      <header>
        <div>
          <bdi>{name}</bdi>
          <h3>{round?.name ?? "Round ____"}</h3>
          <p>{round?.length}</p>
        </div>
        <p>
          Table <b>{game?.table}</b>
        </p>
      </header>
      <table>
        <thead>
          <tr>
            <td />
            {SIDES.map((side) => (
              <th key={side} colSpan={4} scope="colgroup">
                {game ? <bdi>{game.sides[side].name}</bdi> : <small>Names</small>}
              </th>
            ))}
          </tr>
          <tr>
            <td />
            {SIDES.flatMap((side) =>
              ["Bid", "Took", "Bags", "Score"].map((word) => <td key={side + word}>{word}</td>),
            )}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: LINES }, (_, line) => (
            <tr key={line}>
              <td>{line + 1}</td>
              {blanks(8)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          {["Final score", "Signed"].map((word) => (
            <tr key={word}>
              <td />
              <td colSpan={4}>{word}</td>
              <td colSpan={4}>{word}</td>
            </tr>
          ))}
        </tfoot>
      </table>
    </section>
  );
}

const LISTED_FROM = 12;

export function Draw({ state, board, round }: Props & { round: FullRound }) {
  const played = round.games.filter(isPlayed);
  return (
    <>
      <Sheet state={state} title={round.name} note={round.length}>
        <table class={css.draw} data-few={round.games.length <= LISTED_FROM || undefined}>
          <thead>
            <tr>
              <th scope="col">Table</th>
              <th scope="col">{headingOf(state.plan)}</th>
              <th scope="col">Score</th>
              <th scope="col">Against</th>
              <th scope="col">Score</th>
            </tr>
          </thead>
          <tbody>
            {round.games.map((game) => (
              <tr key={game.id}>
                <th scope="row">{game.table || "–"}</th>
                <td>
                  <bdi>{game.sides[0].name}</bdi>
                </td>
                <td>{scoreOf(game, 0)}</td>
                <td>
                  <bdi>{game.sides[1].name || (game.kind === "bye" ? "Bye" : "Sits out")}</bdi>
                </td>
                <td>{scoreOf(game, 1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Sheet>
      {played.length > LISTED_FROM && (
        <Sheet state={state} title="Find your table" note={round.name}>
          <ul class={css.places}>
            {placesOf(board, round.games).map(({ name, place }, row) => (
              <li key={row}>
                <bdi>{name}</bdi> <b>{place}</b>
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </>
  );
}

export function PrintedStandings({ state, board }: Props) {
  return (
    <Sheet state={state} title={state.status === "over" ? "Final standings" : "Standings"}>
      <Standings
        rows={board.standings}
        heading={headingOf(state.plan)}
        lastIn={lastIn(board.standings, board.cut)}
      />
      <small>{howRanked(state, board)}</small>
    </Sheet>
  );
}

const MOST_MATCHES = 16;

/** A tree too tall for a page is cut into parts that each lead to one match, and what follows. */
export function inPages(columns: BracketColumn[]): BracketColumn[][] {
  const parts = (columns[0]?.matches.length ?? 0) / MOST_MATCHES;
  if (parts <= 1) return [columns];
  const tall = columns.filter(({ matches }) => matches.length > MOST_MATCHES / 2);
  const pages = Array.from({ length: parts }, (_, part) =>
    tall.map((column) => ({
      ...column,
      matches: inChunks(column.matches, column.matches.length / parts)[part] ?? [],
    })),
  );
  return [...pages, columns.slice(tall.length)];
}

export function PrintedBracket({
  state,
  bracket,
}: {
  state: TournamentState;
  bracket: BracketColumn[];
}) {
  return (
    <>
      {treesOf(bracket).flatMap(({ title, columns }) =>
        inPages(columns).map((page, number, { length }) => (
          <Sheet
            key={`${title} ${number}`}
            state={state}
            title={title}
            note={length > 1 ? `Page ${number + 1} of ${length}` : undefined}
          >
            <div
              class={css.tree}
              style={{ "--columns": page.length, "--rows": page[0]?.matches.length }}
            >
              <Bracket columns={page} />
            </div>
          </Sheet>
        )),
      )}
    </>
  );
}

export function HouseRules({ state }: { state: TournamentState }) {
  const { plan } = state;
  const sections = plan.rules.guide.filter(
    ({ heading, sentences }) => sentences.length && heading !== "Advice",
  );
  return (
    <Sheet state={state} title="House rules" note={plan.rules.line.map(worded).join(" · ")}>
      <div class={css.rules}>
        {sections.map(({ heading, sentences }) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <ul>
              {sentences.map((sentence) => (
                <li key={sentence}>{worded(sentence)}</li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Sheet>
  );
}

/** For the door. */
export function Sign({ state }: { state: TournamentState }) {
  const way = useWayIn(state.id);
  return (
    <article class={`${css.sheet} ${css.sign}`}>
      <h2>
        <bdi>{state.name}</bdi>
      </h2>
      <p>Scan to {state.plan.open && "join, and to "}find your table</p>
      {way && <img src={way.qr} alt="QR code of the tournament’s link" />}
      {way?.code && (
        <p>
          or go to {way.host} with the code <b>{way.code}</b>
        </p>
      )}
      {way && !way.reachable && <b>This link works only on the computer that printed it.</b>}
    </article>
  );
}
