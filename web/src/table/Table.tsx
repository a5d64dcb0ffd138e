import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { TableProps } from "../net/connection";
import { useAwake } from "../ui/awake";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { counted } from "../ui/format";
import { useKeys } from "../ui/keys";
import { useTitle } from "../ui/Screen";
import { useSettings } from "../ui/settings";
import { arrange } from "../ui/sorting";
import { worded } from "../ui/worded";
import { CardCounter } from "./CardCounter";
import { Dock } from "./Dock";
import { Discards, Stock } from "./Draw";
import type { Extras } from "./extras";
import { GameOver } from "./GameOver";
import { FaceDownHand, Hand } from "./Hand";
import handCss from "./hand.module.css";
import { Misdeal } from "./Misdeal";
import { TrickMoments } from "./MomentBanners";
import { type Frame, PACES } from "./pacer";
import { Results } from "./Results";
import { HandFacts, Scores } from "./Scores";
import { Seat } from "./Seat";
import { Seating } from "./seating";
import { playSound } from "./sounds";
import { type Opened, TableDialogs } from "./TableDialogs";
import { Tools } from "./Tools";
import { Trick } from "./Trick";
import css from "./table.module.css";
import { type Moves, useMoves } from "./useMoves";
import { usePacedFrame } from "./usePacedFrame";

/** In milliseconds. */
const BUZZ = 60;

