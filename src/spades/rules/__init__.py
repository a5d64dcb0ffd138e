"""The rules of Spades: pure values, with no clock and no I/O."""

from spades.rules.cards import RANKS, SPADES, SUIT_NAMES, SUITS, Card, Deck, Suit
from spades.rules.game import FinishedHand, Game, PlayedHand
from spades.rules.house import SEAT_NAMES, BadRules, Rules
from spades.rules.moves import (
    BLIND,
    PARTNER,
    Bid,
    BidValue,
    Deal,
    Discard,
    IllegalMove,
    Keep,
    Look,
    Move,
    Pass,
    Play,
    ThrowIn,
)
from spades.rules.position import ContractState, Misdeal, NilState, Phase, Position
from spades.rules.presets import PRESETS
from spades.rules.scoring import (
    SideScore,
    is_blind_contract,
    is_nil,
    nil_stake,
    score_hand,
    sets_after,
    sets_running_after,
    tricks_bid,
    winner_after,
)
from spades.rules.text import format_rules, parse_rules
from spades.rules.tricks import Trick, add_card
from spades.rules.view import View
