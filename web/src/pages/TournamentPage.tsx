import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Invitation } from "../friends/Invitation";
import { call } from "../net/api";
import type { TournamentState } from "../net/messages";
import { replaceAddress } from "../net/place";
import { Notifications } from "../notifications/Notifications";
import { TableRules } from "../rules/TableRules";
import { Board, type View } from "../tournaments/Board";
import { Dialogs, WouldUndo } from "../tournaments/Dialogs";
import { useFollowing } from "../tournaments/following";
import { Lead } from "../tournaments/Lead";
import type { Opened } from "../tournaments/Menu";
import { Room } from "../tournaments/Room";
import css from "../tournaments/tournament.module.css";
import { useTournament } from "../tournaments/useTournament";
import { askForCode } from "../tournaments/useWayIn";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Refusal } from "../ui/Refusal";
import { Loading, Problem, Screen } from "../ui/Screen";
import { useAction } from "../ui/useAction";

/** In a larger field than this, a player's phone fetches the board only when asked to. */
const SMALL = 32;

/** `/tournaments/ID`, for its organizers, its players and anyone else with the link. */
export function TournamentPage({ id }: { id: string }) {
  const { route, query, path } = useLocation();
  const [opened, open] = useState<Opened>("settle" in query ? "settle" : null);
  const [welcomed, welcome] = useState(false);
  const [view, show] = useState<View>();
  const wantsBoard = ({ desk, you, entries, status }: TournamentState) =>
    Boolean(view || desk || !you || entries <= SMALL || status === "over");
  const { tournament, error, undoing, remove } = useTournament(id, { wantsBoard, cue: !view });
  const [act, refusal] = useAction();
  useFollowing(tournament?.state);
  useEffect(() => {
    if (!tournament || !location.search) return;
    // Whoever copies this address for the players must not pass on the organizers' key.
    const token = query.organize;
    if (!token) return replaceAddress(path);
    act(async () => {
      await tournament.change({ type: "organize", token });
      replaceAddress(path);
      welcome(true);
    });
  }, [!tournament]);
  if (!tournament) {
    return error ? (
      <Problem title="Tournament" back="/tournaments" wayOut="Go to your tournaments">
        {error}
      </Problem>
    ) : (
      <Loading />
    );
  }

  const { state, board } = tournament;
  const { desk, plan, you, status, club } = state;
  const changeRules = (rules: string) =>
    tournament.change({ type: "plan", rules }).then(
      () => undefined,
      (problem: Error) => problem.message,
    );
  const rules = (
    <TableRules
      rules={plan.rules}
      onChange={desk && status === "entering" ? changeRules : undefined}
    />
  );
  const invitation = (
    <Invitation
      heading={plan.open && status === "entering" ? "Invite players" : "Follow on a phone"}
      path={`/tournaments/${id}`}
      ask={() => call("GET /api/tournaments/{tournament_id}/invite", { tournament_id: id })}
      askForCode={() => askForCode(id)}
    />
  );
  const actions = (
    <>
      <Button kind="quiet" icon="share" aria-label="Invite" onClick={() => open("invite")} />
      {desk && <Button kind="quiet" icon="menu" aria-label="Menu" onClick={() => open("menu")} />}
    </>
  );
  return (
    <Screen
      title={state.name}
      back={club?.path ?? "/tournaments"}
      note={club && <bdi>{club.name}</bdi>}
      actions={actions}
    >
      {error && (
        <p class="caution small" role="alert">
          {error}
        </p>
      )}
      <Refusal reason={refusal} />
      {welcomed && desk && (
        <Dialog
          title="You’re an organizer"
          onClose={() => welcome(false)}
          actions={
            <Button kind="primary" onClick={() => welcome(false)}>
              Got it
            </Button>
          }
        >
          <p>
            You can enter results, run the clock and start rounds. The other organizers see what you
            do at once.
          </p>
        </Dialog>
      )}
      <div class={css.tournament}>
        <div class="stack">
          <Lead
            tournament={tournament}
            open={open}
            onFind={(table) => show({ tab: "tables", table })}
          />
          {desk && status === "entering" && (
            <section class="panel" aria-label="Invitation">
              {invitation}
            </section>
          )}
        </div>
        <div class="stack">
          {board && wantsBoard(state) ? (
            <Board tournament={tournament} board={board} view={view} show={show} open={open} />
          ) : (
            <Button onClick={() => show({ tab: "standings" })}>
              {status === "entering" ? "See who has entered" : "See the standings and tables"}
            </Button>
          )}
        </div>
        <div class="stack">
          <Room state={state} />
          <section class="panel" aria-label="Rules">
            {rules}
          </section>
          {you && !you.out && <Notifications offer />}
        </div>
      </div>
      <Dialogs
        {...{ tournament, opened, open, invitation, rules }}
        onDelete={() => remove().then(() => route(club?.path ?? "/tournaments", true))}
      />
      {undoing && <WouldUndo undoing={undoing} />}
    </Screen>
  );
}
