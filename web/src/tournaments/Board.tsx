import { useState } from "preact/hooks";
import type { TournamentBoard } from "../net/messages";
import { Choice } from "../ui/Choice";
import { Bracket, treesOf } from "./Bracket";
import { Entries } from "./Entries";
import { GamesOf } from "./GamesOf";
import type { Opened } from "./Menu";
import { howRanked, lastIn, Standings } from "./Standings";
import { Tables } from "./Tables";
import css from "./tabs.module.css";
import type { Props } from "./useTournament";
import { headingOf } from "./words";

type Tab = "tables" | "standings" | "bracket" | "entries";

export interface View {
  tab: Tab;
  /** Of the latest round, to bring into sight. */
  table?: number;
}

interface BoardProps extends Props {
  board: TournamentBoard;
  view?: View;
  show(view: View): void;
  open(dialog: Opened): void;
}

/** A phone has room for a column and a half. */
function toFirstInPlay(scroller: HTMLElement | null) {
  scroller?.scrollTo(scroller.querySelector<HTMLElement>("[data-in-play]")?.offsetLeft ?? 0, 0);
}

/** All that anyone with the link may see, a part at a time. */
export function Board({ tournament, board, view, show, open }: BoardProps) {
  const { state } = tournament;
  const [picked, pick] = useState<number>();
  const you = state.you?.entry.id;
  const trees = treesOf(board.bracket);
  const entries = <Entries tournament={tournament} entries={board.entries} open={open} />;
  if (!board.rounds.length) return entries;

  const tabs: (readonly [Tab, string])[] = [
    ["tables", "Tables"],
    ["standings", "Standings"],
    ...(trees.length ? [["bracket", "Bracket"] as const] : []),
    ["entries", headingOf(state.plan)],
  ];
  const usual = state.status === "over" ? "standings" : "tables";
  const tab = tabs.find(([name]) => name === view?.tab)?.[0] ?? usual;
  return (
    <>
      <div class={css.tabs}>
        <Choice label="Show" value={tab} options={tabs} onChange={(tab) => show({ tab })} />
      </div>
      {tab === "tables" && <Tables tournament={tournament} rounds={board.rounds} find={view} />}
      {tab === "standings" && (
        <section class="panel stack" aria-label="Standings">
          <Standings
            rows={board.standings}
            heading={headingOf(state.plan)}
            lastIn={lastIn(board.standings, board.cut)}
            you={you}
            onOpen={pick}
          />
          <p class="muted small">{howRanked(state, board)} Press a name for its games.</p>
        </section>
      )}
      {tab === "bracket" &&
        trees.map(({ title, columns }) => (
          <div key={title} class="panel stack">
            {trees.length > 1 && <h2>{title}</h2>}
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
            <section ref={toFirstInPlay} class={css.scrolls} aria-label={title} tabIndex={0}>
              <Bracket columns={columns} you={you} />
            </section>
          </div>
        ))}
      {tab === "entries" && entries}
      {picked !== undefined && (
        <GamesOf {...{ tournament, board }} entry={picked} onClose={() => pick(undefined)} />
      )}
    </>
  );
}
