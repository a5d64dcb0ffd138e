"""Why the best choice beats the one played, or else the one that a player would think of first.

A reason gives the advice, what there is to see that makes the difference, and one pair of figures.
It claims nothing about where an unseen card lies. A slight gap is called close.
"""

from spades.bots import casual
from spades.bots.reading import Reading
from spades.bots.search import Analysis, Evaluation
from spades.coach import bids, differences, score
from spades.coach.clues import clue
from spades.coach.differences import LEAST_BAGS, LEAST_CHANCE, main_differences, mean_tricks
from spades.coach.move_names import advice, capital, counted, either, listed, name_of, rather, told
from spades.coach.results import CHOICES_SHOWN, Count
from spades.coach.significance import Gap
from spades.coach.stakes import Difference, for_the_game, how_often, sentence
from spades.rules import (
    BLIND,
    Bid,
    Card,
    Discard,
    Keep,
    Look,
    Move,
    Pass,
    Play,
    ThrowIn,
    View,
    is_nil,
    tricks_bid,
)
from spades.rules.text import the

_AS_GOOD_AS_WON = 0.99


def without_a_choice(view: View) -> str:
    """For a forced move, or cards that are all equals."""
    if view.phase == "bidding":
        return view.restriction or "This is the only bid open to you."
    if len(view.legal_cards) > 1:
        return "Your legal cards are equals: no unseen card ranks between them."
    return "This is your last card." if view.tricks_left == 1 else "This is your only legal card."


def explain(
    view: View, analysis: Analysis, played: Move | None = None, count: Count | None = None
) -> str:
    if analysis.forced:
        return without_a_choice(view)
    if all(_gap(view, analysis, choice).nothing for choice in analysis.choices[1:]):
        return "It makes no difference: every choice came to the same in the deals tried."
    best, rival = analysis.best, rival_of(view, analysis, played)
    gap = _gap(view, analysis, rival)
    ours, theirs = (played if played and played in c.moves else c.moves[0] for c in (best, rival))
    other = name_of(view, theirs)
    if gap.nothing:
        return f"{capital(name_of(view, ours))} came to the same as {other} in every deal tried."
    two_bids = view.hand is not None and isinstance(ours, Bid) and isinstance(theirs, Bid)
    if rival.proof and rival.proof.kind == "game":
        certain = f"{capital(name_of(view, ours))} is certain to win the game"
        if gap.slight:
            return f"{certain}. {capital(other)} may do as well, but there is no need to find out."
        return f"{certain}, so there is no call for {other}."
    if rival.proof and two_bids and not gap.measured and other != "nil":
        sure = f"your spades are certain to take {counted(Reading(view).sure_spades(), 'trick')}"
        mean = f"You average {mean_tricks(best):.1f}."
        return f"{advice(view, ours)}: {sure}, so {other} is too low. {mean}"
    if two_bids:
        return bids.why(view, best, rival, gap, count, _between(view, analysis, rival))
    if isinstance(ours, Play) and isinstance(theirs, Play):
        return _for_a_card(view, ours, best, theirs, rival, ours == played)
    if gap.slight:
        return told(f"{either(view, ours, theirs)}: {gap.closeness}.")
    return told(gap.hedged(f"{advice(view, ours)}."), _why(view, ours, best, theirs, rival))


def rival_of(view: View, analysis: Analysis, played: Move | None = None) -> Evaluation:
    """What to compare the best with: the move played, or the one that a player would consider."""
    if played and played not in analysis.best.moves:
        return analysis.of(played)
    # A review's table has only the first few.
    best, others = analysis.best, analysis.choices[1 : CHOICES_SHOWN if played else None]
    move, numbers = best.moves[0], [each for each in others if isinstance(each.moves[0], Bid)]
    different = tuple(each for each in others if not _gap(view, analysis, each).nothing) or others
    if isinstance(move, Play):
        return _natural_card(view, move.card, different)
    if view.hand and isinstance(move, Bid) and numbers and not view.throws_in(move.bid):
        return _natural_bid(view, best, numbers)
    return different[0]


