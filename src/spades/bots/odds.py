"""Each side's chance of winning the game, from the scores, the bags and the rules.

A small network, fitted to simulated games between `strong` players, rates each side against its
rivals; a softmax makes chances of the ratings.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.game.position import SEATS
from spades.bots.kernel.playouts import BAGS, MADE, POINTS, TRICKS
from spades.bots.kernel.weights import load_arrays
from spades.rules import Position, Rules, parse_rules

Integers: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

UNDECIDED = -1
_SCALES = np.array([1 / 40, 1 / 120, 1 / 400])
_HASHED_RULES = (
    *("classic", "jokers", "solo", "whiz", "mirror", "suicide", "cookout", "three", "two"),
    "bag_penalty=50,bag_points=-1,nil_exchange=1",
    "target=none,hands=8,floor=-200,bag_limit=5,nil_value=50,failed_nil=helps,set_penalty=short",
    "bag_limit=none,set_penalty=zero",
)


class Standings(NamedTuple):
    """Many games at once, between hands. All but `winners` are by game and side."""

    scores: Integers
    bags: Integers
    sets: Integers
    sets_running: Integers
    winners: Integers

    def pick(self, games: NDArray[Any]) -> "Standings":
        return Standings(*(column[games] for column in self))


def standings_of(position: Position) -> Standings:
    """One game that is still going."""
    columns = (position.scores, position.bags, position.sets, position.sets_running, UNDECIDED)
    return Standings(*(np.array([column]) for column in columns))


def win_chances(position: Position) -> tuple[float, ...]:
    """By side, for a position before a deal or after a hand's last card."""
    rules, number = position.rules, position.hand_number
    if position.winner is not None:
        return tuple(float(side == position.winner) for side in range(rules.sides))
    if number and not position.tricks_left:
        number += 1
    return tuple(map(float, chances(rules, standings_of(position), number)[0]))


