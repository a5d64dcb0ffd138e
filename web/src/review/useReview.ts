import { useEffect, useState } from "preact/hooks";
import { post } from "../net/api";
import type { ReviewState } from "../net/messages";
import { OFFLINE } from "../net/place";

/** With no server, the work is done while we ask. */
const ASK_EVERY_MS = OFFLINE ? 50 : 600;
const PATIENCE = 3;
const finished = new Map<string, ReviewState>();

export interface Reviewing {
  state?: ReviewState;
  error?: string;
  retry(): void;
}

/** Asks for a seat's review until it is done. */
export function useReview(id: string, seat: number, hands: readonly number[]): Reviewing {
  const key = `${id} ${seat} ${hands}`;
  const [latest, setLatest] = useState<{ key: string; state?: ReviewState; error?: string }>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (finished.has(key)) return;
    let wanted = true;
    (async () => {
      for (let failures = 0; wanted; ) {
        try {
          const state = await post<ReviewState>(`/api/histories/${id}/reviews`, { seat, hands });
          if (state.review) finished.set(key, state);
          if (wanted) setLatest({ key, state });
          if (state.review) return;
          failures = Math.max(failures - 0.1, 0);
        } catch (error) {
          if (++failures >= PATIENCE && wanted) {
            return setLatest({ key, error: (error as Error).message });
          }
        }
        await new Promise((resume) => setTimeout(resume, ASK_EVERY_MS));
      }
    })();
    return () => {
      wanted = false;
    };
  }, [key, tries]);
  const retry = () => {
    setLatest(undefined);
    setTries(tries + 1);
  };
  const known = latest?.key === key ? latest : undefined;
  return { state: finished.get(key) ?? known?.state, error: known?.error, retry };
}
