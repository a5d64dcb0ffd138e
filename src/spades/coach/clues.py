"""The thing to notice at the table that tells a better card from a worse one.

Each sentence is made from one seat's view, so it cannot lean on a hidden card.
"""

from collections.abc import Iterator

from spades.bots.reading import Reading
from spades.coach.move_names import capital, counted, where
from spades.coach.stakes import Difference, Stake
from spades.rules import SPADES, SUIT_NAMES, Card, View
from spades.rules.text import the

_PLENTY = 7
"""Cards of a suit still out, so that it is unlikely to be cut soon."""


def clue(view: View, difference: Difference | None, better: Card, worse: Card) -> str | None:
    if difference is None:
        return None
    pair = _Pair(view, better, worse)
    match difference.stake:
        case "own_nil":
            found = _own_nil(pair)
        case "partner_nil":
            found = _cover(pair, difference.whose)
        case "their_nil":
            found = _attack(pair, difference.whose)
        case "contract" | "set" | "tricks":
            found = _follow_to_win(pair) if pair.trick else _lead_to_win(pair)
        case _:
            found = _lose_tricks(pair)
    words = next(found, None)
    return words and capital(words)


def likely_clue(view: View, better: Card, worse: Card) -> str | None:
    """Where the figures do not tell what is at stake: for the first open stake that has one."""
    rules, side = view.rules, view.rules.side_of(view.seat)
    partner = rules.partner_of(view.seat)
    stakes: list[tuple[Stake, int, bool]] = [
        ("own_nil", view.seat, view.nil_is_alive(view.seat)),
        ("partner_nil", partner or 0, partner is not None and view.nil_is_alive(partner)),
        ("contract", side, view.contract_state(side) == "open"),
        ("bags", side, view.contract_state(side) == "made" and rules.bag_limit is not None),
    ]
    found = (Difference(stake, whose, 0, 0) for stake, whose, is_open in stakes if is_open)
    clues = (clue(view, each, better, worse) for each in found)
    return next(filter(None, clues), None) or contrast(view, better, worse)


def contrast(view: View, better: Card, worse: Card) -> str | None:
    """Where no clue fits what is at stake: how the two cards differ in this very trick."""
    at = _Pair(view, better, worse)
    if at.wins == at.worse_wins:
        return None
    top = f"your partner's {at.top.removeprefix('the ')}" if at.winner == at.partner else at.top
    over, under = (better, worse) if at.wins else (worse, better)
    return f"{capital(the(over))} beats {top}, and {the(under)} does not."


class _Pair(Reading):
    def __init__(self, view: View, better: Card, worse: Card) -> None:
        super().__init__(view)
        self.better, self.worse = better, worse
        self.wins, self.worse_wins = self.takes_over(better), self.takes_over(worse)
        self.one_suit = self.suit(better) == self.suit(worse)
        self.higher = self.highest([better, worse]) == better
        """Whether the better card is the stronger of the two."""
        self.winner = self.trick.winner if self.trick else None
        self.top = the(self.trick.best) if self.trick else ""
        self.helper = None if self.partner is None or view.is_nil(self.partner) else self.partner
        """A partner who wants tricks."""

    def suits(self, card: Card) -> str:
        return f"{SUIT_NAMES[self.suit(card)]}s"

    def beating(self, card: Card) -> str:
        """For example, "2 hearts still out beat the queen of hearts"."""
        count, suit = self.above(card), SUIT_NAMES[self.suit(card)]
        if not count:
            return f"{the(card)} is higher than any {suit} still out"
        return f"{counted(count, suit)} still out {'beat' if count > 1 else 'beats'} {the(card)}"

    def under(self, card: Card) -> str:
        count, suit = self.below(card), SUIT_NAMES[self.suit(card)]
        many = f"only {counted(count, suit)}" if count else f"no {suit}"
        return f"{many} still out {'are' if count > 1 else 'is'} lower than {the(card)}"

    def out_of(self, seat: int, card: Card) -> bool:
        return self.suit(card) in self.view.voids[seat]

    def may_cut(self, seat: int, card: Card) -> bool:
        return self.can_cut(seat, self.suit(card))

    def cutter(self, card: Card) -> int | None:
        """An opponent, yet to play, who is known to be out of the card's suit."""
        able = (seat for seat in self.to_play if self.may_cut(seat, card))
        return next((s for s in able if s in self.opponents and not self.live_nil(s)), None)

    def is_winner(self, card: Card) -> bool:
        """Whether it is the top of its suit, which no opponent is known to be able to cut."""
        is_top = not self.above(card) and self.below(card) > 0
        return is_top and not any(self.may_cut(seat, card) for seat in self.opponents)

    @property
    def makes_a_void(self) -> bool:
        suit = self.suit(self.better)
        alone = len(self.held[suit]) == 1 and suit not in (SPADES, self.led)
        return alone and bool(self.held[SPADES]) and bool(self.out[suit])


