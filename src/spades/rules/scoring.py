"""The score of a hand, and the end of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeGuard

from spades.rules.house import Rules
from spades.rules.moves import BLIND, BLIND_CONTRACTS, PARTNER, BidValue, BlindContract


@dataclass(frozen=True, slots=True)
class SideScore:
    """One side's hand: `points` in all, the `bags` that it holds afterwards, and the parts."""

    bags: int
    contract: int | None
    """Tricks bid; None in a hand that bids itself."""
    tricks: int
    """Those that count towards the contract."""
    contract_points: int
    nil_points: tuple[tuple[int, int], ...] = ()
    """(seat, points) for each nil."""
    new_bags: int = 0
    bag_penalty: int = 0
    bag_points: int = 0
    """What the new bags score, the penalty apart."""
    bags_charged: int = 0
    """How many the penalty is for."""
    blind: bool = False
    """Whether the contract was bid blind."""

    @property
    def points(self) -> int:
        nils = sum(points for _, points in self.nil_points)
        return self.contract_points + nils + self.bag_points + self.bag_penalty

    @property
    def made(self) -> bool:
        return self.tricks >= (self.contract or 0)


def is_nil(rules: Rules, bid: BidValue | None) -> bool:
    return rules.nil_value is not None and bid in (0, BLIND)


def tricks_bid(bid: BidValue | None) -> int:
    if isinstance(bid, int):
        return bid
    return BLIND_CONTRACTS[bid] if is_blind_contract(bid) else 0


def is_blind_contract(bid: object) -> TypeGuard[BlindContract]:
    return isinstance(bid, str) and bid in BLIND_CONTRACTS


def blind_contracts(rules: Rules) -> tuple[BlindContract, ...]:
    """Those that the rules allow."""
    least = rules.blind_contract
    return tuple(bid for bid, tricks in BLIND_CONTRACTS.items() if least and tricks >= least)


def nil_stake(rules: Rules, bid: BidValue | None) -> int:
    return (rules.nil_value or 0) * (2 if bid == BLIND else 1)


def nil_has_failed(
    rules: Rules, bids: Sequence[BidValue | None], tricks: Sequence[int], seat: int
) -> bool:
    """For a nil bidder. Where two nils stand together, a trick to either loses both."""
    together = rules.seats_of(rules.side_of(seat)) if rules.both_nil == "joint" else (seat,)
    return any(tricks[other] for other in together if is_nil(rules, bids[other]))


def tricks_taken(rules: Rules, tricks: Sequence[int], side: int) -> int:
    return sum(tricks[seat] for seat in rules.seats_of(side))


def counting_tricks(
    rules: Rules, bids: Sequence[BidValue | None], tricks: Sequence[int], side: int
) -> int:
    """The side's tricks that count towards its contract."""
    return sum(
        tricks[seat]
        for seat in rules.seats_of(side)
        if rules.failed_nil == "helps" or not is_nil(rules, bids[seat])
    )


def bags_taken(
    rules: Rules, bids: Sequence[BidValue | None], tricks: Sequence[int], side: int
) -> int:
    """The side's overtricks, and a failed nil's tricks where those are bags."""
    seats = rules.seats_of(side)
    over = counting_tricks(rules, bids, tricks, side) - sum(tricks_bid(bids[s]) for s in seats)
    nil_tricks = sum(tricks[seat] for seat in seats if is_nil(rules, bids[seat]))
    return max(over, 0) + (nil_tricks if rules.failed_nil == "bags" else 0)


def score_hand(
    rules: Rules,
    bids: Sequence[BidValue] | None,
    tricks: Sequence[int],
    bags: Sequence[int] | None = None,
) -> tuple[SideScore, ...]:
    """Scores each side. `bids` and `tricks` are by seat, and `bags` by side, before the hand.

    A bid of 0 is nil and `"blind"` is blind nil; `bids` is None for a hand that bids itself.
    A blind contract is `"blind6"` or more for one of the side, and `"partner"` for the other.
    """
    bags = [0] * rules.sides if bags is None else bags
    _check(rules, bids, tricks, bags)
    return tuple(score_side(rules, bids, tricks, side, held) for side, held in enumerate(bags))


def sets_after(rules: Rules, sets: Sequence[int], sides: Sequence[SideScore]) -> tuple[int, ...]:
    """Each side's sets after a hand. They are counted only where they can lose the game."""
    counted = rules.sets_to_lose is not None
    return tuple(n + (counted and not side.made) for n, side in zip(sets, sides, strict=True))


def sets_running_after(
    rules: Rules, running: Sequence[int], sides: Sequence[SideScore]
) -> tuple[int, ...]:
    """The same, for sets in a row."""
    counted = rules.sets_running_to_lose is not None
    return tuple((n + 1) * (counted and not s.made) for n, s in zip(running, sides, strict=True))


def sides_set_out(rules: Rules, sets: Sequence[int], sets_running: Sequence[int]) -> list[int]:
    """Those that have been set often enough to lose."""
    limits = (sets, rules.sets_to_lose), (sets_running, rules.sets_running_to_lose)
    return sorted({s for each, most in limits if most for s, n in enumerate(each) if n >= most})