def _natural_card(view: View, best: Card, others: tuple[Evaluation, ...]) -> Evaluation:
    """The card that rules of thumb give, or else the best that has another purpose."""
    obvious, table = casual.choose(view), Reading(view)
    can_duck = view.nil_is_alive(view.seat) and table.losers(view.legal_cards)

    def remoteness(choice: Evaluation) -> tuple[bool, ...]:
        card = next(move.card for move in choice.moves if isinstance(move, Play))
        wins = table.takes_over(card)
        alike = wins == table.takes_over(best) and table.suit(card) == table.suit(best)
        wasted = not wins and table.takes_over(best) and card[0] in "AKQ"
        return wins if can_duck else wasted, obvious not in choice.moves, alike

    return min(others, key=remoteness)


def _natural_bid(view: View, best: Evaluation, others: list[Evaluation]) -> Evaluation:
    """The player's own count, or where that is the best bid, the likeliest of its neighbors."""
    ours = tricks_bid(bids.bid_of(best))
    tricks = mean_tricks(others[0] if is_nil(view.rules, ours) else best)
    own = int(tricks + 0.3)  # Players round down, unless the next trick is nearly there.
    if own < ours and own not in view.legal_bids:
        own = 0
    elif own == ours and tricks > ours + 0.3:
        own += 1

    def remoteness(choice: Evaluation) -> float:
        bid = tricks_bid(bids.bid_of(choice))
        near_nil = own == ours and bid == 0 and choice is others[0]
        return 0.5 if near_nil else abs(bid - own)

    return min(others, key=remoteness)


def _between(view: View, analysis: Analysis, rival: Evaluation) -> str:
    """The next bid toward the rival, if it is on show and as good as the best."""
    ours, theirs = (tricks_bid(bids.bid_of(each)) for each in (analysis.best, rival))
    step = Bid(view.seat, ours + (1 if theirs > ours else -1))
    shown = (each for each in analysis.choices[1 : CHOICES_SHOWN - 1] if each is not rival)
    close = any(step in c.moves and _gap(view, analysis, c).standing == "close" for c in shown)
    return str(step.bid) if close and ours and theirs else ""


def _gap(view: View, analysis: Analysis, choice: Evaluation) -> Gap:
    return Gap.between(analysis.best, choice, view.rules.side_of(view.seat))


def _why(view: View, ours: Move, best: Evaluation, theirs: Move, rival: Evaluation) -> str:
    """For anything but two cards, or two bids on cards that have been seen."""
    other, side = name_of(view, theirs), view.rules.side_of(view.seat)
    gap, more, fewer = Gap.between(best, rival, side), mean_tricks(best), mean_tricks(rival)
    match ours, theirs:
        case Keep() | Discard(), _ if more - fewer >= LEAST_BAGS:
            return f"You go on to average {more:.1f} tricks, against {fewer:.1f} by {other}."
        case Look(), Bid(bid=bid):
            made = bids.nil_made(view, rival) if bid == BLIND else rival.contracts_made[side]
            return f"{capital(other)} fails {how_often(1 - made)}."
        case Bid(bid=bid), _ if view.hand is None and not gap.for_the_game:
            made = bids.nil_made(view, best) if bid == BLIND else best.contracts_made[side]
            return f"A blind bid scores double, and this one is made {how_often(made)}."
        case ThrowIn(), _:
            return f"These cards take only {fewer:.1f} tricks on average."
        case _, ThrowIn():
            return f"These cards do better than a new deal, with {more:.1f} tricks on average."
        case Pass(), Pass() if found := differences.biggest_difference(view, best, rival):
            kept = listed(the(card) for card in ours.cards if card not in theirs.cards)
            return sentence(view, found, f"a pass that keeps {kept}")
    return f"{score.standing(view)}. {for_the_game(best.win_chance, rival.win_chance, other)}"


