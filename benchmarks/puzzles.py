"""The figures of docs/learn.md: `python -m benchmarks.puzzles [--seed N] [--read COUNT]`.

It judges every shipped puzzle again, on new deals. With `--read` it prints some to be read instead.
"""

import argparse
import os
from collections import Counter
from pathlib import Path
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from spades.features.learn.puzzles import reasons
from spades.features.learn.puzzles.puzzle import RULES, SHIPPED, SOLVER, first_move, read
from spades.lab.training.puzzles import trials
from spades.rules import SUITS

DEALS = 300
PLACES = dict(zip(RULES.seats_from(SOLVER), ("you", "left", "partner", "right"), strict=True))


def judge_again(puzzles, seed):
    kept = by_the_lead = 0
    for puzzle in puzzles:
        right = [first_move(words) for words in puzzle.right]
        analysis = trials.look(puzzle.view, f"again {seed} {puzzle.id}", DEALS)
        holds = any(move in analysis.best.moves for move in right)
        if puzzle.proven:
            holds &= trials.is_proven(analysis)
        else:
            by_the_lead += holds and trials.lead(analysis, right) >= trials.LEAD
        if not holds:
            print(f"{puzzle.id} loses its answer")
        kept += holds
    proven = sum(puzzle.proven for puzzle in puzzles)
    print(f"{kept} of {len(puzzles)} keep their answer ({kept / len(puzzles):.1%}).")
    print(f"{proven} are proven. Of the rest, {by_the_lead} lead by {trials.LEAD} points again.")
    for theme, count in Counter(puzzle.theme for puzzle in puzzles).items():
        some = [puzzle for puzzle in puzzles if puzzle.theme == theme]
        ratings = sorted(puzzle.rating for puzzle in some)
        proven, bids = sum(p.proven for p in some), sum(p.at < RULES.players for p in some)
        print(f"{theme:18} {count:3}  {proven:2} proven  {bids:2} bids  {ratings[0]}–{ratings[-1]}")


def show(puzzle):
    view = puzzle.view

    def by_suit(cards):
        ranks = ("".join(c[0] for c in reversed(RULES.pack.only(s, cards))) for s in SUITS)
        return " ".join(f"{s}:{some or '-'}" for s, some in zip(SUITS, ranks, strict=True))

    print(
        f"\n{puzzle.id} {puzzle.theme} {puzzle.rating} scores {view.scores}"
        + " proven" * puzzle.proven
    )
    seats = (
        f"{name} {view.tricks_won[seat]}/{view.bids[seat]} {''.join(sorted(view.voids[seat]))}"
        for seat, name in PLACES.items()
    )
    print("  tricks/bid voids:", ", ".join(seats))
    trick = [f"{PLACES[seat]} {card}" for seat, card in view.trick.plays] if view.trick else []
    print(f"  held {by_suit(view.hand)} | out {by_suit(view.unseen)} | trick {', '.join(trick)}")
    print(f"  right {puzzle.right}, wrong {[(w.moves, w.cost) for w in puzzle.wrong[:4]]}")
    wrong = puzzle.wrong[0]
    print(f"  {reasons.facts(view, puzzle, wrong)} {reasons.figures(view, puzzle, wrong)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--read", type=int, metavar="COUNT")
    parser.add_argument("--file", type=Path, default=SHIPPED)
    arguments = parser.parse_args()
    puzzles = [puzzle for puzzle in read(arguments.file) if not puzzle.retired]
    if arguments.read:
        for puzzle in Random(arguments.seed).sample(puzzles, arguments.read):
            show(puzzle)
    else:
        judge_again(puzzles, arguments.seed)
