"""Games to test with: written-out deals, and random play under random rules."""

from contextlib import suppress

from hypothesis import strategies as st

from spades import Bid, Card, Deal, Game, Look, Play, Rules
from spades.rules import BadRules
from spades.rules.options import OPTIONS


def cards(text):
    return tuple(map(Card, text.split()))


def deal_with(rules, *hands):
    """Each seat gets the cards named, and is filled up with the lowest of the rest."""
    named = [cards(hand) for hand in (*hands, "", "", "", "")[: rules.players]]
    size = rules.tricks_a_hand
    rest = iter(card for card in rules.pack.cards if not any(card in hand for hand in named))
    return Deal(tuple((*hand, *(next(rest) for _ in range(size - len(hand)))) for hand in named))


def seeded_deal(rules, random):
    return Deal.of(random.sample(rules.pack.cards, len(rules.pack.cards)), rules)


def dealt(rules, *hands, **position):
    """Seat 0 bids and leads first."""
    return Game(rules, dealer=rules.players - 1, **position).apply(deal_with(rules, *hands))


def bid(game, *bids):
    for value in bids:
        if isinstance(value, int) and game.view(game.turn).hand is None:
            game = game.apply(Look(game.turn))
        game = game.apply(Bid(game.turn, value))
    return game


def play(game, text):
    for card in cards(text):
        game = game.apply(Play(game.turn, card))
    return game


def random_move(game, random):
    if not game.in_play:
        return seeded_deal(game.rules, random)
    return random.choice(game.view(game.turn).legal_moves)


def _values(option):
    listed = st.one_of([st.just(choice.value) for choice in option.choices])
    return listed | st.integers(option.span.low, option.span.high) if option.span else listed


_SOLO = {"partnerships": False}
_TABLES = [{}, {}, _SOLO | {"players": 3}, _SOLO | {"players": 2, "blind_nil": "off"}]
_chosen = st.fixed_dictionaries({}, optional={o.name: _values(o) for o in OPTIONS})
any_fields = st.builds(lambda table, chosen: chosen | table, st.sampled_from(_TABLES), _chosen)


def _as_many_as_fit(fields):
    kept = max((table for table in _TABLES if table.items() <= fields.items()), key=len).copy()
    for name, value in [*fields.items()] * 2:
        if name not in kept or kept[name] != value:
            with suppress(BadRules):
                Rules(**kept | {name: value})
                kept[name] = value
    return Rules(**kept)


any_rules = any_fields.map(_as_many_as_fit)
seeds = st.integers(0, 2**32)