def _own_nil(at: _Pair) -> Iterator[str]:
    better, worse = at.better, at.worse
    if at.trick is None:
        if at.below(better) < at.below(worse) and at.below(better) <= 2 and at.above(better):
            yield f"You must lead, and {at.under(better)}."
        if not at.above(worse) and at.above(better):
            yield f"{at.beating(worse)}, but {at.beating(better)}."
    elif not at.wins and at.worse_wins:
        yield f"{the(worse)} would beat {at.top}, and {the(better)} does not."
    elif at.wins and not at.worse_wins and at.to_play and at.above(better):
        yield f"{at.beating(better)}, so risk it now and keep {the(worse)} to duck with."
    elif not at.wins and at.higher:
        yield f"{the(better)} cannot win this trick, so it is safe to be rid of it now."
    elif not at.wins and not at.above(better) and at.above(worse):
        yield f"{at.beating(better)}, so be rid of it while you can."
    elif not at.wins and not at.one_suit:
        lows = [c for c in at.held[at.suit(worse)] if at.deck.place(c) < at.deck.place(worse)]
        if lows and at.held[at.suit(better)][0] == better:
            yield f"{the(worse)} has a lower card to guard it, and {the(better)} has none."
    elif at.wins and at.worse_wins and at.to_play and not at.higher:
        yield f"Both cards beat {at.top}, and the lower is likelier to be overtaken."


def _cover(at: _Pair, partner: int) -> Iterator[str]:
    better, worse = at.better, at.worse
    keep = f"keep {the(worse)} to cover a later trick"
    if at.trick is None:
        if at.out_of(partner, better) and not at.out_of(partner, worse):
            yield f"Your partner is out of {at.suits(better)}, and may throw away a dangerous card."
        if at.out_of(partner, better):
            return
        if not at.above(better) and at.above(worse) and at.below(better):
            yield f"{at.beating(better)}, so your partner can play under it."
        if at.above(better) + 2 <= at.above(worse):
            yield f"{at.beating(worse)}, so your partner might have to overtake it."
        if at.above(worse) < at.above(better):
            yield f"You {keep}."
    elif partner == at.winner:
        if at.wins and not at.worse_wins:
            yield f"Your partner is winning this trick with {at.top}, and you can beat it."
        if at.wins and not at.higher:
            yield f"{the(better)} is enough to beat your partner's card, so {keep}."
    elif partner in at.to_play:
        if at.led in at.view.voids[partner] and not at.higher:
            yield f"Your partner is out of the suit led, so {keep}."
        if at.wins and at.higher:
            yield f"Your partner has yet to play, and has more room under {the(better)}."
        if not at.higher and not at.worse_wins:
            yield f"{the(worse)} cannot beat {at.top}, so keep it to cover a later trick."
        if not at.higher and at.trick and at.above(at.trick.best) <= 3:
            yield f"{at.top} is already a high card for your partner to play under, so {keep}."
    elif not at.higher:
        yield f"Your partner is safe in this trick, so {keep}."
    elif at.wins and not at.worse_wins:
        yield "Your partner is safe in this trick, but whoever wins it chooses the next lead."


def _attack(at: _Pair, nil: int) -> Iterator[str]:
    better, worse = at.better, at.worse
    if at.trick is None:
        if at.out_of(nil, worse) and not at.out_of(nil, better):
            yield f"The nil is out of {at.suits(worse)}, and could throw a dangerous card on one."
        low = at.below(better) <= 2 and at.above(better) and not at.out_of(nil, better)
        if low and at.below(better) < at.below(worse):
            yield f"The nil has to get under your lead, and {at.under(better)}."
        if at.one_suit and at.higher and not at.out_of(nil, better):
            yield f"You keep {the(worse)} for later, when the nil may have no low card left."
        ours, theirs = (len(at.out[at.suit(card)]) for card in (better, worse))
        if ours >= theirs + 3 and not at.out_of(nil, better):
            yield f"More {at.suits(better)} are still out, so the nil is likelier to hold one."
    elif nil == at.winner:
        if not at.wins and at.worse_wins:
            yield f"The nil is winning this trick with {at.top}. Leave it there."
    elif nil in at.to_play:
        if at.worse_wins and not at.higher and at.led not in at.view.voids[nil]:
            yield f"The nil has yet to play, and {the(worse)} would give it more room to duck."
    elif at.wins and not at.worse_wins:
        yield "The nil is safe in this trick, but whoever wins it chooses the next lead."
    elif at.higher:
        yield f"The nil is safe in this trick, so keep {the(worse)} to play under it later."


