"""What two choices differ in, as a plain value and in words. This needs no Numba."""

from math import floor
from typing import Literal, NamedTuple

from spades.coach.move_names import capital, counted, them, where
from spades.rules import View

Stake = Literal[
    "own_nil",
    "partner_nil",
    "their_nil",
    "contract",
    "set",
    "penalty",
    "their_penalty",
    "bags",
    "their_bags",
    "tricks",
]
MEANS = ("bags", "their_bags", "tricks")
"""The others are chances."""


class Difference(NamedTuple):
    stake: Stake
    whose: int
    """The seat of a nil, and otherwise the side."""
    better: float
    """After the better choice: a mean of bags or tricks, or the chance of what is hoped for."""
    worse: float


def sentence(view: View, difference: Difference, other: str = "") -> str:
    """The figures after the advised choice, and after the other, which may go without saying."""
    stake, whose, ours, theirs = difference
    together, others = view.rules.partnerships, capital(them(view, whose))
    we_take = "Your side takes" if together else "You take"
    what = {
        "own_nil": "Your nil is made",
        "partner_nil": "Your partner's nil is made",
        "their_nil": f"The nil {where(view, whose)} fails",
        "contract": "Your contract is made",
        "set": f"{others} is set",
        "penalty": "You escape the bag penalty",
        "their_penalty": f"{others} gets the bag penalty",
        "bags": we_take,
        "their_bags": f"{others} takes",
        "tricks": we_take,
    }[stake]
    instead = f" with {other}" if other else ""
    if stake not in MEANS:
        return f"{what} {compared(ours, theirs)}{instead}."
    digits = 1 if abs(round(ours, 1) - round(theirs, 1)) > 0.05 else 2
    mean = counted(round(ours, digits), "trick" if stake == "tricks" else "bag").replace("no", "0")
    return f"{what} {mean} on average, against {round(theirs, digits):g}{instead}."


def for_the_game(ours: float, theirs: float, other: str = "") -> str:
    shown = percent if rounded(ours) != rounded(theirs) else "{:.1%}".format
    chances = f"{shown(ours)}, against {shown(theirs)}{other and ' with '}{other}"
    return f"Your chance of winning the game is {chances}."


def rounded(chance: float) -> float:
    """To a whole percent, as the page rounds what it is sent. Only a certainty is 0 or 1."""
    chance = abs(round(chance, 4))
    return chance if chance in (0, 1) else min(max(floor(chance * 100 + 0.5), 1), 99) / 100


def percent(chance: float) -> str:
    return f"{rounded(chance):.0%}"


def how_often(chance: float) -> str:
    return f"{percent(chance)} of the time"


def compared(ours: float, theirs: float) -> str:
    return f"{how_often(ours)}, against {percent(theirs)}"
