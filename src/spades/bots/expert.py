"""The network's opinion, corrected by search, and played to win the game.

What is certain comes first. Then the natural choices are raced, and a card that a partner would
query replaces the winner only if it is clearly better.
"""

from dataclasses import replace
from pathlib import Path

from spades.bots.certainties import sound_moves
from spades.bots.decision import Decision
from spades.bots.endgame import Endgame
from spades.bots.habits import unusual_cards
from spades.bots.howlers import howlers_open_to
from spades.bots.kernel.game.position import SEATS
from spades.bots.kernel.playouts import GO_BLIND, LOOK, THROW_IN, TO_THE_END
from spades.bots.knowledge import Knowledge
from spades.bots.race import Opinions, Race, run_race
from spades.bots.rollouts import Outlook, all_choices, outlook
from spades.bots.time_limit import TimeLimit
from spades.bots.unusual import (
    aim_of,
    is_clearly_better,
    is_worth_a_blind_nil,
    is_worth_the_nil,
    remark,
)
from spades.rules import Look, View, is_blind_contract, nil_stake

# Doubts and points a logit are fitted to how far long searches differ from the network.
_BIDS = Race(8, 0.12, doubt=1.5, doubt_in_spreads=0.15, points_a_logit=3.2, reach=30, depth=2)
_FIRST_CARDS = Race(7, 0.2, doubt=0.8, doubt_in_spreads=0.14, points_a_logit=0.8, reach=9, depth=1)
_MIDDLE_CARDS = replace(_FIRST_CARDS, doubt=1.5, doubt_in_spreads=0.22, points_a_logit=1, reach=13)
# Late in a hand, playouts are short and exact, and the network is sometimes sure and wrong.
_LAST_CARDS = Race(6, 0.4, 8.0, 0.3, points_a_logit=1.0, reach=30, depth=TO_THE_END)
_FIRST_TRICKS, _LAST_TRICKS = 4, 6
_DRAWS = Race(4, 0.8, doubt=1.5, doubt_in_spreads=0.07, points_a_logit=3.2, reach=8, depth=0)
_PASSES = Race(4, 1.0, doubt=100.0, doubt_in_spreads=0, points_a_logit=0, reach=1, depth=0)
_BLIND = replace(_PASSES, stages=5, depth=TO_THE_END, for_the_game=True)
_WHOLE_HAND = replace(_BIDS, stages=5, price=1.5, doubt=40.0, reach=100, depth=TO_THE_END)
# Where the score matters the network, which never sees it, is doubted more.
_CARDS_FOR_THE_GAME = replace(
    _MIDDLE_CARDS, stages=4, price=1.5, doubt=6.0, reach=18, depth=TO_THE_END, for_the_game=True
)
_FOR_THE_GAME = {
    _BIDS: replace(_WHOLE_HAND, doubt=60.0, reach=150, for_the_game=True),
    _FIRST_CARDS: _CARDS_FOR_THE_GAME,
    _MIDDLE_CARDS: _CARDS_FOR_THE_GAME,
    _LAST_CARDS: replace(_LAST_CARDS, stages=5, price=0.8, doubt=30.0, reach=75, for_the_game=True),
}
_RARE_BID = 7
"""Training meets few hands so strong, and the networks underrate them."""
_MOST_DEALS_SOLVED = 5000
"""All 34,650 that four tricks can have would take a second."""
_BIG_HAND = 160
_BLIND_BELOW = 0.3


def decide(
    view: View,
    seed: int,
    effort: float = 1.0,
    weights_file: Path | None = None,
    *,
    limit: TimeLimit | None = None,
) -> Decision:
    game = outlook(view)
    hopeful = game.win_chance > _BLIND_BELOW and not view.may_bid_blind_contract(view.seat)
    if view.hand is None and hopeful:
        return Decision(Look(view.seat))
    known = Knowledge(view, seed, game.bag_costs, weights_file, limit, effort)
    decision = _decide(known, _race_for(view, game))
    return decision._replace(weaker="hurried") if known.limit.cut_short else decision


def _decide(known: Knowledge, race: Race) -> Decision:
    view, opinions = known.view, _opinions(known, race)
    if view.phase == "playing":
        return _decide_card(known, race, opinions)
    if view.phase == "bidding" and view.hand is not None:
        favourite = max(opinions, key=opinions.__getitem__)
        if favourite >= _RARE_BID and view.rules.players == SEATS:
            race = race if race.for_the_game else _WHOLE_HAND
            opinions = {bid: points / 4 for bid, points in opinions.items()}
        if view.misdeal_ground:
            race = replace(race, doubt=max(race.doubt, 40.0))
            opinions[THROW_IN] = opinions[favourite]
    choice = run_race(race, known, opinions)
    if choice == GO_BLIND and not is_worth_a_blind_nil(known):
        choice = LOOK
    return Decision(known.move(choice))


