"""The thing to notice at the table that tells a better card from a worse one.

Each sentence is made from one seat's view, so it cannot lean on a hidden card. It says something of
one card that is not so of the other. The first that fits is the one to give.
"""

from collections.abc import Iterator

from spades.bots.reading import Reading
from spades.coach.move_names import capital, counted, where
from spades.coach.stakes import Difference
from spades.rules import SPADES, SUIT_NAMES, Card, View
from spades.rules.text import the

_Clues = Iterator[str | None]


def clue(view: View, difference: Difference | None, better: Card, worse: Card) -> str | None:
    at = _Pair(view, better, worse)
    if difference and difference.stake == "set" and not at.live_nil(at.partner):
        at.helper = at.partner  # The tricks of a failed nil are still kept from the other side.
    match difference:
        case None:
            return None
        case "partner_nil", partner, _, _:
            found = _cover(at, partner)
        case "their_nil", nil, _, _:
            found = _attack(at, nil)
        case "contract" | "set" | "tricks", _, _, _:
            found = (_follow_to_win if view.trick else _lead_to_win)(at)
        case _:
            found = _lose_tricks(at)
    return next(map(capital, filter(None, found)), None)


class _Pair(Reading):
    def __init__(self, view: View, better: Card, worse: Card) -> None:
        super().__init__(view)
        self.better, self.worse = both = better, worse
        self.wins, self.worse_wins = self.takes_over(better), self.takes_over(worse)
        self.one_suit = self.suit(better) == self.suit(worse)
        ours, theirs = (
            (self.suit(c) == SPADES, -self.above(c), self.one_suit * self.deck.place(c))
            for c in (better, worse)
        )
        self.higher, self.lower = ours > theirs, ours < theirs
        """Whether the better card is the stronger of the two, or the weaker."""
        risks = {c: (not self.above(c), self.suit(c) == SPADES, self.below(c)) for c in both}
        self.riskier = (risks[better], self.higher) > (risks[worse], self.lower)
        """Whether the better card is the harder to lose a trick with."""
        self.winner = self.trick.winner if self.trick else None
        self.top = the(self.trick.best) if self.trick else ""
        self.helper = None if self.partner is None or view.is_nil(self.partner) else self.partner
        """A partner who wants tricks."""

    def suits(self, card: Card) -> str:
        return f"{SUIT_NAMES[self.suit(card)]}s"

    def beating(self, card: Card) -> str:
        """For example, "the queen of hearts can lose to 2 hearts still out"."""
        count, suit = self.above(card), SUIT_NAMES[self.suit(card)]
        if count:
            return f"{the(card)} can lose to {counted(count, suit)} still out"
        is_top = card == self.held[self.suit(card)][-1]
        return (
            f"{the(card)} is the top {suit} left"
            if is_top
            else f"no {suit} still out beats {the(card)}"
        )

    def stronger(self, weak: Card, whose: str = "the") -> str:
        """How many fewer cards beat the better card than a weaker one."""
        count = self.above(self.better)
        loses = self.beating(weak).replace("the", whose, 1)
        return f"{loses}, and {the(self.better)} to {f'only {count}' if count else 'none'}"

    def under(self, low: Card, high: Card) -> str:
        count = self.below(low)
        many = f"{'only ' * (count < 4)}{counted(count, 'unseen card')}" if count else "nothing"
        return f"{many} can duck {the(low)}, while {self.below(high)} can duck {the(high)}"

    def can_cover(self, card: Card) -> bool:
        """A spade may cut. Any other card must be high among those of its suit that are out."""
        return self.suit(card) == SPADES or self.below(card) >= max(self.above(card), 1)

    def out_of(self, seat: int | None, card: Card) -> bool:
        return seat is not None and self.suit(card) in self.view.voids[seat]

    def cutters(self, card: Card) -> list[int]:
        """Opponents, yet to play, who are known to be out of the card's suit."""
        able = (s for s in self.to_play if s in self.opponents and self.can_cut(s, self.suit(card)))
        return [seat for seat in able if not self.live_nil(seat)]

    def cutter(self, card: Card) -> str | None:
        named = (where(self.view, seat) for seat in self.cutters(card))
        return next((f"The player {it} has no {self.suits(card)}" for it in named), None)

    def nearer_a_cut(self, most: int) -> str | None:
        """Where the better card is from the shorter suit, of at `most` so many cards."""
        suit, other = self.suit(self.better), self.suit(self.worse)
        length, is_side = len(self.held[suit]), suit not in (SPADES, self.led)
        shorter = other == SPADES or length < len(self.held[other])
        if not (is_side and shorter and length <= most and self.held[SPADES] and self.out[suit]):
            return None
        does, when = ("voids", "") if length == 1 else ("shortens", " sooner")
        return f"This {does} your {self.suits(self.better)}, so you can cut them{when}."

    def guarded(self, card: Card) -> Card | None:
        """The best of our cards in its suit that are high, but could still be caught."""
        held = self.held[self.suit(card)]
        high = (c for c in held[::-1] if 1 <= self.above(c) <= min(2, len(held) - 1, self.below(c)))
        return next(high, None)


