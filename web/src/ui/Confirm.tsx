import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Refusal } from "./Refusal";

interface Props {
  title: string;
  /** The buttons' words. */
  no?: string;
  yes: string;
  /** If it rejects, the question stays open and shows the message. */
  onConfirm(): unknown;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, no = "Cancel", yes, onConfirm, onClose, children }: Props) {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  async function confirm() {
    setBusy(true);
    try {
      await onConfirm();
      onClose();
    } catch (problem) {
      setRefusal((problem as Error).message);
      setBusy(false);
    }
  }

  const actions = (
    <>
      <Button onClick={onClose}>{no}</Button>
      <Button kind="danger" disabled={busy} onClick={confirm}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      <div class="stack">
        <p>{children}</p>
        <Refusal reason={refusal} />
      </div>
    </Dialog>
  );
}
