"""Why one bid beats another: what in the cards, the other bids or the score, and one figure."""

from spades.bots.search import Evaluation
from spades.coach import holding, score
from spades.coach.differences import LEAST_CHANCE, biggest_difference, mean_tricks
from spades.coach.move_names import capital, counted
from spades.coach.results import Count
from spades.coach.significance import Gap
from spades.coach.stakes import compared, for_the_game, in_deals, percent, rounded, sentence
from spades.rules import Bid, BidValue, Card, View, is_nil, tricks_bid
from spades.rules.scoring import contract_points
from spades.rules.text import bid_word, the

_LIKELY = 0.65
_NOTABLE = 0.08
"""A difference between two chances."""
_MANY_UNBID = 3


def why(view: View, best: Evaluation, rival: Evaluation, gap: Gap, count: Count | None) -> str:
    pair = _Pair(view, best, rival, gap, count)
    if view.throws_in(pair.ours) or view.throws_in(pair.theirs):
        return pair.against_a_new_deal()
    if gap.standing == "close":
        said = None
    elif pair.nil_made is not None:
        said = pair.for_nil(pair.nil_made) if pair.bolder else pair.against_nil(pair.nil_made)
    else:
        said = pair.for_more() if pair.bolder else pair.for_fewer()
    if said is None:
        return f"Bid {pair.word} or {pair.other}: {gap.closeness}. {pair.trade()}"
    return " ".join(filter(None, [f"Bid {pair.word}, not {pair.other}.", *said, gap.doubt]))


def bid_of(choice: Evaluation) -> BidValue:
    (move,) = choice.moves
    assert isinstance(move, Bid)
    return move.bid


def nil_made(view: View, nil: Evaluation) -> float:
    """Where two nils stand together, this is less than the chance of taking no trick."""
    made = nil.nils_made[view.seat]
    return nil.own_tricks[0] if made is None else made


_Said = tuple[str | None, str]
"""What there is to see, and the figure."""


