"""The network, and a short search where it is weakest: the last cards, and bids for the game."""

from pathlib import Path

from spades.bots import expert
from spades.bots.certainties import sound_moves
from spades.bots.decision import Decision
from spades.bots.habits import unusual_cards
from spades.bots.howlers import howlers_open_to
from spades.bots.kernel.game.passing import cards_to_pass
from spades.bots.kernel.scratch import SOLVED_TRICKS
from spades.bots.knowledge import Knowledge
from spades.bots.leans import leans_of_partner, rate_beside_partner
from spades.bots.minimum import stretched
from spades.bots.outlook import points_mislead
from spades.bots.remarks import on_a_bid
from spades.bots.time_limit import TimeLimit
from spades.rules import Bid, Look, Play, ThrowIn, View, is_blind_contract, is_nil

_FAR_BEHIND = 150
_EFFORT = 0.4


def decide(
    view: View, seed: int, weights_file: Path | None = None, limit: TimeLimit | None = None
) -> Decision:
    for_the_game = view.phase == "bidding" and points_mislead(view, view.rules.side_of(view.seat))
    if for_the_game or (view.phase == "playing" and view.tricks_left <= SOLVED_TRICKS):
        return expert.decide(view, seed, _EFFORT, weights_file, limit=limit)
    if view.hand is None:
        behind = max(view.scores) - view.scores[view.rules.side_of(view.seat)]
        least = next(filter(is_blind_contract, view.legal_bids), None)
        return Decision(
            Bid(view.seat, least) if least and behind >= _FAR_BEHIND else Look(view.seat)
        )
    known = Knowledge(view, seed, weights_file, leans=leans_of_partner(view))
    if view.must_pass:
        return Decision(known.move(cards_to_pass(known.hand, not view.received, view.must_pass)))
    logits, sound = rate_beside_partner(known), sound_moves(view)
    shunned = {*howlers_open_to(view), *unusual_cards(view)}
    moves = {choice: move for choice in logits if (move := known.move(choice)) in sound}

    def rank(choice: int) -> tuple[bool, float]:
        return isinstance(it := moves[choice], Play) and it.card in shunned, -logits[choice]

    move = moves[best := min(moves, key=rank)]
    if ThrowIn(view.seat) in sound and isinstance(move, Bid) and not is_nil(view.rules, move.bid):
        return Decision(ThrowIn(view.seat))
    saving = stretched(view, move)
    return Decision(saving, on_a_bid(known, best) if saving == move else None)
