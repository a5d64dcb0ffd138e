import type { TableProps } from "../net/connection";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";

export function SeatLinkButton({ snapshot: { room }, kind }: TableProps & { kind?: "quiet" }) {
  if (room.you === null || room.status === "over") return null;
  return (
    <a class={classes("button", kind)} href="/me">
      <Icon name="phone" />
      Change device
    </a>
  );
}
