import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoomState } from "../net/messages";
import { useWayBack } from "../net/useWayBack";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Face } from "../ui/Face";
import { useGroupFocus } from "../ui/focus";
import { figure } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Refusal } from "../ui/Refusal";
import { worded } from "../ui/worded";
import css from "./game-over.module.css";
import { Confetti } from "./MomentBanners";
import { subject } from "./moments";
import { type Finisher, finishers, seriesLine, verdict } from "./outcome";
import { sharePicture } from "./picture";
import { PartnersRemarks, type Props } from "./Results";
import resultsCss from "./results.module.css";
import { ScoreChart, ScoreLines } from "./Scoresheet";
import { playSound } from "./sounds";

/** Who won, as a picture to share. How they did it is folded away. */
export function GameOver(props: Props) {
  const { frame, seating, moves, extras, onScoresheet } = props;
  const { play, sheet, room } = frame;
  const panel = useRef<HTMLElement>(null);
  const focus = useGroupFocus(panel, true, () => panel.current?.querySelector("footer .primary"));
  const won = play.winner === seating.yourSide;
  // After a reload it is old news.
  const [news] = useState(!frame.fresh && room.you !== null);
  useLayoutEffect(() => void (news && playSound(won ? "won" : "lost")), []);
  const hand = sheet.hands.at(-1);
  if (!hand || play.winner === null) return null;

  const sides = finishers(frame, hand);
  const namesOf = ({ side }: Finisher) => seating.during(hand).names(side);
  const series = seriesLine(sides, ({ side }) => subject(seating.during(hand), side));
  const ending = worded(sheet.ending ?? "");
  return (
    <section
      ref={panel}
      {...focus}
      class={`${resultsCss.results} ${css.gameOver}`}
      aria-labelledby="outcome"
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class={`${resultsCss.body} ${css.body}`} tabIndex={0}>
        <header class={classes("on-felt", css.poster, sides.length > 2 && css.many)}>
          <h2 id="outcome" class={classes(won && css.won, room.you === null && css.named)}>
            {verdict(play.winner, seating)}
          </h2>
          <p>{ending}</p>
          <ol aria-label="Final score">
            {sides.map((each, place) => (
              <li key={each.side} class={place ? css.beaten : css.winner}>
                <span class={css.faces}>
                  {each.players.map((player) => (
                    <Face key={player.name} {...player} />
                  ))}
                  {place === 0 && <Icon name="crown" />}
                </span>
                <bdi>{namesOf(each)}</bdi> <b>{figure(each.score)}</b>
              </li>
            ))}
          </ol>
          {series && <strong>{series}</strong>}
        </header>
        <div class={css.rest}>
          {extras.afterGame?.(frame)}
          <div class={resultsCss.afterwards}>
            <Button icon="sheet" onClick={onScoresheet}>
              Scoresheet
            </Button>
            {extras.afterHand?.(frame)}
          </div>
          <details
            class="fold"
            onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}
          >
            <summary>Last hand and chart</summary>
            <ScoreLines hand={hand} seating={seating} />
            <PartnersRemarks {...props} />
            <ScoreChart sheet={sheet} seating={seating} />
          </details>
        </div>
      </div>
      {news && won && <Confetti />}
      {moves.notice && <p class="bad small">{moves.notice}</p>}
      {room.kind === "friends" && room.rematch && (
        <p class={resultsCss.readiness} role="status">
          A rematch is waiting.
        </p>
      )}
      <footer>
        <WayOut room={room} />
        <Share share={() => sharePicture(sides, ending, won)} />
        <PlayAgain {...props} />
      </footer>
    </section>
  );
}

function WayOut({ room }: { room: RoomState }) {
  const back = useWayBack(room);
  const club = back?.to === "club" ? back.href : undefined;
  const words = club ? "Back to the club" : "Home";
  return (
    <a class="button icon-only" href={club ?? "/"} aria-label={words} title={words}>
      <Icon name={club ? "people" : "home"} />
    </a>
  );
}

function Share({ share }: { share(): Promise<void> }) {
  const busy = useRef(false);
  const [failure, setFailure] = useState<string>();
  async function press() {
    if (busy.current) return;
    busy.current = true;
    setFailure(undefined);
    await share().catch(() => setFailure("The picture could not be made. Try again."));
    busy.current = false;
  }
  return (
    <>
      <Refusal reason={failure} />
      <Button icon="share" class={css.share} aria-label="Share picture" onClick={press}>
        <span>Share</span>
      </Button>
    </>
  );
}

function PlayAgain({ frame: { room }, moves, extras }: Props) {
  const [wanted, setWanted] = useState(false);
  useEffect(() => {
    if (wanted && room.rematch) extras.goToTable(room.rematch);
  }, [wanted, room.rematch]);
  if (room.tournament) {
    return (
      <a class="button primary" href={`/tournaments/${room.tournament}`}>
        Back to the tournament
      </a>
    );
  }
  if (room.you === null && !room.rematch) return null;
  if (room.strangers) {
    return (
      <a class="button primary" href="/match">
        New match
      </a>
    );
  }
  const press = () => {
    setWanted(true);
    if (!room.rematch) moves.send({ type: "rematch" });
  };
  return (
    <Button kind="primary" onClick={press}>
      {room.you === null ? "Watch the rematch" : "Play again"}
    </Button>
  );
}
