import type { CardPlayed, PlayState } from "./messages";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/**
 * A copy with the changes, sharing all that they leave alone. An object changes the fields that it
 * names, or an array's items by their indexes. Anything else takes the old value's place.
 */
export function patched<T>(old: T, changes: unknown): T {
  if (old === changes || !isObject(old) || !isObject(changes) || Array.isArray(changes))
    return changes as T;
  const changed = Object.entries(changes).map(([key, value]) => [key, patched(old[key], value)]);
  return Object.assign(Array.isArray(old) ? [...old] : { ...old }, Object.fromEntries(changed));
}

/** Moves the card from its hand to the trick. Whatever takes a rule to know is in the message. */
export function afterCard(before: PlayState, message: CardPlayed): PlayState {
  const { seat, card, winner, turn } = message;
  const trick = { cards: [...(before.trick?.cards ?? []), { seat, card }], winner };
  const play: PlayState = {
    ...before,
    ...(trick.cards.length < before.seats.length ? { trick } : { trick: null, last_trick: trick }),
    decision: before.decision + 1,
    turn,
    seats: before.seats.map((it, at) => (at === seat ? { ...it, cards: it.cards - 1 } : it)),
    hand: before.hand?.filter((held) => held !== card) ?? null,
    legal_cards: [],
    restriction: null,
    can_claim: false,
  };
  return patched(play, message.play);
}
