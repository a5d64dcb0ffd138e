import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { call } from "../net/api";
import type { GameInfo, GameReport, YourPart as Part, RoundInfo } from "../net/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { counted, figure, isolated } from "../ui/format";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import { AT_TIME, Clock, useSecondsUntil } from "./Clock";
import { ScoreForm } from "./ScoreForm";
import css from "./tournament.module.css";
import type { Props } from "./useTournament";
import { fieldInWords, isPlayed, ordinal, otherSide, type Side, scoreInWords } from "./words";

interface PartProps extends Props {
  you: Part;
}

interface GameProps extends PartProps {
  round: RoundInfo;
  game: GameInfo;
  side: Side;
}

/** The one thing that a player needs to know now, and the button that leads there. */
export function YourPart(props: PartProps) {
  const { you, tournament } = props;
  const { round } = tournament.state;
  const { game, side } = you;
  if (!round || !game || side === null || !isPlayed(game) || game.result || you.entry.withdrawn) {
    return <Between {...props} />;
  }
  return <AtTable key={game.id} {...props} round={round} game={game} side={side} />;
}

function Between({ tournament: { state }, you }: PartProps) {
  const [heading, line] = between(you, state.round, state.status);
  const { round } = state;
  const { standing, entry } = you;
  const left = round ? round.tables - round.finished : 0;
  return (
    <>
      <div role="status">
        <p class={css.eyebrow}>{round ? round.name : <bdi>{entry.name}</bdi>}</p>
        <h2>{heading}</h2>
        <p class={css.against}>{line}</p>
      </div>
      {!round && <p class="muted">{fieldInWords(state)} so far.</p>}
      {round && !you.out && !entry.withdrawn && (
        <p class="muted">
          {left ? `${counted(left, "table")} still playing. ` : ""}Your next table will show here.
        </p>
      )}
      {round && standing && !you.game?.label && (
        <p class={css.record}>
          <bdi>{entry.name}</bdi>
          <b>
            {standing.wins}–{standing.losses} · {ordinal(standing.place)}
          </b>
        </p>
      )}
    </>
  );
}

function between({ entry, game, side, out }: Part, round: RoundInfo | null, status: string) {
  if (entry.withdrawn) return ["You have withdrawn", "An organizer can put you back in."];
  if (entry.alone && !game) return ["You’re in", "You have no partner yet. You’ll be given one."];
  if (status === "entering" || !round) return ["You’re in", "Your table will show here."];
  if (game?.kind === "bye") return ["You have a bye", "It counts as a win."];
  if (game?.kind === "rest") return ["You sit this one out", "Everyone takes a turn."];
  const thanks = "That was your last game. Thanks for playing!";
  if (!game?.result || side === null) {
    return out ? ["No more games", "Thanks for playing!"] : ["No table this round", ""];
  }
  const { scores, winner } = game.result;
  const against = isolated(game.sides[otherSide(side)].name);
  const how = scores
    ? `${figure(scores[side])} to ${figure(scores[otherSide(side)])}`
    : "By forfeit";
  return [
    winner === side ? "You won" : "You lost",
    `${how}, against ${against}. ${out ? thanks : ""}`,
  ];
}

function AtTable(props: GameProps) {
  const { tournament, you, round, game, side } = props;
  const up = useSecondsUntil(round.ends_at, tournament.ahead) === 0;
  const ours = game.sides[side];
  const yourName = you.entry.members.find(({ person }) => person === you.person)?.name;
  const partner = ours.bots ? "a bot" : ours.names.find((name) => name !== yourName);
  const withOthers = ours.entries.length > 1 || ours.bots > 0;
  return (
    <>
      <div role="status">
        <p class={`${css.eyebrow} ${css.split}`}>
          {game.label || round.name}
          {round.ends_at && <Clock at={round.ends_at} ahead={tournament.ahead} />}
        </p>
        <h2 class={css.yourTable}>Table {game.table}</h2>
        <p class={css.against}>
          {withOthers && (
            <>
              with <bdi>{partner ?? yourName}</bdi>,{" "}
            </>
          )}
          against <bdi>{game.sides[otherSide(side)].name}</bdi>
        </p>
      </div>
      {game.status === "playing" && <p class="muted">{up ? AT_TIME : round.length}</p>}
      {game.kind === "cards" ? (
        <WithCards {...props} />
      ) : game.table_id ? (
        <a class="button primary loud" href={`/t/${game.table_id}`}>
          Go to your table
        </a>
      ) : (
        <p class="muted">Your table is opening…</p>
      )}
    </>
  );
}

function WithCards({ tournament, game, side }: GameProps) {
  const { route } = useLocation();
  const [reporting, report] = useState(false);
  const [act, refusal] = useAction();
  const [ours, theirs] = [side, otherSide(side)].map((by) =>
    game.reports.find((each) => each.by === by),
  );
  const send = ({ scores, winner }: Pick<GameReport, "scores" | "winner">) =>
    tournament.change({ type: "report", game: game.id, scores: scores ?? [0, 0], winner });
  async function keepScore() {
    const pad = await call("POST /api/scorepads/for/{fixture_id}", {
      fixture_id: game.fixture ?? "",
    });
    route(`/scorepad/${pad.id}`);
  }
  return (
    <>
      {game.reports.length > 0 && (
        <div class={css.reports} role="status">
          {theirs && (
            <p>
              <small>They say</small> <b>{scoreInWords(game, theirs)}</b>
            </p>
          )}
          {ours && (
            <p>
              <small>Your side says</small> <b>{scoreInWords(game, ours)}</b>
            </p>
          )}
          {ours && (
            <p class="muted small">
              {theirs
                ? "The scores differ. Agree on one, or see the organizer."
                : "It counts once the other side or the organizer confirms it."}
            </p>
          )}
        </div>
      )}
      <Refusal reason={refusal} />
      {theirs ? (
        // A report that changes under the thumb is another button.
        <Button
          key={JSON.stringify(theirs)}
          kind="primary"
          class="loud"
          onClick={() => act(() => send(theirs))}
        >
          {ours ? "Accept their score" : "Confirm the score"}
        </Button>
      ) : (
        !ours && (
          <Button key="pad" kind="primary" class="loud" onClick={() => act(keepScore)}>
            Open the scorepad
          </Button>
        )
      )}
      <div class="button-row">
        <Button onClick={() => report(true)}>
          {ours ? "Change your report" : theirs ? "That’s not the score" : "Report the final score"}
        </Button>
        {game.reports.length > 0 && <Button onClick={() => act(keepScore)}>Scorepad</Button>}
      </div>
      {reporting && (
        <Dialog title={`Final score at table ${game.table}`} onClose={() => report(false)}>
          <ScoreForm
            game={game}
            from={ours}
            asksWinner
            done="Report the score"
            onDone={(score) => send(score).then(() => report(false))}
          />
        </Dialog>
      )}
    </>
  );
}
