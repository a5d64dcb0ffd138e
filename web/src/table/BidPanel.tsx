import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayState, RoomState, SendBid } from "../net/messages";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { useGroupFocus } from "../ui/focus";
import { SECOND_DIGIT, useKeys } from "../ui/keys";
import { Name } from "../ui/Name";
import { seatsFrom } from "../ui/seats";
import { worded } from "../ui/worded";
import css from "./dock.module.css";
import { BlindContracts, FaceDown } from "./FaceDown";
import { bidWord, blindTricks, type Seating } from "./seating";
import { totalBid } from "./standing";
import type { Moves } from "./useMoves";

type Bid = SendBid["bid"];

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  room: RoomState;
  play: PlayState;
  seating: Seating;
  moves: Moves;
}

/** The choice over face-down cards, and then the bid itself. */
export function BidPanel({ room, play, seating, moves }: Props) {
  const panel = useRef<HTMLElement>(null);
  const typedOne = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const [doubted, setDoubted] = useState<Bid | null>(null);
  const legal = moves.myTurn ? play.legal_bids : [];
  const asking = doubted !== null && legal.includes(doubted) ? doubted : null;
  const [goingBlind, setGoingBlind] = useState(false);
  const sizing = goingBlind && legal.some(blindTricks);
  const question = `${asking} ${sizing} ${moves.faceDown}`;
  const stakeOf = (bid: Bid) =>
    bid === "blind" ? room.rules.blind_nil_stake : bid === 0 ? room.rules.nil_stake : null;
  const buttons = () => [...(panel.current?.querySelectorAll("button") ?? [])];

  function choose(bid: Bid) {
    if (!legal.includes(bid)) return;
    if (stakeOf(bid) === null) moves.bid(bid);
    else setDoubted(bid);
  }

  const focus = useGroupFocus(panel, question, () => {
    const among = (selector: string) => buttons().find((button) => button.matches(selector));
    return among(".primary") ?? among(`.${css.bid}:not(.${css.nil})`) ?? buttons()[0];
  });
  useLayoutEffect(() => () => clearTimeout(typedOne.current), [question]);

  useKeys((key) => {
    const step = ARROWS[key];
    const all = buttons();
    const at = all.indexOf(document.activeElement as HTMLButtonElement);
    if (step && at >= 0) all.at((at + step) % all.length)?.focus();
    if (key === "Escape") {
      setDoubted(null);
      setGoingBlind(false);
    }
    if (!/^\d$/.test(key) || asking !== null) return Boolean(step) && at >= 0;

    const bid = Number(typedOne.current === undefined ? key : `1${key}`);
    clearTimeout(typedOne.current);
    typedOne.current = undefined;
    if (bid === 1 && legal.some((other) => Number(other) >= 10)) {
      panel.current?.querySelector<HTMLElement>('[aria-label="Bid 1"]')?.focus();
      typedOne.current = setTimeout(() => {
        typedOne.current = undefined;
        choose(1);
      }, SECOND_DIGIT);
    } else choose(bid);
    return true;
  });

  return (
    <section ref={panel} {...focus} class={css.prompt} aria-label="Bidding">
      {moves.myTurn && <BidsSoFar room={room} play={play} seating={seating} />}
      {asking !== null ? (
        <>
          <p class={css.question} id="stake">
            <b>Bid {bidWord(asking, room)}?</b> Take no {worded("trick")} and win {stakeOf(asking)}{" "}
            points. Take one and lose {stakeOf(asking)}.
          </p>
          <div class="halves">
            <Button onClick={() => setDoubted(null)}>Cancel</Button>
            <Button kind="primary" aria-describedby="stake" onClick={() => moves.bid(asking)}>
              Confirm
            </Button>
          </div>
        </>
      ) : sizing ? (
        <BlindContracts {...{ room, play, seating, moves }} onCancel={() => setGoingBlind(false)} />
      ) : moves.faceDown ? (
        <FaceDown
          {...{ room, play, seating, moves }}
          onBlindNil={() => choose("blind")}
          onBlindContract={() => setGoingBlind(true)}
        />
      ) : (
        <Numbers room={room} play={play} seating={seating} moves={moves} onChoose={choose} />
      )}
    </section>
  );
}

export function BidsSoFar({ room, play, seating }: Omit<Props, "moves">) {
  const order = seatsFrom(play.dealer + 1, play.seats);
  if (room.rules.fields.bid_order === "by_side") order.splice(1, 0, ...order.splice(2, 1));
  return (
    <ol class={css.bidsSoFar} aria-label="Bids so far">
      {order.map((seat) => {
        const bid = play.seats[seat]?.bid ?? null;
        return (
          <li key={seat} style={{ "--side": seating.sideColour(seating.sideOf(seat)) }}>
            <Name name={seating.name(seat)} />{" "}
            <b>{bid === null ? (seat === play.turn ? "?" : "–") : bidWord(bid, room)}</b>
          </li>
        );
      })}
    </ol>
  );
}

function Numbers({ room, play, seating, moves, onChoose }: Props & { onChoose(bid: Bid): void }) {
  const [pointedAt, setPointedAt] = useState(0);
  const soFar = play.sides[seating.yourSide ?? 0]?.contract ?? 0;
  const numbers = play.legal_bids.filter((bid) => typeof bid === "number");
  const advised = typeof moves.hint === "object" ? moves.hint?.choices[0]?.bid : null;
  const tooHigh = numbers.find((bid) => soFar + bid > room.rules.tricks);
  const isLast = play.seats.filter(({ bid }) => bid === null).length === 1;
  const needed = isLast ? Number(room.rules.fields.table_minimum) - totalBid(play) : 0;
  return (
    <>
      <div
        class={classes(css.bids, numbers.length < 4 && css.few, numbers.length > 14 && css.many)}
      >
        {numbers.map((bid) => {
          const word = bidWord(bid, room);
          const hopeless = soFar + bid > room.rules.tricks;
          return (
            <Button
              key={bid}
              class={classes(css.bid, word === "nil" && css.nil, hopeless && css.hopeless)}
              kind={bid === advised ? "primary" : "plain"}
              aria-label={`Bid ${word}`}
              aria-describedby={hopeless ? "too-high" : undefined}
              onClick={() => onChoose(bid)}
              onPointerEnter={() => setPointedAt(bid)}
              onPointerLeave={() => setPointedAt(0)}
            >
              {word === "nil" ? "Nil" : word}
            </Button>
          );
        })}
      </div>
      <p class={css.bidNote}>
        {play.restriction && <b>{worded(play.restriction)} </b>}
        {numbers.some((bid) => bid < needed) && <b>Under {needed}, the hand is thrown in. </b>}
        {!seating.solo && (
          <span>
            Your side's total: <b class={css.total}>{soFar + pointedAt}.</b>{" "}
          </span>
        )}
        {tooHigh !== undefined && (
          <span id="too-high" class="bad">
            From {tooHigh} up it cannot be made.
          </span>
        )}
      </p>
      {play.misdeal_ground && (
        <div class={css.asides}>
          <Button kind="quiet" onClick={moves.throwIn}>
            Throw the hand in: {play.misdeal_ground}
          </Button>
        </div>
      )}
    </>
  );
}
