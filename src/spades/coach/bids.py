"""Why one bid beats another: what in the cards, the other bids or the score, and one figure."""

from spades.bots.search import Evaluation
from spades.coach import holding, score
from spades.coach.differences import LEAST_CHANCE, biggest_difference, mean_tricks
from spades.coach.move_names import capital, counted, told
from spades.coach.results import Count
from spades.coach.significance import Gap
from spades.coach.stakes import compared, for_the_game, how_often, percent, rounded, sentence
from spades.rules import Bid, BidValue, Card, View, is_nil, tricks_bid
from spades.rules.scoring import contract_points
from spades.rules.text import bid_word, the

_LIKELY = 0.65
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
    cause, figure = said or pair.trade()
    if gap.slight:
        return told(f"Bid {pair.word} or {pair.other}: {gap.closeness}.", cause, figure=figure)
    advice = f"Bid {pair.word}{also and ' or '}{also}, not {pair.other}."
    return told(gap.hedged(advice), cause, figure=figure)


def bid_of(choice: Evaluation) -> BidValue:
    return next(move.bid for move in choice.moves if isinstance(move, Bid))


def nil_made(view: View, nil: Evaluation) -> float:
    """Where two nils stand together, this is less than the chance of taking no trick."""
    made = nil.nils_made[view.seat]
    return nil.own_tricks[0] if made is None else made


_Said = tuple[str | None, str | None]
"""What there is to see, and the figure."""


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
        self.bags = counted(view.bags[self.side], "bag")
        self.ours, self.theirs = (tricks_bid(bid_of(each)) for each in (best, rival))
        self.word, self.other = (bid_word(rules, bid) for bid in (self.ours, self.theirs))
        nil = next((each for each in (best, rival) if is_nil(rules, bid_of(each))), None)
        self.nil_made = rounded(nil_made(view, nil)) if nil else None
        self.bolder = nil is best if nil else self.ours > self.theirs
        self.sets = [1 - rounded(each.contracts_made[self.side]) for each in (best, rival)]
        self.is_riskier = (self.sets[0] - self.sets[1]) * (1 if self.bolder else -1) >= LEAST_CHANCE
        """Whether the bolder bid is set more often."""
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
            return cause or danger, f"Nil is made {how_often(self.nil_made)}."
        gain = f"is safer on {self.bags}" if self.saves_penalty else self.gain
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
        worth = f"Nil is made {how_often(made)}, which is worth the risk."
        if made < 0.5:
            worth = f"Nil fails {how_often(1 - made)}, but a bid of {other} does worse."
        if cause := self._ending() or (made < _LIKELY and self._by_the_score()):
            return cause, worth
        weak = sum(self.rival.own_tricks[: self.theirs])
        is_safer = weak > 1 - made and (made < _LIKELY or weak > 0.5)
        if is_safer and score.for_care(view) and score.is_near_the_end(view):
            return f"Even if you bid {other}, you fall short of it {how_often(weak)}.", worth
        if made >= 0.5:
            return holding.safety(view, self.worst), worth
        if view.rules.bidding == "suicide" and self.partners is None:
            return "If you do not bid nil, your partner must, whatever their cards.", worth
        risk = score.for_risk(view, self.theirs) if self.sets[1] <= 0.3 else None
        return risk or f"{capital(self._set(1))} with {other}.", worth

    def against_nil(self, made: float) -> _Said:
        view, fails = self.view, f"Nil fails {how_often(1 - made)}"
        danger, legal = holding.danger(view), set(view.legal_bids)
        if made < 0.5:
            forced = self.ours > mean_tricks(self.best) > 0 and not {1, self.ours - 1} & legal
            return f"The rules do not let you bid {self.ours - 1}. " * forced + danger, f"{fails}."
        if cause := self._the_game():
            return cause, f"{fails}."
        if self.sets[1] - self.sets[0] >= _NOTABLE:
            return "Nil leaves your partner to make the contract alone.", capital(self._risk())
        return danger, f"{fails}, which is too often for what it gains."

    def for_more(self) -> _Said | None:
        best, rival, cause = self.best, self.rival, self._the_game()
        ours, theirs = best.penalties[self.side], rival.penalties[self.side]
        for_bags = 2 * (theirs - ours) > self.gap.win_chance and self.ours < mean_tricks(best) + 1
        if self.saves_penalty and (for_bags or not cause):
            far = f"{self._average()} " * (self.ours - self.theirs > 1)
            bags = f"{far}Underbidding brings bags, and you have {self.view.bags[self.side]}."
            return bags, f"You get the bag penalty {compared(ours, theirs)}."
        if self.gap.for_the_game and cause:
            return cause, for_the_game(best.win_chance, rival.win_chance)
        if self.gap.points <= 0:
            return self._by_chance_alone()
        risk = f"The extra points are worth it: {self._set(0)}, against {percent(self.sets[1])}."
        free = f"The higher bid {self.gain}, at little or no more risk."
        return cause or self._room_for_more(), risk if self.is_riskier else free

    def for_fewer(self) -> _Said | None:
        view, found = self.view, biggest_difference(self.view, self.best, self.rival)
        stop = score.for_defense(view, self.theirs) if self.gap.for_the_game else None
        cause = stop or self._the_game()
        against = found if found and found.stake.startswith(("their", "set")) else None
        if self.is_riskier and not stop and not (against and against.stake == "their_nil"):
            bags = f"Even on {self.bags}, a set is the greater danger. " * self.saves_penalty
            return cause or bags + self._doubt_of_more(), capital(self._risk())
        if against:
            free = "A low bid leaves you free to play against them."
            return cause or free, sentence(view, against)
        return self._by_chance_alone(cause)

    def _by_chance_alone(self, cause: str | None = None) -> _Said | None:
        chances = for_the_game(self.best.win_chance, self.rival.win_chance)
        is_real = self.gap.win_chance > 0 and (cause or self.gap.measured)
        return (cause or f"{score.standing(self.view)}.", chances) if is_real else None

    def _the_game(self) -> str | None:
        return self._ending() or self._by_the_score()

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
        if not self.count and self.theirs - mean >= 0.5:
            return self._average()
        if (unbid := self._unbid()) <= 0 and rules.players > 2:
            spare = f"{counted(-unbid, 'more trick')} than there are" if unbid else "every trick"
            return f"With {self.theirs}, the table would be bidding {spare}."
        if is_nil(rules, self.partners):
            return "Your partner bid nil, so the contract is yours alone to make."
        if card := self._last_card(self.theirs):
            return card
        bars = (rounded(bar) for bar in self.best.own_tricks[: self.theirs] if bar >= 0.005)
        short = min(sum(bars), 1)  # As the chart shows them.
        if self.partners and self.sets[1] > short + 2 * _NOTABLE:
            return f"Your partner may fall short of {self.partners}, and need your tricks."
        if short > 2 * _NOTABLE:
            cards = "" if self.count else f"With {holding.strength(view)}, "
            return capital(f"{cards}you take fewer than {self.theirs} tricks {how_often(short)}.")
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
            odds = f"{'' if self.bolder else 'only '}{how_often(chances[card])}"
            return f"A bid of {bid} counts on {the(card)}, which wins {odds}."
        return None

    def _set(self, which: int) -> str:
        who = "your side is" if self.view.rules.partnerships else "you are"
        return f"{who} set {how_often(self.sets[which])}"

    def _risk(self) -> str:
        return f"{self._set(0)} with {self.word}, and {percent(self.sets[1])} with {self.other}."

    def _average(self) -> str:
        mean = counted(round(mean_tricks(self.best), 1), "trick")
        return f"With {holding.strength(self.view)}, you average {mean}."
