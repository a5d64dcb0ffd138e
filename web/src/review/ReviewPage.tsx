import { useFetched } from "../net/api";
import type { HandOutline, Review, StudyOutline } from "../net/messages";
import { navigate, type RouteProps } from "../router";
import { RuleLine } from "../rules/RuleLine";
import { counted, signed } from "../table/seating";
import { Icon } from "../ui/Icon";
import { Loading, Problem, Screen } from "../ui/Screen";
import { exportOf, replayAt, reviewAt, type Spot, spotOf, usualSeat } from "./addresses";
import { EveryHand, EveryMove, mistakesIn } from "./Lists";
import { Moment } from "./Moment";
import { HandPicker, SeatPicker } from "./Pickers";
import { useReview } from "./useReview";
import { Waiting } from "./Waiting";
import { WinChart } from "./WinChart";
import { nameOf, percent, points } from "./words";
import "./review.css";

/** `/review/ID?hand=N&seat=S`: one seat's hand or, with no hand named, its whole game. */
export function ReviewPage({ params: [id = ""], query }: RouteProps) {
  const { value: study, error } = useFetched<StudyOutline>(`/api/studies/${id}`);
  if (error) return <Problem title="Nothing to review">{error}</Problem>;
  if (!study) return <Loading />;
  const { hand = study.hands.length === 1 ? 0 : undefined, seat } = spotOf(query);
  if (hand !== undefined && !study.hands[hand]) {
    return <Problem title="Nothing to review">That hand has not been finished.</Problem>;
  }
  return <Reviewed study={study} hand={hand} seat={seat ?? usualSeat(study, hand)} />;
}

interface Props {
  study: StudyOutline;
  hand: number | undefined;
  seat: number;
}

function Reviewed(props: Props) {
  const { study, hand, seat } = props;
  const reviewing = useReview(
    study.id,
    seat,
    hand === undefined ? [...study.hands.keys()] : [hand],
  );
  const review = reviewing.state?.review;
  const outline = study.hands.at(hand ?? -1);
  const go = (spot: Spot) => navigate(reviewAt(study.id, spot), { replace: true });
  const table = `/t/${study.id}`;
  return (
    <Screen
      title="Review"
      back={study.in_progress ? table : study.kind === "share" ? "/" : "/record"}
      actions={
        <HandPicker study={study} hand={hand} wholeGame onChange={(hand) => go({ hand, seat })} />
      }
    >
      {study.warnings.length > 0 && (
        <ul class="study-warnings" aria-label="Warnings">
          {study.warnings.map((warning) => (
            <li key={warning}>
              <Icon name="warning" />
              {warning}
            </li>
          ))}
        </ul>
      )}
      <SeatPicker
        label="Whose play"
        seats={outline?.seats ?? []}
        seat={seat}
        onChange={(seat) => go({ hand, seat })}
      />
      <p class="sr-only" role="status">
        {review && `Reviewed: ${counted(mistakesIn(review.hands), "mistake")}`}
      </p>
      {review ? (
        <Findings {...props} review={review} />
      ) : (
        <section class="panel">
          <Waiting reviewing={reviewing} />
        </section>
      )}
      <div class="study-actions study-foot">
        {study.in_progress && (
          <a class="button primary" href={table}>
            Back to the table
          </a>
        )}
        <a class="button" href={replayAt(study.id, { hand, seat })}>
          <Icon name="eye" />
          Replay from the start
        </a>
        <a class="button" href={exportOf(study.id, hand)} download>
          <Icon name="sheet" />
          Export
        </a>
      </div>
      <div class="muted small">
        <RuleLine rules={study.rules} />
      </div>
    </Screen>
  );
}

function Findings({ study, hand, seat, review }: Props & { review: Review }) {
  const { hands, costliest } = review;
  const [first] = hands;
  const mistakes = mistakesIn(hands);
  const lost = hands.reduce((sum, each) => sum + each.points_lost, 0);
  const outline = hand === undefined ? undefined : study.hands[hand];
  if (!first) return null;
  return (
    <div class="study-findings">
      <section class="panel study-summary">
        <h2>
          {mistakes ? counted(mistakes, "mistake") : "No clear mistakes"}
          {lost >= 0.5 && <span class="muted"> · {points(lost)} lost</span>}
        </h2>
        {outline && <Outcome outline={outline} seat={seat} />}
        <h3>
          Chance of winning, by {outline ? "trick" : "hand"}
          <span>
            {percent(first.win_before)} to {percent(hands.at(-1)?.win_after ?? 0)}
          </span>
        </h3>
        <WinChart review={review} />
      </section>
      <section class="stack study-costliest">
        {costliest.length > 0 && (
          <>
            <h2>{costliest.length > 1 ? "Costliest moments" : "Costliest moment"}</h2>
            <ol class="stack">
              {costliest.map((moment, index) => (
                <Moment
                  key={`${seat} ${moment.hand} ${moment.judgement.move}`}
                  study={study}
                  seat={seat}
                  moment={moment}
                  rank={index + 1}
                  wholeGame={!outline}
                />
              ))}
            </ol>
          </>
        )}
        <p class="muted small">
          Each move is judged only on what its player could know then, so bad luck is no mistake. A
          cost is an average over the deals that were possible.
        </p>
      </section>
      <section class="panel study-all">
        <h2>{outline ? "Every move" : "Every hand"}</h2>
        {outline ? (
          <EveryMove study={study} seat={seat} review={first} />
        ) : (
          <EveryHand study={study} seat={seat} reviews={hands} />
        )}
      </section>
    </div>
  );
}

function Outcome({ outline: { seats, result }, seat }: { outline: HandOutline; seat: number }) {
  const { bid = null, tricks = 0, side = 0 } = seats[seat] ?? {};
  const sides = result?.sides.map((each) => signed(each.points)) ?? [];
  const others = sides.filter((_, index) => index !== side).join(", ");
  return (
    <p class="muted small">
      <bdi>{nameOf(seats[seat])}</bdi> {bid !== null && `bid ${bid} and `}took {tricks}.{" "}
      {result ? `The hand scored ${sides[side]} against ${others}.` : "The hand was broken off."}
    </p>
  );
}
