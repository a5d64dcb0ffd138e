import { useEffect, useRef, useState } from "preact/hooks";
import { post, request } from "../net/api";
import type { PadEdit, PadState } from "../net/messages";

const WATCHER_POLL_MS = 1500;
const KEEPER_POLL_MS = 5000;

/** It rejects with a message for the player. */
export type ChangePad = (change: PadEdit["change"]) => Promise<void>;

/** A scorepad, kept up to date while it is in sight. `error` is set while that fails. */
export function usePad(id: string): { pad?: PadState; error?: string; change: ChangePad } {
  const path = `/api/scorepads/${id}`;
  const [pad, setPad] = useState<PadState>();
  const [error, setError] = useState<string>();
  const latest = useRef<PadState>(undefined);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function show(next: PadState | null) {
    setError(undefined);
    if (!next || next.version < (latest.current?.version ?? 0)) return;
    latest.current = next;
    setPad(next);
  }

  function refresh() {
    const seen = latest.current ? `?seen=${latest.current.version}` : "";
    return request<PadState | null>(path + seen).then(show, (problem: Error) =>
      setError(problem.message),
    );
  }

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let polls = 0;
    async function poll() {
      clearTimeout(timer);
      if (document.hidden && latest.current) return;
      const mine = ++polls;
      await refresh();
      const wait = latest.current?.yours === false ? WATCHER_POLL_MS : KEEPER_POLL_MS;
      if (mine === polls) timer = setTimeout(poll, wait);
    }
    poll();
    document.addEventListener("visibilitychange", poll);
    return () => {
      polls++;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [path]);

  /** One at a time, as each names the version that the last one made. */
  const change: ChangePad = (asked) => {
    const send = () => post<PadState>(path, { version: latest.current?.version, change: asked });
    const done = queue.current.then(send).then(show);
    queue.current = done.catch(refresh);
    return done;
  };
  return { pad, error, change };
}