def side_short_in_first_hand(rules: Rules, hand_number: int, tricks: Sequence[int]) -> int | None:
    if not (rules.first_hand_minimum and hand_number == 1 and tricks):
        return None
    fewest, side = min((tricks_taken(rules, tricks, side), side) for side in range(rules.sides))
    return side if fewest < rules.first_hand_minimum else None


def winner_after(
    rules: Rules,
    scores: Sequence[int],
    hand_number: int,
    tricks: Sequence[int] = (),
    sets: Sequence[int] = (),
    sets_running: Sequence[int] = (),
) -> int | None:
    """The side that has won, given the `scores` and sets after a hand, and its `tricks`."""
    if rules.boston and tricks:
        for side in range(rules.sides):
            if tricks_taken(rules, tricks, side) == rules.tricks_a_hand:
                return side
    if (short := side_short_in_first_hand(rules, hand_number, tricks)) is not None:
        return 1 - short
    out = sides_set_out(rules, sets, sets_running)
    if len(out) == 1:
        return 1 - out[0]
    top = max(scores)
    ended = (
        bool(out)
        or (rules.target is not None and top >= rules.target)
        or (rules.floor is not None and min(scores) <= rules.floor)
        or (rules.hands is not None and hand_number >= rules.hands)
    )
    return scores.index(top) if ended and scores.count(top) == 1 else None


def score_side(
    rules: Rules, bids: Sequence[BidValue] | None, tricks: Sequence[int], side: int, bags: int
) -> SideScore:
    """One side's part of `score_hand`, with nothing checked."""
    if bids is None:
        taken = tricks_taken(rules, tricks, side)
        return SideScore(bags, None, taken, 10 * taken)
    seats = rules.seats_of(side)
    contract = sum(tricks_bid(bids[seat]) for seat in seats)
    counted = counting_tricks(rules, bids, tricks, side)
    nils = [seat for seat in seats if is_nil(rules, bids[seat])]

    def nil_points(seat: int) -> int:
        failed = nil_has_failed(rules, bids, tricks, seat)
        return nil_stake(rules, bids[seat]) * (-1 if failed else 1)

    blind = any(is_blind_contract(bids[seat]) for seat in seats)
    new_bags = bags_taken(rules, bids, tricks, side)
    bags_after, times = _charge_bags(rules, bags + new_bags)
    return SideScore(
        bags=bags_after,
        contract=contract,
        tricks=counted,
        contract_points=contract_points(rules, contract, counted, blind),
        nil_points=tuple((seat, nil_points(seat)) for seat in nils),
        new_bags=new_bags,
        bag_penalty=-rules.bag_limit_cost * times,
        bags_charged=(rules.bag_limit or 0) * times,
        bag_points=new_bags * rules.bag_points,
        blind=blind,
    )


def contract_points(rules: Rules, contract: int, tricks: int, blind: bool) -> int:
    if tricks >= contract:
        if blind:
            return 20 * contract
        return rules.ten_value if rules.ten_for_200 and contract >= 10 else 10 * contract
    if blind and rules.blind_set_doubled:
        return -20 * contract
    if rules.ten_costs_200 and contract >= 10:
        return -rules.ten_value
    return -10 * {"bid": contract, "short": contract - tricks, "zero": 0}[rules.set_penalty]


def _charge_bags(rules: Rules, bags: int) -> tuple[int, int]:
    """The bags left, and how many times the penalty is due."""
    limit = rules.bag_limit
    if limit is None or bags < limit:
        return bags, 0
    times, left = divmod(bags, limit) if rules.bag_overflow == "carry" else (1, 0)
    return left, times


def _check(
    rules: Rules, bids: Sequence[BidValue] | None, tricks: Sequence[int], bags: Sequence[int]
) -> None:
    def is_count(value: object) -> bool:
        return type(value) is int and value >= 0

    def is_bid(seat: int, bid: BidValue) -> bool:
        if bids and (partner := rules.partner_of(seat)) is not None:
            if bid == PARTNER:
                return bids[partner] in blind_contracts(rules)
            if bid in blind_contracts(rules):
                return bids[partner] == PARTNER
        if bid == BLIND:
            return rules.nil_value is not None
        return is_count(bid) and tricks_bid(bid) <= rules.tricks_a_hand

    players, total = rules.players, rules.tricks_a_hand
    if len(tricks) != players or not all(map(is_count, tricks)) or sum(tricks) != total:
        raise ValueError(f"tricks must be {players} counts that add up to {total}, not {tricks!r}.")
    if len(bags) != rules.sides or not all(map(is_count, bags)):
        raise ValueError(f"bags must be a count for each of {rules.sides} sides, not {bags!r}.")
    if bids is not None and (len(bids) != players or not all(map(is_bid, rules.seats, bids))):
        least = rules.blind_contract
        for_both = f"; or 'blind{least}' and up, with 'partner' opposite" if least else ""
        raise ValueError(
            f"bids must be {players} of 0 to {total} (or 'blind', where there is nil{for_both}), "
            f"not {bids!r}."
        )
