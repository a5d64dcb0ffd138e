"""Why one bid beats another: what in the cards, the other bids or the score, and one figure."""

from spades.bots.search import Evaluation
from spades.coach import holding, score
from spades.coach.differences import LEAST_CHANCE, main_differences, mean_tricks
from spades.coach.move_names import capital, counted, them, told
from spades.coach.results import Count
from spades.coach.significance import Gap
from spades.coach.stakes import (
    Difference,
    Stake,
    compared,
    for_the_game,
    how_often,
    percent,
    rounded,
    sentence,
)
from spades.rules import Bid, BidValue, Card, View, is_nil, tricks_bid
from spades.rules.scoring import contract_points
from spades.rules.text import bid_word, the

_LIKELY = 0.65
_SAFE_NIL = 0.85
_STRONG_BID = 5
_NOTABLE = 0.08
"""A difference between two chances."""
_DECIDED = 0.05


def why(
    view: View, best: Evaluation, rival: Evaluation, gap: Gap, count: Count | None, also: str = ""
) -> str:
    """`also` is a bid between the two that is as good as the best."""
    pair = _Pair(view, best, rival, gap, count)
    if view.throws_in(pair.ours) or view.throws_in(pair.theirs):
        said: _Said | None = pair.against_a_new_deal(), None
    elif gap.slight:
        said = None
    elif pair.nil_made is not None:
        said = pair.for_nil(pair.nil_made) if pair.bolder else pair.against_nil(pair.nil_made)
    else:
        said = pair.for_more() if pair.bolder else pair.for_fewer()
    *causes, figure = said or pair.trade()
    if gap.slight:
        return told(f"Bid {pair.word} or {pair.other}: {gap.closeness}.", *causes, figure=figure)
    advice = f"Bid {pair.word}{also and ' or '}{also}, not {pair.other}."
    return told(gap.hedged(advice), *causes, figure=figure)


def bid_of(choice: Evaluation) -> BidValue:
    return next(move.bid for move in choice.moves if isinstance(move, Bid))


def nil_made(view: View, nil: Evaluation) -> float:
    """Where two nils stand together, this is less than the chance of taking no trick."""
    made = nil.nils_made[view.seat]
    return nil.own_tricks[0] if made is None else made


_Said = tuple[str | None, ...]
"""What there is to see, and last the figure."""


