import { useEffect, useState } from "preact/hooks";
import css from "./tournament.module.css";

/** Until a time on the server's clock, and never below 0. */
export function useSecondsUntil(at: number | null | undefined, ahead: number): number | null {
  const [, tick] = useState(0);
  const left = at ? Math.max(0, at - Date.now() - ahead) : null;
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => tick((count) => count + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return left && Math.ceil(left / 1000);
}

export const onTheClock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

const NEARLY_UP = 5 * 60;

export function Clock({ at, ahead }: { at: number; ahead: number }) {
  const seconds = useSecondsUntil(at, ahead) ?? 0;
  return (
    <span
      class={css.clock}
      role="timer"
      data-low={seconds <= NEARLY_UP || undefined}
      data-up={!seconds || undefined}
    >
      {seconds ? onTheClock(seconds) : "Time’s up"}
    </span>
  );
}

export const AT_TIME = "Finish the hand. The leader wins, and a tie plays one more.";
