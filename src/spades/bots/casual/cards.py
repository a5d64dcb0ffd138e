"""Card play: nils first, then either take tricks or duck them."""

from spades.bots.casual.nil import attack_nil, cover_nil, play_nil
from spades.bots.casual.score import Outcomes, is_better, may_end
from spades.bots.reading import Reading
from spades.rules import SPADES, Card, View

SET_SLACK = 2
"""Play to set the others while no more tricks than this are unclaimed."""
NIL_SLACK = 2
"""Attack a nil only while this many tricks are left for each that we still need."""
NIL_CAUGHT = 0.5
"""An attack's chance of leaving a nil with the trick, over our chance of taking it instead."""


def choose_card(table: Reading) -> Card:
    view = table.view
    if may_end(view) and (card := _for_the_game(table)):
        return card
    if table.live_nil(view.seat):
        return play_nil(table)
    if table.live_nil(table.partner) and (card := cover_nil(table)):
        return card
    short = view.needs(table.side) - table.sure_spades()
    for nil in filter(table.live_nil, table.opponents):
        sinking = table.trick is not None and table.trick.winner == nil
        can_spare_a_trick = short <= 0 or view.tricks_left > NIL_SLACK * short
        if (sinking or can_spare_a_trick) and (card := attack_nil(table, nil)):
            return card
    return _take(table) if _wants_tricks(table) else _duck(table)


def _for_the_game(table: Reading) -> Card | None:
    """By what this trick does to the game in each seat's hands. None where that is not clear."""
    view, trick = table.view, table.trick
    own = 0.11 * view.tricks_left + 0.37 * len(table.held[SPADES]) + 0.5 * table.sure_spades()
    outcomes = Outcomes(table, own)
    nils = list(filter(table.live_nil, table.opponents))
    rivals = [seat for seat in table.opponents if seat not in nils] or nils
    rival = trick.winner if trick and (trick.winner in rivals or not table.to_play) else rivals[0]
    if not (outcomes.may_end_after(view.seat) or outcomes.may_end_after(rival)):
        return None
    ours, theirs = outcomes.after_trick(view.seat), outcomes.after_trick(rival)
    if table.live_nil(view.seat) or table.live_nil(table.partner):
        # A nil is given up only when keeping it loses the game.
        if (
            theirs == 0 < ours
            and not table.to_play
            and (winners := table.winners(view.legal_cards))
        ):
            return table.lowest(winners)
        return None
    for nil in nils:
        caught = 1 if trick and trick.winner == nil else NIL_CAUGHT
        attacked = theirs + caught * (outcomes.after_trick(nil) - theirs)
        if is_better(attacked, ours) and (card := attack_nil(table, nil)):
            return card
    if is_better(ours, theirs):
        return _take(table)
    return _duck(table) if is_better(theirs, ours) else None


def _wants_tricks(table: Reading) -> bool:
    view, rules = table.view, table.view.rules
    bags_are_free = rules.bag_limit is None and rules.bag_points >= 0
    if view.bids_itself or bags_are_free or table.live_nil(table.partner):
        return True
    if view.is_nil(view.seat) and rules.failed_nil == "ignored":
        return True  # A failed nil's tricks cost nothing, and the others may miss them.
    if table.sure_spades() < view.needs(table.side) <= view.tricks_left:
        return True
    rivals = {rules.side_of(seat) for seat in table.opponents}
    can_set = [side for side in rivals if view.contract_state(side) == "open"]
    spare = view.tricks_left - max(view.needs(table.side), 0)
    spare -= sum(max(view.needs(side), 0) for side in range(rules.sides) if side != table.side)
    if any(0 < bags_from_penalty(view, side) <= spare for side in rivals):
        return False  # Every spare trick left to them brings their penalty nearer.
    near_penalty = rules.bag_points == -10 or bags_from_penalty(view, table.side) <= 2
    return bool(can_set) and spare <= SET_SLACK - near_penalty


