"""Seats, cards and deals, as PBN spells them and as people retype them."""

import re
from collections import Counter
from collections.abc import Sequence

from spades.records.record import BadRecord
from spades.records.tags import Tag
from spades.rules import RANKS, SEAT_NAMES, Card, Deal, Rules

PBN_TABLE = Rules()
"""PBN is written for the standard game's seats, and its number of cards in a hand."""
SEATS, HAND_SIZE = PBN_TABLE.seats, PBN_TABLE.tricks_a_hand
SEAT_LETTERS = "NESW"
JOKERS = {"H": Card("BJ"), "L": Card("LJ")}
_JOKER_LETTERS = {card: letter for letter, card in JOKERS.items()}
_SUITS = "SHDC"
_SYMBOLS = dict(zip("♠♥♦♣♤♡♢♧", _SUITS * 2, strict=True))


def the(card: Card) -> str:
    return f"the {card.name.lower()}"


def seat_named(text: str) -> int | None:
    word = text.strip().capitalize()
    return next((seat for seat in SEATS if word in (SEAT_LETTERS[seat], SEAT_NAMES[seat])), None)


def read_seat(text: str, line: int) -> int:
    if (seat := seat_named(text)) is None:
        raise BadRecord(f"{text[:20]!r} is not a seat: write N, E, S or W.", line)
    return seat


def card_named(word: str, with_jokers: bool) -> Card | None:
    """Suit first or last. `JH` is the big joker wherever there are jokers."""
    word = word.upper().replace("10", "T")
    if len(word) != 2:
        return None
    if word == "JL" or (word == "JH" and with_jokers):
        return JOKERS[word[1]]
    if word in _JOKER_LETTERS:
        return Card(word)
    for suit, rank in (word[0], word[1]), (word[1], word[0]):
        suit = _SYMBOLS.get(suit, suit)
        if suit in _SUITS and rank in RANKS:
            return Card(rank + suit)
    return None


def write_card(card: Card) -> str:
    return f"J{_JOKER_LETTERS[card]}" if card in _JOKER_LETTERS else card[::-1]


def read_deal(tag: Tag) -> Deal:
    first, colon, text = tag.value.upper().replace("10", "T").partition(":")
    if not colon:
        raise BadRecord('A deal begins with a seat, as in "N:".', tag.line)
    seat = read_seat(first, tag.line)
    if _SYMBOLS.keys() & set(text):
        hands = _hands_by_symbol(text, tag.line)
    else:
        # A wrapped line may have been broken between two hands, or inside one.
        words = text.split() if len(text.split()) == len(SEATS) else text.replace("\n", "").split()
        hands = [_hand_by_dots(word, tag.line) for word in words]
    if len(hands) != len(SEATS):
        raise BadRecord(f"A deal has {len(SEATS)} hands, and this one has {len(hands)}.", tag.line)
    deal = Deal(tuple(tuple(hands[PBN_TABLE.next_seat(each, -seat)]) for each in SEATS))
    _check_deal(deal, tag.line)
    return deal


def write_deal(deal: Deal) -> str:
    return "N:" + " ".join(map(_written_hand, deal.hands))


def read_by_seat(tag: Tag) -> tuple[int, ...]:
    """`S:162 527 162 527` goes clockwise from South. The answer has North first."""
    first, _, text = tag.value.partition(":")
    words = re.split(r"[\s,]+", text.strip())
    if len(words) not in (PBN_TABLE.sides, len(SEATS)) or not all(
        re.fullmatch(r"[-+]?[0-9]{1,6}", w) for w in words
    ):
        raise BadRecord('Write a seat and then four numbers, as in "N:120 85 120 85".', tag.line)
    seat = read_seat(first, tag.line)
    return tuple(int(words[(each - seat) % len(words)]) for each in SEATS)


def write_by_seat(by_side: Sequence[int]) -> str:
    return "N:" + " ".join(str(by_side[seat % len(by_side)]) for seat in SEATS)


def _written_hand(cards: Sequence[Card]) -> str:
    ranks = ["".join(rank for rank in reversed(RANKS) if rank + suit in cards) for suit in _SUITS]
    jokers = "".join(letter for letter, card in JOKERS.items() if card in cards)
    return ".".join([*ranks, jokers] if jokers else ranks)


def _hand_by_dots(word: str, line: int) -> list[Card]:
    groups = word.strip(",").replace("-", "").split(".")
    if len(groups) > len(_SUITS) + 1:
        raise BadRecord(f"{word[:30]!r} is not a hand: write spades.hearts.diamonds.clubs.", line)
    suits = [*_SUITS, None]
    return [
        _card(rank, suit, line)
        for suit, ranks in zip(suits, groups, strict=False)
        for rank in ranks
    ]


def _hands_by_symbol(text: str, line: int) -> list[list[Card]]:
    """A hand ends where the suits start over."""
    hands: list[list[Card]] = [[]]
    suit = None
    for letter in re.sub(r"[\s.,-]", "", text):
        if letter not in _SYMBOLS:
            hands[-1].append(_card(letter, None if letter in JOKERS else suit, line))
            continue
        starts_over = suit is not None and _SUITS.index(_SYMBOLS[letter]) <= _SUITS.index(suit)
        if starts_over:
            hands.append([])
        suit = _SYMBOLS[letter]
    cards = [card for hand in hands for card in hand]
    # Where a void has no symbol, two hands can run together.
    if len(hands) < len(SEATS) and len(cards) == len(SEATS) * HAND_SIZE:
        return [list(hand) for hand in Deal.of(cards).hands]
    return hands


def _card(rank: str, suit: str | None, line: int) -> Card:
    if suit is None and rank in JOKERS:
        return JOKERS[rank]
    if suit is None or rank not in RANKS:
        raise BadRecord(f"{rank!r} in the deal is not a card.", line)
    return Card(rank + suit)


def _check_deal(deal: Deal, line: int) -> None:
    for card, times in Counter(card for hand in deal.hands for card in hand).items():
        if times > 1:
            holders = " and ".join(SEAT_NAMES[s] for s in SEATS if card in deal.hands[s])
            raise BadRecord(f"The {card.name.lower()} is dealt twice, to {holders}.", line)
    for seat, hand in sorted(enumerate(deal.hands), key=lambda pair: len(pair[1])):
        if len(hand) != HAND_SIZE:
            fault = "short" if len(hand) < HAND_SIZE else "long"
            reason = (
                f"{SEAT_NAMES[seat]}'s hand is {fault}: it has {len(hand)} cards, not {HAND_SIZE}."
            )
            raise BadRecord(reason, line)
