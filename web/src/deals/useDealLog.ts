import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Connection } from "../net/connection";
import { onSnapshot } from "../net/connection";
import { DealLog } from "./dealLog";

/** Takes notes on every deal for the check afterwards, and adds this browser's randomness to it. */
export function useDealLog(connection: Connection, tableId: string): DealLog {
  const log = useMemo(() => new DealLog(tableId), [tableId]);

  useLayoutEffect(() => {
    let offered = "";
    return onSnapshot(connection, (snapshot) => {
      log.see(snapshot);
      const { you } = snapshot.room;
      const { next } = snapshot.deal;
      if (!next || you === null || next.added.includes(you)) {
        // A seat that changes hands loses its randomness, so the same may be wanted again.
        offered = "";
      } else if (offered !== `${next.hash} ${you}`) {
        offered = `${next.hash} ${you}`;
        connection.send({ type: "entropy", hash: next.hash, value: log.entropyFor(next) });
      }
    });
  }, [connection, log]);

  return log;
}
