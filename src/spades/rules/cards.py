"""Cards, and the decks that they come in."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, Self

Suit = Literal["C", "D", "H", "S"]
DeckName = Literal["ace_high", "joker_joker_ace", "joker_joker_deuce", "joker_joker_deuce_deuce"]
Deuces = Literal["2C_2H", "2D_2H"]

SUITS: tuple[Suit, ...] = ("C", "D", "H", "S")
SPADES: Suit = "S"
RANKS = "23456789TJQKA"
SUIT_NAMES: dict[str, str] = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
_RANK_NAMES = {"T": "10", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
_JOKER_NAMES = {"LJ": "Little joker", "BJ": "Big joker"}
_CODES = frozenset(rank + suit for rank in RANKS for suit in SUITS).union(_JOKER_NAMES)


class Card(str):
    """A card, as its code: rank then suit (`"AS"`, `"TH"`), or `"BJ"` and `"LJ"` for the jokers."""

    __slots__ = ()

    def __new__(cls, code: str) -> Self:
        if not isinstance(code, str) or code not in _CODES:
            raise ValueError(
                f"{code!r:.20} is not a card: write a rank ({RANKS}) and then a suit (CDHS), "
                "or BJ or LJ for a joker."
            )
        return super().__new__(cls, code)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, _handler: object) -> Any:
        """Lets values that hold cards be read from JSON."""
        from pydantic_core import core_schema

        return core_schema.no_info_after_validator_function(card_named, core_schema.str_schema())

    @property
    def name(self) -> str:
        """As it is said aloud: "Ace of spades", "10 of hearts", "Big joker"."""
        if self in _JOKER_NAMES:
            return _JOKER_NAMES[self]
        return f"{_RANK_NAMES.get(self[0], self[0])} of {SUIT_NAMES[self[1]]}s"


card_named = cache(Card)
"""Finding one is quicker than making it, and a table's snapshot holds hundreds."""


@dataclass(frozen=True, eq=False)
class Deck:
    """The cards in play. A card's suit is the deck's to say: a promoted deuce is a spade."""

    suits: dict[Suit, tuple[Card, ...]]
    """Each suit from low to high."""
    cards: tuple[Card, ...]
    """Clubs, diamonds, hearts, spades, each from low to high."""
    promoted: tuple[Card, ...]
    """The trumps above the ace of spades, from low to high."""
    _suit: dict[str, Suit]
    _place: dict[str, int]

    def __contains__(self, card: object) -> bool:
        return card in self._place

    def of_suit(self, suit: Suit) -> tuple[Card, ...]:
        return self.suits[suit]

    def suit_of(self, card: Card) -> Suit:
        return self._suit[card]

    def place(self, card: Card) -> int:
        """The card's index in `cards`: within a suit, the higher place wins."""
        return self._place[card]

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=self._place.__getitem__))

    def only(self, suit: Suit, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple([card for card in cards if self._suit[card] == suit])

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes over a trick that `best` is winning."""
        if self._suit[card] == self._suit[best]:
            return self._place[card] > self._place[best]
        return self._suit[card] == SPADES


_PROMOTED: dict[DeckName, tuple[str, ...]] = {
    "ace_high": (),
    "joker_joker_ace": ("LJ", "BJ"),
    "joker_joker_deuce": ("2S", "LJ", "BJ"),
    "joker_joker_deuce_deuce": ("2S", "2D", "LJ", "BJ"),
}


@cache
def deck_named(name: DeckName, jokers_replace: Deuces = "2C_2H", players: int = 4) -> Deck:
    promoted = tuple(map(Card, _PROMOTED[name]))
    out_of_place = {*promoted, *jokers_replace.split("_")} if promoted else set()
    suits = {
        suit: tuple(Card(rank + suit) for rank in RANKS if rank + suit not in out_of_place)
        for suit in SUITS
    }
    suits[SPADES] += promoted
    if players == 3:
        suits["C"] = suits["C"][1:]
    cards = tuple(card for suit in SUITS for card in suits[suit])
    suit_of: dict[str, Suit] = {card: suit for suit in SUITS for card in suits[suit]}
    return Deck(suits, cards, promoted, suit_of, {card: i for i, card in enumerate(cards)})
