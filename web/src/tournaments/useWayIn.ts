import { call } from "../net/api";
import { useFetched, usePolled } from "../net/useFetched";
import { inThrees } from "../ui/format";

const RENEW_EVERY = 30 * 60_000;

export interface Way {
  url: string;
  host: string;
  qr: string;
  /** From a phone. */
  reachable: boolean;
  code?: string;
}

export const askForCode = (tournament_id: string) =>
  call("POST /api/tournaments/{tournament_id}/code", { tournament_id });

/** How someone in the room gets to the tournament on their phone. */
export function useWayIn(id: string): Way | undefined {
  const { value: invite } = useFetched(
    "GET /api/tournaments/{tournament_id}/invite",
    { tournament_id: id },
    { every: () => 60_000 },
  );
  const { value } = usePolled(id, () => askForCode(id), { every: () => RENEW_EVERY });
  return (
    invite && {
      ...invite,
      host: new URL(invite.url).host,
      reachable: invite.reach !== "this_computer",
      code: value && inThrees(value.code),
    }
  );
}
