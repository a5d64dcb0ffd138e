import type { Desk } from "../net/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import { RoomLinks } from "./Room";
import type { DialogProps } from "./useTournament";
import { nounOf } from "./words";

export type Opened =
  | "menu"
  | "invite"
  | "results"
  | "join"
  | "claim"
  | "add"
  | "settle"
  | "format"
  | "setup"
  | "organizers"
  | "log"
  | "undo"
  | "delete"
  | null;

interface MenuProps extends DialogProps {
  desk: Desk;
  open(dialog: Opened): void;
}

export function Menu({ tournament: { state }, desk, open, onClose }: MenuProps) {
  const item = (dialog: Opened, icon: IconName, words: string) => (
    <Button icon={icon} onClick={() => open(dialog)}>
      {words}
    </Button>
  );
  return (
    <Dialog title="Organizer" onClose={onClose}>
      <div class="menu-grid">
        {desk.may_enter && item("add", "plus", `Add ${nounOf(state.plan)}s`)}
        {desk.may_undo && item("undo", "undo", "Undo this round")}
        {item("format", "trophy", "Format")}
        {item("setup", "settings", "Name and rules")}
        <RoomLinks state={state} />
        {item("organizers", "people", "Share the job")}
        {item("log", "sheet", "Who changed what")}
        {desk.owner && (
          <Button icon="close" class="bad" onClick={() => open("delete")}>
            Delete the tournament
          </Button>
        )}
      </div>
    </Dialog>
  );
}
