import type { RouteProps } from "../router";
import type { SeatSlotProps } from "../table/slots";
import { lazy } from "../ui/lazy";
import { Loading } from "../ui/Screen";

/** What the rest of the page shows of playing with friends, each part fetched when first needed. */

export const PublicTables = lazy(() => import("./PublicTables").then((m) => m.PublicTables));

export const DealCheck = lazy(() => import("./deal/DealCheck").then((m) => m.DealCheck));
export const DealCheckItem = lazy(() => import("./deal/DealCheck").then((m) => m.DealCheckItem));

// One file, so that a game starts with nothing more to fetch than its waiting room needed.
const together = () => import("./together");
export const WaitingRoom = lazy(() => together().then((m) => m.WaitingRoom), <Loading />);
export const SeatLinkPage = lazy<RouteProps>(
  () => together().then((m) => m.SeatLinkPage),
  <Loading />,
);
export const SeatLinkButton = lazy(() => together().then((m) => m.SeatLinkButton));
export const ChatButton = lazy(() => together().then((m) => m.ChatButton));
export const PlayersTool = lazy(() => together().then((m) => m.PlayersTool));
export const Speech = lazy<SeatSlotProps>(() => together().then((m) => m.Speech));
