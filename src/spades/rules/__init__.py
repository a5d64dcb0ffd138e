"""The rules of Spades: pure values, with no clock and no I/O."""

from spades.rules.cards import RANKS, SPADES, SUIT_NAMES, SUITS, Card, Deck, Suit
from spades.rules.game import FinishedHand, Game
from spades.rules.house import SEAT_NAMES, SEATS, TRICKS_A_HAND, BadRules, Rules
from spades.rules.moves import BLIND, Bid, BidValue, Deal, IllegalMove, Look, Move, Pass, Play
from spades.rules.options import PRESETS
from spades.rules.position import Phase, Position
from spades.rules.scoring import SideScore, is_nil, nil_stake, score_hand, tricks_bid, winner_after
from spades.rules.text import format_rules, parse_rules
from spades.rules.tricks import Trick, add_card
from spades.rules.view import View

__all__ = [
    "BLIND",
    "PRESETS",
    "RANKS",
    "SEATS",
    "SEAT_NAMES",
    "SPADES",
    "SUITS",
    "SUIT_NAMES",
    "TRICKS_A_HAND",
    "BadRules",
    "Bid",
    "BidValue",
    "Card",
    "Deal",
    "Deck",
    "FinishedHand",
    "Game",
    "IllegalMove",
    "Look",
    "Move",
    "Pass",
    "Phase",
    "Play",
    "Position",
    "Rules",
    "SideScore",
    "Suit",
    "Trick",
    "View",
    "add_card",
    "format_rules",
    "is_nil",
    "nil_stake",
    "parse_rules",
    "score_hand",
    "tricks_bid",
    "winner_after",
]