def _for_a_card(
    view: View, ours: Play, best: Evaluation, theirs: Play, rival: Evaluation, was_played: bool
) -> str:
    """Of what differed most in the playouts, the first that something on the table accounts for."""
    side, better, worse = view.rules.side_of(view.seat), ours.card, theirs.card
    head = (gap := Gap.between(best, rival, side)).hedged(rather(view, ours, theirs))
    proof = None if gap.measured and not gap.slight else rival.proof
    stakes = main_differences(view, best, rival, gap.for_the_game)
    stakes += [_open_stake(view, side, best)] * bool(proof)
    clues = ((each, words) for each in stakes if (words := clue(view, each, better, worse)))
    found, seen = next(clues, (next(iter(stakes), None), None))
    aim = found and _aim(view, found, gap, best, rival, _seems_rash(view, better, worse))
    if proof:
        who, than = ("it", "") if proof.by_the_best else ("another card", f" than {the(worse)}")
        never = f"{who} is never {'riskier' if proof.kind == 'safer' else 'worse'}{than}"
        lead_in = "If" if seen or not gap.slight else "There is little in it, but if"
        return told(head, seen and aim, seen, figure=f"{lead_in} nobody slips, {never}.")
    if gap.slight:
        natural = not was_played and casual.choose(view) in rival.moves
        return _close_cards(view, ours, theirs, gap, natural)
    if not seen and gap.modest:
        return told(head, "The two are close.", figure=found and sentence(view, found))
    if not found:
        chances = f"{score.standing(view)}. {for_the_game(best.win_chance, rival.win_chance)}"
        points = f"It gains about {gap.cost:.0f} points."
        return told(head, chances if gap.for_the_game or gap.cost < 2 else points)
    aim = aim or (None if seen else score.need(view, found))
    return told(head, aim, seen, figure=sentence(view, found))


def _close_cards(view: View, ours: Play, theirs: Play, gap: Gap, natural: bool) -> str:
    """A startling card is not urged for a gain that nobody would notice."""
    table, cards = Reading(view), view.rules.pack.sort([ours.card, theirs.card])
    (low, high), follow = map(the, cards), all(table.suit(card) == table.led for card in cards)
    neither = ""
    if view.trick and follow and not table.winners(cards):
        neither = f"Neither can beat {the(view.trick.best)}."
    if neither and not view.is_nil(view.seat):
        if all(card[0].isdecimal() for card in cards):
            return told(f"Just play low: {low} or {high} will do.", neither)
        if ours.card == cards[0]:
            return told(f"Just play low: {low}, not {high}.", neither)
    idle = not table.takes_over(ours.card) or (view.trick and view.trick.winner == table.partner)
    is_high = not ours.card[0].isdecimal() and table.above(ours.card) < 4
    if natural and idle and is_high and table.highest(cards) == ours.card:
        ahead = f"{capital(the(ours.card))} may be a shade better, but {gap.closeness}."
        return told(f"{advice(view, theirs)}, the natural card.", ahead)
    return told(f"{either(view, ours, theirs)}: {gap.closeness}.", neither)


def _seems_rash(view: View, better: Card, worse: Card) -> bool:
    """Whether it is the higher card for our own nil, or the lower in front of a partner's."""
    table = Reading(view)
    is_higher = table.highest([better, worse]) == better
    return (
        is_higher if table.live_nil(view.seat) else not is_higher and table.partner in table.to_play
    )


def _aim(
    view: View, it: Difference, gap: Gap, best: Evaluation, rival: Evaluation, rash: bool
) -> str | None:
    """Why this is what to play for, where a player might well be thinking of something else."""
    side = view.rules.side_of(view.seat)
    if it.stake.endswith(("bags", "penalty")) and not view.nil_is_alive(view.seat):
        if min(best.win_chance, rival.win_chance) > _AS_GOOD_AS_WON:
            return "The game is as good as won, so there is little to play for but bags."
        return score.for_bags(view, it, best.contracts_made[side])
    for seat in filter(view.nil_is_alive, view.rules.seats_of(side)):
        if it.stake in ("contract", "set"):
            nil = "your nil" if seat == view.seat else "your partner's nil"
            safe = (rival.nils_made[seat] or 0) - (best.nils_made[seat] or 0) < LEAST_CHANCE
            if not safe:
                prize = "The contract" if it.stake == "contract" else "A set"
                return f"{prize} is worth some risk to {nil}."
            if rash:
                return capital(f"{nil} is as safe this way.")
    return score.for_a_card(view, it) if gap.for_the_game else None


def _open_stake(view: View, side: int, best: Evaluation) -> Difference:
    """For a card that is proved better, where the figures do not tell what is at stake."""
    for seat in filter(view.nil_is_alive, view.rules.seats_of(side)):
        return Difference("own_nil" if seat == view.seat else "partner_nil", seat, 0, 0)
    is_made = best.contracts_made[side] > 0.99 and view.rules.bag_limit
    return Difference("bags" if is_made else "contract", side, 0, 0)
