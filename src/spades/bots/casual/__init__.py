"""`casual`: a sound club player's rules of thumb, with no search and no chance."""

from spades.bots.casual.bids import blind_bid, choose_bid
from spades.bots.casual.cards import choose_card
from spades.bots.casual.draw import keeps
from spades.bots.casual.nil import choose_pass
from spades.bots.certainties import cards_that_win_the_game
from spades.bots.reading import Reading
from spades.rules import Bid, Discard, Keep, Look, Move, Pass, Play, View


def choose(view: View) -> Move:
    seat = view.seat
    if view.hand is None:
        return Bid(seat, blind) if (blind := blind_bid(view)) else Look(seat)
    if len(view.legal_cards) == 1:
        return Play(seat, view.legal_cards[0])
    table = Reading(view)
    if view.offered:
        return Keep(seat) if keeps(table, view.offered) else Discard(seat)
    if view.phase == "bidding":
        return choose_bid(table)
    if view.must_pass:
        return Pass(seat, choose_pass(table))
    card, winning = choose_card(table), cards_that_win_the_game(view)
    if winning and card not in winning:
        card = table.lowest(winning)
    return Play(seat, table.natural(card))
