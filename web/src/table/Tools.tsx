import type { ComponentChildren } from "preact";
import { Tool } from "../ui/Tool";
import type { Frame } from "./pacer";
import type { Moves } from "./useMoves";

interface Props {
  frame: Frame;
  moves: Moves;
  onLastTrick(): void;
  children: ComponentChildren;
}

export function Tools({ frame, moves, onLastTrick, children }: Props) {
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
      {children}
    </div>
  );
}
