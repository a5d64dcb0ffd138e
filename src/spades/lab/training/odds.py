"""Fitting the chance of winning to games that are strung together from the networks' hands."""

import random
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from spades.bots.kernel.game.position import SEATS
from spades.bots.kernel.network.dense import Networks
from spades.bots.kernel.playouts import POINTS, RESULT_FIELDS, score_hands
from spades.bots.kernel.weights import save_arrays
from spades.bots.odds import (
    UNDECIDED,
    Floats,
    Integers,
    Standings,
    after_hand,
    describe,
    features_hash,
)
from spades.lab.training.curriculum import random_rules
from spades.lab.training.progress import play_deals
from spades.rules import Rules

_HANDS_A_HOUSE = 1500
_STANDINGS_A_HOUSE = 500
_GAMES_A_STANDING = 48
_LONGEST_GAME = 80
_WIDTH = 64
_BATCH = 1024


def fit_odds(networks: Networks, path: Path, seed: int, houses: int = 500) -> float:
    """Write the model to `path`. Returns its root mean square gap from the simulated shares."""
    chance, generator = random.Random(seed), np.random.default_rng(seed)
    played: dict[Rules, Integers] = {}
    examples: dict[int, list[tuple[NDArray[np.float32], Floats]]] = {2: [], 3: [], SEATS: []}
    for _ in range(houses):
        rules = random_rules(chance, house_rules=0.45)
        # Every house with the same play adds to one pool, so the common ones are known best.
        fresh = _results(networks, rules, chance.getrandbits(63))
        played[rules] = np.concatenate([played.get(rules, fresh[:0]), fresh])
        ending = _random_ending(rules, chance)
        examples[rules.sides].append(_examples(ending, played[rules], generator))
    torch.manual_seed(seed)
    sets = [
        [torch.from_numpy(np.concatenate(column)).float() for column in zip(*rows, strict=True)]
        for rows in examples.values()
        if rows
    ]
    layers, error = _fit(sets, steps=24 * houses)
    arrays: dict[str, Any] = {
        f"layer_{index}": torch.cat([layer.weight.T, layer.bias[None]]).detach().numpy()
        for index, layer in enumerate(layers)
    }
    save_arrays(path, arrays, features_hash())
    return error


def _results(networks: Networks, rules: Rules, seed: int) -> Integers:
    results = np.zeros((_HANDS_A_HOUSE, rules.sides, RESULT_FIELDS), np.int64)
    score_hands(play_deals(networks, networks, _HANDS_A_HOUSE, seed, rules), results)
    # Each hand from every side's chair, so that no side is the luckier.
    return np.concatenate([np.roll(results, turn, axis=1) for turn in range(rules.sides)])


def _random_ending(rules: Rules, chance: random.Random) -> Rules:
    """Rules that change the game's course, and hardly its play."""
    if rules.sides == 2 and chance.random() < 0.12:
        rules = replace(rules, sets_to_lose=chance.choice([2, 3]))
    if chance.random() < 0.08:
        rules = replace(rules, bag_penalty=chance.choice([10, 50, 100, 200]))
    if chance.random() < 0.5:
        return rules
    hands = chance.choice([None, None, chance.randint(1, 10), chance.randint(1, 50)])
    target = chance.choice([100, 200, 250, 300, 500, 500, 750, 1000, 2000])
    return replace(
        rules,
        hands=hands,
        target=None if hands and chance.random() < 0.6 else target,
        floor=chance.choice([None, None, -100, -200, -300, -500]),
        bag_overflow=chance.choice(["reset", "carry"]),
    )


def _examples(
    rules: Rules, results: Integers, generator: np.random.Generator
) -> tuple[NDArray[np.float32], Floats]:
    """Random standings, described, and the share of games from each that each side wins."""
    shape = (_STANDINGS_A_HOUSE, rules.sides)
    pace = results[..., POINTS].mean()
    length = min(rules.hands or 50, int((rules.target or 2000) / max(pace, 15)) + 3)
    numbers = generator.integers(1, length + 1, shape[0])
    spread = results[..., POINTS].std() * np.sqrt(numbers)[:, None]
    scores = (pace * (numbers[:, None] - 1) + spread * generator.normal(size=shape)).astype(int)
    if rules.target is not None:
        scores = np.minimum(scores, 2 * rules.target - 1 - scores)
    if rules.floor is not None:
        scores = np.maximum(scores, 2 * rules.floor + 1 - scores)
    bags = generator.integers(0, rules.bag_limit or 1, shape)
    sets = generator.integers(0, rules.sets_to_lose or 1, shape)
    standings = Standings(scores, bags, sets, 0 * sets, np.full(shape[0], UNDECIDED))
    inputs = describe(rules, standings, numbers)

    wins = np.full(shape, 1e-6)
    origin = np.repeat(np.arange(shape[0]), _GAMES_A_STANDING)
    standings = standings.pick(origin)
    for hand in range(_LONGEST_GAME):
        drawn = results[generator.integers(len(results), size=len(origin))]
        standings = after_hand(rules, standings, numbers[origin] + hand, drawn)
        going = standings.winners == UNDECIDED
        np.add.at(wins, (origin[~going], standings.winners[~going]), 1)
        origin, standings = origin[going], standings.pick(going)
    np.add.at(wins, (origin, standings.scores.argmax(axis=1)), 1)
    return inputs, wins / wins.sum(axis=1, keepdims=True)


def _fit(sets: list[list[Any]], steps: int) -> tuple[list[Any], float]:
    linear, silu = torch.nn.Linear, torch.nn.SiLU
    layers = [linear(sets[0][0].shape[-1], _WIDTH), linear(_WIDTH, _WIDTH), linear(_WIDTH, 1)]
    model = torch.nn.Sequential(layers[0], silu(), layers[1], silu(), layers[2])
    optimiser = torch.optim.AdamW(model.parameters())
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-2, total_steps=steps)
    total = sum(len(shares) for _, shares in sets)
    for _ in range(steps):
        for inputs, shares in sets:
            batch = torch.randint(len(shares), (1 + _BATCH * len(shares) // total,))
            ratings = model(inputs[batch])[..., 0]
            torch.nn.functional.cross_entropy(ratings, shares[batch], reduction="sum").backward()
        optimiser.step()
        optimiser.zero_grad()
        rates.step()
    with torch.no_grad():
        gaps = [(model(inputs)[..., 0].softmax(1) - shares).flatten() for inputs, shares in sets]
    return layers, float(torch.cat(gaps).square().mean().sqrt())
