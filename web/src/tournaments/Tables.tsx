import { useEffect, useState } from "preact/hooks";
import type { FullRound, GameInfo, GameScore } from "../net/messages";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { figure, isolated } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import { onTheClock, useSecondsUntil } from "./Clock";
import { Search, Select } from "./Fields";
import { GameDialog } from "./GameDialog";
import { ScoreForm } from "./ScoreForm";
import css from "./tabs.module.css";
import type { Props } from "./useTournament";
import { isPlayed, matches, SIDES, scoreInWords } from "./words";

const SEARCHED_FROM = 12;
const tableAnchor = (table: number) => `table-${table}`;

interface TablesProps extends Props {
  rounds: FullRound[];
  /** Each new one brings its table into sight. */
  find?: { table?: number };
}

/** A round's games. An organizer has those without a result first, ready for their scores. */
export function Tables({ tournament, rounds, find }: TablesProps) {
  const [chosen, choose] = useState<number>();
  const [sought, seek] = useState("");
  const [opened, open] = useState<number>();
  const [saved, setSaved] = useState<number>();
  useEffect(() => choose(undefined), [rounds.at(-1)?.id]);
  useEffect(() => {
    const table = find?.table;
    if (!table) return;
    choose(undefined);
    seek("");
    requestAnimationFrame(() => {
      const card = document.getElementById(tableAnchor(table));
      card?.querySelector("input")?.focus({ preventScroll: true });
      card?.scrollIntoView({ block: "center" });
    });
  }, [find]);
  const round = rounds.find(({ id }) => id === chosen) ?? rounds.at(-1);
  if (!round) return null;
  const { desk } = tournament.state;
  const games = round.games.filter(({ table, sides }) =>
    /^\d+$/.test(sought.trim()) && table === Number(sought)
      ? true
      : matches(sought, ...sides.flatMap(({ name, names }) => [name, ...names])),
  );
  // The last one saved keeps its place, so that a slip of the thumb is seen.
  const stays = (game: GameInfo) => game.id === saved && round.finished < round.tables;
  const waited = games.filter((it) => desk && it.kind === "cards" && (!it.result || stays(it)));
  const others = games.filter((game) => !waited.includes(game));
  const inDialog = round.games.find(({ id }) => id === opened);
  const each = (game: GameInfo) => ({ tournament, game, onOpen: () => open(game.id) });
  return (
    <>
      {(rounds.length > 1 || round.tables > SEARCHED_FROM) && (
        <div class={css.finding}>
          {rounds.length > 1 && (
            <Select
              label="Round"
              value={round.id}
              options={rounds.map(({ id, name }) => [id, name] as const)}
              onChange={choose}
            />
          )}
          {round.tables > SEARCHED_FROM && (
            <Search label="Find a name or table" value={sought} onChange={seek} />
          )}
        </div>
      )}
      {waited.length > 0 && (
        <div class={css.waited}>
          {waited.map((game) =>
            game.result ? (
              <div key={game.id} class={`panel ${css.games}`}>
                <Game {...each(game)} />
              </div>
            ) : (
              <Waited key={game.id} {...each(game)} onSave={() => setSaved(game.id)} />
            ),
          )}
        </div>
      )}
      {others.length > 0 && (
        <div class={`panel ${css.games}`}>
          {others.map((game) => (
            <Game key={game.id} {...each(game)} />
          ))}
        </div>
      )}
      {!games.length && <p class="muted">Nobody of that name is in this round.</p>}
      {inDialog && (
        <GameDialog
          tournament={tournament}
          round={round}
          game={inDialog}
          onClose={() => open(undefined)}
        />
      )}
    </>
  );
}

interface GameProps extends Props {
  game: GameInfo;
  onOpen(): void;
}

function Waited({ tournament, game, onOpen, onSave }: GameProps & { onSave(): void }) {
  const { id, revision, table, status, reports, sides, label } = game;
  const [act, refusal] = useAction();
  async function save({ scores, winner }: GameScore) {
    const { round } = tournament.state;
    onSave();
    await tournament.change({ type: "result", game: id, revision, scores, winner });
    // That was the last, so the next thing to do is at the top.
    if (round && round.tables - round.finished === 1) scrollTo({ top: 0 });
  }
  return (
    <fieldset
      id={tableAnchor(table)}
      class={`panel ${css.card}`}
      aria-label={`Table ${table}`}
      data-status={status}
    >
      <header>
        <h3>Table {table}</h3>
        <span class="muted small">{label}</span>
        {status === "reported" && <span class="item-badge close">To confirm</span>}
        {status === "disputed" && <span class="item-badge lost">Disputed</span>}
      </header>
      {reports.map((report) => (
        <div key={JSON.stringify(report)} class={css.report}>
          <p>
            <small>From {isolated(sides[report.by].name)}</small> {scoreInWords(game, report)}
          </p>
          {status === "disputed" && (
            <Button
              aria-label={`Accept the report from ${sides[report.by].name}`}
              onClick={() => act(() => save(report))}
            >
              Accept
            </Button>
          )}
        </div>
      ))}
      <Refusal reason={refusal} />
      <ScoreForm
        game={game}
        from={status === "reported" ? reports[0] : null}
        done="Save result"
        onDone={save}
      >
        <Button kind="quiet" onClick={onOpen}>
          Forfeit, swap…
        </Button>
      </ScoreForm>
    </fieldset>
  );
}

/** `apart` from its round, its table's number may be another game's too. */
export function Game({
  tournament: { state, ahead },
  game,
  onOpen,
  apart,
}: GameProps & { apart?: boolean }) {
  const { table, kind, sides, result, table_id } = game;
  const waits = useSecondsUntil(result ? null : game.starts_by, ahead);
  const yours = sides.some(({ entries }) => entries.includes(state.you?.entry.id ?? -1));
  const going = `${yours ? "Play at" : "Watch"} table ${table}`;
  if (!isPlayed(game)) {
    return (
      <p class={classes(css.game, yours && css.yours)}>
        <span class={css.number}>–</span>
        <span class={css.side}>
          <bdi>{sides[0].name}</bdi>
          <small>{kind === "bye" ? "Bye, a win" : "Sits out"}</small>
        </span>
      </p>
    );
  }
  return (
    <fieldset
      id={apart ? undefined : tableAnchor(table)}
      class={classes(css.game, yours && css.yours)}
      aria-label={`Table ${table}`}
    >
      <span class={css.number} aria-hidden="true">
        {table}
      </span>
      <div>
        {SIDES.map((side) => (
          <p key={side} class={classes(css.side, result?.winner === side && css.won)}>
            <bdi>{sides[side].name}</bdi> <b>{scoreOf(game, side)}</b>
            {result?.scores && result.winner === side && <span class="sr-only">, won</span>}
          </p>
        ))}
        {waits !== null && (
          <p class="muted small">Waiting for players{waits > 0 && ` · ${onTheClock(waits)}`}</p>
        )}
      </div>
      {table_id && !result && (
        <a class="button quiet icon-only" href={`/t/${table_id}`} aria-label={going} title={going}>
          <Icon name={yours ? "cards" : "eye"} />
        </a>
      )}
      {state.desk && (
        <Button kind="quiet" icon="edit" aria-label={`Edit table ${table}`} onClick={onOpen} />
      )}
    </fieldset>
  );
}

export function scoreOf({ result }: GameInfo, side: 0 | 1): string {
  if (!result) return "";
  if (result.scores) return figure(result.scores[side]);
  return result.winner === side ? "Won" : "Forfeit";
}
