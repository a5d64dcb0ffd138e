import { useEffect } from "preact/hooks";
import { useConnection } from "../net/useConnection";
import type { RouteProps } from "../router";
import { Button } from "../ui/Button";
import { preloadCardArt } from "../ui/Card";
import { Loading, Problem, Screen } from "../ui/Screen";
import { WAITING_ROOM } from "./slots";
import { Table } from "./Table";

/** `/t/ID`: a table at any time of its life. */
export function TablePage({ params: [id = ""] }: RouteProps) {
  const connection = useConnection(id);
  const { snapshot, goodbye } = connection;
  useEffect(preloadCardArt, []);

  if (goodbye?.cause === "no_table") return <Problem title="No table">{goodbye.reason}</Problem>;
  if (goodbye) {
    return (
      <Screen title="Disconnected">
        <p role="alert">{goodbye.reason}</p>
        <p>
          <Button kind="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        </p>
      </Screen>
    );
  }
  if (!snapshot) return <Loading>Finding your table…</Loading>;
  const { status, kind } = snapshot.room;
  if (status === "abandoned") {
    return <Problem title="Game ended">This game was left before its end.</Problem>;
  }
  return (
    <>
      {status === "waiting" && kind === "friends" ? (
        WAITING_ROOM.map((Slot, index) => (
          <Slot key={index} connection={connection} snapshot={snapshot} />
        ))
      ) : (
        <Table connection={connection} latest={snapshot} />
      )}
      <div role="status">{!connection.online && <p class="reconnecting">Reconnecting…</p>}</div>
    </>
  );
}
