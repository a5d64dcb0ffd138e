import { useEffect, useState } from "preact/hooks";
import type { Reply, TableProps } from "../net/connection";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Refusal } from "../ui/Refusal";
import { OnlyHere, useInvite } from "./Invitation";
import "./friends.css";

/** Offers the private link that moves this seat to another device. */
export function SeatLinkButton({ connection, snapshot, kind }: TableProps & { kind?: "quiet" }) {
  const [opened, open] = useState(false);
  const seated = snapshot.room.you !== null && snapshot.room.status !== "over";
  useEffect(() => open(false), [seated]);
  if (!seated) return null;
  return (
    <>
      <Button kind={kind} icon="phone" onClick={() => open(true)}>
        Change device
      </Button>
      {opened && <SeatLinkDialog {...{ connection, snapshot }} onClose={() => open(false)} />}
    </>
  );
}

function SeatLinkDialog({ connection, snapshot, onClose }: TableProps & { onClose(): void }) {
  const [reply, setReply] = useState<Reply>();
  const { value: invite } = useInvite(snapshot.room.id);
  useEffect(() => void connection.send({ type: "seat_link" }).then(setReply), [connection]);
  return (
    <Dialog title="Move your seat" onClose={onClose}>
      <div class="stack">
        <p>
          Open this on your other device. <b>Keep it private:</b> whoever uses it gets your seat and
          your cards. It works once, within 15 minutes.
        </p>
        {reply?.type === "seat_link" && (
          <>
            <CopyField label="Private link to your seat" value={reply.url} />
            {invite?.reach === "this_computer" && <OnlyHere />}
            <img class="qr modest" src={reply.qr} alt="QR code of the private link" />
          </>
        )}
        {!reply && <p class="muted">Making the link…</p>}
        <Refusal reason={reply?.type === "refused" ? reply.reason : undefined} />
      </div>
    </Dialog>
  );
}
