import { ErrorBoundary } from "preact-iso";
import { ChatButton } from "../chat/Chat";
import { isRemoved } from "../friends/news";
import { PlayersTool } from "../friends/Players";
import { WaitingRoom } from "../friends/WaitingRoom";
import type { TableProps } from "../net/connection";
import { Notifications } from "../notifications/Notifications";
import { InviteHere } from "../people/InviteHere";
import { ChangeDevice } from "../players/LinkDialog";
import { TableRules } from "../rules/TableRules";
import { BlockOrReport } from "../strangers/People";
import { lazy } from "../ui/lazy";

const WaitingNote = lazy(async () => (await import("../tournaments/Banner")).WaitingNote);

export { Reactions } from "../chat/Reactions";
export { Speech } from "../chat/Speech";
export { TableNews } from "../friends/TableNews";
export { AddPeople } from "../people/Others";
export { BlockOrReport };

/** The parts of a table's page that only a table of friends needs. */
export function Waiting(props: TableProps) {
  const { id, tournament } = props.snapshot.room;
  return (
    <WaitingRoom
      {...props}
      tournament={
        tournament && (
          <ErrorBoundary>
            <WaitingNote id={tournament} tableId={id} />
          </ErrorBoundary>
        )
      }
      chat={<Chat {...props} />}
      people={<People {...props} class="panel" />}
      rules={<Rules {...props} />}
      notifications={<Notifications offer />}
      changeDevice={<ChangeDevice room={props.snapshot.room} kind="quiet" />}
    />
  );
}

export function FriendsTools(props: TableProps) {
  return (
    <>
      {props.snapshot.room.strangers ? (
        <BlockOrReport tool room={props.snapshot.room} />
      ) : (
        <PlayersTool {...props} rules={<Rules {...props} />} people={<People {...props} />} />
      )}
      <Chat {...props} />
    </>
  );
}

/** Only someone with a seat can invite others to one. */
function People({ snapshot: { room }, class: extra }: TableProps & { class?: string }) {
  if (room.you === null || room.status === "over" || room.tournament) return null;
  const full = room.seats.every(({ occupant }) => occupant === "person");
  const cue = room.seats.map(({ id }) => id).join();
  return <InviteHere kind="table" place={room.id} cue={cue} full={full} class={extra} />;
}

/** Someone whom the host has removed can neither read the chat nor write in it. */
function Chat(props: TableProps) {
  const { room } = props.snapshot;
  return isRemoved(room) ? null : (
    <ChatButton {...props}>
      <BlockOrReport room={room} />
    </ChatButton>
  );
}

function Rules({ connection, snapshot: { room } }: TableProps) {
  async function change(rules: string) {
    const reply = await connection.send({ type: "settings", rules });
    return reply.type === "refused" ? reply.reason : undefined;
  }
  const mayChange = room.you_host && room.status === "waiting";
  return <TableRules rules={room.rules} onChange={mayChange ? change : undefined} />;
}