class _Pair:
    def __init__(
        self, view: View, best: Evaluation, rival: Evaluation, gap: Gap, count: Count | None
    ) -> None:
        self.view, self.best, self.rival, self.gap, self.count = view, best, rival, gap, count
        rules = view.rules
        self.side, self.partners = rules.side_of(view.seat), view.partner_bid(view.seat)
        risks = count.chances if count and count.nil else {}
        self.worst = max(risks, key=risks.__getitem__, default=None)
        """The card that most often breaks a nil, where they have been counted."""
        self.bags = view.bags[self.side]
        self.ours, self.theirs = (tricks_bid(bid_of(each)) for each in (best, rival))
        self.word, self.other = (bid_word(rules, bid) for bid in (self.ours, self.theirs))
        nil = next((each for each in (best, rival) if is_nil(rules, bid_of(each))), None)
        self.nil_made = rounded(nil_made(view, nil)) if nil else None
        self.bolder = nil is best if nil else self.ours > self.theirs
        self.sets = [1 - rounded(each.contracts_made[self.side]) for each in (best, rival)]
        self.more_sets = (self.sets[0] - self.sets[1]) * (1 if self.bolder else -1)
        """How much more often the bolder bid is set."""
        self.is_riskier = self.more_sets >= LEAST_CHANCE
        ours, theirs = best.penalties[self.side], rival.penalties[self.side]
        self.saves_penalty = (theirs - ours) * (1 if self.bolder else -1) >= _NOTABLE
        is_flat = rules.ten_for_200 and min(self.ours, self.theirs) + tricks_bid(self.partners) > 9
        self.gain = "leaves fewer bags" if is_flat else "scores more"

    def trade(self) -> _Said:
        """What each of two close bids has for it."""
        chances = self.best.win_chance, self.rival.win_chance
        state = "lost" if max(chances) < _DECIDED else "won" if min(chances) > 1 - _DECIDED else ""
        standing = score.standing(self.view)
        decisive = self._ending() or (state and f"{standing}: the game is nearly {state} anyway.")
        cause = decisive or (self._by_the_score() and (score.last_set(self.view) or f"{standing}."))
        if self.nil_made is not None:
            danger = holding.danger(self.view, self.worst)
            return cause, danger, f"Nil is made {how_often(self.nil_made)}."
        gain = f"saves bags (you have {self.bags})" if self.saves_penalty else self.gain
        risk = capital(f"{'' if decisive else f'The higher bid {gain}, but '}{self._risk()}")
        return cause, risk if self.is_riskier else None if decisive else self._average()

    def against_a_new_deal(self) -> str:
        """Where the table's bids have a minimum, which one of the two would leave unmet."""
        anew = self.view.throws_in(self.ours)
        better = "new cards do better than these" if anew else "these cards do better than new ones"
        throws = f"Bidding {self.word if anew else self.other} throws the hand in"
        return f"{throws}." if self.gap.slight else f"{throws}, and {better}."

    def for_nil(self, made: float) -> _Said:
        view, other = self.view, self.other
        cause = self._ending() or (self._by_the_score() if made < _LIKELY else None)
        if made >= 0.5:
            is_strong = made < _SAFE_NIL and tricks_bid(self.partners) >= _STRONG_BID
            cover = f"Your partner's bid of {self.partners} suggests good cover." * is_strong
            cards = "" if cause and made < _LIKELY else holding.safety(view, self.worst)
            worth = ", which is worth the risk" * (made < _SAFE_NIL)
            return cause or cover, cards, f"Nil is made {how_often(made)}{worth}."
        if sum(self.rival.own_tricks[: self.theirs]) > 1 / 3:
            cards = f"With {holding.strength(view)}, a bid of {other} is a stretch."
        else:
            cause = cause or score.for_risk(view, self.theirs)
            cards = "" if cause else holding.safety(view, self.worst)
        if view.rules.bidding == "suicide" and self.partners is None:
            cause = "If you do not bid nil, your partner must."
        return cause, cards, f"Nil fails {how_often(1 - made)}, but {other} does worse."

    def against_nil(self, made: float) -> _Said | None:
        view, fails = self.view, f"Nil fails {how_often(1 - made)}"
        danger, legal = holding.danger(view), set(view.legal_bids)
        if made < 0.5:
            forced = self.ours > mean_tricks(self.best) > 0 and not {1, self.ours - 1} & legal
            return (
                f"The rules allow no bid between nil and {self.ours}." * forced,
                danger,
                f"{fails}.",
            )
        if (threat := score.out_of_reach(view, 0)) and (found := self._harm("set")):
            return threat, "A nil cannot take tricks to set them.", sentence(view, found)
        if cause := self._the_game():
            return cause, danger * (made < _SAFE_NIL), f"{fails}."
        if self.more_sets >= _NOTABLE:
            return "Nil leaves your partner to make the contract alone.", capital(self._risk())
        if made < _SAFE_NIL:
            return danger, f"{fails}, which is too often for what it gains."
        return self._average(), self._chances()

    def for_more(self) -> _Said | None:
        best, rival, cause = self.best, self.rival, self._the_game()
        ours, theirs = best.penalties[self.side], rival.penalties[self.side]
        for_bags = 2 * (theirs - ours) > self.gap.win_chance and self.ours < mean_tricks(best) + 1
        if self.saves_penalty and (for_bags or not cause):
            bags = f"The lower bid brings more bags, and you have {self.bags}."
            return self._average(), bags, f"You get the bag penalty {compared(ours, theirs)}."
        if self.gap.for_the_game and cause:
            return cause, self._chances()
        if self.sets[0] > _LIKELY and (found := self._harm("set", "their_nil", "partner_nil")):
            return f"This is a sacrifice: {self._set(0)}.", sentence(self.view, found)
        if self.gap.points <= 0:
            return cause or self._room_for_more(), self._chances()
        risk = f"The points outweigh the risk: {self._set(0)}, against {percent(self.sets[1])}."
        free = f"The higher bid {self.gain}, at little or no more risk."
        return cause or self._room_for_more(), risk if self.is_riskier else free

    def for_fewer(self) -> _Said | None:
        threat = score.out_of_reach(self.view, self.theirs) if self.gap.for_the_game else None
        if (threat or self.more_sets < _NOTABLE) and (said := self._against_them()):
            return threat, *said
        figure = capital(self._risk()) if self.is_riskier else self._chances()
        if threat:
            return threat, f"Even {self.other} would not overtake that.", figure
        if cause := self._the_game():
            return cause, figure
        outweighs = self.saves_penalty and self.more_sets >= _NOTABLE
        bags = f"Even on {counted(self.bags, 'bag')}, a set is the greater danger." * outweighs
        least = min(bid for bid in self.view.legal_bids if isinstance(bid, int) and bid)
        is_forced = 1 < least == self.ours > mean_tricks(self.best) + 0.5
        forced = f"You may not bid {least - 1}." * is_forced
        return (bags or forced, self._doubt_of_more(), figure) if figure else None

    def _against_them(self) -> _Said | None:
        """How needing fewer tricks harms another side, where the playouts show that it does."""
        view, found = self.view, self._harm("their_nil", "their_penalty", "set")
        if found is None:
            return None
        if found.stake == "their_nil":
            how = "frees you to duck under the nil"
        elif found.stake == "their_penalty":
            bags = counted(view.bags[found.whose], "bag")
            how = f"frees you to duck, and {them(view, found.whose)} has {bags}"
        elif score.yet_to_bid(view, found.whose):
            how = "may tempt an opponent to overbid"
        else:
            return None
        return f"A lower bid {how}.", sentence(view, found)

    def _harm(self, *stakes: Stake) -> Difference | None:
        found = main_differences(self.view, self.best, self.rival, self.gap.for_the_game)
        return next((each for each in found if each.stake in stakes), None)

    def _chances(self) -> str | None:
        chances = for_the_game(self.best.win_chance, self.rival.win_chance)
        return chances if self.gap.win_chance > 0 else None

    def _the_game(self) -> str | None:
        return self._ending() or self._by_the_score()

    def _ending(self) -> str | None:
        matters = self.gap.win_chance > 0
        return score.for_a_bid(self.view, self.ours, self.theirs) if matters else None

    def _by_the_score(self) -> str | None:
        view, gap = self.view, self.gap
        if not gap.for_the_game or (gap.points > 0 and not score.is_near_the_end(view)):
            return None
        if not self.bolder:
            return score.for_care(view)
        # A bid that the cards justify needs no excuse from the score.
        is_a_stretch = self.nil_made is not None or self.ours > mean_tricks(self.best)
        return score.for_risk(view, self.theirs) if is_a_stretch else None

    def _room_for_more(self) -> str | None:
        rules, partners = self.view.rules, tricks_bid(self.partners)
        if rules.ten_for_200 and self.ours + partners >= 10 > self.theirs + partners:
            return f"A contract of ten or more scores {contract_points(rules, 10, 10, False)}."
        if self.view.bids.count(None) == 1 and (unbid := self._unbid()) >= 2:
            return f"A bid of {self.theirs} would leave {unbid} tricks that nobody has bid."
        if mean_tricks(self.best) < self.ours and any(map(self.view.is_nil, rules.seats)):
            return "A nil at the table leaves more tricks for the others."
        return self._last_card(self.ours) or self._average()

    def _doubt_of_more(self) -> str:
        view, rules, mean = self.view, self.view.rules, mean_tricks(self.best)
        if last := score.last_set(view):
            return last
        if self.partners is None and rules.partnerships and self.theirs < rules.min_team_bid:
            must = f"Your partner must bring your side up to {rules.min_team_bid} anyway"
            return f"{must}, so bidding more risks a higher contract."
        unbid = self._unbid()
        if not self.count and self.theirs - mean >= (0.5 if unbid >= 0 else 1.5):
            return self._average()
        if unbid <= 0 and rules.players > 2:
            spare = f"{counted(-unbid, 'more trick')} than there are" if unbid else "every trick"
            return f"With {self.theirs}, the table would be bidding {spare}."
        if is_nil(rules, self.partners):
            return "Your partner bid nil, so the contract is yours alone to make."
        if card := self._last_card(self.theirs):
            return card
        if not rules.partnerships:  # The chart's chance of falling short is not that of a set.
            return self._average()
        bars = (rounded(bar) for bar in self.best.own_tricks[: self.theirs] if bar >= 0.005)
        short = min(sum(bars), 1)  # As the chart shows them.
        if self.partners and self.sets[1] > short + 2 * _NOTABLE:
            return f"Your partner may fall short of {self.partners}, and need your tricks."
        if short > 2 * _NOTABLE:
            cards = holding.strength(view)
            return f"With {cards}, you take fewer than {self.theirs} tricks {how_often(short)}."
        whole = f"your partner's {self.partners} as well" if self.partners else "the whole bid"
        return f"A set would lose {whole}." if rules.set_penalty != "short" else ""

    def _unbid(self) -> int:
        """After the worse bid."""
        return self.view.rules.tricks_a_hand - sum(map(tricks_bid, self.view.bids)) - self.theirs

    def _last_card(self, bid: int) -> str | None:
        """The card without which the count falls short of the bid, if it speaks for the advice."""
        if not self.count:
            return None
        chances, place = self.count.chances, self.view.rules.pack.place
        card = sorted(map(Card, chances), key=lambda it: (-chances[it], -place(it)))[bid - 1]
        is_needed = sum(chances.values()) - chances[card] < bid - 0.1
        if is_needed and (chances[card] >= 0.5 if self.bolder else chances[card] < _LIKELY):
            odds = f"wins {'' if self.bolder else 'only '}{how_often(chances[card])}"
            if not self.bolder and chances[card] > 0.5:
                odds = f"loses {how_often(1 - chances[card])}"
            return f"A bid of {bid} counts on {the(card)}, which {odds}."
        return None

    def _set(self, which: int) -> str:
        who = "your side is" if self.view.rules.partnerships else "you are"
        return f"{who} set {how_often(self.sets[which])}"

    def _risk(self) -> str:
        return f"{self._set(0)} with {self.word}, and {percent(self.sets[1])} with {self.other}."

    def _average(self) -> str:
        mean = counted(round(mean_tricks(self.best), 1), "trick")
        return f"With {holding.strength(self.view)}, you average {mean}."
