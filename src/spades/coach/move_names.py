"""Moves and players in words. Whatever is said here follows from the view for certain."""

import re
from collections.abc import Iterable, Sequence

from spades.rules import SPADES, Bid, Card, Discard, Keep, Look, Move, Pass, Play, ThrowIn, View
from spades.rules.text import bid_word, the

LONGEST = 200
"""Characters: four lines on a phone."""
_CARD = re.compile(r"(\d+|jack|queen|king|ace) of (club|diamond|heart|spade)s")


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
            return f"Undercut with {name}" if suit == SPADES else f"Throw away {name}"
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


def rather(view: View, first: Play, second: Play) -> str:
    """One card and not another, which has its own verb where only one of them is a spade."""
    spades = [view.rules.pack.suit_of(move.card) == SPADES for move in (first, second)]
    if view.trick and spades[0] != spades[1]:
        return f"{advice(view, first)} rather than {advice(view, second).lower()}."
    return f"{advice(view, first)}, not {the(second.card)}."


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


def cards_named(cards: Sequence[Card]) -> str:
    """For example, "the ace and queen of hearts"."""
    return re.sub(r"( of \w+) and the (\w+\1)", r" and \2", listed(map(the, cards)))


def counted(count: float, noun: str) -> str:
    return f"{f'{count:g}' if count else 'no'} {noun}{'s' * (count != 1)}"


def shortened(words: str) -> str:
    """A suit is not said twice: for the same card, or where every card named is of that suit."""
    named, said = set(_CARD.findall(words)), set[str]()
    one_suit, ranks = len({suit for _, suit in named}) == 1, [rank for rank, _ in named]

    def short(card: re.Match[str]) -> str:
        is_plain = (one_suit and said) or (card[0] in said and ranks.count(card[1]) == 1)
        said.add(card[0])
        return card[1] if is_plain else card[0]

    return _CARD.sub(short, words)


def told(advice: str, *causes: str | None, figure: str | None = None) -> str:
    """A reason. For want of room the figure goes, as the list of choices has others."""
    drafts = [*causes, figure], [*causes], [*causes[-1:], figure], [*causes[-1:]]
    said = [shortened(" ".join(filter(None, [advice, *parts]))) for parts in drafts]
    return next((words for words in said if len(words) <= LONGEST), said[-1])


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _offered(view: View) -> str:
    return the(view.offered) if view.offered else "the top card"
