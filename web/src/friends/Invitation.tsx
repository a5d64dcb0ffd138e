import { useState } from "preact/hooks";
import { call } from "../net/api";
import type { Invite, RoomState } from "../net/messages";
import { usePolled } from "../net/useFetched";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import css from "./friends.module.css";
import { Sharing } from "./Sharing";
import { type AskForCode, ShortCode } from "./ShortCode";
import { useSharing } from "./useSharing";

/** Only someone with a seat has the table's code. */
export function TableInvitation({ room: { id: table_id, you } }: { room: RoomState }) {
  const askForCode = () => call("POST /api/tables/{table_id}/code", { table_id });
  return (
    <Invitation
      heading="Invite friends"
      path={`/t/${table_id}`}
      ask={() => call("GET /api/tables/{table_id}/invite", { table_id })}
      askForCode={you === null ? undefined : askForCode}
    />
  );
}

interface Props {
  heading: string;
  path: string;
  ask(): Promise<Invite>;
  askForCode?: AskForCode;
}

/** A link: to copy, to share, to scan or to say. */
export function Invitation({ heading, path, ask, askForCode }: Props) {
  const { value: sharing, reload, coming } = useSharing();
  const { value: invite, error } = usePolled(path, ask, { cue: JSON.stringify(sharing) });
  const [enlarged, enlarge] = useState(false);
  if (coming || (!invite && !error))
    return <p class={`${css.invitationComing} muted`}>Making the link…</p>;
  // This page's own address leads here too, if not always from as far away.
  const url = invite?.url ?? location.origin + path;
  // Closing the system's sheet without sharing counts as an error.
  const share = () => navigator.share({ text: "Come and play Spades.", url }).catch(() => {});
  return (
    <div class={`stack ${css.invitation}`}>
      <div class={css.invitationHead}>
        <div>
          <h2>{heading}</h2>
          <p class="muted small">
            {askForCode ? "Send the link, or say this code:" : "Send the link. No account needed."}
          </p>
          {askForCode && <ShortCode path={path} ask={askForCode} />}
        </div>
        {invite && (
          <button type="button" class={css.qrThumb} title="Enlarge" onClick={() => enlarge(true)}>
            <img src={invite.qr} alt="QR code of the invite link" />
          </button>
        )}
      </div>
      <div class={css.linkRow}>
        <CopyField label="Invite link" value={url} />
        {"share" in navigator && <Button icon="share" aria-label="Share" onClick={share} />}
      </div>
      {invite?.reach === "home_network" && !sharing?.wifi && (
        <p class="muted small">They must be on the same network.</p>
      )}
      {invite?.reach === "this_computer" && (
        <p class={`${css.onlyHere} small`}>
          <Icon name="warning" />
          <span>
            <b>Nobody else can open this link yet.</b>{" "}
            {!sharing &&
              "If you started Spades, open “Your own link” from its terminal, and let them in from here."}
          </span>
        </p>
      )}
      {sharing && <Sharing state={sharing} reload={reload} />}
      {enlarged && invite && (
        <Dialog title="Scan to join" onClose={() => enlarge(false)}>
          <img class={css.qr} src={invite.qr} alt="QR code of the invite link, enlarged" />
        </Dialog>
      )}
    </div>
  );
}
