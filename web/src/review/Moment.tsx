import { useId } from "preact/hooks";
import type { CostlyMoment, StudyOutline, StudySeat } from "../net/messages";
import { Card } from "../ui/Card";
import { cardName } from "../ui/cards";
import { Icon } from "../ui/Icon";
import { replayAt } from "./addresses";
import { Fan } from "./Fan";
import { PlayFromHere } from "./PlayFromHere";
import { betterCards, Cost, Reason } from "./Verdict";
import { done, lowered, nameOf, whenOf } from "./words";

interface Props {
  study: StudyOutline;
  seat: number;
  moment: CostlyMoment;
  rank: number;
  wholeGame: boolean;
}

/** One of the costliest mistakes, with only what its player could see. */
export function Moment({ study, seat, moment, rank, wholeGame }: Props) {
  const heading = useId();
  const { hand, judgement, held, promoted, cards } = moment;
  const seats = study.hands[hand]?.seats ?? [];
  const spot = { hand, seat, move: judgement.move };
  return (
    <li class="panel study-moment">
      <header>
        <span class="study-rank" aria-hidden="true">
          {rank}
        </span>
        <h3 id={heading}>
          {wholeGame && `Hand ${hand + 1} · `}
          {whenOf(judgement)}
        </h3>
        <Cost judgement={judgement} />
      </header>
      <div class="study-cloth on-felt">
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
      <p class="study-instead">
        <bdi>{nameOf(seats[seat])}</bdi> {done(judgement)}.{" "}
        <span class="good">Better: {lowered(judgement.best)}.</span>
      </p>
      <Reason judgement={judgement} seat={seats[seat]} />
      <div class="study-actions">
        <a class="button" href={replayAt(study.id, spot)} aria-describedby={heading}>
          <Icon name="eye" />
          Replay
        </a>
        <PlayFromHere id={study.id} {...spot} describedBy={heading} />
      </div>
    </li>
  );
}

/** Each seat's bid and tricks so far, and its card in the open trick. */
function Before({ moment, seats }: { moment: CostlyMoment; seats: StudySeat[] }) {
  return (
    <ol class="study-before">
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