def _decide_card(known: Knowledge, race: Race, opinions: Opinions) -> Decision:
    view, cards = known.view, {choice: known.card(choice) for choice in opinions}
    howlers, habits = howlers_open_to(view), unusual_cards(view)
    plain = {c: points for c, points in opinions.items() if cards[c] not in habits} or opinions
    choice = run_race(race, known, plain)
    if safe := {c: points for c, points in opinions.items() if cards[c] not in howlers}:
        if cards[choice] not in howlers:
            opinions = safe
        elif not (race.for_the_game and is_worth_the_nil(known, cards[choice], howlers)):
            opinions, choice = safe, run_race(race, known, safe)
    usual = choice
    # The network cannot see the score, so near the end of a game its objection counts for less.
    least = opinions[usual] - (race.doubt if race.for_the_game else 0)
    tempting = {c: points for c, points in opinions.items() if c not in plain and points > least}
    if tempting:
        rival = max(tempting, key=tempting.__getitem__)
        if is_clearly_better(known, rival, habits[cards[rival]], usual, race.for_the_game):
            choice = rival
    endgame = Endgame(known, race.for_the_game, _MOST_DEALS_SOLVED)
    # A proof assumes the best play from here on: too much to stake a contract on, for a bag.
    trusting = race.for_the_game or view.tricks_left <= 2
    liked = sorted(opinions, key=lambda c: (c not in plain, -opinions[c]))
    sparing = [c for c in liked if trusting or habits.get(cards[c]) != "refusal"]
    for better_than, rivals in (endgame.safer, liked), (endgame.dominating, sparing):
        # Proofs are slow, so the first one found is enough.
        while better := next(filter(None, (better_than(choice, [c]) for c in rivals)), None):
            choice = better[0]
    move, card = known.move(choice), cards[choice]
    if card in howlers:
        return Decision(move, remark(view, card, "howler", "game"))
    if card in habits and (aim := aim_of(known, choice, usual)):
        return Decision(move, remark(view, card, habits[card], aim))
    return Decision(move)


def _opinions(known: Knowledge, race: Race) -> Opinions:
    """Of the choices that pass up no certainty."""
    if not race.points_a_logit:
        return dict.fromkeys(all_choices(known), 0.0)
    sound = sound_moves(known.view)
    return {
        int(choice): race.points_a_logit * float(logit)
        for choice, logit in zip(*known.rate(), strict=True)
        if known.move(choice) in sound
    }


def _race_for(view: View, game: Outlook) -> Race:
    if view.hand is None:
        return _BLIND
    if view.must_pass:
        return _PASSES
    if view.offered:
        return _DRAWS
    if view.phase == "bidding":
        race = _BIDS
    elif view.tricks_left <= _LAST_TRICKS:
        race = _LAST_CARDS
    else:
        race = _FIRST_CARDS if len(view.tricks) <= _FIRST_TRICKS else _MIDDLE_CARDS
    return _FOR_THE_GAME[race] if _points_mislead(view, game) else race


def _points_mislead(view: View, game: Outlook) -> bool:
    """Whether this hand can end the game, or the game is so lopsided that risk has a price."""
    rules = view.rules
    if view.phase == "bidding":
        stakes = [_BIG_HAND] * rules.sides
    else:
        stakes = [_most_at_stake(view, side) for side in range(rules.sides)]
    reach = list(zip(view.scores, stakes, strict=True))
    taken = [view.tricks_taken(side) for side in range(rules.sides)]
    return (
        (rules.target is not None and any(now + stake >= rules.target for now, stake in reach))
        or (rules.floor is not None and any(now - stake <= rules.floor for now, stake in reach))
        or view.at_hand_limit
        or rules.sets_to_lose is not None
        or rules.sets_running_to_lose is not None
        or (rules.first_hand_minimum is not None and view.hand_number == 1)
        or (rules.boston and max(taken) == sum(taken) >= 5)
        or (view.phase == "bidding" and abs(game.win_chance - 0.5) > 0.35)
    )


def _most_at_stake(view: View, side: int) -> int:
    rules, contract = view.rules, view.contract(side)
    if view.bids_itself:
        return 10 * rules.tricks_a_hand
    nils = sum(nil_stake(rules, view.bids[s]) for s in rules.seats_of(side) if view.is_nil(s))
    bags = rules.tricks_a_hand - contract
    blind = any(is_blind_contract(view.bids[seat]) for seat in rules.seats_of(side))
    ten = rules.ten_value * (rules.ten_for_200 and contract >= 10)
    return nils + max((20 if blind else 10) * contract, ten) + bags
