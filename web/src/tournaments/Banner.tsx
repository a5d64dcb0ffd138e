/** A tournament, as seen from one of its tables or scorepads. */

import type { ComponentChildren } from "preact";
import type { Arranged } from "../net/messages";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import css from "./banner.module.css";
import { Clock, onTheClock, useSecondsUntil } from "./Clock";
import { useFollowing } from "./following";
import { useTournament } from "./useTournament";

interface PadProps extends Arranged {
  playing: boolean;
  /** The line of rules. */
  children: ComponentChildren;
}

export function PadBanner({ place, time_is_up, playing, children }: PadProps) {
  const { name, path } = place;
  const { tournament } = useTournament(path.replace(/.*\//, ""));
  const at = tournament?.state.round?.ends_at;
  const left = useSecondsUntil(at, tournament?.ahead ?? 0);
  const last = playing && (time_is_up || left === 0);
  return (
    <a class={css.banner} href={path} data-last={last || undefined}>
      <Icon name={last ? "clock" : "trophy"} />
      <div>
        <p role="status">{last ? "Time’s up: finish this hand" : <bdi>{name}</bdi>}</p>
        {last ? <small>The leader wins. A tie plays one more.</small> : children}
      </div>
      {playing && !last && at && <Clock at={at} ahead={tournament.ahead} />}
    </a>
  );
}

/** For the line of facts at a table. It also leads on to the next round's table. */
export function TableClock({ id, playing }: { id: string; playing: boolean }) {
  const { tournament } = useTournament(id, { every: 30_000 });
  useFollowing(tournament?.state);
  const left = useSecondsUntil(tournament?.state.round?.ends_at, tournament?.ahead ?? 0);
  return playing && left ? (
    <span class={css.left} role="timer" aria-label="Time left in the round">
      <Icon name="clock" />
      {onTheClock(left)}
    </span>
  ) : null;
}

/** What a table that has not begun is waiting for. */
export function WaitingNote({ id, tableId }: { id: string; tableId: string }) {
  const { tournament } = useTournament(id);
  useFollowing(tournament?.state);
  const yours = tournament?.state.you?.game;
  const game = yours?.table_id === tableId ? yours : undefined;
  const left = useSecondsUntil(game?.starts_by, tournament?.ahead ?? 0);
  const [act, refusal] = useAction();
  if (!tournament) return null;
  const { name, round, plan, desk } = tournament.state;
  const then =
    plan.absence === "forfeit"
      ? "whoever is missing forfeits"
      : "a bot stands in for anyone missing";
  return (
    <section class="panel stack" aria-label="Tournament">
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p class="muted">
          {round?.name} · {round?.length}
        </p>
      </div>
      {game && (
        <p>
          <b>Table {game.table}:</b> <bdi>{game.sides[0].name}</bdi> against{" "}
          <bdi>{game.sides[1].name}</bdi>
        </p>
      )}
      {left !== null && (
        <p>
          In <b role="timer">{onTheClock(left)}</b>, {then}.
        </p>
      )}
      <Refusal reason={refusal} />
      {desk && game && left !== null && (
        <Button
          onClick={() => act(() => tournament.change({ type: "stop_waiting", game: game.id }))}
        >
          Stop waiting for the missing
        </Button>
      )}
    </section>
  );
}
