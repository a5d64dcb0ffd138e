import { useState } from "preact/hooks";
import type { Connection } from "../net/connection";

interface Writing {
  opened: boolean;
  draft: string;
}

const kept = new WeakMap<Connection, Writing>();

/** A half-written message. It outlives the chat's closing, and the waiting room itself. */
export function useWriting(connection: Connection) {
  const now = () => kept.get(connection) ?? { opened: false, draft: "" };
  const [, redraw] = useState(now);
  function change(changes: Partial<Writing>) {
    kept.set(connection, { ...now(), ...changes });
    redraw(now());
  }
  return {
    ...now(),
    open: (opened: boolean) => change({ opened }),
    setDraft: (draft: string) => change({ draft }),
    /** Puts back a message that was refused, before whatever has been typed since. */
    restore: (text: string) => change({ draft: now().draft ? `${text} ${now().draft}` : text }),
  };
}
