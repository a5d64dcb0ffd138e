import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Connection } from "./connection";
import { SocketConnection } from "./socketConnection";

/** Holds a table's connection while the component is shown, and redraws it on every change. */
export function useConnection(tableId: string): Connection {
  const connection = useMemo(() => new SocketConnection(tableId), [tableId]);
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    const unsubscribe = connection.subscribe(() => setChanges((count) => count + 1));
    return () => {
      unsubscribe();
      connection.close();
    };
  }, [connection]);
  return connection;
}

/** Whole seconds until one of the server's deadlines, counting down; null without one. */
export function useSecondsUntil(connection: Connection, deadline: number | null): number | null {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => setTicks((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, [deadline]);
  return deadline === null ? null : Math.max(0, Math.ceil((deadline - connection.now()) / 1000));
}
