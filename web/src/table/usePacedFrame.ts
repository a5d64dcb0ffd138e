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
  /** The players' names in it. */
  names: string[];
}

const namesAt = ({ room }: Snapshot) => room.seats.flatMap(({ id, name }) => (id ? name : []));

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
export function usePacedFrame(connection: Connection, latest: Snapshot) {
  const [frame, setFrame] = useState<Frame>(() => ({
    ...latest,
    stage: "settled",
  }));
  const [spoken, setSpoken] = useState<SpokenLine[]>([]);
  const pacer = useMemo(() => {
    let lines = 0;
    const pace = () => (document.hidden ? UNWATCHED : PACES[settings.get().speed]);
    const show = (next: Frame, news: boolean) => {
      setFrame(next);
      const sound = soundOf(next, news);
      if (sound && !document.hidden) playSound(sound);
      const text = news ? commentary(next).join(" ") : "";
      if (!text) return;
      const line = {
        id: lines++,
        text,
        names: namesAt(next).filter((name) => text.includes(name)),
      };
      setSpoken((earlier) => [...earlier, line].slice(-LINES_KEPT));
    };
    return new Pacer(frame, pace, show, () => connection.now());
  }, [connection]);

  useLayoutEffect(() => {
    const unsubscribe = onSnapshot(connection, (snapshot) => pacer.push(snapshot));
    return () => {
      unsubscribe();
      pacer.stop();
    };
  }, [pacer]);

  // A name that has left the table may have been erased, so it leaves the log too.
  const names = namesAt(latest);
  const kept = spoken.filter((line) => line.names.every((name) => names.includes(name)));
  useLayoutEffect(() => {
    if (kept.length < spoken.length)
      setSpoken((all) => all.filter((line) => kept.includes(line) || !spoken.includes(line)));
  });

  return { frame, spoken: kept, skip: () => pacer.skip() };
}
