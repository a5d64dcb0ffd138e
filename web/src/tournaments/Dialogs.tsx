import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../net/useFetched";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { isolated } from "../ui/format";
import { ShareText } from "../ui/ShareText";
import { AddEntries } from "./AddEntries";
import { FormatDialog } from "./FormatDialog";
import { ClaimDialog, JoinDialog } from "./Joining";
import { Log } from "./Log";
import { Menu, type Opened } from "./Menu";
import { Organizers } from "./Organizers";
import { SetupDialog } from "./Setup";
import type { DialogProps, Props, Undoing } from "./useTournament";

interface DialogsProps extends Props {
  opened: Opened;
  open(dialog: Opened): void;
  invitation: ComponentChildren;
  rules: ComponentChildren;
  onDelete(): Promise<unknown>;
}

export function Dialogs({ tournament, opened, open, invitation, rules, onDelete }: DialogsProps) {
  const { desk, name } = tournament.state;
  const props = { tournament, onClose: () => open(null) };
  switch (opened) {
    case "join":
      return <JoinDialog {...props} />;
    case "claim":
      return <ClaimDialog {...props} />;
    case "results":
      return <Results {...props} />;
    case "invite":
      return (
        <Dialog title={isolated(name)} onClose={props.onClose}>
          {invitation}
        </Dialog>
      );
  }
  if (!desk) return null;
  switch (opened) {
    case "menu":
      return <Menu {...props} desk={desk} open={open} />;
    case "add":
    case "settle":
      return <AddEntries {...props} atOnce={opened === "settle"} />;
    case "format":
      return <FormatDialog {...props} />;
    case "setup":
      return <SetupDialog {...props} rules={rules} />;
    case "organizers":
      return <Organizers {...props} desk={desk} />;
    case "log":
      return <Log {...props} />;
    case "undo":
      return <UndoRound {...props} />;
    case "delete":
      return (
        <Confirm title="Delete this tournament?" yes="Delete" onConfirm={onDelete} {...props}>
          Its entries and results are gone for good, for everyone, and its link stops working.
        </Confirm>
      );
    default:
      return null;
  }
}

const MOST_SHARED = 16;

function Results({ tournament: { state, board }, onClose }: DialogProps) {
  const { value: invite } = useFetched("GET /api/tournaments/{tournament_id}/invite", {
    tournament_id: state.id,
  });
  const places = (board?.standings ?? [])
    .filter(({ note }) => note !== "Withdrawn")
    .slice(0, MOST_SHARED)
    .map(({ place, name }) => `${place}. ${name}`);
  const link = invite && invite.reach !== "this_computer" ? [invite.url] : [];
  const text = [state.name, ...places, ...link].join("\n");
  return <ShareText title="Share the results" label="Results" text={text} onClose={onClose} />;
}

function UndoRound({ tournament, onClose }: DialogProps) {
  // The one that was asked about, whatever another organizer does meanwhile.
  const [round] = useState(tournament.state.round);
  if (!round) return null;
  return (
    <Confirm
      title={`${round.name}: undo the draw?`}
      yes="Undo the draw"
      onConfirm={() => tournament.change({ type: "undo_round", round: round.id })}
      onClose={onClose}
    >
      Its tables are called off. You can then change the list or a result, and start it again.
    </Confirm>
  );
}

/** What a correction would undo in a knockout, before it is made. */
export function WouldUndo({ undoing: { lines, answer } }: { undoing: Undoing }) {
  const actions = (
    <>
      <Button onClick={() => answer(false)}>Leave it</Button>
      <Button kind="danger" onClick={() => answer(true)}>
        Change it anyway
      </Button>
    </>
  );
  return (
    <Dialog title="This changes the knockout" actions={actions} onClose={() => answer(false)}>
      <ul class="stack">
        {lines.map((line) => (
          <li key={line} class="caution">
            {line}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
