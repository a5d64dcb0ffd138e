import { useState } from "preact/hooks";
import { blankBracket } from "../tournaments/blankBracket";
import { Select } from "../tournaments/Fields";
import {
  Draw,
  HouseRules,
  PrintedBracket,
  PrintedStandings,
  Sign,
  Slips,
} from "../tournaments/Paper";
import css from "../tournaments/paper.module.css";
import { Television } from "../tournaments/Television";
import { useTournament } from "../tournaments/useTournament";
import { useAwake } from "../ui/awake";
import { Button } from "../ui/Button";
import { Loading, Problem, Screen, useTitle } from "../ui/Screen";

const wantsBoard = () => true;

/** `/tournaments/ID/tv`, for anyone with the link. */
export function TelevisionPage({ id }: { id: string }) {
  const { tournament, error } = useTournament(id, { wantsBoard, every: 2000 });
  useAwake(true);
  useTitle(tournament?.state.name ?? null);
  if (!tournament?.board)
    return error ? <Problem title="Tournament">{error}</Problem> : <Loading />;
  return <Television tournament={tournament} board={tournament.board} error={error} />;
}

/** `/tournaments/ID/print`. */
export function PrintPage({ id }: { id: string }) {
  const { tournament, error } = useTournament(id, { wantsBoard });
  const [chosen, choose] = useState<string>();
  if (!tournament?.board)
    return error ? <Problem title="Tournament">{error}</Problem> : <Loading />;
  const { state, board } = tournament;
  const round = board.rounds.at(-1);
  const withCards = round?.games.some(({ kind, result }) => kind === "cards" && !result);
  const seeded = board.bracket.length > 0;
  const last = state.plan.stages.at(-1);
  // Those who are alone will be paired.
  const teams =
    state.entries -
    Math.floor(state.alone / 2) -
    (state.plan.venue === "cards" ? state.alone % 2 : 0);
  const blank =
    last?.format.endsWith("knockout") && teams > 1
      ? blankBracket(Math.min(teams, last.top ?? teams), last.format === "double_knockout")
      : [];
  const sheets = Object.entries({
    "Score slips for this round": withCards && <Slips state={state} round={round} />,
    "Blank score slips": <Slips state={state} />,
    "House rules": <HouseRules state={state} />,
    "The draw": round && <Draw state={state} board={board} round={round} />,
    Standings: round && <PrintedStandings state={state} board={board} />,
    Bracket: seeded && <PrintedBracket state={state} bracket={board.bracket} />,
    "Blank bracket": !seeded && blank.length > 0 && (
      <PrintedBracket state={state} bracket={blank} />
    ),
    "A sign with the QR code": <Sign state={state} />,
  }).filter(([, sheet]) => sheet);
  const [name = "", sheet] = sheets.find(([name]) => name === chosen) ?? sheets[0] ?? [];
  return (
    <Screen title="Print" back={`/tournaments/${id}`} note={<bdi>{state.name}</bdi>}>
      <div class={css.controls}>
        <Select
          label="What to print"
          value={name}
          options={sheets.map(([name]) => [name, name] as const)}
          onChange={choose}
        />
        <Button kind="primary" icon="printer" onClick={() => print()}>
          Print
        </Button>
      </div>
      <div class={css.paper}>{sheet}</div>
    </Screen>
  );
}
