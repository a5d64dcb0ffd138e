import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../net/api";
import type { HandOutline, Replay, ReplayFrame, StudyOutline, StudySeat } from "../net/messages";
import { navigate, type RouteProps } from "../router";
import { useKeys } from "../table/keys";
import { figure, signed } from "../table/seating";
import { Button } from "../ui/Button";
import { CardText, preloadCardArt } from "../ui/Card";
import { Icon } from "../ui/Icon";
import { Loading, Problem, Screen } from "../ui/Screen";
import { replayAt, reviewAt, spotOf, usualSeat } from "./addresses";
import { Board } from "./Board";
import { HandPicker, SeatPicker } from "./Pickers";
import { PlayFromHere } from "./PlayFromHere";
import { ShareDialog } from "./ShareDialog";
import { leadFrom, stopAt, stopsOf } from "./stops";
import { useReview } from "./useReview";
import { Badge, Choices, Cost, Reason } from "./Verdict";
import { Waiting } from "./Waiting";
import { nameOf } from "./words";
import "./replay.css";

const ADDRESS_WAIT_MS = 300;

/** `/replay/ID?hand=N&seat=S&move=M`. */
export function ReplayPage({ params: [id = ""], query }: RouteProps) {
  const { hand = 0, seat, move = 0 } = spotOf(query);
  const study = useFetched<StudyOutline>(`/api/studies/${id}`);
  const replay = useFetched<Replay>(`/api/studies/${id}/hands/${hand}`);
  useEffect(preloadCardArt, []);
  const error = study.error ?? replay.error;
  if (error) return <Problem title="Nothing to replay">{error}</Problem>;
  const outline = study.value?.hands[hand];
  if (!study.value || !replay.value || !outline) return <Loading />;
  const first = { seat: seat ?? usualSeat(study.value, hand), move };
  const shown = { study: study.value, replay: replay.value, outline, hand };
  return <Replayed key={hand} {...shown} first={first} />;
}

interface Props {
  study: StudyOutline;
  outline: HandOutline;
  replay: Replay;
  hand: number;
  first: { seat: number; move: number };
}

