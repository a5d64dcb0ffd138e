import { useRef } from "preact/hooks";
import type { Connection } from "../net/connection";
import { useSecondsUntil } from "../net/useConnection";
import { Button } from "../ui/Button";
import { useGroupFocus } from "../ui/focus";
import { isolated } from "../ui/format";
import { worded } from "../ui/worded";
import type { Extras } from "./extras";
import { ScoreMoments } from "./MomentBanners";
import type { Frame } from "./pacer";
import css from "./results.module.css";
import { ScoreLines } from "./Scoresheet";
import type { Seating } from "./seating";
import type { Moves } from "./useMoves";

export interface Props {
  frame: Frame;
  seating: Seating;
  moves: Moves;
  connection: Connection;
  extras: Extras;
  onScoresheet(): void;
}

/** What a hand came to. */
export function Results(props: Props) {
  const { frame, seating, moves, extras, onScoresheet } = props;
  const panel = useRef<HTMLElement>(null);
  const hand = frame.sheet.hands.at(-1);
  const focus = useGroupFocus(panel, true, () => panel.current?.querySelector("footer .primary"));
  if (!hand) return null;
  return (
    <section ref={panel} {...focus} class={css.results} aria-labelledby="outcome">
      <header>
        <h2 id="outcome">{extras.ending?.heading ?? `Hand ${hand.number}`}</h2>
        {frame.play.winner !== null && <p>{worded(frame.sheet.ending ?? "")}</p>}
      </header>
      <ScoreMoments hand={hand} seating={seating} live={!frame.fresh} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class={css.body} tabIndex={0}>
        {extras.ending?.summary}
        <ScoreLines hand={hand} seating={seating} />
        <PartnersRemarks {...props} />
        <div class={css.afterwards}>{extras.afterHand?.(frame)}</div>
      </div>
      {moves.notice && <p class="bad small">{moves.notice}</p>}
      {frame.room.kind === "friends" && <Waiting {...props} />}
      <footer>
        {extras.ending?.actions ?? (
          <>
            <Button icon="sheet" onClick={onScoresheet}>
              Scoresheet
            </Button>
            <NextHand {...props} />
          </>
        )}
      </footer>
    </section>
  );
}

export function PartnersRemarks({ frame: { play }, seating }: Props) {
  const remarks = play.remarks.filter(
    ({ seat }) => seat !== seating.you && seating.sideOf(seat) === seating.yourSide,
  );
  const [first] = remarks;
  if (!first) return null;
  return (
    <details class={css.remarks}>
      <summary>
        Why did <bdi>{seating.name(first.seat)}</bdi> do that?
      </summary>
      {remarks.map(({ text }) => (
        <p key={text}>“{worded(text)}”</p>
      ))}
    </details>
  );
}

export function NextHand({ frame: { room, play }, moves }: Props) {
  if (room.you === null) return null;
  const { hand_number } = play;
  const ready = room.seats[room.you]?.ready;
  return (
    <Button
      kind="primary"
      icon={ready ? "check" : undefined}
      disabled={ready}
      onClick={() => moves.send({ type: "next_hand", hand_number })}
    >
      {ready ? "Ready" : play.misdeal ? "Deal again" : "Next hand"}
    </Button>
  );
}

export function Waiting({ frame: { room }, seating, connection }: Props) {
  const seconds = useSecondsUntil(connection, room.paused ? null : room.next_hand_at);
  const people = seating.seats.filter((seat) => room.seats[seat]?.occupant === "person");
  if (people.length < 2) return null;
  const late = people.filter((seat) => !room.seats[seat]?.ready);
  const names = late.map((seat) => (seat === room.you ? "you" : isolated(seating.name(seat))));
  const some = late.length ? `Not ready: ${names.join(", ")}` : "Everyone is ready";
  return (
    <p class={css.readiness}>
      <span>{late.length === people.length ? "Nobody is ready yet" : some}</span>
      {seconds !== null && <b>Dealing in {seconds}</b>}
    </p>
  );
}
