import type { ComponentProps } from "preact";
import type { Connection } from "../net/connection";
import { Icon, type IconName } from "../ui/Icon";
import type { Frame } from "./pacer";
import { FRIENDS_TOOLS } from "./slots";
import type { Moves } from "./useMoves";

type ToolProps = Omit<ComponentProps<"button">, "icon"> & { icon: IconName };

/** A small labelled button beside the player's own seat. */
export function Tool({ icon, children, ...rest }: ToolProps) {
  return (
    <button type="button" class="tool" {...rest}>
      <Icon name={icon} />
      {children}
    </button>
  );
}

interface Props {
  frame: Frame;
  moves: Moves;
  connection: Connection;
  onLastTrick(): void;
}

export function Tools({ frame, moves, connection, onLastTrick }: Props) {
  const { room, play } = frame;
  const seated = room.you !== null;
  return (
    <div class="tools">
      <Tool icon="cards" disabled={!play.last_trick} onClick={onLastTrick}>
        Last trick
      </Tool>
      {seated && room.kind === "bots" && (
        <Tool icon="undo" disabled={!play.can_take_back} onClick={moves.takeBack}>
          Take back
        </Tool>
      )}
      {seated && room.hints && (
        <Tool icon="hint" disabled={!moves.myTurn} onClick={moves.askHint}>
          Hint
        </Tool>
      )}
      {room.kind === "friends" &&
        FRIENDS_TOOLS.map((Slot, index) => (
          <Slot key={index} connection={connection} snapshot={frame} />
        ))}
    </div>
  );
}
