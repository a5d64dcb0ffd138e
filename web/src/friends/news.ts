import type { Happening, Person, RoomState } from "../net/messages";
import { isolated } from "../ui/format";

const seatOf = (room: RoomState, { id }: Person) => room.seats.findIndex((who) => who.id === id);
const seated = (room: RoomState) => room.seats.filter(({ id }) => id !== null);
const hostOf = (room: RoomState) => room.seats.find(({ host }) => host);

export const isRemoved = (room: RoomState, id: Person["id"] = room.your_id) =>
  room.removed.some((who) => who.id === id);

/** Who has come, gone, moved or become host between two states of a table, in sentences. */
export function newsOf(before: RoomState, now: RoomState, event: Happening | null): string[] {
  const called = ({ id, name }: Person) => (id === now.your_id ? "You" : isolated(name));
  const others = (people: Person[]) => people.filter(({ id }) => id !== now.your_id);
  const news: string[] = [];

  // A seat passes straight from one id to another only between one person's devices.
  for (const who of others(seated(before))) {
    if (seatOf(now, who) >= 0 || now.seats[seatOf(before, who)]?.id !== null) continue;
    const how = isRemoved(now, who.id)
      ? "was removed by the host"
      : event?.kind === "left"
        ? "left the table"
        : "no longer has a seat";
    news.push(`${called(who)} ${how}.${now.status === "playing" ? " A bot plays on." : ""}`);
  }
  for (const who of others(seated(now))) {
    if (seatOf(before, who) < 0 && before.seats[seatOf(now, who)]?.id === null) {
      news.push(`${called(who)} sat down.`);
    }
  }
  const moved = seated(now).filter((who) => ![-1, seatOf(now, who)].includes(seatOf(before, who)));
  const movers = moved.map((who, place) => (place && who.id === now.your_id ? "you" : called(who)));
  if (moved.length) news.push(`${movers.join(" and ")} changed seats.`);

  for (const who of others(before.watching)) {
    if (isRemoved(now, who.id)) news.push(`${called(who)} was removed by the host.`);
  }
  if (isRemoved(before) && !isRemoved(now)) news.push("The host has let you back in.");

  const host = hostOf(now);
  if (now.you_host && !before.you_host) news.push("You are now the host.");
  else if (host && !now.you_host && host.id !== hostOf(before)?.id) {
    news.push(`${called(host)} is now the host.`);
  }
  return news;
}