def _lose_tricks(at: _Pair) -> _Clues:
    """For a nil, or for the sake of either side's bags."""
    better, worse, keep = at.better, at.worse, f"keep {the(at.worse)} to lose with"
    if at.trick is None:
        if (cutter := at.cutter(better)) and not at.cutter(worse):
            yield f"{cutter}, and may cut {the(better)}."
        if at.above(better) and not at.above(worse):
            yield f"{at.beating(worse)}, but {the(better)} can lose the lead."
        if at.above(better) and at.higher:
            yield f"Lose {the(better)} while a higher card is out, and {keep}."
        if at.below(better) < at.below(worse):
            yield f"Fewer cards can duck {the(better)}, so it is likelier to lose the lead."
        if at.above(worse) and not at.above(better):
            yield f"{the(better)} may win anyway, so play it and {keep}."
    elif at.worse_wins and not at.wins:
        # Whether it could still be beaten may follow from the voids, so that is left unsaid.
        does, nil = ("put you ahead in", "risk") if at.to_play else ("win", "break")
        harm = f"and {nil} your nil" if at.live_nil(at.view.seat) else "which you do not want"
        yield f"{the(worse)} would {does} this trick, {harm}."
    elif not at.wins and at.riskier:
        if at.suit(better) == SPADES != at.suit(worse):
            yield f"Even a low spade may win later, so be rid of {the(better)} while it must lose."
        yield f"Neither wins this trick, so be rid of {the(better)} and {keep} later."
    elif not at.wins and not at.one_suit:
        if [at.held[at.suit(c)][0] == c for c in (better, worse)] == [True, False]:
            yield f"Be rid of {the(better)}, which has no lower card to guard it."
    elif at.wins and at.higher and at.to_play and at.above(better):
        yield f"Be rid of {the(better)} while someone may yet beat it, and {keep}."
    elif at.wins and at.higher:
        yield f"Win with {the(better)} now, and {keep}."
    elif at.wins and at.to_play and at.above(better) > at.above(worse):
        yield f"{the(better)} is easier for the next player to beat."


def _cover(at: _Pair, partner: int) -> _Clues:
    better, worse, keep = at.better, at.worse, f"keep {the(at.worse)} to cover a later trick"
    saves = at.lower and at.can_cover(worse)
    if at.trick is None:
        if at.out_of(partner, better) and not at.out_of(partner, worse):
            yield f"Your partner is out of {at.suits(better)}, and may throw away a dangerous card."
        if at.above(better) < at.above(worse) and not at.out_of(partner, better):
            yield f"Lead high to cover your partner: {at.stronger(worse)}."
        yield at.nearer_a_cut(1)
    elif partner == at.winner and at.wins and not at.worse_wins:
        yield f"Your partner's nil is winning with {at.top}, and you can beat it."
    elif partner not in at.to_play:
        lead = "go for the lead and choose a safe suit" if at.wins and not at.worse_wins else None
        if (partner != at.winner or at.wins) and (lead or saves):
            yield f"Your partner is safe in this trick, so {lead or keep}."
    elif at.wins and at.higher:
        if at.suit(better) != at.led and not at.worse_wins:
            yield "Your partner's nil has yet to play, and a cut covers any card of the suit led."
        yield f"Your partner's nil has yet to play, and can duck {the(better)} more easily."
    elif at.out_of(partner, at.trick.cards[0]) and saves:
        yield f"Your partner is out of the suit led, so {keep}."
    elif saves:
        top = better if at.wins else at.trick.best
        if at.suit(top) != at.led or at.below(top) > at.above(top):
            yield f"{the(top)} should be enough to cover your partner now, so {keep}."
    yield f"{keep}." * saves


