"""Each change to a pad: it gives the next pad, or a `Refusal` that says why not."""

from collections.abc import Sequence
from dataclasses import replace

from spades.features.scorepad.bidding import bidders
from spades.features.scorepad.pad import Correction, Hand, Pad
from spades.features.scorepad.reneges import any_tricks, is_cut_short, seats_without_nil
from spades.features.scorepad.totals import add_up
from spades.rules import Rules, score_hand
from spades.tables.table import Refusal
from spades.tables.text import tidy

MOST_HANDS = 100
MOST_CORRECTIONS = 50
LONGEST_NAME = 20
LONGEST_NOTE = 40


def new_pad(rules: Rules, names: Sequence[str], dealer: int) -> Pad:
    """A player left without a name gets their seat's."""
    if len(names) != rules.players or dealer not in rules.seats:
        raise Refusal(f"These rules are for {rules.players} players.")
    tidied = (
        tidy(name, "name", LONGEST_NAME) if name.strip() else seat
        for name, seat in zip(names, rules.seat_names, strict=True)
    )
    return Pad(rules, tuple(tidied), dealer)


def play_again(pad: Pad) -> Pad:
    """The deal goes on round the table."""
    totals = add_up(pad)
    if totals.now.winner is None:
        raise Refusal("This game is not over yet.")
    return Pad(pad.rules, pad.names, pad.dealer_of(len(totals.hands) + 1))


def set_up(pad: Pad, rules: Rules, names: Sequence[str], dealer: int) -> Pad:
    """`dealer` deals the hand in play. The hands so far are scored again under `rules`."""
    changed = new_pad(rules, names, dealer)
    if (pad.hands or pad.corrections) and _entered_as(rules) != _entered_as(pad.rules):
        raise Refusal(
            "Once a game has begun, its players, partners and whether it has nil cannot change. "
            "Start a new scorepad."
        )
    first_dealer = rules.next_seat(dealer, -len(add_up(pad).hands))
    changed = replace(pad, rules=rules, names=changed.names, first_dealer=first_dealer)
    for number, hand in enumerate(pad.hands, 1):
        try:
            _check(changed, number, hand)
        except Refusal:
            raise Refusal(f"Hand {number} was played in a way that those rules lack.") from None
    return changed


def write_hand(pad: Pad, number: int, hand: Hand) -> Pad:
    """The bids of the hand in play, the whole of it, or an earlier hand over again."""
    if number > pad.hands_played:
        if add_up(pad).now.winner is not None:
            raise Refusal("The game is over.")
        if number > MOST_HANDS:
            raise Refusal(f"A scorepad holds at most {MOST_HANDS} hands.")
    elif hand.tricks is None:
        raise Refusal("A finished hand needs its tricks.")
    if not 1 <= number <= pad.hands_played + 1:
        raise Refusal(f"There is no hand {number} yet.")
    _check(pad, number, hand)
    return replace(pad, hands=(*pad.hands[: number - 1], hand, *pad.hands[number:]))


def remove_hand(pad: Pad, number: int) -> Pad:
    """Later hands move up. Its corrections stay, and follow the hand before."""
    if not 1 <= number <= len(pad.hands):
        raise Refusal(f"There is no hand {number}.")
    hands = (*pad.hands[: number - 1], *pad.hands[number:])
    if hands and pad.rules.first_hand_bids_itself and hands[0].bids is not None:
        raise Refusal(
            "The first hand bids itself, so no other can take its place. Edit it instead."
        )
    corrections = tuple(
        replace(each, after_hand=each.after_hand - (each.after_hand >= number))
        for each in pad.corrections
    )
    return replace(pad, hands=hands, corrections=corrections)


def correct(pad: Pad, side: int, points: int, bags: int, note: str) -> Pad:
    """Adds to a side's score and bags as they stand."""
    now, limit = add_up(pad).now, pad.rules.bag_limit
    if side not in range(pad.rules.sides):
        raise Refusal("There is no such side.")
    if not (points or bags):
        raise Refusal("Change the points or the bags.")
    if now.bags[side] + bags < 0:
        raise Refusal("A side cannot have fewer than no bags.")
    if bags > 0 and limit and now.bags[side] + bags >= limit:
        raise Refusal(f"A side holds at most {limit - 1} bags. Enter the penalty as points.")
    if len(pad.corrections) >= MOST_CORRECTIONS:
        raise Refusal(f"A scorepad holds at most {MOST_CORRECTIONS} corrections.")
    note = note.strip() and tidy(note, "note", LONGEST_NOTE)
    correction = Correction(now.hand_number, side, points, bags, note)
    return replace(pad, corrections=(*pad.corrections, correction))


def remove_correction(pad: Pad, index: int) -> Pad:
    if index not in range(len(pad.corrections)):
        raise Refusal("There is no such correction.")
    return replace(pad, corrections=(*pad.corrections[:index], *pad.corrections[index + 1 :]))


def _entered_as(rules: Rules) -> tuple[int, bool, bool]:
    return rules.players, rules.partnerships, rules.nil_value is None


def _check(pad: Pad, number: int, hand: Hand) -> None:
    rules, total = pad.rules, pad.rules.tricks_a_hand
    if (hand.bids is None) != (not bidders(pad, number)):
        raise Refusal(
            "This hand needs its bids." if hand.bids is None else "This hand bids itself."
        )
    cut_short = is_cut_short(rules, hand)
    tricks = None if cut_short and hand.tricks == (0,) * rules.players else hand.tricks
    if tricks is not None and sum(tricks) != total:
        raise Refusal(f"That makes {sum(tricks)} tricks, and a hand has {total}.")
    try:
        score_hand(rules, hand.bids, tricks or any_tricks(rules))
    except ValueError:
        raise Refusal("Those bids and tricks don’t fit these rules.") from None
    for renege in hand.reneges:
        sides = {renege.by, renege.to}
        if len(sides) < 2 or not sides <= set(range(rules.sides)):
            raise Refusal("A renege gives tricks from one side to another.")
        if not (cut_short or all(seats_without_nil(rules, hand, side) for side in sides)):
            raise Refusal(
                "A nil has no tricks to give or get for a renege. Correct the score instead."
            )