def _follow_to_win(at: _Pair) -> Iterator[str]:
    better, worse, last = at.better, at.worse, not at.to_play
    partners = at.winner == at.helper
    if at.wins and at.worse_wins and not at.higher:
        enough = "wins this trick" if last else f"beats {at.top}"
        yield f"{the(better)} {enough} as well, and keeps {the(worse)} for later."
    if not at.wins and at.worse_wins and partners:
        yield f"Your partner is {'already ' * last}winning this trick, so save {the(worse)}."
    if not at.wins and at.worse_wins and at.suit(worse) == SPADES and not at.above(worse):
        yield f"{the(worse)} will win a trick whenever you play it, so it can wait."
    if not at.wins and at.worse_wins and at.helper in at.to_play:
        yield f"Your partner has yet to play to this trick, so {the(worse)} can wait."
    if not at.wins and at.worse_wins and not last and at.above(worse):
        yield f"{at.beating(worse)}, and an opponent has yet to play."
    if not at.wins and not at.worse_wins and at.makes_a_void and not at.one_suit:
        yield f"Discarding {the(better)} leaves you void, and ready to cut {at.suits(better)}."
    if not at.wins and not at.worse_wins and not at.higher:
        good = f": no {SUIT_NAMES[at.suit(worse)]} still out beats it"
        why = good if at.is_winner(worse) else " for a later one"
        yield f"Neither card can win this trick, so keep {the(worse)}{why}."
    if at.wins and not at.worse_wins and not partners:
        yield f"{the(better)} beats {at.top}, and {the(worse)} does not."
    if at.wins and at.higher and not last and at.trick:
        beatable = worse if at.worse_wins else at.trick.best
        if at.suit(beatable) == at.suit(better) and at.above(beatable) > at.above(better):
            fewer = f"only {at.above(better)}" if at.above(better) else "none"
            beat = f"{fewer} {'beat' if at.above(better) > 1 else 'beats'} {the(better)}"
            yield f"An opponent has yet to play. {at.beating(beatable)}, and {beat}."


def _lead_to_win(at: _Pair) -> Iterator[str]:
    better, worse, out = at.better, at.worse, len(at.out[SPADES])
    few = f"Only {counted(out, 'spade')} {'are' if out > 1 else 'is'} still out"
    if not out and not at.above(better) and at.above(worse):
        yield f"No spade is still out, so nothing can beat {the(better)}."
    if 0 < out <= 3 and at.suit(better) == SPADES and not at.above(better):
        yield f"{few}, and {the(better)} beats {'them' if out > 1 else 'it'}."
    loser_of_another_suit = at.above(better) and not at.one_suit
    if at.helper is not None and at.may_cut(at.helper, better) and loser_of_another_suit:
        yield f"Your partner has no {at.suits(better)}, and may cut one."
    if (seat := at.cutter(worse)) is not None and at.cutter(better) is None:
        yield f"The player {where(at.view, seat)} has no {at.suits(worse)}, and may cut one."
    if 0 < out <= 3 and at.suit(worse) == SPADES and at.above(worse):
        yield (
            f"{few}, and {at.above(worse)} of them can beat {the(worse)}."
            if out > 1
            else (f"{few}, and it beats {the(worse)}.")
        )
    if (seat := at.cutter(better)) is not None and not at.above(better):
        yield (
            f"The player {where(at.view, seat)} has no {at.suits(better)}, "
            f"and must spend a spade to beat {the(better)}."
        )
    if at.is_winner(better) and at.above(worse):
        yield f"{at.beating(better)}."
    if at.one_suit and at.above(better) and not at.above(worse):
        yield f"{the(better)} may drive out a higher card, while you keep {the(worse)}."
    held = at.held[at.suit(worse)]
    nearly_top = any(1 <= at.above(card) <= 2 <= at.below(card) for card in held)
    if not at.one_suit and len(held) > 1 and nearly_top:
        yield f"Your {at.suits(worse)} may win more if someone else has to lead them."
    if at.makes_a_void:
        yield f"Leading {the(better)} leaves you void, and ready to cut {at.suits(better)}."
    if at.one_suit and not at.higher and at.above(worse):
        yield f"{at.beating(worse)}, so lead low and keep it."
    if not at.one_suit and at.is_winner(worse) and at.below(worse) >= _PLENTY:
        yield f"{the(worse)} can wait: {at.below(worse)} lower {at.suits(worse)} are still out."
    if not at.one_suit and at.suit(better) == SPADES and out:
        yield "A spade lead draws out spades that could be used to cut."
    if not at.one_suit and at.suit(worse) == SPADES and out:
        yield f"You keep {the(worse)} to cut with."


def _lose_tricks(at: _Pair) -> Iterator[str]:
    better, worse, last = at.better, at.worse, not at.to_play
    if at.trick is None:
        if not at.above(worse) and at.above(better):
            yield f"{at.beating(better)}, so it can lose the lead."
        if at.above(worse) > at.above(better):
            yield f"You keep {the(worse)} to lose the lead with later."
    elif not at.wins and at.worse_wins:
        yield f"{the(worse)} would beat {at.top}, and {the(better)} does not."
    elif not at.wins and (at.higher or at.above(better) < at.above(worse)):
        yield f"{the(better)} cannot win this trick, so be rid of it now."
    elif at.wins and not at.worse_wins and at.below(worse) < at.below(better):
        yield f"{the(better)} may win later anyway, so use it and keep {the(worse)} to lose with."
    elif at.higher and last and ((at.wins and at.worse_wins) or at.winner == at.partner):
        ours = "yours" if at.partner is None else "your side's"
        yield f"This trick is {ours} with either card, so be rid of {the(better)}."
