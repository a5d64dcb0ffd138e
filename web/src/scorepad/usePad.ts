import { useMemo, useState } from "preact/hooks";
import { call, oneAtATime, Refused } from "../net/api";
import type { PadEdit, PadState } from "../net/messages";
import { usePolled } from "../net/useFetched";

const WATCHER_POLL_MS = 1500;
const KEEPER_POLL_MS = 5000;

/** It rejects with a message for the player. */
export type ChangePad = (change: PadEdit["change"]) => Promise<void>;
/** Gives one form or dialog its own way to change the pad. */
export type Editor = () => ChangePad;

/** One pad as the server last gave it, and the way to change it. */
export function openPad(pad_id: string, onChange: (pad: PadState) => void) {
  let latest: PadState | undefined;
  /** Each change names the version that the last one made. */
  const inTurn = oneAtATime();

  function take(next: PadState | null) {
    if (next && next.version >= (latest?.version ?? 0)) {
      latest = next;
      onChange(next);
    }
    return latest as PadState;
  }
  // What a tournament says of its pad changes without the pad's version.
  const seen = () => (latest?.arranged ? undefined : latest?.version);
  const refresh = () => call("GET /api/scorepads/{pad_id}", { pad_id, seen: seen() }).then(take);

  const editor: Editor = () => {
    // Until it is answered, a change stays one to the pad as it was, and so cannot be made twice.
    let version: number | undefined;
    return (change) =>
      inTurn(async () => {
        version ??= latest?.version ?? 0;
        try {
          take(await call("POST /api/scorepads/{pad_id}", { pad_id, body: { version, change } }));
          version = undefined;
        } catch (problem) {
          if (problem instanceof Refused) version = undefined;
          inTurn(refresh).catch(() => {});
          throw problem;
        }
      });
  };
  return { refresh, editor };
}

/** A scorepad, kept up to date while it is in sight. `error` is set while that fails. */
export function usePad(id: string) {
  const [pad, setPad] = useState<PadState>();
  const { refresh, editor } = useMemo(() => openPad(id, setPad), [id]);
  const { error } = usePolled(id, refresh, {
    every: ({ yours, arranged }) => (yours && !arranged ? KEEPER_POLL_MS : WATCHER_POLL_MS),
  });
  return { pad, error, editor };
}