class _Pair:
    def __init__(
        self, view: View, best: Evaluation, rival: Evaluation, gap: Gap, count: Count | None
    ) -> None:
        self.view, self.best, self.rival, self.gap, self.count = view, best, rival, gap, count
        rules = view.rules
        self.side, self.partners = rules.side_of(view.seat), view.partner_bid(view.seat)
        self.ours, self.theirs = (tricks_bid(bid_of(each)) for each in (best, rival))
        self.word, self.other = (bid_word(rules, bid) for bid in (self.ours, self.theirs))
        nil = next((each for each in (best, rival) if is_nil(rules, bid_of(each))), None)
        self.nil_made = rounded(nil_made(view, nil)) if nil else None
        self.bolder = nil is best if nil else self.ours > self.theirs
        self.sets = [1 - rounded(each.contracts_made[self.side]) for each in (best, rival)]
        self.is_riskier = (self.sets[0] - self.sets[1]) * (1 if self.bolder else -1) >= LEAST_CHANCE
        """Whether the bolder bid is set more often."""

    def trade(self) -> str:
        """What each of two close bids has for it."""
        if self.nil_made is not None:
            return f"{holding.danger(self.view)} Nil is made {in_deals(self.nil_made)}."
        if not self.is_riskier:
            return self._average()
        return f"The higher bid scores more if it is made, but {self._risk()}"

    def against_a_new_deal(self) -> str:
        """Where the table's bids have a minimum, which one of the two would leave unmet."""
        gap, anew = self.gap, self.view.throws_in(self.ours)
        throws = f"Bidding {self.word if anew else self.other} throws the hand in"
        if gap.standing == "close":
            return f"Bid {self.word} or {self.other}: {gap.closeness}. {throws}."
        better = "new cards do better than these" if anew else "these cards do better than new ones"
        return (
            f"Bid {self.word}, not {self.other}. {throws}, and {better}. {gap.doubt or ''}".strip()
        )

    def for_nil(self, made: float) -> _Said:
        view, worth = self.view, f"is made {in_deals(made)}, which is worth the risk."
        if made < _LIKELY and (cause := self._by_the_score()):
            return cause, f"Nil is your best chance, although it fails {in_deals(1 - made)}."
        if (cause := self._ending()) or made >= 0.5:
            return cause or holding.safety(view), f"Nil {worth}"
        instead = (
            f"Nil is made {in_deals(made)}, and {self.other} is set in {percent(self.sets[1])}."
        )
        if view.rules.bidding == "suicide" and self.partners is None:
            return "If you do not bid nil, your partner must, whatever their cards.", instead
        if self.theirs - 1 not in view.legal_bids:
            return f"The rules do not let you bid {self.theirs - 1}.", instead
        if score.is_far_behind(view):
            return score.for_risk(view, self.theirs), f"Nil {worth}"
        return holding.danger(view), f"Even so, nil {worth}"

    def against_nil(self, made: float) -> _Said:
        danger, fails = holding.danger(self.view), f"Nil fails {in_deals(1 - made)}"
        if made < 0.5:
            return danger, f"{fails}."
        if cause := self._ending() or self._by_the_score():
            return cause, f"{fails}."
        if self.sets[1] - self.sets[0] >= _NOTABLE:
            return danger, f"{fails}, and your partner is then set in {percent(self.sets[1])}."
        return danger, f"{fails}, which is too often for what it gains."

    def for_more(self) -> _Said | None:
        view, best, rival = self.view, self.best, self.rival
        cause = self._ending() or self._by_the_score()
        ours, theirs = best.penalties[self.side], rival.penalties[self.side]
        if theirs - ours >= _NOTABLE and not self._ending():
            bags = f"You have {counted(view.bags[self.side], 'bag')}, and a low bid brings more."
            return bags, f"The bag penalty falls {compared(ours, theirs)} with {self.other}."
        if self.gap.for_the_game and cause:
            return cause, for_the_game(best.win_chance, rival.win_chance, self.other)
        if self.gap.points <= 0:
            return self._by_chance_alone()
        saves = view.rules.bag_limit and rival.bags[self.side] > best.bags[self.side]
        gain = f"Bidding {self.word} scores more{' and saves bags' if saves else ''}"
        worth = "which is worth the risk" if self.is_riskier else "at no real risk"
        return cause or self._room_for_more(), f"{gain}, {worth}: {self._risk()}"

    def for_fewer(self) -> _Said | None:
        stop = score.for_defense(self.view, self.theirs) if self.gap.for_the_game else None
        cause = stop or self._ending() or self._by_the_score()
        found = biggest_difference(self.view, self.best, self.rival)
        if self.is_riskier and not (stop and found and found.stake in ("set", "their_nil")):
            return cause or self._doubt_of_more(), capital(self._risk())
        if found is None:
            return self._by_chance_alone()
        return cause, sentence(self.view, found, self.other)

    def _by_chance_alone(self) -> _Said | None:
        chances = for_the_game(self.best.win_chance, self.rival.win_chance, self.other)
        is_real = self.gap.for_the_game and self.gap.standing == "worse"
        return (score.standing(self.view), chances) if is_real or self.gap.clear else None

    def _ending(self) -> str | None:
        matters = self.gap.win_chance > 0
        return score.for_a_bid(self.view, self.ours, self.theirs) if matters else None

    def _by_the_score(self) -> str | None:
        view, gap = self.view, self.gap
        if not gap.for_the_game or (gap.points > 0 and not score.is_near_the_end(view)):
            return None
        return score.for_risk(view, self.theirs) if self.bolder else score.for_care(view)

    def _room_for_more(self) -> str | None:
        rules, partners = self.view.rules, tricks_bid(self.partners)
        if rules.ten_for_200 and self.ours + partners >= 10 > self.theirs + partners:
            return f"A contract of ten or more scores {contract_points(rules, 10, 10, False)}."
        if self.view.bids.count(None) == 1 and (unbid := self._unbid()) >= _MANY_UNBID:
            return f"A bid of {self.theirs} would leave {unbid} tricks that nobody has bid."
        return self._last_card(self.ours) if self.count else self._average()

    def _doubt_of_more(self) -> str | None:
        view, rules, mean = self.view, self.view.rules, mean_tricks(self.best)
        if last := score.last_set(view):
            return last
        if self.ours > max(mean + 0.5, 1) and self.ours - 1 not in view.legal_bids:
            return f"The rules do not let you bid {self.ours - 1}."
        if not self.count and self.theirs - mean >= 0.5:
            return self._average()
        if (unbid := self._unbid()) <= 0 and rules.players > 2:
            tricks = f"{rules.tricks_a_hand - unbid}, for {rules.tricks_a_hand} tricks"
            return f"A bid of {self.theirs} would bring the table's bids to {tricks}."
        if is_nil(rules, self.partners):
            return "Your partner bid nil, so the contract is yours alone to make."
        if not self.count and (short := sum(self.rival.own_tricks[: self.theirs])) > 2 * _NOTABLE:
            often = f"about {percent(short)} of the time"
            return f"With {holding.strength(view)} you fall short of {self.theirs} {often}."
        if self.count and (card := self._last_card(self.theirs)):
            return card
        whole = f"your partner's {self.partners} as well" if self.partners else "the whole bid"
        return f"One trick short would lose {whole}." if rules.set_penalty != "short" else None

    def _unbid(self) -> int:
        """After the worse bid."""
        return self.view.rules.tricks_a_hand - sum(map(tricks_bid, self.view.bids)) - self.theirs

    def _last_card(self, bid: int) -> str | None:
        """The card that the higher bid rests on, if its chance speaks for the advice."""
        assert self.count
        chances, place = self.count.chances, self.view.rules.pack.place
        card = sorted(map(Card, chances), key=lambda it: (-chances[it], -place(it)))[bid - 1]
        if (chances[card] >= 0.5) if self.bolder else (chances[card] < _LIKELY):
            odds = f"{'' if self.bolder else 'only '}{percent(chances[card])} of the time"
            return f"A bid of {bid} counts on {the(card)}, which wins {odds}."
        return None

    def _risk(self) -> str:
        who = "your side is" if self.view.rules.partnerships else "you are"
        ours, theirs = in_deals(self.sets[0]), percent(self.sets[1])
        return f"{who} set {ours} with {self.word}, and {theirs} with {self.other}."

    def _average(self) -> str:
        mean = f"{mean_tricks(self.best):.1f} tricks on average"
        return f"With {holding.strength(self.view)} you take {mean}."
