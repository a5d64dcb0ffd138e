"""`beginner`: counts no cards, grabs every trick and ignores bags, but looks after a nil."""

from random import Random

from spades.bots.casual.nil import choose_pass, cover_nil, play_nil
from spades.bots.reading import Reading
from spades.rules import SPADES, Bid, Card, Look, Move, Pass, Play, View


def choose(view: View, seed: int) -> Move:
    seat = view.seat
    if view.hand is None:
        return Look(seat)
    table = Reading(view)
    if view.phase == "bidding":
        return Bid(seat, _bid(table))
    if view.must_pass:
        return Pass(seat, choose_pass(table))
    return Play(seat, _card(table, Random(f"{seed} {len(view.plays)}")))


def _bid(table: Reading) -> int:
    """A trick for each ace and king, and for each spade past the third."""
    view = table.view
    tops = {card for suit in table.deck.suits.values() for card in suit[-2:]}
    tricks = len(tops.intersection(view.hand or ())) + max(len(table.held[SPADES]) - 3, 0)
    legal = [bid for bid in view.legal_bids if isinstance(bid, int)]
    return min(reversed(legal), key=lambda bid: abs(bid - max(tricks, 2)))


def _card(table: Reading, random: Random) -> Card:
    legal, trick = table.view.legal_cards, table.trick
    if table.live_nil(table.view.seat):
        return play_nil(table)
    if table.live_nil(table.partner) and (card := cover_nil(table)):
        return card
    if trick is None:
        suit = table.suit(random.choice(legal))
        return table.held[suit][-1]
    winners = table.winners(legal)
    if winners and trick.winner != table.partner:
        return table.lowest(winners)
    return table.lowest(table.losers(legal) or legal)