def after_hand(
    rules: Rules, before: Standings, hand_number: int | Integers, results: Integers
) -> Standings:
    """Add the kernel's `results` of one hand to each game: `score_hand` and `winner_after`."""
    scores, bags = before.scores + results[..., POINTS], before.bags + results[..., BAGS]
    sets = before.sets + (1 - results[..., MADE]) * (rules.sets_to_lose is not None)
    running = (before.sets_running + 1) * (1 - results[..., MADE])
    running *= rules.sets_running_to_lose is not None
    if limit := rules.bag_limit:
        carry = rules.bag_overflow == "carry"
        scores = scores - rules.bag_limit_cost * (bags // limit if carry else bags >= limit)
        bags = bags % limit if carry else bags * (bags < limit)
    out = (sets >= (rules.sets_to_lose or 1)) | (running >= (rules.sets_running_to_lose or 1))
    top = scores.max(axis=1)
    ended = out.any(axis=1)
    if rules.target is not None:
        ended |= top >= rules.target
    if rules.floor is not None:
        ended |= scores.min(axis=1) <= rules.floor
    if rules.hands is not None:
        ended |= hand_number >= rules.hands
    ended &= (scores == top[:, None]).sum(axis=1) == 1
    winners = np.where(ended, scores.argmax(axis=1), UNDECIDED)
    winners = np.where(out.sum(axis=1) == 1, out.argmin(axis=1), winners)
    if rules.first_hand_minimum:
        short = results[..., TRICKS] < rules.first_hand_minimum
        winners = np.where(short.any(axis=1) & (hand_number == 1), short.argmin(axis=1), winners)
    if rules.boston:
        swept = results[..., TRICKS] == rules.tricks_a_hand
        winners = np.where(swept.any(axis=1), swept.argmax(axis=1), winners)
    return Standings(scores, bags, sets, running, winners)


def chances(rules: Rules, standings: Standings, hand_number: int) -> Floats:
    """By game and side, before hand `hand_number` (0 if unknown)."""
    units = describe(rules, standings, hand_number)
    *hidden, (weights, _) = _layers()
    units = units.reshape(-1, units.shape[-1])
    for matrix, bias in hidden:
        units = units @ matrix + bias
        units = units * (1 + np.tanh(units / 2)) / 2  # SiLU, in a form that cannot overflow.
    ratings = (units @ weights).reshape(-1, rules.sides).astype(np.float64)
    odds = np.exp(ratings - ratings.max(axis=1, keepdims=True))
    open_games: Floats = odds / odds.sum(axis=1, keepdims=True)
    won = standings.winners[:, None]
    return np.asarray(np.where(won == UNDECIDED, open_games, won == range(rules.sides)))


def describe(
    rules: Rules, standings: Standings, hand_number: int | Integers
) -> NDArray[np.float32]:
    """The inputs by game and side: the side itself, its rivals from the best down, the rules."""
    scores, bags, sets, running, _ = standings
    games, sides = scores.shape
    around = (np.arange(sides)[:, None] + np.arange(sides)) % sides
    rank = (scores * 16 - bags)[:, around].astype(np.float64)
    rank[..., 0] = np.inf
    order = around[np.arange(sides)[:, None], np.argsort(-rank, axis=2)]
    game = np.arange(games)[:, None, None]
    score, held = scores[game, order, None], bags[game, order, None]
    absent = np.zeros((games, sides, sides, len(_SCALES)))
    limit = rules.bag_limit or 0
    room = np.maximum(limit - held, 1)
    each = np.concatenate(
        [
            np.tanh((score - score[:, :, :1]) * _SCALES / 2),
            np.clip((score - score[:, :, :1]) / 400, -5, 5),
            absent if rules.target is None else 1 - np.tanh((rules.target - score) * _SCALES / 2),
            absent if rules.floor is None else 1 - np.tanh((score - rules.floor) * _SCALES / 2),
            np.minimum(held, limit) / 5,
            (limit > 0) / room,
        ],
        axis=3,
    ).reshape(games, sides, -1)
    width = each.shape[2] // sides * SEATS
    house = _house(rules)
    inputs = np.zeros((games, sides, width + 2 + len(house) + 4), np.float32)
    inputs[..., : each.shape[2]] = each
    if rules.hands is not None:
        number = np.where(hand_number, hand_number, rules.hands // 2)
        left = np.maximum(rules.hands + 1 - number, 1).reshape(-1, 1, 1)
        inputs[..., width : width + 2] = 2 * left ** np.array([-0.5, -1.5])
    inputs[..., width + 2 : -4] = house
    limits = (rules.sets_to_lose, sets), (rules.sets_running_to_lose, running)
    if to_go := [most - counts[game, order] for most, counts in limits if most]:
        sets_left = np.maximum(np.min(to_go, axis=0), 1)
        inputs[..., -4:] = np.concatenate([sets_left == 1, 2 / sets_left], axis=2)
    return inputs


def _house(rules: Rules) -> list[float]:
    """The rules that change how fast, and how wildly, scores move."""
    return [
        not rules.partnerships,
        rules.target is None,
        (10 - rules.bag_limit) / 5 if rules.bag_limit else 0,
        rules.bag_limit is None,
        rules.bag_overflow == "carry",
        rules.nil_value == 50,
        rules.nil_value is None,
        rules.failed_nil == "bags",
        rules.failed_nil == "helps",
        rules.set_penalty == "short",
        rules.set_penalty == "zero",
        rules.min_team_bid > 0,
        rules.ten_for_200,
        rules.deck != "ace_high",
        *(rules.bidding == style for style in ("whiz", "mirror", "suicide")),
        rules.players == 3,
        rules.players == 2,
        (rules.bag_limit_cost - 10 * (rules.bag_limit or 0)) / 100,
        (rules.bag_points - 1) / 10,
        rules.nil_exchange / 2,
    ]


def features_hash() -> str:
    """Of the inputs for some fixed standings, as `feature_hashes` has for the others."""
    digest = sha256()
    for rules in map(parse_rules, _HASHED_RULES):
        scores = np.array([[-137, 41, 289, 463][: rules.sides]])
        standings = Standings(scores, scores % 5, scores % 2, 0 * scores, np.array([UNDECIDED]))
        inputs = describe(rules, standings, 3)
        digest.update(np.rint(100 * inputs).astype("<i4").tobytes())
    return digest.hexdigest()[:16]


@cache
def _layers() -> list[tuple[NDArray[np.float32], NDArray[np.float32]]]:
    arrays = load_arrays(Path(__file__).with_name("weights") / "odds.npz", features_hash())
    return [(layer[:-1], layer[-1]) for layer in arrays.values()]
