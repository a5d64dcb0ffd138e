import { useEffect, useState } from "preact/hooks";
import { request } from "../net/api";

const RETRY_MS = 5000;

interface Asked<T> {
  value?: T;
  error?: string;
}

/**
 * Fetches `path`, if any, and again when `cue` changes, when the page comes back into sight, and after
 * `wait(value)` milliseconds. The last answer stays on show meanwhile.
 */
export function useFresh<T>(path: string | null, cue: unknown, wait?: (value: T) => number | null) {
  const [answer, setAnswer] = useState<Asked<T>>({});
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let asks = 0;
    async function ask() {
      clearTimeout(timer);
      if (!path) return;
      const mine = ++asks;
      const got: Asked<T> = await request<T>(path).then(
        (value) => ({ value }),
        (error: Error) => ({ error: error.message }),
      );
      if (mine !== asks) return;
      setAnswer((last) => ({ value: last.value, ...got }));
      const delay = got.value ? wait?.(got.value) : RETRY_MS;
      if (delay) timer = setTimeout(askIfSeen, delay);
    }
    const askIfSeen = () => document.hidden || ask();
    ask();
    document.addEventListener("visibilitychange", askIfSeen);
    return () => {
      asks++;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", askIfSeen);
    };
  }, [path, cue]);
  return answer;
}
