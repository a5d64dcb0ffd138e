"""Near the end of a game: the hand's likely outcomes, each scored by the rules themselves."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import exp, sqrt
from operator import add

from spades.bots.reading import Reading
from spades.rules import BLIND, PARTNER, BidValue, SideScore, View, is_blind_contract, is_nil
from spades.rules.bidding import open_bids
from spades.rules.scoring import score_side, sets_after, sets_running_after, winner_after

Bids = tuple[BidValue | None, ...]
Counts = Sequence[int]
Ways = list[tuple[float, Counts]]
"""Tricks by seat, each with its weight."""

REACH = 240
"""Hardly any hand moves a score further."""
DECISIVE = 0.1
"""A hand is played for the game when it is this likely to be the last."""
MOST_OUTCOMES, LEAST_WEIGHT = 24, 3e-4
NIL_MADE, BLIND_NIL_MADE, NIL_HANDS = 0.8, 0.27, 0.3
"""The last is how often a last bidder who needs a nil has the cards to try one."""
HAND, LEAD, SET = 60, 45, 60
"""In points: a usual hand, a lead that lasts one hand 73% of the time, and a set that counts."""


def may_end(view: View) -> bool:
    rules = view.rules
    return (
        view.at_hand_limit
        or any(map(view.on_last_set, range(rules.sides)))
        or (rules.first_hand_minimum is not None and view.hand_number == 1)
        or (rules.target is not None and max(view.scores) + REACH >= rules.target)
        or (rules.floor is not None and min(view.scores) - REACH <= rules.floor)
    )


def is_better(chance: float, other: float, by: float = 1.1) -> bool:
    """In odds, so that the only way to win counts however slight it is."""
    return chance * (1 - other) > by * other * (1 - chance) + 1e-9


class Outcomes:
    """Our chance of winning the game, where we expect `own` more tricks, or to make `own_nil`."""

    def __init__(self, table: Reading, own: float, own_nil: float = NIL_MADE) -> None:
        self.table, self.view, self.rules = table, table.view, table.view.rules
        self.own, self.own_nil = own, own_nil
        self._weighed, self._likely = cache(self._weigh), cache(self._list_likely)
        self._side = cache(self._score_side)

    def may_end_after(self, taker: int) -> bool:
        return self._weighed(self.view.bids, taker)[1] >= DECISIVE

    def may_end_with(self, bid: BidValue) -> bool:
        return self._weighed(self._all_bids(bid))[1] >= DECISIVE

    def after_trick(self, taker: int) -> float:
        return self._weighed(self.view.bids, taker)[0]

    def after_bid(self, bid: BidValue) -> float:
        """Those still to bid are average, but a rival who alone is left does this sum too."""
        view = self.view
        if view.throws_in(bid):
            return self.after_a_new_deal()
        plain = self._weighed(self._all_bids(bid))[0]
        if view.bids.count(None) != 2 or self.table.partner == view.bidding_order[-1]:
            return plain
        bold, nil = (self._weighed(self._all_bids(bid, more))[0] for more in (2, -9))
        return (1 - NIL_HANDS) * min(plain, bold) + NIL_HANDS * min(plain, bold, nil)

    def after_a_new_deal(self) -> float:
        view = self.view
        return self._going_on(view.scores, view.bags, view.sets, view.sets_running, played=0)

    def _all_bids(self, ours: BidValue, more: int = 0) -> Bids:
        view, rules, bids = self.view, self.rules, list(self.view.bids)
        bids[view.seat], average = ours, rules.tricks_a_hand // rules.players
        if is_blind_contract(ours):
            bids[view.pass_target(view.seat)] = PARTNER
        for seat in (seat for seat in view.bidding_order if bids[seat] is None):
            partner = rules.partner_of(seat)
            legal, _ = open_bids(rules, average, None if partner is None else bids[partner])
            bids[seat] = min(legal, key=lambda bid: abs(bid - average - more))
        return tuple(bids)

    def _weigh(self, bids: Bids, taker: int | None = None) -> tuple[float, float]:
        """The chances that we win the game, and that it ends in this hand."""
        view, rules, step = self.view, self.rules, self.rules.sides
        so_far = [count + (seat == taker) for seat, count in enumerate(view.tricks_won)]
        total = won = ended = 0.0
        for weight, more in self._likely(tuple(b if is_nil(rules, b) else None for b in bids)):
            tricks = tuple(map(add, so_far, more))
            sides = [self._side(side, bids[side::step], tricks[side::step]) for side in range(step)]
            scores = [score + side.points for score, side in zip(view.scores, sides, strict=True)]
            sets = sets_after(rules, view.sets, sides)
            running = sets_running_after(rules, view.sets_running, sides)
            winner = winner_after(rules, scores, view.hand_number, tricks, sets, running)
            if winner is None:
                won += weight * self._going_on(scores, [it.bags for it in sides], sets, running)
            else:
                won, ended = won + weight * (winner == self.table.side), ended + weight
            total += weight
        return won / total, ended / total

    def _score_side(self, side: int, bids: Bids, tricks: Counts) -> SideScore:
        """From its own seats' figures alone, so that each is worked out once."""
        places = [seat // self.rules.sides for seat in self.rules.seats]
        made = None if self.view.bids_itself else [bids[at] or 0 for at in places]
        by_seat = [tricks[at] for at in places]
        return score_side(self.rules, made, by_seat, side, self.view.bags[side])

    def _going_on(
        self, scores: Counts, bags: Counts, sets: Counts, running: Counts, played: int = 1
    ) -> float:
        """A rough chance, for a game that is not over."""
        rules = self.rules
        to_target = rules.target and 1 + (rules.target - max(scores)) / HAND
        to_limit = rules.hands and rules.hands + 1 - self.view.hand_number - played
        spread = LEAD * sqrt(max(min(n for n in (to_target, to_limit) if n is not None), 1))
        by_side = zip(scores, bags, map(max, sets, running), strict=True)
        worth = [score - rules.bag_share * held - SET * count for score, held, count in by_side]
        return 1 / sum(exp(min((each - worth[self.table.side]) / spread, 99)) for each in worth)

    def _list_likely(self, nils: Bids) -> Ways:
        """How the tricks after this one may fall: first to each nil, and then to the rest."""
        view, left = self.view, self.view.tricks_left - (self.view.phase == "playing")
        ways: Ways = [(1.0, (0,) * self.rules.players)]
        piles: dict[int, list[int]] = {}
        for seat, nil in enumerate(nils):
            # Where all are nil, someone must take the tricks.
            if nil is None or view.tricks_won[seat] or (seat == 0 and None not in nils):
                piles.setdefault(self.rules.side_of(seat) if nil is None else ~seat, []).append(
                    seat
                )
                continue
            made = self.own_nil if seat == view.seat else NIL_MADE
            made = (BLIND_NIL_MADE if nil == BLIND else made) ** (left / self.rules.tricks_a_hand)
            ways = _spread_to(ways, seat, [made, 1 - made], left)
        *most, last = ((pile[0], self._spread(pile, left)) for pile in piles.values())
        likely: Ways = []
        for chance, start in ways:
            rest: Ways = [(1.0, start)]
            for seat, spread in most:
                rest = _spread_to(rest, seat, spread, left)
            likely += _thinned(_spread_to(rest, *last, left, all_left=True), chance)
        return likely

    def _spread(self, pile: list[int], left: int) -> list[float]:
        """How likely partners are to take each number of tricks, as fitted to `casual`'s play."""
        view, share = self.view, left / self.rules.players
        mean, variance = 0.0, len(pile) * (0.3 + 0.06 * left)
        for seat in pile:
            if seat == view.seat and view.hand:
                mean += self.own
            elif isinstance(bid := view.bids[seat], int):
                mean += 0.47 * share + 0.73 * max(bid - view.tricks_won[seat], 0)
            else:
                mean, variance = mean + share, variance + 0.15 * left
        sure = (view.seat in pile) * (self.table.sure_spades() - (view.phase == "playing"))
        mean = min(mean, left)
        return [exp(-((n - mean) ** 2) / variance / 2) * (n >= sure) for n in range(left + 1)]


def _spread_to(
    ways: Ways, seat: int, spread: list[float], left: int, all_left: bool = False
) -> Ways:
    return [
        (weight * spread[n], (*counts[:seat], n, *counts[seat + 1 :]))
        for weight, counts in ways
        for n in range(all_left * (left - sum(counts)), min(left + 1 - sum(counts), len(spread)))
        if spread[n]
    ]


def _thinned(ways: Ways, chance: float) -> Ways:
    """Weighted to `chance` in all. Of too many, an even sample."""
    marks = list(accumulate(weight for weight, _ in ways))
    if len(ways) <= MOST_OUTCOMES:
        return [(chance * w / marks[-1], it) for w, it in ways if w > LEAST_WEIGHT * marks[-1]]
    picks = (bisect(marks, marks[-1] * (n + 0.5) / MOST_OUTCOMES) for n in range(MOST_OUTCOMES))
    return [(chance / MOST_OUTCOMES, ways[at][1]) for at in picks]
