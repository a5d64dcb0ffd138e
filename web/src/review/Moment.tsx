import { useId } from "preact/hooks";
import { replayAt } from "../net/addresses";
import type { CostlyMoment, HandSeat, HistoryOutline } from "../net/messages";
import { Card } from "../ui/Card";
import { cardName } from "../ui/cards";
import { Icon } from "../ui/Icon";
import { Fan } from "./Fan";
import { PlayFromHere } from "./PlayFromHere";
import { betterCards, Cost, Reason } from "./Verdict";
import { done, lowered, nameOf, whenOf } from "./words";

interface Props {
  history: HistoryOutline;
  seat: number;
  moment: CostlyMoment;
  rank: number;
  wholeGame: boolean;
}

/** One of the costliest mistakes, with only what its player could see. */
export function Moment({ history, seat, moment, rank, wholeGame }: Props) {
  const heading = useId();
  const { hand, judgement, held, promoted, cards } = moment;
  const seats = history.hands[hand]?.seats ?? [];
  const spot = { hand, seat, move: judgement.move };
  return (
    <li class="panel review-moment">
      <header>
        <span class="review-rank" aria-hidden="true">
          {rank}
        </span>
        <h3 id={heading}>
          {wholeGame && `Hand ${hand + 1} · `}
          {whenOf(judgement)}
        </h3>
        <Cost judgement={judgement} />
      </header>
      <div class="review-cloth on-felt">
        <Before moment={moment} seats={seats} />
        {held.length > 0 && (
          <Fan
            whose={nameOf(seats[seat])}
            cards={held}
            promoted={promoted}
            chosen={cards}
            better={betterCards(judgement)}
            wrong
          />
        )}
      </div>
      <p class="review-instead">
        <bdi>{nameOf(seats[seat])}</bdi> {done(judgement)}.{" "}
        <span class="good">Better: {lowered(judgement.best)}.</span>
      </p>
      <Reason judgement={judgement} seat={seats[seat]} />
      <div class="button-row">
        <a class="button" href={replayAt(history.id, spot)} aria-describedby={heading}>
          <Icon name="eye" />
          Replay
        </a>
        <PlayFromHere id={history.id} {...spot} describedBy={heading} />
      </div>
    </li>
  );
}

/** Each seat's bid and tricks so far, and its card in the open trick. */
function Before({ moment, seats }: { moment: CostlyMoment; seats: HandSeat[] }) {
  return (
    <ol class="review-before">
      {moment.order.map((seat) => {
        const card = moment.trick.find((played) => played.seat === seat)?.card;
        const bid = moment.bids[seat];
        const tricks = moment.judgement.kind === "card" ? moment.tricks[seat] : null;
        return (
          <li key={seat}>
            {card && (
              <span role="img" aria-label={cardName(card)}>
                <Card card={card} promoted={moment.promoted.includes(card)} />
              </span>
            )}
            <span>
              <bdi>{nameOf(seats[seat])}</bdi>
              <b>{[tricks, bid].filter((part) => part !== null).join(" / ") || "–"}</b>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
