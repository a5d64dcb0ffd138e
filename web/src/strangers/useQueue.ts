import { useEffect, useRef, useState } from "preact/hooks";
import { post, Refused } from "../net/api";
import type { MatchState } from "../net/messages";

const ASK_EVERY = 1000;

export interface Queue {
  state?: MatchState;
  /** The server will not have us: asking has stopped. */
  refusal?: string;
  /** The server cannot be reached: asking goes on. */
  offline: boolean;
  takeBots(): void;
}

/** Waits for a match for as long as the component is shown. */
export function useQueue(party: string | null, onMatch: (tableId: string) => void): Queue {
  const [answer, setAnswer] = useState<Omit<Queue, "takeBots">>({ offline: false });
  const bots = useRef(false);
  const askNow = useRef(() => {});

  useEffect(() => {
    let waiting = true;
    let matched = false;
    bots.current = false;

    async function wait() {
      while (waiting) {
        try {
          const state = await post<MatchState>("/api/match", { party, bots: bots.current });
          matched = state.table !== null;
          if (state.table) return onMatch(state.table);
          setAnswer({ state, offline: false });
        } catch (problem) {
          if (problem instanceof Refused) {
            return setAnswer({ refusal: problem.message, offline: false });
          }
          setAnswer(({ state }) => ({ state, offline: true }));
        }
        await new Promise<void>((resolve) => {
          askNow.current = resolve;
          setTimeout(resolve, waiting ? ASK_EVERY : 0);
        });
      }
    }

    // After the last asking, which would otherwise put us back. The match may have been made even
    // so, and it is better to be taken to it than to lose it unawares.
    async function leave() {
      if (matched) return;
      const { table } = await post<MatchState>("/api/match/leave", { keep_place: false });
      if (table) onMatch(table);
    }

    const closing = () =>
      navigator.sendBeacon(
        "/api/match/leave",
        new Blob(['{"keep_place":true}'], { type: "application/json" }),
      );
    addEventListener("pagehide", closing);
    const done = lastVisit.then(wait);
    return () => {
      waiting = false;
      askNow.current();
      removeEventListener("pagehide", closing);
      lastVisit = done.then(leave).catch(() => {});
    };
  }, [party]);

  function takeBots() {
    bots.current = true;
    askNow.current();
  }
  return { ...answer, takeBots };
}

/** One wait begins only when the one before it has left the queue. */
let lastVisit = Promise.resolve();
