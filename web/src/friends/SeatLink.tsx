import { useEffect, useState } from "preact/hooks";
import { post } from "../net/api";
import type { Connection, Reply } from "../net/connection";
import type { TableId } from "../net/messages";
import { navigate } from "../router";
import type { SlotProps } from "../table/slots";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Problem, Screen } from "../ui/Screen";
import { OnlyHere, useInvite } from "./Invitation";
import { Refusal } from "./useCommands";
import "./friends.css";

/** Offers the private link that moves this seat to another device. */
export function SeatLinkButton({ connection, snapshot, kind }: SlotProps & { kind?: "quiet" }) {
  const [opened, open] = useState(false);
  const seated = snapshot.room.you !== null && snapshot.room.status !== "over";
  useEffect(() => open(false), [seated]);
  if (!seated) return null;
  return (
    <>
      <Button kind={kind} icon="phone" onClick={() => open(true)}>
        Change device
      </Button>
      {opened && <SeatLinkDialog connection={connection} onClose={() => open(false)} />}
    </>
  );
}

function SeatLinkDialog({ connection, onClose }: { connection: Connection; onClose(): void }) {
  const [reply, setReply] = useState<Reply>();
  const { value: invite } = useInvite(connection.tableId);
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

/** `/seat#TOKEN`. It waits for a press, so that merely opening the link spends nothing. */
export function SeatLinkPage() {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  if (location.hash.length < 2) {
    return <Problem title="Move your seat">Part of this link is missing. Copy it again.</Problem>;
  }

  async function take() {
    if (busy) return;
    setBusy(true);
    try {
      const { id } = await post<TableId>("/api/seat-links", { token: location.hash.slice(1) });
      navigate(`/t/${id}`, { replace: true });
    } catch (problem) {
      setRefusal((problem as Error).message);
      setBusy(false);
    }
  }

  return (
    <Screen title="Move your seat">
      <div class="panel stack seat-link">
        <p>
          This link brings your seat, with your cards, to this device. The one that you were playing
          on can still watch.
        </p>
        <Button kind="primary" icon="phone" onClick={take}>
          Play on this device
        </Button>
        <Refusal reason={refusal} />
      </div>
    </Screen>
  );
}
