import type { ClubCard, ClubNight, ClubTable } from "../net/messages";
import { counted, isolated } from "../ui/format";

const NAMED = 3;

/** "Ann is", "Ann and Bo are", or "Ann, Bo and 4 more are". */
export function whoIs(names: string[]): string {
  const some = names.slice(0, names.length > NAMED ? NAMED - 1 : NAMED).map(isolated);
  const last = names.length > NAMED ? `${names.length - some.length} more` : some.pop();
  return some.length ? `${some.join(", ")} and ${last} are` : `${last} is`;
}

export function tableLine({ names, yours, hand_number }: ClubTable): string {
  const waiting = hand_number === null;
  if (yours) return waiting ? "Your table is waiting" : "Your game is on";
  if (!names.length) return waiting ? "A table is waiting" : "A game is on";
  return `${whoIs(names)} ${waiting ? "waiting at a table" : "playing"}`;
}

export function seatsLine({ free_seats, hand_number }: ClubTable): string {
  if (hand_number === null) return free_seats ? counted(free_seats, "free seat") : "Not started";
  return `Hand ${hand_number}${free_seats ? " · You can take a bot’s seat" : ""}`;
}

/** In the reader's own zone, which it names. */
export function nightLine({ at, on }: ClubNight, now = Date.now()): string {
  const start = new Date(at);
  const clock = { hour: "numeric", minute: "2-digit", timeZoneName: "short" } as const;
  const time = start.toLocaleTimeString(undefined, clock);
  if (on) return `On now, since ${time}`;
  if (start.toDateString() === new Date(now).toDateString()) return `Today, ${time}`;
  const farOff = at - now > 300 * 86_400_000;
  const day = { weekday: "short", month: "short", day: "numeric" } as const;
  return `${start.toLocaleDateString(undefined, farOff ? { ...day, year: "numeric" } : day)}, ${time}`;
}

/** The one thing most worth knowing about a club. */
export function cardLine({ table, here, night, members }: ClubCard): string {
  if (table) return tableLine(table);
  if (here.length) return `${whoIs(here)} here`;
  return night ? `${isolated(night.name)} · ${nightLine(night)}` : counted(members, "member");
}
