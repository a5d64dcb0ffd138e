"""Why a puzzle's answer beats a wrong one: what the solver can see, and then the figures."""

from spades.coach import holding, score
from spades.coach.clues import clue
from spades.coach.move_names import capital, name_of
from spades.coach.stakes import how_often, percent, sentence
from spades.coach.themes import other_bids_tell
from spades.features.learn.puzzles.puzzle import Puzzle, Wrong, first_move
from spades.rules import Bid, Play, View, tricks_bid


def facts(view: View, puzzle: Puzzle, wrong: Wrong) -> str:
    """Every word of this follows from the view for certain."""
    better, worse = first_move(puzzle.right[0]), first_move(wrong.moves)
    if isinstance(better, Bid) and isinstance(worse, Bid):
        return _for_a_bid(view, better, worse)
    assert isinstance(better, Play) and isinstance(worse, Play)
    found = wrong.difference
    need = score.game_at_stake(view) if puzzle.theme == "last-hand" else score.need(view, found)
    seen = clue(view, found, better.card, worse.card)
    return " ".join(filter(None, [need, seen]))


def figures(view: View, puzzle: Puzzle, wrong: Wrong) -> str:
    better, worse = first_move(puzzle.right[0]), first_move(wrong.moves)
    ours, theirs, found = name_of(view, better), name_of(view, worse), wrong.difference
    if isinstance(better, Play) and found:
        return sentence(view, found, theirs)
    if isinstance(better, Bid) and not better.bid:
        found = puzzle.wrong[0].difference
    if found is None:
        return f"{capital(ours)} scores more than {theirs}."
    if found.stake == "own_nil":
        if found.better:
            return f"Nil is made {how_often(found.better)}, and scores more than {theirs}."
        return f"Nil fails {how_often(1 - found.worse)}, so {ours} scores more."
    if found.stake == "tricks":
        return f"With {ours} you take {found.better:.1f} tricks on average, so {theirs} is too low."
    made = f"{how_often(found.better)} with {ours}, against {percent(found.worse)} with {theirs}"
    return f"The contract is made {made}."


def cost(puzzle: Puzzle, wrong: Wrong) -> str:
    if puzzle.theme == "last-hand":
        return f" Yours costs about {wrong.win_cost}% in chance of winning."
    return f" Yours costs about {wrong.cost} points."


def _for_a_bid(view: View, better: Bid, worse: Bid) -> str:
    said = []
    if other_bids_tell(view, better, worse):
        said.append(f"The others have bid {sum(map(tricks_bid, view.bids))} of the 13 tricks.")
    if not better.bid:
        said.append(holding.safety(view))
    elif not worse.bid:
        said.append(holding.danger(view))
    else:
        said.append(f"You hold {holding.strength(view)}.")
    return " ".join(said)