def bags_from_penalty(view: View, side: int) -> int:
    """How many more overtricks cost the side a penalty, where there is one."""
    return (view.rules.bag_limit or 0) - view.bags[side] + min(view.needs(side), 0)


def _take(table: Reading) -> Card:
    return _lead_to_win(table) if table.trick is None else _follow_to_win(table)


def _lead_to_win(table: Reading) -> Card:
    def promise(card: Card) -> float:
        suit = table.suit(card)
        mine, master = table.held[suit], table.above(card) == 0
        low = -0.01 * table.below(card)
        if suit == SPADES:
            long = 2 * len(mine) >= len(table.out[SPADES])
            return (3 if master and long else -2) + low
        if any(table.can_cut(seat, suit) for seat in table.opponents):
            return -1 + low
        if master:
            return 5 + 0.1 * len(table.out[suit])
        if table.partner is not None and table.can_cut(table.partner, suit):
            return 4 + low
        if table.above(card) == 1 and sum(table.above(other) == 1 for other in mine) > 1:
            return 2.5
        # Short suits set up cuts; a suit headed by a second-best card is better led by others.
        shortness = 1.5 / len(mine) if table.held[SPADES] else 0.1 * len(mine)
        return shortness - (table.above(mine[-1]) == 1) + low

    return max(table.view.legal_cards, key=promise)


def _follow_to_win(table: Reading) -> Card:
    legal, trick, led = table.view.legal_cards, table.trick, table.led
    assert trick is not None and led is not None
    winners = table.winners(legal)
    threats = [s for s in table.to_play if s in table.opponents and not table.live_nil(s)]

    def holds(card: Card) -> bool:
        suit = table.suit(card)
        if suit != led:
            return table.above(card) == 0 or not any(table.can_cut(s, led) for s in threats)
        return not any(
            table.can_cut(seat, led) or (table.above(card) and not table.is_void(seat, led))
            for seat in threats
        )

    partner_counts = table.partner is not None and (
        not table.view.is_nil(table.partner) or table.view.rules.failed_nil == "helps"
    )
    partner_wins = partner_counts and trick.winner == table.partner
    if not winners or (partner_wins and holds(trick.best)):
        return _throw(table)
    if sure := [card for card in winners if holds(card)]:
        return table.lowest(sure)
    if table.suit(winners[0]) != led:
        return table.lowest(winners)
    if table.partner in table.to_play or any(table.can_cut(seat, led) for seat in threats):
        return table.lowest(legal)
    if partner_wins and table.above(trick.best) <= table.above(winners[-1]) + 1:
        return table.lowest(legal)
    return table.highest(winners)


def _throw(table: Reading) -> Card:
    """The card that we will miss least."""
    legal = table.view.legal_cards

    def worth(card: Card) -> float:
        suit = table.suit(card)
        mine = table.held[suit]
        guards_an_honour = 0 < table.above(mine[-1]) == len(mine) - 1
        length = len(mine) if table.held[SPADES] else 0
        return (
            100 * (suit == SPADES)
            + 10 * (table.above(card) == 0)
            + 2 * guards_an_honour
            + length
            + 0.1 * mine.index(card)
            - 0.05 * table.above(card)
        )

    return min(table.losers(legal) or legal, key=worth)


def _duck(table: Reading) -> Card:
    """Loses the trick, shedding the card likeliest to win a bag later."""
    legal, view = table.view.legal_cards, table.view
    if view.needs(table.side) > 0:  # Our top spades are what makes the contract safe.
        legal = tuple(card for card in legal if table.suit(card) != SPADES) or legal
        if table.suit(legal[0]) == SPADES:
            return _take(table)
    if table.trick is None:
        return min(legal, key=lambda card: (table.below(card) + 0.5) / (table.above(card) + 0.1))
    if losers := table.losers(legal):
        return table.highest(losers)
    return table.lowest(legal) if table.to_play else table.highest(legal)
