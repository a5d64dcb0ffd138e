"""Who plays whom, and with whom. Each question is a maximum-weight matching."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from random import Random

import rustworkx

Pair = tuple[int, int]
# Each of these outweighs any amount of those after it.
_SECOND_BYE, _REPEAT, _GAP, _CHANCE = 10**17, 10**13, 10**5, 100
_SMALL_FIELD = 16
_TRIES = 30
_REACH = 24


@dataclass(frozen=True)
class Past:
    met: Counter[Pair]
    """How often, with the lower number first."""
    spared: Counter[int]
    """How often each has been left over."""

    def after(self, pairs: Iterable[Pair], left: Iterable[int]) -> "Past":
        return Past(self.met + Counter(map(ordered, pairs)), self.spared + Counter(left))

    def repeats(self, pairs: Iterable[Pair]) -> int:
        return sum(self.met[ordered(pair)] for pair in pairs)


def ordered(pair: Sequence[int]) -> Pair:
    return min(pair), max(pair)


def pair_off(
    wins: Mapping[int, int], spare: int, past: Past, random: Random, rounds_after: int = 0
) -> tuple[list[Pair], list[int]]:
    """Pairs, and the `spare` who are left over.

    First nobody is left over twice before all have been once, then nobody meets again, and then
    like records meet. A small field also keeps out of corners that force a later rematch.
    """
    best = _pair_off(wins, spare, past, random)
    level = dict.fromkeys(wins, 0)
    unmet = sum(not past.met[pair] for pair in combinations(sorted(wins), 2))
    if (
        len(wins) > _SMALL_FIELD
        or unmet < (rounds_after + 1) * len(best[0])
        or past.repeats(best[0])
    ):
        return best
    for attempt in range(_TRIES):
        trial = _pair_off(wins, spare, past, random, attempt * _GAP) if attempt else best
        future = past.after(*trial)
        for _ in range(rounds_after):
            pairs, left = _pair_off(level, spare, future, random)
            if future.repeats(pairs):
                break
            future = future.after(pairs, left)
        else:
            return trial
    return best


def face_off(
    partners: Sequence[tuple[int, ...]], wins: Mapping[int, int], met: Counter[Pair], random: Random
) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Tables for partnerships of one round. Someone with a bot counts their own wins twice."""
    totals = {n: 2 * sum(wins[it] for it in each) // len(each) for n, each in enumerate(partners)}
    between = Counter(
        {
            (one, other): sum(met[ordered(it)] for it in product(partners[one], partners[other]))
            for one, other in combinations(totals, 2)
        }
    )
    pairs, _ = _pair_off(totals, 0, Past(between, Counter()), random)
    return [(partners[one], partners[other]) for one, other in pairs]


def round_robin(
    entries: Sequence[int], met: Counter[Pair], first: Sequence[int], number: int
) -> list[Pair]:
    """The circle method for those in the `first` round. After late entries, the busiest first."""
    unmet = [pair for pair in combinations(sorted(entries), 2) if not met[pair]]
    to_play = Counter(entry for pair in unmet for entry in pair)
    slots, size = {entry: n for n, entry in enumerate(sorted(first))}, (len(first) - 1) | 1

    def weight(one: int, other: int) -> int:
        low, high = slots.get(one, -1), slots.get(other, -1)
        due = min(low, high) >= 0 and (low + (low if high == size else high) - number) % size == 0
        return len(entries) * (to_play[one] + to_play[other]) + due

    return _matching(unmet, weight)


def _pair_off(
    wins: Mapping[int, int], spare: int, past: Past, random: Random, chance: int = _CHANCE
) -> tuple[list[Pair], list[int]]:
    lowest = min(wins.values())
    most = _SECOND_BYE * (max(past.spared.values(), default=0) + 2)

    def weight(one: int, other: int) -> int:
        if one < 0:
            cost = _SECOND_BYE * past.spared[other] + _GAP * (wins[other] - lowest + 1) ** 2
        else:
            cost = _REPEAT * past.met[one, other] + _GAP * (wins[one] - wins[other]) ** 2
        return most - cost - int(chance * random.random())

    # The matching holds up the whole process, so a large field first tries only near records.
    entries = sorted(wins, key=lambda entry: (wins[entry], random.random()))
    for reach in (_REACH, len(entries)):
        near = (
            ordered((it, other))
            for n, it in enumerate(entries, 1)
            for other in entries[n : n + reach]
        )
        matched = _matching([*near, *product(range(-spare, 0), entries)], weight)
        pairs = [pair for pair in matched if pair[0] >= 0]
        if reach >= len(entries) or (
            2 * len(pairs) + spare == len(entries) and not past.repeats(pairs)
        ):
            break
    return pairs, [entry for empty, entry in matched if empty < 0]


def _matching(pairs: Sequence[Pair], weight: Callable[[int, int], int]) -> list[Pair]:
    """As many as can be, and of those the heaviest."""
    nodes = sorted({each for pair in pairs for each in pair})
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    index = dict(zip(nodes, graph.add_nodes_from(nodes), strict=True))
    graph.add_edges_from([(index[one], index[other], weight(one, other)) for one, other in pairs])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted(ordered((nodes[one], nodes[other])) for one, other in matched)
