import { ChatButton } from "../chat/Chat";
import { PlayersTool } from "../friends/Players";
import { WaitingRoom } from "../friends/WaitingRoom";
import type { TableProps } from "../net/connection";
import { useCommands } from "../net/useCommands";
import { TableRules } from "../rules/TableRules";
import { Refusal } from "../ui/Refusal";

export { Speech } from "../chat/Speech";
export { SeatLinkButton } from "../friends/SeatLink";

/** The parts of a table's page that only a table of friends needs. */
export function Waiting(props: TableProps) {
  return <WaitingRoom {...props} chat={<ChatButton {...props} />} rules={<Rules {...props} />} />;
}

export function FriendsTools(props: TableProps) {
  return (
    <>
      <PlayersTool {...props} rules={<Rules {...props} />} />
      <ChatButton {...props} />
    </>
  );
}

function Rules({ connection, snapshot: { room } }: TableProps) {
  const [send, refusal] = useCommands(connection);
  const mayChange = room.you_host && room.status === "waiting";
  return (
    <>
      <TableRules
        rules={room.rules}
        onChange={mayChange ? ({ text }) => send({ type: "settings", rules: text }) : undefined}
      />
      <Refusal reason={refusal} />
    </>
  );
}
