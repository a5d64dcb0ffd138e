"""The rules of Spades: pure values, with no clock and no I/O."""

from spades.rules.cards import RANKS, SPADES, SUIT_NAMES, SUITS, Card, Deck, Suit
from spades.rules.game import FinishedHand, Game, PlayedHand
from spades.rules.house import SEAT_NAMES, BadRules, Rules
from spades.rules.moves import BLIND, Bid, BidValue, Deal, IllegalMove, Look, Move, Pass, Play
from spades.rules.options import PRESETS
from spades.rules.position import ContractState, NilState, Phase, Position
from spades.rules.scoring import SideScore, is_nil, nil_stake, score_hand, tricks_bid, winner_after
from spades.rules.text import format_rules, parse_rules
from spades.rules.tricks import Trick, add_card
from spades.rules.view import View

__all__ = [
    "BLIND",
    "PRESETS",
    "RANKS",
    "SEAT_NAMES",
    "SPADES",
    "SUITS",
    "SUIT_NAMES",
    "BadRules",
    "Bid",
    "BidValue",
    "Card",
    "ContractState",
    "Deal",
    "Deck",
    "FinishedHand",
    "Game",
    "IllegalMove",
    "Look",
    "Move",
    "NilState",
    "Pass",
    "Phase",
    "Play",
    "PlayedHand",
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
