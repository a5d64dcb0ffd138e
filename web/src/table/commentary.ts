import type { Snapshot } from "../net/connection";
import type { SeatPlay } from "../net/messages";
import { cardName } from "../ui/cards";
import { worded } from "../ui/worded";
import { bidWord, blindTricks, Seating } from "./seating";
import { tooLow } from "./standing";

/** What has just happened, in sentences for the live region. */
export function commentary({ event, room, play }: Snapshot): string[] {
  if (!event) return [];
  const seating = new Seating(room, play);
  const seat = event.seat ?? play.dealer;
  const said: string[] = [];
  switch (event.kind) {
    case "dealt":
      said.push(`Hand ${play.hand_number}. ${seating.does(play.dealer, "deal")}.`);
      if (play.bids_itself) said.push("This hand bids itself.");
      break;
    case "drew":
      if (seat === room.you) said.push(lastDraw(play));
      break;
    case "threw_in":
      said.push(`${seating.does(seat, "throw")} the hand in, with ${play.misdeal?.ground}.`);
      break;
    case "bid":
      said.push(
        `${seating.does(bidder(seat, event.bid, room), "bid")} ${bidWord(event.bid ?? 0, room)}.`,
      );
      if (play.misdeal) said.push(`${tooLow({ room, play })} The hand is thrown in.`);
      said.push(...[notice({ event, room, play }) ?? []].flat());
      break;
    case "passed":
      said.push(`${seating.does(seat, "pass", "passes")} cards.`);
      if (play.received.length && seat !== room.you && seating.sideOf(seat) === seating.yourSide) {
        said.push(`You get the ${play.received.map(cardName).join(" and the ")}.`);
      }
      break;
    case "played": {
      const card = event.card ?? "";
      const trump = room.rules.promoted.includes(card) ? ", a trump" : "";
      said.push(`${seating.does(seat, "play")} the ${cardName(card)}${trump}.`);
      const winner = play.trick ? undefined : play.last_trick?.winner;
      if (winner === undefined) break;
      said.push(`${seating.does(winner, "take")} ${worded("the trick")}.`);
      const { nil, tricks } = play.seats[winner] ?? {};
      if (nil === "failed" && tricks === 1) said.push("The nil has failed.");
      break;
    }
    case "took_back":
      said.push("Your move is taken back.");
      break;
    default:
      return [notice({ event, room, play }) ?? []].flat();
  }
  if (room.you !== null && play.turn === room.you && event.claimed_by === null) {
    said.push(play.offered ? `Keep the ${cardName(play.offered)}?` : "Your turn.");
  }
  return said;
}

/** A bot leaves a blind contract to a person who is its partner, who bids it in the bot's turn. */
function bidder(seat: number, bid: SeatPlay["bid"], { seats }: Snapshot["room"]): number {
  const isPerson = (at: number) => seats[at]?.occupant === "person" && !seats[at].stand_in;
  const partner = seats[seat]?.partner ?? seat;
  return blindTricks(bid) && !isPerson(seat) && isPerson(partner) ? partner : seat;
}

function lastDraw({ drawn, discards }: Snapshot["play"]): string {
  const [kept, discarded] = [drawn, discards].map((cards) => cardName(cards.at(-1) ?? ""));
  return `You keep the ${kept} and discard the ${discarded}.`;
}

/** News that the table would not make plain, which is shown as well as read out. */
export function notice({ event, room, play }: Pick<Snapshot, "event" | "room" | "play">) {
  if (!event || event.seat === null) return null;
  const seating = new Seating(room, play);
  if (event.kind === "bid") {
    if (play.misdeal) return null;
    const partners = seating.seatsOf(seating.sideOf(event.seat));
    const bids = partners.map((seat) => play.seats[seat]?.bid);
    if (bids.length < 2 || !bids.every((bid) => bid === 0 || bid === "blind")) return null;
    const { blind_exchange, nil_exchange } = room.rules.fields;
    if (nil_exchange) return "Both partners bid nil, so they pass no cards.";
    const noPass = blind_exchange && !bids.includes(0);
    return noPass ? "Both partners bid blind nil, so they pass no cards." : null;
  }
  const so = room.paused ? "so the game is paused" : "so a bot stands in";
  const is = seating.does(event.seat, "are", "is");
  if (event.kind === "stood_in") return `${is} away, ${so}.`;
  if (event.kind === "timed_out") return `${is} out of time, ${so}.`;
  return event.kind === "returned" ? `${is} back.` : null;
}
