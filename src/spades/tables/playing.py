"""Commands about the cards. Each returns the events to log: none, where it was done already."""

from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256

from spades.levels import Weaker
from spades.rules import Bid, Card, IllegalMove, Look, Move, Play, View, is_blind_contract
from spades.tables import events as ev
from spades.tables.fold import redealt
from spades.tables.table import Refusal, Table


def move(table: Table, player: str, decision: int, chosen: Move) -> list[ev.Event]:
    event = ev.event_of(chosen, player)
    if _answered(table, player, chosen.seat, decision, lambda answer: answer == event):
        return []
    table.game.view(chosen.seat).check(chosen)
    return [*_returning(table, chosen.seat), event]


def bid(table: Table, player: str, decision: int, chosen: Bid) -> list[ev.Event]:
    """A blind contract may also be bid in the turn of a bot that is the player's partner."""
    seat, partner = chosen.seat, table.game.rules.partner_of(chosen.seat)
    if partner is not None and is_blind_contract(chosen.bid):
        event = ev.BidMade(partner, chosen.bid, player)
        own = replace(event, seat=seat)
        if _answered(table, player, seat, decision, lambda answer: answer in (event, own)):
            return []
        if (table.decider, table.game.turn) == (seat, partner):
            table.game.view(partner).check(Bid(partner, chosen.bid))
            return [event]
    return move(table, player, decision, chosen)


def view_of(table: Table, seat: int) -> View:
    """The seat's view; on turn, where a bot has left a blind contract to it."""
    game = table.game
    if table.decider == seat != game.turn:
        assert game.turn is not None
        # Both hands are face down, so the bot's view holds nothing that the player's does not.
        rules = replace(game.rules, blind_nil="off")
        return replace(game.view(game.turn), rules=rules)
    return game.view(seat)


def claim(table: Table, player: str, seat: int, decision: int) -> list[ev.Event]:
    def is_this_claim(answer: ev.Answer) -> bool:
        return isinstance(answer, ev.Played) and answer.claimed_by == seat

    if _answered(table, player, seat, decision, is_this_claim):
        return []
    game, events = table.game, _returning(table, seat)
    if not game.view(seat).can_claim:
        raise Refusal("You can claim only on your turn, when every trick left is sure to be yours.")
    while (turn := game.turn) is not None:
        card = game.view(turn).legal_cards[0]
        events.append(ev.Played(turn, card, claimed_by=seat))
        game = game.apply(Play(turn, card))
    return events


def can_take_back(table: Table, seat: int) -> bool:
    return (
        table.kind == "bots"
        and table.settings.take_backs
        and table.game.in_play
        and any(m.seat == seat and not isinstance(m, Look) for m in table.game.moves)
    )


def take_back(table: Table, player: str, seat: int, decision: int) -> list[ev.Event]:
    if _answered(table, player, seat, decision, lambda answer: isinstance(answer, ev.TookBack)):
        return []
    if not table.settings.take_backs:
        raise _lacks(table, "take-backs")
    if table.kind != "bots":
        raise Refusal("Moves can be taken back only against bots.")
    if not can_take_back(table, seat):
        raise Refusal("You have no move to take back in this hand.")
    game, own = redealt(table.game), []
    for index, made in enumerate(table.game.moves):
        if made.seat == seat and not isinstance(made, Look):
            own.append((len(game.view(seat).legal_moves) > 1, index))
        game = game.apply(made)
    # The latest real choice: taking back a forced card would change nothing.
    return [ev.TookBack(seat, max(own)[1])]


def look(table: Table, player: str, hand_number: int, for_bot: bool = False) -> list[ev.Event]:
    """`for_bot` has a waiting partner look instead, so that the player may still bid blind nil."""
    seat, game = table.own_seat(player), table.game
    _check_not_abandoned(table)
    if for_bot:
        if table.decider != seat or game.turn is None or game.turn == seat:
            return []
        seat = game.turn
    face_down = hand_number == game.hand_number and game.view(seat).hand is None
    return [ev.Looked(seat)] if face_down else []


