import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../net/connection";

const PATIENCE_MS = 6000;

/** No weaker bot ever stands in on a board, so a long wait needs explaining. */
export function SlowBots({
  snapshot: { room, play },
  online,
}: {
  snapshot: Snapshot;
  online: boolean;
}) {
  const awaited = online && play.turn !== null && room.seats[play.turn]?.occupant === "bot";
  const [slowAt, setSlowAt] = useState<number>();
  useEffect(() => {
    if (!awaited) return;
    const timer = setTimeout(() => setSlowAt(play.decision), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [awaited, play.decision]);
  return (
    <div role="status">
      {awaited && slowAt === play.decision && (
        <p class="toast">Waiting for Expert. On a busy or new server this can take a minute.</p>
      )}
    </div>
  );
}
