import type { Desk } from "../net/messages";
import { useFetched } from "../net/useFetched";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { LinkToPass } from "../ui/LinkToPass";
import { Refusal } from "../ui/Refusal";
import { useAction } from "../ui/useAction";
import type { DialogProps } from "./useTournament";

export function Organizers({ tournament, desk, onClose }: DialogProps & { desk: Desk }) {
  const [act, refusal] = useAction();
  const { value: link, error } = useFetched(
    "GET /api/tournaments/{tournament_id}/organizers/invite",
    { tournament_id: tournament.state.id },
    { cue: desk.organizers.length },
  );
  return (
    <Dialog title="Share the job" onClose={onClose}>
      <div class="stack">
        <p class="muted">
          Whoever opens this link can enter results and change the draw. Keep it from the players.
        </p>
        {link && <LinkToPass label="Link for organizers" link={link} />}
        <Refusal reason={refusal ?? error} />
        <ul class="people-list" aria-label="Organizers">
          {desk.organizers.map(({ person, name, you }) => (
            <li key={person}>
              <span class="people-text">
                <bdi>{name}</bdi>
                <small>{you ? "You" : "Organizer"}</small>
              </span>
              {desk.owner && !you && (
                <Button
                  aria-label={`Remove ${name}`}
                  onClick={() => act(() => tournament.change({ type: "dismiss", person }))}
                >
                  Remove
                </Button>
              )}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
