"""Whether a hint's sentence, list and chart agree, going only by what the player is shown."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice, pairwise
from random import Random
from statistics import fmean
from time import process_time

from benchmarks.coach.playing import mid_game, states
from spades.coach.hints import hint
from spades.coach.move_names import label, name_of
from spades.coach.results import Advice, Choice
from spades.rules import BLIND, PRESETS, Bid, Card, Game, Play, Rules, View
from spades.rules.text import bid_word, the

_EQUAL = ("the same", "close call")
_SAID = {
    "no difference|the same as": "the same",
    "too close to call": "close call|maybe .*|as likely to win",
    "little in it|play low": ".*",
    "Probably": "maybe .*|(as|less) likely to win",
    "certain|is never": "ruled out|−.*|.* to win",
    "": "−.*|(as|less) likely to win|ruled out",
}
"""Words of a sentence, and the remark that must then stand under the choice that it names."""


def measure(count: int, seed: int) -> None:
    times, remarks, faulty = [], Counter[str](), 0
    for view in islice(positions(seed), count):
        started = process_time()
        advice = hint(view, seed)
        times.append(process_time() - started)
        remarks.update(re.sub(r"[0-9.]+", "N", each.remark) for each in advice.choices[1:])
        if faults := list(disagreements(view, advice)):
            faulty += 1
            print(faults, advice, flush=True)
    print(f"{count} hints, {faulty} with a fault. Other choices shown: {dict(remarks)}")
    print(f"CPU seconds: mean {fmean(times):.2f}, longest {max(times):.2f}")


def positions(seed: int) -> Iterator[View]:
    """From each hand, across the presets, one choice before the play and two of cards."""
    for number, preset in enumerate(cycle(PRESETS)):
        rules, random = Rules.preset(preset), Random(f"{seed} {number}")
        start = mid_game(rules, "hints", seed, number)
        if number % 4 == 0 and rules.first_hand_bids_itself:
            start = Game(rules).apply(start.deal)
        elif number % 4 == 0 and start.may_go_blind(start.turn):
            start = start.apply(Bid(start.turn, BLIND))
        games = list(states(start, ("strong",) * 4, number))[:-1]
        views = [view for game in games if len((view := game.view(game.turn)).legal_moves) > 1]
        for playing, wanted in (False, 1), (True, 2):
            some = [view for view in views if (view.phase == "playing") == playing]
            yield from random.sample(some, min(wanted, len(some)))


def disagreements(view: View, advice: Advice) -> Iterator[str]:
    best, *others = advice.choices
    if any(each.remark in _EQUAL and each.cost > 5 for each in others):
        yield "a choice over 5 points behind is shown as equal"
    if all(any(unit in each.remark for each in others) for unit in ("pt", "to win")):
        yield "two units"
    for unit in "pt", "% to win":
        figures = [re.search(rf"([0-9.]+) ?{unit}", each.remark) for each in others]
        if any(a and b and float(a[1]) > float(b[1]) for a, b in pairwise(figures)):
            yield "out of order"
    if any(b.remark in _EQUAL and a.remark not in _EQUAL for a, b in pairwise(others)):
        yield "out of order"
    yield from _with_the_sentence(view, advice)
    mean = re.search(r"you average ([0-9.]+) trick", advice.reason)
    if mean and advice.trick_chances:
        charted = sum(count * chance for count, chance in enumerate(advice.trick_chances))
        if abs(charted - float(mean[1])) > 0.06:
            yield "the chart is for another bid"
    nil = re.search(r"[Nn]il (is made|fails) (\d+)%", advice.reason)
    if nil and advice.nil_chance is not None and not re.search("partner's nil is", advice.reason):
        made = int(nil[2]) if nil[1] == "is made" else 100 - int(nil[2])
        if made != round(100 * advice.nil_chance):
            yield "two chances for one nil"
    if advice.count:
        yield from _with_the_count(advice)
    if best.remark != "best":
        yield "the first is not the best"


def _with_the_count(advice: Advice) -> Iterator[str]:
    marked, charted = sum(advice.count.chances.values()), advice.trick_chances
    tricks = sum(count * chance for count, chance in enumerate(charted))
    rounding = 0.01 * len(advice.count.chances)
    if marked > (1 - charted[0] if advice.count.nil else tricks) + rounding:
        yield "the cards add up to more than the chart"
    total = re.search(r"([\d.]+) tricks? in all", advice.count.sentence)
    if total and abs(float(total[1]) - tricks) > 0.06:
        yield "the count and the chart disagree"


def _with_the_sentence(view: View, advice: Advice) -> Iterator[str]:
    others = advice.choices[1:]
    remark = next(remark for words, remark in _SAID.items() if re.search(words, advice.reason))
    about = [c for c in others if _is_named(view, c, advice) or "no difference" in advice.reason]
    if others and not about:
        yield "the sentence compares the best with nothing on show"
    if about and not any(re.fullmatch(remark, each.remark) for each in about):
        yield "the sentence and the list disagree"


def _is_named(view: View, choice: Choice, advice: Advice) -> bool:
    """In full, or as it is shortened after the best's own name."""
    if view.must_pass:
        return any(the(Card(card)).partition(" of ")[0] in advice.reason for card in choice.cards)
    if not (move := next((m for m in view.legal_moves if label(view, m) == choice.label), None)):
        return False
    name = name_of(view, move)
    short = bid_word(view.rules, move.bid) if isinstance(move, Bid) else name.partition(" of ")[0]
    alternative = rf"\b(not|or|or \w+( \w+)*) {short}([.:]| will do)"
    names = rf"{name}\b|{alternative}|{choice.label}"
    return bool(re.search(names, advice.reason, re.I)) or not isinstance(move, Bid | Play)
