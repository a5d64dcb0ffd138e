import { SeatLinkPage } from "./friends/onDemand";
import { Lobby } from "./lobby/Lobby";
import { ImportPage, RecordPage, ReplayPage, ReviewPage } from "./review/onDemand";
import type { Route } from "./router";
import { TablePage } from "./table/TablePage";

/** The page's addresses. A screen that most visits never reach is wrapped in `lazy`. */
export const ROUTES: Route[] = [
  [/^\/$/, Lobby],
  [/^\/t\/([\w-]+)\/?$/, TablePage],
  [/^\/seat$/, SeatLinkPage],
  [/^\/review\/([\w-]+)\/?$/, ReviewPage],
  [/^\/replay\/([\w-]+)\/?$/, ReplayPage],
  [/^\/record\/?$/, RecordPage],
  [/^\/import\/?$/, ImportPage],
];
