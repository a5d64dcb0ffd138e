import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { call } from "../net/api";
import { useFetched } from "../net/useFetched";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { isolated } from "../ui/format";
import { LinkToPass } from "../ui/LinkToPass";
import { Field, FormDialog } from "./FormDialog";
import type { ClubProps } from "./Panel";

type Props = ClubProps & { onClose(): void };

export function InviteDialog({ club: { link, name, you_own }, reload, onClose }: Props) {
  const { value: invite, error } = useFetched("GET /api/clubs/{link}/invite", { link });
  const [asking, ask] = useState(false);
  // Closing the system's sheet without sharing counts as an error.
  const share = () =>
    navigator
      .share({ text: `Come and play Spades with ${name}.`, url: invite?.url })
      .catch(() => {});
  return (
    <Dialog title="Invite to the club" onClose={onClose}>
      <div class="stack">
        <p>Anyone with this link can join. No account needed.</p>
        {invite ? (
          <LinkToPass label="Club link" link={invite} />
        ) : (
          <p role="status">{error ?? "Making the link…"}</p>
        )}
        <div class="button-row">
          {invite && "share" in navigator && (
            <Button kind="primary" icon="share" onClick={share}>
              Share
            </Button>
          )}
          {you_own && <Button onClick={() => ask(true)}>Change the link</Button>}
        </div>
      </div>
      {asking && (
        <Confirm
          title="Change the link?"
          yes="Change it"
          onConfirm={() => call("POST /api/clubs/{link}/link", { link }).then(reload)}
          onClose={() => ask(false)}
        >
          The old link will let nobody new in. It still brings members here.
        </Confirm>
      )}
    </Dialog>
  );
}

export function ClubMenu({ club: { link, name, members, you_own }, reload, onClose }: Props) {
  const { route } = useLocation();
  const [asked, ask] = useState<"rename" | "leave" | "delete">();
  const gone = () => route("/", true);
  const alone = you_own && members.length === 1;
  if (asked === "rename") {
    const save = (field: (name: string) => string) =>
      call("POST /api/clubs/{link}", { link, body: { name: field("name"), rules: null } }).then(
        reload,
      );
    return (
      <FormDialog title="Rename the club" done="Save" onDone={save} onClose={onClose}>
        <Field label="Club name" name="name" defaultValue={name} autofocus />
      </FormDialog>
    );
  }
  if (asked === "leave") {
    return (
      <Confirm
        title={`Leave ${isolated(name)}?`}
        yes="Leave"
        onConfirm={() => call("POST /api/clubs/{link}/leave", { link }).then(gone)}
        onClose={onClose}
      >
        Your results stay in its standings, and its link lets you back in.
        {you_own && " Whoever has been a member longest becomes the owner."}
      </Confirm>
    );
  }
  if (asked === "delete") {
    return (
      <Confirm
        title={`Delete ${isolated(name)}?`}
        yes="Delete"
        onConfirm={() => call("DELETE /api/clubs/{link}", { link }).then(gone)}
        onClose={onClose}
      >
        Its link, standings and nights go for everyone, and cannot be brought back. Its games and
        tournaments stay with those who played them.
      </Confirm>
    );
  }
  return (
    <Dialog title="Club settings" onClose={onClose}>
      <div class="stack">
        {you_own && (
          <Button icon="edit" onClick={() => ask("rename")}>
            Rename the club
          </Button>
        )}
        {!alone && <Button onClick={() => ask("leave")}>Leave the club</Button>}
        {you_own && (
          <Button class="bad" onClick={() => ask("delete")}>
            Delete the club
          </Button>
        )}
      </div>
    </Dialog>
  );
}
