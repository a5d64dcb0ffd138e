/** The study pages, fetched when first shown, and the way to them from a table. */

import type { RouteProps } from "../router";
import type { SlotProps } from "../table/slots";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Loading } from "../ui/Screen";

const page = (name: keyof typeof import("./pages")) =>
  lazy<RouteProps>(async () => (await import("./pages"))[name], <Loading />);

export const ReviewPage = page("ReviewPage");
export const ReplayPage = page("ReplayPage");
export const RecordPage = page("RecordPage");
export const ImportPage = page("ImportPage");

export function ReviewLink({ snapshot: { room, sheet } }: SlotProps) {
  const over = room.status === "over";
  // Friends would be kept waiting by someone who left the table to read.
  const target = room.kind === "friends" && !over ? "_blank" : undefined;
  const address = `/review/${room.id}${over ? "" : `?hand=${sheet.hands.length}`}`;
  return (
    <a class="button" href={address} target={target}>
      <Icon name="chart" />
      {over ? "Review game" : "Review hand"}
    </a>
  );
}
