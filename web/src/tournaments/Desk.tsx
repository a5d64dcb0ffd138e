import { useState } from "preact/hooks";
import type { Desk as DeskInfo, RoundInfo } from "../net/messages";
import { Button } from "../ui/Button";
import { counted } from "../ui/format";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import { AT_TIME, Clock, useSecondsUntil } from "./Clock";
import { ClockDialog } from "./ClockDialog";
import type { Opened } from "./Menu";
import css from "./tournament.module.css";
import type { Change, Props } from "./useTournament";
import {
  duration,
  fieldInWords,
  inWords,
  isPlayed,
  latestGames,
  lengthsInWords,
  nounOf,
  toStart,
} from "./words";

interface DeskProps extends Props {
  desk: DeskInfo;
  open(dialog: Opened): void;
  /** Brings a table into sight. */
  onFind(table: number): void;
}

/** What leads the organizer's page: how things stand, and the next thing to do. */
export function Desk(props: DeskProps) {
  const { tournament, desk, open } = props;
  const { round, entries, plan } = tournament.state;
  const [act, refusal] = useAction();
  const press = (change: Change) => () => act(() => tournament.change(change));
  const playing = round && round.finished < round.tables;
  return (
    <section class={`cloth on-felt ${css.lead}`} aria-label="Running the tournament">
      {round ? <Progress {...props} round={round} /> : <Field {...props} />}
      {!playing && entries > 0 && desk.why_not && <p class="muted">{desk.why_not}</p>}
      {round && <WhoElse {...props} playing={Boolean(playing)} />}
      <Refusal reason={refusal} />
      {round && desk.tables_to_add > 0 && (
        <Button icon="plus" onClick={press({ type: "add_tables", round: round.id })}>
          Add {counted(desk.tables_to_add, "table")} to this round
        </Button>
      )}
      {/* Each has a key, so that the second half of a double tap presses none of the others. */}
      {desk.next_round ? (
        <Button
          key={desk.next_round}
          kind="primary"
          class="loud"
          onClick={press({ type: "draw", after: round?.id ?? 0 })}
        >
          {toStart(desk.next_round)}
        </Button>
      ) : !round ? (
        <Button key="add" kind="primary" class="loud" onClick={() => open("add")}>
          Add {nounOf(plan)}s
        </Button>
      ) : (
        playing &&
        round.minutes !== null &&
        round.ends_at === null && (
          <Button
            key="clock"
            kind="primary"
            class="loud"
            onClick={press({ type: "clock", round: round.id, seconds: round.minutes * 60 })}
          >
            Start the clock
          </Button>
        )
      )}
    </section>
  );
}

function Field({ tournament: { state }, open }: DeskProps) {
  const { entries, alone, plan } = state;
  return (
    <>
      <div role="status">
        <h2>{entries ? fieldInWords(state) : "Who’s playing?"}</h2>
        {!entries && <p class="muted">Type in your list, or let people join from their phones.</p>}
        {alone > 0 && (
          <p class="muted">
            {alone > 1 && "Those without a partner will be paired in order. "}
            {alone % 2 === 1 &&
              (plan.venue === "online"
                ? "One player will have a bot for a partner."
                : "One player will be left out until they have a partner.")}
          </p>
        )}
      </div>
      {entries > 1 && (
        <div class={css.split}>
          <p>
            <b>{plan.summary}</b>
            <small>
              About {duration(plan.minutes)}, with {lengthsInWords(plan)}
            </small>
          </p>
          <Button aria-label="Change the format" onClick={() => open("format")}>
            Change
          </Button>
        </div>
      )}
    </>
  );
}

/** Whom the organizer has to tell something that no table does. */
function WhoElse({
  tournament: { state, board },
  desk,
  playing,
}: DeskProps & { playing: boolean }) {
  if (!board || board.bracket.length) return null;
  const present = board.entries.filter(({ withdrawn }) => !withdrawn);
  const alone = present.filter((it) => it.alone && state.plan.venue === "cards");
  const able = new Set(present.filter((it) => !alone.includes(it)).map(({ id }) => id));
  const seated = latestGames(board)
    .filter(isPlayed)
    .flatMap(({ sides }) => sides.flatMap(({ entries }) => entries));
  const ranked = board.standings.filter(({ entry }) => able.has(entry));
  const lines =
    desk.next_round === "The knockout"
      ? { "Going on": ranked.slice(0, board.cut ?? undefined) }
      : {
          "No table this round": ranked.filter(({ entry }) => playing && !seated.includes(entry)),
          "Without a partner": alone,
        };
  return (
    <>
      {Object.entries(lines).map(
        ([label, who]) =>
          who.length > 0 && (
            <p key={label} class="small">
              <b>{label}:</b> {inWords(who.map(({ name }: { name: string }) => name))}
            </p>
          ),
      )}
    </>
  );
}

const MOST_NAMED = 18;

function Progress({ tournament, round, onFind }: DeskProps & { round: RoundInfo }) {
  const [setting, set] = useState(false);
  const waited = latestGames(tournament.board).filter((it) => isPlayed(it) && !it.result);
  const disputed = waited.filter(({ status }) => status === "disputed");
  const up = useSecondsUntil(round.ends_at, tournament.ahead) === 0;
  const over = round.finished === round.tables;
  const shown = waited.length > MOST_NAMED ? disputed.slice(0, MOST_NAMED) : waited;
  return (
    <>
      <div class={css.split}>
        <div>
          <p class={css.eyebrow}>{round.name}</p>
          <h2>
            {over ? (
              "All results are in"
            ) : round.ends_at ? (
              <Clock at={round.ends_at} ahead={tournament.ahead} />
            ) : round.minutes && !round.finished ? (
              "Ready to play"
            ) : (
              "In play"
            )}
          </h2>
        </div>
        {!over && (round.ends_at || !round.minutes) && (
          <Button icon="clock" aria-label="Set the clock" onClick={() => set(true)} />
        )}
      </div>
      {!over && (
        <>
          <p class="muted">{up ? AT_TIME : round.length}</p>
          <div class={css.waited}>
            <p role="status">
              <b>Waiting for {counted(round.tables - round.finished, "table")}</b>
              {disputed.length > 0 && <span class="bad"> · {disputed.length} disputed</span>}
            </p>
            {shown.map(({ table, status }) => (
              <button
                key={table}
                type="button"
                data-status={status}
                aria-label={`Go to table ${table}`}
                onClick={() => onFind(table)}
              >
                {table}
              </button>
            ))}
          </div>
        </>
      )}
      {setting && <ClockDialog tournament={tournament} round={round} onClose={() => set(false)} />}
    </>
  );
}
