import { useState } from "preact/hooks";
import type { FullRound, GameInfo } from "../net/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { isolated } from "../ui/format";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import { Fold, Form, Select } from "./Fields";
import { ScoreForm } from "./ScoreForm";
import type { Change, DialogProps } from "./useTournament";
import { isPlayed, otherSide, SIDES, type Side, scoreInWords } from "./words";

interface Props extends DialogProps {
  round: FullRound;
  game: GameInfo;
}

/** Everything that an organizer can do about one table. */
export function GameDialog(props: Props) {
  const { tournament, round, game, onClose } = props;
  const { id, revision, result, reports, sides, kind } = game;
  const [act, refusal] = useAction();
  const make = (change: Change) => tournament.change(change).then(onClose);
  const press = (change: Change) => () => act(() => make(change));
  const forfeit = (winner: Side | null) =>
    press({ type: "result", game: id, revision, scores: null, winner });
  const latest = round.id === tournament.state.round?.id;
  return (
    <Dialog title={`Table ${game.table} · ${round.name}`} onClose={onClose}>
      <div class="stack">
        {result && <p class="muted">{scoreInWords(game, result)}.</p>}
        <ScoreForm
          key={revision}
          game={game}
          from={result ?? (reports.length === 1 ? reports[0] : null)}
          asksWinner
          done={result ? "Correct the result" : "Save result"}
          onDone={(score) => make({ type: "result", game: id, revision, ...score })}
        />
        <Refusal reason={refusal} />
        {latest && !result && game.starts_by !== null && (
          <Button onClick={press({ type: "stop_waiting", game: id })}>
            Stop waiting for the missing
          </Button>
        )}
        <div>
          <Fold title="Forfeit">
            {SIDES.map((side) => (
              <Button key={side} onClick={forfeit(otherSide(side))}>
                Forfeit by {isolated(sides[side].name)}
              </Button>
            ))}
            <Button onClick={forfeit(null)}>Forfeit by both sides</Button>
          </Fold>
          {latest && !result && <Swap {...props} />}
          {latest && !result && (
            <Fold title={kind === "cards" ? "Play it online" : "Play it with real cards"}>
              <p class="muted small">The game starts again. The other tables stay as they are.</p>
              <Button
                onClick={press({ type: kind === "cards" ? "to_online" : "to_cards", game: id })}
              >
                {kind === "cards" ? "Open an online table" : "Switch to real cards"}
              </Button>
            </Fold>
          )}
          {latest && (result || reports.length > 0) && (
            <Fold title="Take back the result">
              <p class="muted small">The table can then play, or report, again.</p>
              <Button onClick={press({ type: "clear", game: id, revision })}>
                Clear the result
              </Button>
            </Fold>
          )}
        </div>
      </div>
    </Dialog>
  );
}

function Swap({ tournament, round, game, onClose }: Props) {
  const names = new Map(tournament.board?.entries.map(({ id, name }) => [id, isolated(name)]));
  const entriesOf = ({ sides }: GameInfo) => sides.flatMap(({ entries }) => entries);
  const [entry, setEntry] = useState(entriesOf(game)[0] ?? 0);
  const [chosen, choose] = useState<number>();
  // With changing partners, a swap within the table makes other partnerships.
  const within = tournament.state.plan.partners === "changing";
  const others = round.games
    .filter((each) => !each.result && (each !== game || within))
    .flatMap((each) => entriesOf(each).map((id) => ({ id, at: each })))
    .filter(({ id }) => id !== entry);
  const other = others.find(({ id }) => id === chosen) ?? others[0];
  if (!other) return null;
  const games = [...new Set([game.id, other.at.id])];
  const place = (at: GameInfo) => (isPlayed(at) ? `table ${at.table}` : "no table");
  return (
    <Fold title="Swap places">
      <Form
        kind="plain"
        done="Swap"
        onDone={() =>
          tournament.change({ type: "swap", entry, other: other.id, games }).then(onClose)
        }
      >
        <Select
          label="From this table"
          value={entry}
          options={entriesOf(game).map((id) => [id, names.get(id) ?? ""] as const)}
          onChange={setEntry}
        />
        <Select
          label="With"
          value={other.id}
          options={others.map(({ id, at }) => [id, `${names.get(id)}, ${place(at)}`] as const)}
          onChange={choose}
        />
      </Form>
    </Fold>
  );
}