/** Draws a snapshot, at a pace that one can follow, and sends the player's commands. */
export function Table({ connection, snapshot: latest, extras }: TableProps & { extras: Extras }) {
  const paced = usePacedFrame(connection, latest);
  // Who is here and ready is news at once; only the cards are paced.
  const frame: Frame = { ...paced.frame, room: latest.room };
  const { room, play, sheet, stage } = frame;
  const seating = new Seating(room, play);
  const moves = useMoves(connection, frame);
  const { speed, cardCounter, buzz } = useSettings();
  const [opened, open] = useState<Opened>(null);
  const parts = { frame, seating, connection, extras };
  const { promoted } = room.rules;

  const awaited = room.kind === "friends" && moves.myTurn;
  useTitle(awaited ? "Your turn" : null);
  useLayoutEffect(() => extras.staged?.onShown(paced.frame), [paced.frame]);
  useEffect(() => {
    if (awaited) playSound("turn");
  }, [awaited]);
  // A draw is thirteen turns in as many seconds.
  const nudged = buzz && moves.myTurn && play.phase !== "drawing";
  useEffect(() => {
    if (nudged && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  }, [nudged]);
  useAwake(room.status === "playing" && !room.paused);
  useKeys((key) => {
    const onControl = document.activeElement?.closest(`.${css.top}, .${css.tools}, aside`);
    const skips = stage === "holding" && ["Enter", " "].includes(key) && !onControl;
    if (skips) paced.skip();
    return skips;
  });

  const trickOnShow = stage === "holding" || stage === "sweeping";
  const trick = trickOnShow ? play.last_trick : play.trick;
  const sent =
    moves.cardSent && room.you !== null ? [{ seat: room.you, card: moves.cardSent }] : [];
  const handOver = play.turn === null && !trickOnShow && (sheet.hands.length > 0 || !!play.misdeal);
  const Outcome = play.misdeal
    ? Misdeal
    : play.winner === null || extras.ending
      ? Results
      : GameOver;
  const [bottom = 0, ...others] = seating.seats;

  return (
    <main
      class={classes(css.table, handOver && css.scored, trickOnShow && css.holding)}
      style={{ "--beat": `${PACES[speed].beat}ms` }}
    >
      <h1 class="sr-only">Spades</h1>
      <div class={`${css.top} on-felt`}>
        <Button icon="menu" aria-label="Menu" class={css.menuButton} onClick={() => open("menu")} />
        <Scores room={room} play={play} seating={seating} onPress={() => open("scoresheet")} />
        <div class={css.statusLine}>
          <HandFacts room={room} play={play}>
            {extras.facts?.(frame)}
          </HandFacts>
          {extras.ruleLine(room.rules)}
        </div>
        {cardCounter &&
          play.counter &&
          !["drawing", "bidding"].includes(play.phase) &&
          !handOver && (
            <CardCounter
              deck={room.rules.deck}
              promoted={promoted}
              gone={[...play.counter.gone, ...play.discards]}
              hand={play.hand ?? []}
            />
          )}
      </div>
      <div class={css.cloth}>
        <div
          class={classes(
            "on-felt",
            css.players,
            others.length === 2 && css.three,
            play.phase === "bidding" && css.makingRoom,
            play.phase === "bidding" && Boolean(moves.hint) && css.advising,
          )}
        >
          {others.map((seat) => (
            <Seat key={seat} seat={seat} {...parts} />
          ))}
          {play.phase === "drawing" && <Stock frame={frame} />}
          {play.discards.length > 0 && !handOver && <Discards frame={frame} />}
          <Trick
            cards={[...(trick?.cards ?? []), ...sent]}
            winner={trick?.winner}
            seating={seating}
            promoted={promoted}
            motion={stage === "sweeping" ? "sweeping" : "playing"}
          />
        </div>
        <TrickMoments frame={frame} seating={seating} />
        {!handOver && <Dock frame={frame} seating={seating} moves={moves} />}
      </div>
      <OwnCards frame={frame} moves={moves} marked={extras.staged?.marked ?? []} />
      <div class={`${css.edge} on-felt`}>
        <Seat seat={bottom} {...parts} />
        <Tools frame={frame} moves={moves} open={open} staged={Boolean(extras.staged)}>
          {extras.tools?.(frame)}
        </Tools>
      </div>
      {extras.reactions?.(frame)}
      {handOver && <Outcome {...parts} moves={moves} onScoresheet={() => open("scoresheet")} />}
      {trickOnShow && <div class={css.moveOn} aria-hidden="true" onClick={paced.skip} />}
      <TableDialogs {...parts} moves={moves} opened={opened} open={open} />
      <div class={`sr-only ${css.log}`} role="log" aria-live="polite" aria-label="What happened">
        {paced.spoken.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <p class="sr-only" role="status">
        {typeof moves.hint === "object" &&
          moves.hint &&
          worded(
            `${moves.hint.choices[0]?.label}. ${moves.hint.count?.sentence ?? ""} ${moves.hint.reason}`,
          )}
      </p>
    </main>
  );
}

interface OwnProps {
  frame: Frame;
  moves: Moves;
  marked: readonly string[];
}

function OwnCards({ frame: { room, play, stage }, moves, marked }: OwnProps) {
  const settings = useSettings();
  if (room.you === null) {
    const others = room.spectators - 1;
    return (
      <p class={`${handCss.hand} ${css.watching}`}>
        You are watching{others > 0 && `, with ${counted(others, "other")}`}.
      </p>
    );
  }
  if (!play.hand) {
    const count = moves.looksUnasked ? 0 : (play.seats[room.you]?.cards ?? 0);
    return <FaceDownHand key={play.deal_number} count={count} onPress={moves.look} />;
  }
  const drawing = play.phase === "drawing";
  const held = play.hand.filter((card) => card !== moves.cardSent);
  return (
    <Hand
      key={[play.deal_number, play.phase === "dealing", drawing, settings.spadesOn].join()}
      cards={arrange(held, room.rules.promoted, settings)}
      promoted={room.rules.promoted}
      dealing={stage === "dealing" && !drawing}
      growing={drawing}
      open={moves.passing ? held : moves.myTurn ? play.legal_cards : []}
      picked={moves.passing ? moves.picked : undefined}
      received={drawing ? play.drawn.slice(-1) : play.last_trick ? [] : play.received}
      hinted={typeof moves.hint === "object" ? (moves.hint?.choices[0]?.cards ?? marked) : []}
      count={typeof moves.hint === "object" ? moves.hint?.count : null}
      onPress={moves.press}
      onLift={moves.setLifted}
    />
  );
}
