import { useState } from "preact/hooks";
import type { TournamentBoard } from "../net/messages";
import { Dialog } from "../ui/Dialog";
import { isolated } from "../ui/format";
import { GameDialog } from "./GameDialog";
import { Game } from "./Tables";
import type { DialogProps } from "./useTournament";

interface Props extends DialogProps {
  board: TournamentBoard;
  entry: number;
}

/** What a line of the standings is made of, and for an organizer the way to correct it. */
export function GamesOf({ tournament, board, entry, onClose }: Props) {
  const [opened, open] = useState<number>();
  const played = board.rounds.flatMap((round) =>
    round.games
      .filter(({ sides }) => sides.some(({ entries }) => entries.includes(entry)))
      .map((game) => ({ round, game })),
  );
  const inDialog = played.find(({ game }) => game.id === opened);
  const name = board.entries.find(({ id }) => id === entry)?.name ?? "";
  return (
    <Dialog title={isolated(name)} onClose={onClose}>
      {played.map(({ round, game }) => (
        <section key={game.id} aria-label={round.name}>
          <h3 class="muted small">{round.name}</h3>
          <Game apart tournament={tournament} game={game} onOpen={() => open(game.id)} />
        </section>
      ))}
      {!played.length && <p class="muted">No games yet.</p>}
      {inDialog && (
        <GameDialog tournament={tournament} {...inDialog} onClose={() => open(undefined)} />
      )}
    </Dialog>
  );
}
