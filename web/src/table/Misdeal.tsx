import { useRef } from "preact/hooks";
import { Card, inFan } from "../ui/Card";
import { cardName } from "../ui/cards";
import { useGroupFocus } from "../ui/focus";
import { useSettings } from "../ui/settings";
import { arrange } from "../ui/sorting";
import { BidsSoFar } from "./BidPanel";
import { NextHand, type Props, Waiting } from "./Results";
import css from "./results.module.css";
import { tooLow } from "./standing";

/** Why a hand was thrown in, on show until the cards are dealt again. */
export function Misdeal(props: Props) {
  const { frame, seating, moves } = props;
  const { play, room } = frame;
  const panel = useRef<HTMLElement>(null);
  const settings = useSettings();
  const focus = useGroupFocus(panel, true, () => panel.current?.querySelector("footer .primary"));
  if (!play.misdeal) return null;
  const { seat, cards, ground } = play.misdeal;
  const { promoted } = room.rules;
  const shown = arrange(cards, promoted, settings);
  return (
    <section ref={panel} {...focus} class={css.results} aria-labelledby="outcome">
      <header>
        <h2 id="outcome">{ground ? "Misdeal" : "Bids too low"}</h2>
        <p>
          {ground
            ? `${seating.does(seat, "throw")} the hand in, with ${ground}. Any bids are void, and `
            : `${tooLow(frame)} Nobody scores, and `}
          {play.dealer === room.you ? "you deal" : seating.does(play.dealer, "deal")} again.
        </p>
      </header>
      {ground ? (
        <p class={css.thrownIn}>
          {shown.map((card) => (
            <span key={card} role="img" aria-label={cardName(card)}>
              <Card card={card} promoted={promoted.includes(card)} held={inFan(card, shown)} />
            </span>
          ))}
        </p>
      ) : (
        <BidsSoFar room={room} play={play} seating={seating} />
      )}
      {moves.notice && <p class="bad small">{moves.notice}</p>}
      {room.kind === "friends" && <Waiting {...props} />}
      <footer>
        <NextHand {...props} />
      </footer>
    </section>
  );
}