def next_hand(table: Table, player: str, hand_number: int) -> list[ev.Event]:
    seat, game = table.own_seat(player), table.game
    if hand_number < game.hand_number or seat in table.ready:
        return []
    if table.ended:
        raise Refusal("The game is over.")
    thrown_in = table.revealed_deal and table.revealed_deal.hand_number == hand_number
    if game.in_play and thrown_in:
        return []  # It has been dealt again already.
    if game.in_play or not table.revealed_deal or hand_number > game.hand_number:
        raise Refusal("That hand has not been played yet.")
    return [*_returning(table, seat), ev.Ready(seat)]


def add_entropy(table: Table, player: str, seal_hash: str, value: str) -> list[ev.Event]:
    seat, seal = table.own_seat(player), table.next_seal
    if seal is None or seal.hash != seal_hash or seal.entropy[seat]:
        return []  # Too late, or another tab was first: neither is the player's fault.
    return [ev.EntropyAdded(seat, value)]


def come_back(table: Table, player: str) -> list[ev.Event]:
    return _returning(table, table.own_seat(player))


def view_for_hint(table: Table, player: str, seat: int, decision: int) -> View:
    _answered(table, player, seat, decision, lambda _: False)
    if not table.settings.hints:
        raise _lacks(table, "hints")
    if table.decider != seat:
        raise Refusal("Hints come on your own turn.")
    return view_of(table, seat)


def move_named(view: View, word: str) -> Bid | Play:
    """A number is a bid, and `KH` a card."""
    if word not in (*map(str, view.legal_bids), *view.legal_cards):
        raise IllegalMove("That is not a legal bid or card here.")
    return Bid(view.seat, int(word)) if word.isdecimal() else Play(view.seat, Card(word))


def bot_move(
    table: Table,
    asked_at: Table,
    chosen: Move,
    weaker: Weaker | None = None,
    remark: str | None = None,
) -> list[ev.Event]:
    """Nothing, if the seat's position or its player has changed since the bot began thinking."""
    seat = chosen.seat
    same = (
        table.decision == asked_at.decision
        and table.bot_on_turn == seat
        and table.players[seat] == asked_at.players[seat]
        and (Look(seat) in table.game.moves) == (Look(seat) in asked_at.game.moves)
    )
    return [ev.event_of(chosen, None, weaker, remark)] if same else []


def bot_seed(table: Table, seat: int) -> int:
    """From public facts alone, never from the shuffle."""
    game = table.game
    facts = f"{table.id}:{table.deal_number}:{seat}:{len(game.plays) - game.draws_left}"
    return int.from_bytes(sha256(facts.encode()).digest()[:4]) >> 1


def _answered(
    table: Table, player: str, seat: int, decision: int, is_repeat: Callable[[ev.Answer], bool]
) -> bool:
    """Whether this very command has closed the decision. Refuses it unless that, or it is open."""
    if table.own_seat(player) != seat:
        raise Refusal("That is not your seat.")
    ago = table.decision - decision
    if 0 < ago <= len(table.answers) and is_repeat(table.answers[-ago]):
        return True
    _check_not_abandoned(table)
    if decision < table.decision:
        raise Refusal("Too late: the game has moved on.")
    if decision > table.decision:
        raise Refusal("The game has not got that far.")
    return False


def _lacks(table: Table, what: str) -> Refusal:
    if (origin := table.settings.origin) is None or origin.kind == "club":
        return Refusal(f"The host has not allowed {what} at this table.")
    if not table.settings.one_hand:
        return Refusal(f"A {'rated' if origin.rated else origin.kind} game has no {what}.")
    return Refusal(f"Everyone gets one try at a deal, with no {what}.")


def _check_not_abandoned(table: Table) -> None:
    if table.abandoned:
        raise Refusal("This game was left unfinished, and cannot go on.")


def _returning(table: Table, seat: int) -> list[ev.Event]:
    return [ev.Returned(seat)] if seat in table.stand_ins else []
