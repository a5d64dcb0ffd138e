"""Sets of rules that have a name."""

from dataclasses import dataclass

from spades.rules.options import Value


@dataclass(frozen=True)
class Preset:
    label: str
    line: str
    changes: dict[str, Value]


PRESETS: dict[str, Preset] = {
    "standard": Preset("Standard", "Partners to 500, with nil, blind nil and bags.", {}),
    "classic": Preset(
        "Classic",
        "Bags carry over; blind nil when behind, with a pass.",
        {"bag_overflow": "carry", "failed_nil": "bags", "blind_nil": "behind", "blind_exchange": 2},
    ),
    "jokers": Preset(
        "Jokers",
        "Joker, joker, deuce to 350: board, ten for 200, no nil.",
        {
            "deck": "joker_joker_deuce",
            "target": 350,
            "min_team_bid": 4,
            "nil_value": None,
            "blind_nil": "off",
            "lead_spades": "anytime",
            "ten_for_200": True,
            "first_hand_bids_itself": True,
            "boston": True,
        },
    ),
    "cookout": Preset(
        "Cookout",
        "Jokers and deuces to 350: board, blind six, two sets and out.",
        {
            "deck": "joker_joker_deuce_deuce",
            "target": 350,
            "min_team_bid": 4,
            "nil_value": None,
            "blind_nil": "off",
            "blind_contract": 6,
            "bid_order": "by_side",
            "bag_points": 0,
            "ten_for_200": True,
            "sets_to_lose": 2,
            "misdeal": "no_spades",
            "boston": True,
        },
    ),
    "three": Preset(
        "Three players",
        "No partners, 17 cards each, to 300.",
        {"players": 3, "partnerships": False, "target": 300},
    ),
    "two": Preset(
        "Two players",
        "Draw your hand card by card, and play to 300.",
        {"players": 2, "partnerships": False, "blind_nil": "off", "target": 300},
    ),
    "solo": Preset("Solo", "No partners, to 250.", {"partnerships": False, "target": 250}),
    "whiz": Preset(
        "Whiz", "Bid nil or your number of spades.", {"bidding": "whiz", "blind_nil": "off"}
    ),
    "mirror": Preset(
        "Mirror", "Everyone bids their number of spades.", {"bidding": "mirror", "blind_nil": "off"}
    ),
    "suicide": Preset(
        "Suicide", "One of each pair must bid nil.", {"bidding": "suicide", "blind_nil": "off"}
    ),
}
