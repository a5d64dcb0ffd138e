import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Connection, Snapshot } from "../net/connection";
import { onSnapshot } from "../net/connection";
import { settings } from "../ui/settings";
import { commentary } from "./commentary";
import { type Frame, PACES, Pacer } from "./pacer";
import { playSound, type Sound } from "./sounds";

const LINES_KEPT = 12;
const UNWATCHED = { gap: 0, hold: 0, beat: 0 };

export interface SpokenLine {
  id: number;
  text: string;
}

function soundOf({ event, stage, room }: Frame, news: boolean): Sound | null {
  if (stage === "sweeping") return "sweep";
  if (!news) return null;
  if (event?.kind === "dealt") return "deal";
  if (event?.kind === "bid") return "bid";
  // One's own card was heard when it was pressed.
  if (event?.kind === "played" && event.seat !== room.you) return "card";
  return null;
}

/** The table as it should look now, which trails the server, and what has been said of it. */
export function usePacedFrame(connection: Connection, first: Snapshot) {
  const [frame, setFrame] = useState<Frame>(() => ({
    ...first,
    stage: "settled",
  }));
  const [spoken, setSpoken] = useState<SpokenLine[]>([]);
  const pacer = useMemo(() => {
    let lines = 0;
    const pace = () => (document.hidden ? UNWATCHED : PACES[settings.get().speed]);
    return new Pacer(frame, pace, (next, news) => {
      setFrame(next);
      const sound = soundOf(next, news);
      if (sound && !document.hidden) playSound(sound);
      const text = news ? commentary(next).join(" ") : "";
      if (text) setSpoken((earlier) => [...earlier, { id: lines++, text }].slice(-LINES_KEPT));
    });
  }, [connection]);

  useLayoutEffect(() => {
    const unsubscribe = onSnapshot(connection, (snapshot) => pacer.push(snapshot));
    return () => {
      unsubscribe();
      pacer.stop();
    };
  }, [pacer]);

  return { frame, spoken, skip: () => pacer.skip() };
}