function Replayed({ study, outline, replay, hand, first }: Props) {
  const { frames } = replay;
  const { seats } = outline;
  const stops = stopsOf(frames);
  const [wanted, setMove] = useState(first.move);
  const [seat, setSeat] = useState(first.seat);
  const [sharing, setSharing] = useState(false);
  const move = stopAt(stops, wanted);
  const place = stops.indexOf(move);
  const frame = frames[move] as ReplayFrame;
  const mover = frame.next?.seat ?? seat;
  const reviewing = useReview(study.id, mover, [hand]);
  const review = reviewing.state?.review;
  const judgement = review?.hands[0]?.judgements.find((each) => each.move === move);

  const step = (by: number) =>
    setMove((now) => stops[stops.indexOf(stopAt(stops, now)) + by] ?? now);
  useKeys((key) => {
    const action = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      ArrowUp: () => setMove((now) => leadFrom(frames, now, -1)),
      ArrowDown: () => setMove((now) => leadFrom(frames, now, 1)),
      Home: () => setMove(0),
      End: () => setMove(frames.length - 1),
    }[key];
    action?.();
    return Boolean(action);
  });
  useEffect(() => {
    // Safari refuses an address that changes as fast as a held key repeats.
    const { pathname } = location;
    const note = () => {
      if (location.pathname !== pathname) return;
      history.replaceState(null, "", replayAt(study.id, { hand, seat, move }));
    };
    const timer = setTimeout(note, ADDRESS_WAIT_MS);
    return () => clearTimeout(timer);
  }, [seat, move]);
  const goToCard = (card: string) => {
    const at = frames.findIndex(({ next }) => next?.kind === "card" && next.cards[0] === card);
    if (at >= 0) setMove(at);
  };

  return (
    <Screen
      title="Replay"
      back={study.kind === "share" ? "/" : reviewAt(study.id, { hand, seat })}
      actions={
        <>
          <HandPicker
            study={study}
            hand={hand}
            onChange={(hand) => navigate(replayAt(study.id, { hand, seat }), { replace: true })}
          />
          <Button kind="quiet" icon="link" onClick={() => setSharing(true)}>
            Share
          </Button>
        </>
      }
    >
      <div class="study-replay">
        <div class="study-stage">
          <Board
            {...{ replay, frame, seats, judgement }}
            bottom={seat}
            onStep={step}
            onCard={goToCard}
          />
          <div class="study-steps">
            <Button icon="back" aria-label="Previous move" onClick={() => step(-1)} />
            <input
              type="range"
              aria-label="Move"
              max={stops.length - 1}
              value={place}
              onInput={(event) => setMove(stops[event.currentTarget.valueAsNumber] ?? 0)}
            />
            <Button icon="forward" aria-label="Next move" onClick={() => step(1)} />
          </div>
        </div>
        <div class="stack">
          <section class="panel study-comment" aria-label="This move">
            <div aria-live="polite" aria-atomic="true">
              <header>
                <Caption frame={frame} seats={seats} />
                {judgement && <Badge judgement={judgement} />}
              </header>
              {judgement && <Cost judgement={judgement} />}
              {judgement && <Reason judgement={judgement} seat={seats[mover]} />}
              {!frame.next && <Result outline={outline} />}
            </div>
            {judgement && <Choices judgement={judgement} cards={frame.next?.cards ?? []} />}
            {frame.next && !review && <Waiting reviewing={reviewing} />}
          </section>
          <div class="study-actions">
            <a class="button" href={reviewAt(study.id, { hand, seat })}>
              <Icon name="chart" />
              Review
            </a>
            <PlayFromHere id={study.id} {...{ hand, seat, move }} disabled={!frame.playable} />
          </div>
          <SeatPicker label="Watch and play as" seats={seats} seat={seat} onChange={setSeat} />
          <p class="muted small">
            Before the hand:{" "}
            {replay.scores.map((score, side) => (
              <span key={side}>
                <bdi>{sideName(seats, side)}</bdi> {figure(score)}
                {replay.bags[side] ? ` (bags: ${replay.bags[side]})` : ""}
                {side + 1 < replay.scores.length ? ", " : "."}
              </span>
            ))}
          </p>
          <p class="muted small study-keys">
            ← → step a move, ↑ ↓ a trick. Press any card to go to its turn.
          </p>
        </div>
      </div>
      {sharing && (
        <ShareDialog id={study.id} {...{ hand, seat, move }} onClose={() => setSharing(false)} />
      )}
    </Screen>
  );
}

function sideName(seats: readonly StudySeat[], side: number): string {
  const partners = seats.filter((seat) => seat.side === side);
  return partners
    .sort((a, b) => Number(b.you) - Number(a.you))
    .map(nameOf)
    .join(" & ");
}

function Caption({ frame, seats }: { frame: ReplayFrame; seats: readonly StudySeat[] }) {
  const { next, trick, trick_number } = frame;
  if (!next) return <h2>{frame.playable ? "The record breaks off here" : "End of the hand"}</h2>;
  const leading = !trick || trick.cards.length === 4;
  const verb = next.kind === "card" ? (leading ? "lead" : "play") : next.kind;
  const ending = seats[next.seat]?.you ? "" : verb === "pass" ? "es" : "s";
  return (
    <h2>
      {trick_number && <span class="muted">Trick {trick_number} · </span>}
      <bdi>{nameOf(seats[next.seat])}</bdi> {verb + ending} {next.bid}
      {next.cards.map((card) => (
        <CardText key={card} card={card} />
      ))}
    </h2>
  );
}

function Result({ outline: { seats, result } }: { outline: HandOutline }) {
  return (
    <>
      {result?.sides.map(({ lines, points }, side) => (
        <p key={side}>
          <b>
            <bdi>{sideName(seats, side)}</bdi> {signed(points)}
          </b>
          <br />
          <span class="muted">{lines.map((line) => line.text).join(" · ")}</span>
        </p>
      ))}
    </>
  );
}
