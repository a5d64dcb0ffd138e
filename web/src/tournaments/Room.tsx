import { addressOf } from "../net/api";
import type { TournamentState } from "../net/messages";
import { Icon } from "../ui/Icon";

/** The television, paper and spreadsheets. */
export function Room({ state }: { state: TournamentState }) {
  const { id, desk, status } = state;
  const csv = (of: "standings" | "games") =>
    addressOf("GET /api/tournaments/{tournament_id}/csv", { tournament_id: id, of });
  return (
    <div class="menu-grid">
      <RoomLinks state={state} />
      {(desk ? status !== "entering" : status === "over") && (
        <>
          <a class="button" href={csv("standings")} download>
            <Icon name="download" />
            Download results
          </a>
          <a class="button" href={csv("games")} download>
            <Icon name="download" />
            Download every game
          </a>
        </>
      )}
    </div>
  );
}

export function RoomLinks({ state: { id, desk } }: { state: TournamentState }) {
  return (
    <>
      <a class="button" href={`/tournaments/${id}/tv`}>
        <Icon name="television" />
        Show on a TV
      </a>
      {desk && (
        <a class="button" href={`/tournaments/${id}/print`}>
          <Icon name="printer" />
          Print
        </a>
      )}
    </>
  );
}
