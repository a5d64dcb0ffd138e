"""From a request for a new table to its first events."""

from dataclasses import replace

from spades.history.history import HistoryHand
from spades.levels import DEFAULT_OPPONENTS, DEFAULT_PARTNER
from spades.protocol.messages.history import PlayFrom
from spades.protocol.messages.lobby import NewTable
from spades.rules import IllegalMove, Position, parse_rules
from spades.tables import events as ev
from spades.tables import seating
from spades.tables.settings import Settings
from spades.tables.shuffle import random_dealer


def new_game(request: NewTable, player: str) -> list[ev.Event]:
    rules, alone = parse_rules(request.rules), request.kind == "bots"
    partner = request.partner or DEFAULT_PARTNER
    # Among friends any bot may end up as someone's partner, so all play at that level.
    others = (request.opponents or DEFAULT_OPPONENTS) if alone else partner
    levels = tuple(partner if s == rules.partner_of(seating.SOUTH) else others for s in rules.seats)
    return seating.opening(
        request.kind,
        Settings(rules, levels, hints=alone),
        Position(rules, dealer=random_dealer(rules)),
        [player if seat == seating.SOUTH else None for seat in rules.seats],
        player,
    )


def practice_game(hand: HistoryHand, request: PlayFrom, player: str) -> list[ev.Event]:
    """Against bots, from just before one of the hand's moves."""
    played, rules = hand.played, hand.played.before.rules
    if request.move >= len(played.moves) + (played.finished is None):
        raise IllegalMove("There is nothing left to play from there.")
    # A hand of no known number is not the first, which might bid itself.
    start = replace(played.before, hand_number=played.before.hand_number or 2)
    players = [player if seat == request.seat else None for seat in rules.seats]
    settings = Settings(rules, hand.lineup.levels or (DEFAULT_PARTNER,) * rules.players, hints=True)
    return [
        *seating.opening("bots", settings, start, players, player, practice=True),
        ev.Dealt(played.deal.hands),
        *(ev.event_of(move, None) for move in played.moves[: request.move]),
    ]
