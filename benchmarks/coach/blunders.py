"""Plants blunders in hands between `strong` players, and counts how many the review flags.

Each is a last card to a trick, picked by the rules and by what then happens, never by the search.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import count

from benchmarks.coach.playing import finish, mid_game, states
from spades.bots.howlers import howlers_open_to
from spades.coach.judge import judge
from spades.rules import Card, Game, Play, Rules, SideScore, View

STRONG = ("strong",) * 4
Planted = tuple[View, Card] | None


def sink_partners_nil(game: Game, view: View) -> Planted:
    """Leaves the partner's live nil holding a trick that it could have taken over."""
    sinking = howlers_open_to(view)
    return (view, sinking[0]) if sinking and not view.is_nil(view.seat) else None


def throw_the_contract(game: Game, view: View) -> Planted:
    """Ducks a trick that the contract cannot do without, where taking it would have made it."""
    winners, losers = _split(view)
    side = view.seat % 2
    if not winners or not losers or view.needs(side) != view.tricks_left or _nil_is_live(view):
        return None
    if _winner(view) % 2 == side or view.is_nil(view.seat):
        return None
    return (view, losers[0]) if _result(game, winners[0]).made else None


def put_off_the_contract(game: Game, view: View) -> Planted:
    """Ducks with one trick needed and more to come, and is then set: often only bad luck."""
    winners, losers = _split(view)
    side = view.seat % 2
    if not winners or not losers or view.needs(side) != 1 or _nil_is_live(view):
        return None
    if _winner(view) % 2 == side or view.is_nil(view.seat):
        return None
    return None if _result(game, losers[0]).made else (view, losers[0])


def take_the_tenth_bag(game: Game, view: View) -> Planted:
    """Takes a tenth bag with no contract or nil at stake, where ducking ends on nine."""
    winners, losers = _split(view)
    side, overtricks = view.seat % 2, -view.needs(view.seat % 2)
    at_stake = 0 < view.needs(1 - side) <= view.tricks_left or _nil_is_live(view)
    if not winners or not losers or overtricks < 0 or at_stake or _winner(view) % 2 == side:
        return None
    if view.is_nil(view.seat):  # A failed nil's tricks are not bags.
        return None
    # `strong` takes no notice of the bags in hand, so it would have played the same way so far.
    game = replace(game, bags=tuple(9 - overtricks if s == side else game.bags[s] for s in (0, 1)))
    if _result(game, losers[-1]).bag_penalty:
        return None
    return game.view(view.seat), winners[0]


def _nil_is_live(view: View) -> bool:
    return any(map(view.nil_is_alive, view.rules.seats))


def _winner(view: View) -> int:
    assert view.trick is not None
    return view.trick.winner


def _split(view: View) -> tuple[list[Card], list[Card]]:
    assert view.trick is not None
    winners = [card for card in view.legal_cards if view.rules.pack.beats(card, view.trick.best)]
    return winners, [card for card in view.legal_cards if card not in winners]


def _result(game: Game, card: Card) -> SideScore:
    assert game.turn is not None
    return finish(game.apply(Play(game.turn, card)), STRONG, 0).history[-1].sides[game.turn % 2]


BLUNDERS: tuple[Callable[[Game, View], Planted], ...] = (
    sink_partners_nil,
    throw_the_contract,
    put_off_the_contract,
    take_the_tenth_bag,
)


def measure(hands: int, seed: int) -> None:
    """Deals until each kind has been planted in that many hands, once a hand."""
    verdicts: dict[str, Counter[str]] = {plant.__name__: Counter() for plant in BLUNDERS}
    for number in count():
        wanted = [plant for plant in BLUNDERS if verdicts[plant.__name__].total() < hands]
        if not wanted:
            break
        for game in states(mid_game(Rules(), "blunders", seed, number), STRONG, number):
            if game.turn is None or len(game.plays) % 4 != 3:
                continue
            for plant in list(wanted):
                if planted := plant(game, game.view(game.turn)):
                    wanted.remove(plant)
                    decision = judge(planted[0], Play(game.turn, planted[1]), seed)
                    verdicts[plant.__name__][decision.verdict] += 1
        if number % 500 == 499:
            _report(verdicts, number + 1)
    _report(verdicts, number)


def _report(verdicts: dict[str, Counter[str]], deals: int) -> None:
    print(f"After {deals} deals:")
    for name, counts in verdicts.items():
        print(f"  {name}: {counts['mistake']} of {counts.total()} flagged", flush=True)
