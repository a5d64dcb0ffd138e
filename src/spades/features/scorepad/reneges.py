"""What failing to follow suit costs, under each value of the `renege` rule."""

from collections.abc import Sequence

from spades.features.scorepad.pad import Hand, Renege
from spades.rules import Rules, SideScore, is_nil, score_hand
from spades.rules.scoring import contract_points

RENEGE_TRICKS = 3


def is_cut_short(rules: Rules, hand: Hand) -> bool:
    """Whether a renege decides the hand, so that it needs no tricks. With no bid, none is set."""
    sets_a_bid = rules.renege == "set" and hand.bids is not None
    return bool(hand.reneges) and (sets_a_bid or rules.renege == "game")


def awarded(rules: Rules, hand: Hand, bags: Sequence[int]) -> tuple[SideScore, ...]:
    """A side that reneged fails in all that it bid, and any other makes it exactly."""

    def award(side: int, bid: SideScore) -> SideScore:
        made, contract = all(each.by != side for each in hand.reneges), bid.contract or 0
        points = contract_points(rules, contract, contract * made, bid.blind)
        nils = tuple((seat, abs(stake) if made else -abs(stake)) for seat, stake in bid.nil_points)
        return SideScore(bags[side], bid.contract, contract * made, points, nils, blind=bid.blind)

    return tuple(map(award, range(rules.sides), score_hand(rules, hand.bids, any_tricks(rules))))


def any_tricks(rules: Rules) -> tuple[int, ...]:
    return (rules.tricks_a_hand, *[0] * (rules.players - 1))


def seats_without_nil(rules: Rules, hand: Hand, side: int) -> list[int]:
    return [s for s in rules.seats_of(side) if not (hand.bids and is_nil(rules, hand.bids[s]))]


def after_reneges(
    rules: Rules, hand: Hand, taken: Sequence[int]
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The tricks by seat, and how many each renege moved. A nil neither gives nor gets any."""
    tricks = list(taken)

    def move(renege: Renege) -> int:
        count = 0
        for receiver in seats_without_nil(rules, hand, renege.to)[:1]:
            for giver in seats_without_nil(rules, hand, renege.by):
                given = min(RENEGE_TRICKS - count, tricks[giver])
                tricks[giver] -= given
                tricks[receiver] += given
                count += given
        return count

    moved = tuple(map(move, hand.reneges))
    return tuple(tricks), moved
