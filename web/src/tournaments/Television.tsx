import { useEffect, useState } from "preact/hooks";
import type { GameInfo, TournamentBoard } from "../net/messages";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Bracket, isBlank } from "./Bracket";
import { AT_TIME, Clock, useSecondsUntil } from "./Clock";
import { howRanked, lastIn, Standings } from "./Standings";
import { type Panel, slidesOf } from "./slides";
import { scoreOf } from "./Tables";
import css from "./tv.module.css";
import type { Props } from "./useTournament";
import { useWayIn, type Way } from "./useWayIn";
import { fieldInWords, headingOf, isPlayed } from "./words";

const SLIDE_MS = 12_000;
/** The width of a bracket's column that has no names yet, beside one that has. */
const BLANK_SHARE = 0.5;

interface TvProps extends Props {
  board: TournamentBoard;
}

/** For the room. It fits any screen, and what does not fit at once is shown in turn. */
export function Television({ tournament, board, error }: TvProps & { error?: string }) {
  const { state, ahead } = tournament;
  const { round, plan } = state;
  const way = useWayIn(state.id);
  const slides = slidesOf(state, board);
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    setTurn(0);
    const timer = setInterval(() => setTurn((last) => last + 1), SLIDE_MS);
    return () => clearInterval(timer);
  }, [round?.id, state.status]);
  const shown = turn % slides.length;
  const playing = round && round.finished < round.tables;
  const up = useSecondsUntil(playing ? round.ends_at : null, ahead) === 0;
  const ranked = slides[shown]?.some(({ kind }) => kind === "standings");
  return (
    <main class={`on-felt ${css.tv}`}>
      <header>
        <div>
          <h1>
            <bdi>{state.name}</bdi>
          </h1>
          <p>
            {state.status === "over" ? (
              "Final results"
            ) : round ? (
              <>
                <b>{round.name}</b> {up ? AT_TIME : playing ? round.length : "All results are in"}
              </>
            ) : (
              <>
                <b>{fieldInWords(state)}</b> {state.entries > 1 && plan.summary}
              </>
            )}
          </p>
        </div>
        {playing && round.ends_at && <Clock at={round.ends_at} ahead={ahead} />}
        {round && way?.reachable && <img src={way.qr} alt="QR code of the tournament’s link" />}
      </header>
      <div key={shown} class={css.slide}>
        {slides[shown]?.map((panel) => (
          <Part key={panel.kind} {...{ tournament, board, panel, way }} />
        ))}
      </div>
      <footer>
        <p role={error ? "alert" : undefined} class={classes(error && "bad")}>
          {error
            ? "Out of touch with the server. Trying again…"
            : ranked && howRanked(state, board)}
        </p>
        {slides.length > 1 &&
          slides.map((_, place) => <i key={place} data-shown={place === shown || undefined} />)}
      </footer>
      <aside>
        <a class="button" href={`/tournaments/${state.id}`}>
          <Icon name="back" />
          Back
        </a>
        {document.fullscreenEnabled && (
          <Button icon="television" onClick={fillScreen}>
            Full screen
          </Button>
        )}
        <p>
          Turn your phone on its side and cast it to the TV.
          {way?.reachable &&
            way.code &&
            ` Or go to ${way.host} on the TV or a laptop, join with the code ${way.code}, and press “Show on a TV”.`}
        </p>
      </aside>
    </main>
  );
}

const fillScreen = () => document.querySelector("main")?.requestFullscreen();

function Part(props: TvProps & { panel: Panel; way?: Way }) {
  const { tournament, board, panel, way } = props;
  const { state } = tournament;
  if (panel.kind === "invite") return way ? <Invite way={way} joins={state.plan.open} /> : null;
  if (panel.kind === "winner") {
    return (
      <section class={css.winner}>
        <Icon name="trophy" />
        <p>Winner</p>
        <h2>
          <bdi>{state.winner}</bdi>
        </h2>
      </section>
    );
  }
  if (!("columns" in panel)) return null;
  const rows =
    panel.kind === "bracket"
      ? Math.max(...panel.columns.map(({ matches }) => matches.length))
      : (panel.columns[0]?.length ?? 0);
  const blank =
    panel.kind === "bracket" ? panel.columns.filter(({ matches }) => isBlank(matches)).length : 0;
  return (
    <section
      class={css.panel}
      data-kind={panel.kind}
      style={{
        "--rows": rows,
        "--columns": panel.columns.length - blank * (1 - BLANK_SHARE),
        "--blank-share": BLANK_SHARE,
      }}
      aria-label={panel.title}
    >
      {panel.kind !== "standings" && panel.title !== "Bracket" && <h2>{panel.title}</h2>}
      <div>
        {panel.kind === "bracket" && <Bracket columns={panel.columns} />}
        {panel.kind === "names" &&
          panel.columns.map((column, at) => (
            <ul key={at}>
              {column.map(({ name, place }, row) => (
                <li key={row} class={css.placed}>
                  {place && <b>{place}</b>} <bdi>{name}</bdi>
                </li>
              ))}
            </ul>
          ))}
        {panel.kind === "games" &&
          panel.columns.map((column, at) => (
            <ul key={at}>
              {column.map((game) => (
                <Game key={game.id} game={game} />
              ))}
            </ul>
          ))}
        {panel.kind === "standings" &&
          panel.columns.map((column, at) => (
            <Standings
              key={at}
              rows={column}
              heading={headingOf(state.plan)}
              lastIn={lastIn(board.standings, board.cut)}
            />
          ))}
      </div>
    </section>
  );
}

function Game({ game }: { game: GameInfo }) {
  const { sides, result, kind } = game;
  const side = (which: 0 | 1) => (
    <p class={classes(result && result.winner !== which && "muted")}>
      <bdi>{sides[which].name}</bdi> <b>{scoreOf(game, which)}</b>
    </p>
  );
  return (
    <li class={css.game} data-done={Boolean(result) || !isPlayed(game) || undefined}>
      <span>{game.table || "–"}</span>
      {side(0)}
      {isPlayed(game) ? side(1) : <p class="muted">{kind === "bye" ? "Bye, a win" : "Sits out"}</p>}
    </li>
  );
}

function Invite({ way, joins }: { way: Way; joins: boolean }) {
  if (!way.reachable) return null;
  return (
    <section class={css.invite}>
      <h2>{joins ? "Scan to join" : "Scan to follow"}</h2>
      <img src={way.qr} alt="QR code of the tournament’s link" />
      {way.code && (
        <p>
          or go to <b>{way.host}</b> with the code <strong>{way.code}</strong>
        </p>
      )}
    </section>
  );
}