def _free_discard(at: _Pair) -> str:
    return f"The nil is out of {at.suits(at.worse)}, and could throw a dangerous card on one."


def _attack(at: _Pair, nil: int) -> _Clues:
    better, worse = at.better, at.worse
    if at.trick is None:
        if at.out_of(nil, worse) and not at.out_of(nil, better):
            yield _free_discard(at)
        is_lower = at.below(better) < at.below(worse)
        if is_lower and at.above(better) and not at.out_of(nil, better):
            yield f"Give the nil less room: {at.under(better, worse)}."
        frees = at.out_of(nil, better) > at.out_of(nil, worse)
        if at.below(worse) and not at.above(worse) and (is_lower or frees):
            yield f"The nil could drop a dangerous card under {the(worse)}."
    elif nil == at.winner and at.worse_wins and not at.wins:
        yield f"The nil is winning this trick with {at.top}. Leave it there."
    elif nil in at.to_play and at.worse_wins and (at.lower or not at.wins):
        if not at.out_of(nil, at.trick.cards[0]):
            yield f"The nil has yet to play, and {the(worse)} would give it more room to duck."
    elif nil not in (at.winner, *at.to_play) and at.wins and not at.worse_wins:
        whose = (
            "Take the lead even from your partner" if at.winner == at.partner else "Go for the lead"
        )
        side = (c for c in at.view.hand or () if at.suit(c) != SPADES and not at.out_of(nil, c))
        low = min((c for c in side if c != better and at.above(c)), key=at.below, default=None)
        lead = the(low) if low and at.below(low) <= 2 else "low"
        yield f"{whose}, so that you can lead {lead} at the nil."
    is_low = at.below(worse) <= at.above(worse) and not at.is_void(nil, at.suit(worse))
    if is_low and at.is_void(nil, at.suit(better)) and at.trick and not at.worse_wins:
        yield f"The nil has no {at.suits(better)}, so keep {the(worse)} to lead at it."
    if is_low and at.below(better) - at.below(worse) >= (1 if at.one_suit else 2):
        yield f"Save {the(worse)} to trap the nil: {at.under(worse, better)}."
    yield at.nearer_a_cut(1)


def _follow_to_win(at: _Pair) -> _Clues:
    assert at.trick
    better, worse, last = at.better, at.worse, not at.to_play
    partners, saves = at.winner == at.helper, at.worse_wins and not (at.higher and at.wins)
    if saves and partners and not at.wins:
        yield f"Your partner is {'already ' * last}winning this trick, so save {the(worse)}."
    if saves and at.helper in at.to_play and at.suit(better) == at.led and at.above(better) > 2:
        yield f"Second hand plays low: your partner is still to come, so {the(worse)} can wait."
    if saves and at.wins:
        enough = "wins this trick" if last else f"is enough to beat {at.top}"
        yield f"{the(better)} {enough}, and keeps {the(worse)} for later."
    elif saves:
        if at.suit(worse) == SPADES and not at.above(worse):
            yield f"{the(worse)} will win a trick whenever you play it, so it can wait."
        if cutter := at.cutter(at.trick.cards[0]):
            yield f"{cutter}, and may cut over {the(worse)}."
        yield at.nearer_a_cut(1)
        if at.above(worse) and at.suit(worse) == at.led and not last:
            yield f"{at.beating(worse)}, and an opponent has yet to play."
        yield f"Lose {the(better)} now, and {the(worse)} can still win a later trick."
    elif not at.wins:
        if at.above(worse) > 1:
            yield at.nearer_a_cut(1)
        if at.lower and (at.one_suit or at.above(worse) <= 1 or at.suit(worse) == SPADES):
            later = f"Neither wins this trick, and {the(worse)} may win a later one."
            yield (
                later if at.above(worse) else f"{at.beating(worse)}, so keep it for a later trick."
            )
        if (high := at.guarded(worse)) and high != worse and not at.guarded(better):
            yield f"Keep {the(worse)} to guard {the(high)}."
        yield at.nearer_a_cut(3)
        if not at.above(worse) and at.below(worse) > at.below(better):
            yield f"More {at.suits(worse)} are still out, so {the(worse)} is likelier to be needed."
        ours, theirs = (len(at.held[at.suit(card)]) for card in (better, worse))
        if ours > theirs and at.suit(worse) != SPADES:
            yield f"Your {at.suits(better)} are longer, so they can best spare a card."
        yield f"{the(worse)} has the better chance of winning a later trick." * at.lower
        if at.higher and at.one_suit and at.helper is not None:
            yield f"Keeping {the(worse)} makes it easier to leave a later trick to your partner."
    elif not at.worse_wins and not partners:
        yield f"You play last, so {the(better)} is a sure trick." * last
        who = "Your partner, who bid nil," if at.winner == at.partner else "An opponent"
        if at.suit(better) == SPADES != at.suit(at.trick.best):
            yield f"{who} is winning with {at.top}, and you can cut it."
        forces = f"{the(better)} beats it or forces out a higher card"
        then = forces if at.above(better) else at.beating(better)
        yield f"{who} is winning with {at.top}, and {then}."
    elif not last:
        weak, whose = (worse, "the") if at.worse_wins else (at.trick.best, "your partner's")
        if at.suit(weak) != at.suit(better):
            yield f"An opponent has yet to play, and could beat {the(weak).replace('the', whose)}."
        elif at.above(weak) > at.above(better) and at.suit(weak) != at.led:
            yield f"An opponent has yet to play, and {the(better)} is harder to overcut."
        elif at.above(weak) > at.above(better):
            yield f"An opponent has yet to play: {at.stronger(weak, whose)}."
    if at.wins and partners and not at.worse_wins:
        yield f"{the(better)} overtakes your partner, so that the next lead can be yours."


