"""Moves and players in words. Whatever is said here follows from the view for certain."""

import re
from collections.abc import Iterable

from spades.rules import SPADES, Bid, Discard, Keep, Look, Move, Pass, Play, ThrowIn, View
from spades.rules.text import bid_word, the

_OF_A_SUIT = re.compile(r"(?<!out) of (?:club|diamond|heart|spade)s")


def label(view: View, move: Move) -> str:
    """For a list or a heading: "Bid nil", "King of spades"."""
    match move:
        case Look():
            return "Look at the cards"
        case Bid(bid=bid):
            return f"Bid {bid_word(view.rules, bid)}"
        case Keep():
            return f"Keep {_offered(view)}"
        case Discard():
            return f"Discard {_offered(view)}"
        case ThrowIn():
            return "Throw the hand in"
        case Pass():
            return f"Pass {name_of(view, move)}"
        case Play():
            return move.card.name


def name_of(view: View, move: Move) -> str:
    """For the middle of a sentence: "a bid of 3", "the king of spades"."""
    match move:
        case Look():
            return "a look at your cards"
        case Bid(bid=bid):
            word = bid_word(view.rules, bid)
            return f"a bid of {word}" if word.isdecimal() else word
        case Keep():
            return f"keeping {_offered(view)}"
        case Discard():
            return f"discarding {_offered(view)}"
        case ThrowIn():
            return "throwing the hand in"
        case Pass():
            return listed(map(the, move.cards))
        case Play():
            return the(move.card)


def advice(view: View, move: Move) -> str:
    """By what the move does at the table: "Cut with the 2 of spades"."""
    if not isinstance(move, Play):
        return label(view, move)
    name, deck, trick = the(move.card), view.rules.pack, view.trick
    if trick is None:
        return f"Lead {name}"
    suit, led = deck.suit_of(move.card), deck.suit_of(trick.cards[0])
    if not deck.beats(move.card, trick.best):
        if suit != led:
            return f"Throw away {name}"
        could_win = any(deck.beats(card, trick.best) for card in view.legal_cards)
        return f"Duck with {name}" if could_win else f"Play {name}"
    if suit == SPADES != led:
        return f"Cut with {name}"
    return f"Take the trick with {name}" if trick.cards_to_come == 1 else f"Play {name}"


def either(view: View, first: Move, second: Move) -> str:
    """The advice for both, with a verb that they share said once."""
    words, other = advice(view, first), advice(view, second)
    verb = words.removesuffix(name_of(view, first))
    other = other.removeprefix(verb).replace(_offered(view), "it")
    return f"{words} or {other[0].lower()}{other[1:]}"


def where(view: View, seat: int) -> str:
    if view.rules.players == 2:
        return "opposite"
    if seat == view.rules.next_seat(view.seat):
        return "on your left"
    return "on your right" if view.rules.next_seat(seat) == view.seat else "opposite"


def them(view: View, side: int) -> str:
    return "the other side" if view.rules.partnerships else f"the player {where(view, side)}"


def listed(words: Iterable[str], joint: str = "and") -> str:
    *others, last = words
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'s' * (count != 1)}"


def shortened(words: str) -> str:
    """Where every card named is of one suit, only the first needs it."""
    named = set(_OF_A_SUIT.findall(words))
    if len(named) != 1:
        return words
    first, suit, rest = words.partition(named.pop())
    return first + suit + _OF_A_SUIT.sub("", rest)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _offered(view: View) -> str:
    return the(view.offered) if view.offered else "the top card"
