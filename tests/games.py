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
    named = [cards(hand) for hand in (*hands, "", "", "", "")[:4]]
    rest = iter(card for card in rules.pack.cards if not any(card in hand for hand in named))
    return Deal(tuple((*hand, *(next(rest) for _ in range(13 - len(hand)))) for hand in named))


def seeded_deal(rules, random):
    return Deal.of(random.sample(rules.pack.cards, 52))


def dealt(rules, *hands, **position):
    """North bids and leads first."""
    return Game(rules, dealer=3, **position).apply(deal_with(rules, *hands))


def bid(game, *bids):
    for value in bids:
        if value != "blind" and game.view(game.turn).hand is None:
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
    listed = st.sampled_from([choice.value for choice in option.choices])
    return listed | st.integers(option.span.low, option.span.high) if option.span else listed


any_fields = st.fixed_dictionaries({}, optional={o.name: _values(o) for o in OPTIONS})


def _as_many_as_fit(fields):
    kept = {}
    for name, value in [*fields.items()] * 2:
        with suppress(BadRules):
            Rules(**kept | {name: value})
            kept[name] = value
    return Rules(**kept)


any_rules = any_fields.map(_as_many_as_fit)
seeds = st.integers(0, 2**32)