def _lead_to_win(at: _Pair) -> _Clues:
    better, worse, out = at.better, at.worse, len(at.out[SPADES])
    trumps, is_top = at.suit(better) == SPADES, not at.above(better)
    if is_top and not out and at.above(worse):
        yield f"No spade is still out, so nothing can beat {the(better)}."
    if at.one_suit and at.lower:
        drives = f"{the(better)} may drive out a higher card, while you keep {the(worse)}."
        yield f"{at.beating(worse)}, so lead low and keep it." if at.above(worse) else drives
    if at.helper is not None and at.can_cut(at.helper, at.suit(better)) and not is_top:
        yield None if at.out_of(at.helper, worse) else f"Your partner may cut {at.suits(better)}."
    if (cutter := at.cutter(worse)) and not at.cutter(better):
        yield f"{cutter}, and may cut {the(worse)}."
    for nil in filter(at.live_nil, at.opponents):
        if at.out_of(nil, worse) and not at.out_of(nil, better):
            yield _free_discard(at)
    if (cutter := at.cutter(better)) and not at.cutter(worse):
        yield f"{cutter}, and must spend a spade to beat {the(better)}."
    if is_top and at.above(worse) and (at.one_suit or not trumps) and not at.cutter(better):
        yield f"{at.beating(better)}, while {at.beating(worse)}."
    if not at.one_suit:
        if trumps and out:
            side = (c for c in at.view.hand or () if at.suit(c) != SPADES and not at.above(c))
            top = max(side, key=lambda card: (card == worse, at.below(card)), default=None)
            lead = f"{the(better)} is a sure trick, and" if is_top else "a spade lead"
            yield f"{lead} draws out spades that could cut {the(top) if top else 'later'}."
        yield at.nearer_a_cut(1)
        if (high := at.guarded(worse)) and not at.guarded(better):
            yield f"{the(high)} is likelier to win if someone else leads {at.suits(worse)}."
        if at.suit(worse) == SPADES and out:
            use = "keep it to cut with" if at.above(worse) else "it will win whenever you need it"
            yield f"{at.beating(worse)}, so {use}."
    if len(at.cutters(worse)) > len(at.cutters(better)):
        yield f"More of your opponents are out of {at.suits(worse)}, and may cut {the(worse)}."
    if at.above(better) < min(at.above(worse), 3) and not at.cutter(better):
        yield f"Lead the stronger card: {at.stronger(worse)}."
    yield at.nearer_a_cut(3)
    ours, theirs = (len(at.out[at.suit(card)]) for card in (better, worse))
    if out and not trumps and at.suit(worse) != SPADES and theirs < min(ours, 5):
        yield f"Fewer {at.suits(worse)} are still out, so that lead is likelier to be cut."
    is_better_kept = (at.above(worse), at.below(better)) < (at.above(better), at.below(worse))
    if is_better_kept and at.below(worse) and not at.above(worse) and at.view.tricks_left <= 4:
        yield f"{at.beating(worse)}, so save it for one of the last tricks."
