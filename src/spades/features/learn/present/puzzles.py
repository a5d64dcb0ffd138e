"""A puzzle on the table, and what an answer to it is told. Nothing is stored."""

from dataclasses import replace

from spades.app.history import replay as finished
from spades.app.history.history import HistoryHand, Lineup
from spades.coach.move_names import listed, name_of
from spades.coach.results import Theme
from spades.coach.themes import THEMES
from spades.features.learn import messages
from spades.features.learn.messages import StagedFrame
from spades.features.learn.present.staged import staged, waiting
from spades.features.learn.puzzles import reasons
from spades.features.learn.puzzles.puzzle import (
    RULES,
    SOLVER,
    NoPuzzle,
    Puzzle,
    first_move,
    shipped,
)
from spades.rules import SUIT_NAMES, SUITS, Move, Play, PlayedHand, View
from spades.tables.playing import move_named
from spades.tables.present.play import trick_state
from spades.tables.text import BOT_NAMES

_YOU = "you"


def puzzles() -> messages.Puzzles:
    in_use = [puzzle for puzzle in shipped().values() if not puzzle.retired]
    return messages.Puzzles(themes=list(map(theme_info, THEMES)), puzzles=in_use)


def question(puzzle_id: str) -> messages.Question:
    puzzle = _find(puzzle_id)
    note = "This hand may end the game." if puzzle.theme == "last-hand" else ""
    return asked(puzzle.hand, puzzle.at, "Find the best", note, puzzle.rating)


def solution(puzzle_id: str, word: str) -> messages.Solution:
    puzzle = _find(puzzle_id)
    view, hand = puzzle.view, puzzle.hand
    move = move_named(view, word)
    chosen = next((each for each in puzzle.wrong if word in each.moves.split()), None)
    is_best = word in puzzle.right[0].split()
    names = [name_of(view, first_move(each)) for each in puzzle.right]
    # Of cards that are equals, the reason names the one that was played.
    told = puzzle._replace(right=(word,)) if is_best else puzzle
    wrong = chosen._replace(moves=word) if chosen else puzzle.wrong[0]
    shown: tuple[Move, ...] = () if chosen else (move,)
    if is_best and isinstance(move, Play):
        shown += hand.moves[puzzle.at + 1 :][: RULES.players - 1 - len(view.plays) % RULES.players]
    return messages.Solution(
        right=chosen is None,
        verdict=verdict(chosen is None, is_best, names),
        reason=reasons.facts(view, told, wrong),
        figures=reasons.figures(view, told, wrong)
        + (reasons.cost(puzzle, wrong) if chosen else ""),
        marked=" ".join(puzzle.right).split() if chosen and isinstance(move, Play) else [],
        frames=frames_after(hand, puzzle.at, shown),
    )


def replay(puzzle_id: str) -> messages.PuzzleReplay:
    puzzle = _find(puzzle_id)
    view, wrong = puzzle.view, puzzle.wrong[0]
    players = tuple(_YOU if seat == SOLVER else None for seat in RULES.seats)
    hand = HistoryHand(puzzle.hand, Lineup(players))
    return messages.PuzzleReplay(
        replay=finished.replay(hand.played),
        outline=finished.hand_outline(hand, _YOU, {_YOU: "You"}),
        move=puzzle.at,
        about=theme_info(puzzle.theme),
        reason=f"{reasons.facts(view, puzzle, wrong)} {reasons.figures(view, puzzle, wrong)}",
    )


def theme_info(theme: Theme) -> messages.ThemeInfo:
    return messages.ThemeInfo(name=theme, title=THEMES[theme].title, lesson=THEMES[theme].lesson)


def asked(hand: PlayedHand, at: int, task: str, note: str, rating: int | None) -> messages.Question:
    """The table before the hand's move `at`. "Bid" or "card" ends the `task`."""
    seat, so_far = hand.moves[at].seat, _up_to(hand, at)
    view = so_far.game.view(seat)
    return messages.Question(
        table=staged(so_far, seat, at),
        task=f"{task} {'bid' if view.phase == 'bidding' else 'card'}.",
        text=" ".join([note, *_voids(view)]).strip(),
        earlier=[trick_state(trick) for trick in view.tricks if trick.complete],
        unseen=list(view.unseen),
        rating=rating,
    )


def verdict(right: bool, is_best: bool, answers: list[str]) -> str:
    if not right:
        return f"Best was {' or '.join(answers).replace(' or a bid of', ' or')}."
    return "Right." if is_best else f"Right, and so is {answers[0]}."


def frames_after(hand: PlayedHand, at: int, moves: tuple[Move, ...]) -> list[StagedFrame]:
    """The moves, made in place of the hand's own, after which nobody is on turn."""
    first, *later = staged(_up_to(hand, at, moves), hand.moves[at].seat, at).frames
    *frames, last = later or [first]
    return [*frames, waiting(last)]


def view_at(hand: PlayedHand, at: int) -> View:
    return _up_to(hand, at).game.view(hand.moves[at].seat)


def _up_to(hand: PlayedHand, at: int, then: tuple[Move, ...] = ()) -> PlayedHand:
    before = replace(hand.before, hand_number=hand.before.hand_number or 2)
    return PlayedHand(before, hand.deal, (*hand.moves[:at], *then))


def _voids(view: View) -> list[str]:
    """What a player at the table would remember."""
    who: dict[str, list[str]] = {}
    for seat in view.rules.seats_from(view.seat)[1:]:
        if out_of := [f"{SUIT_NAMES[suit]}s" for suit in SUITS if suit in view.voids[seat]]:
            who.setdefault(listed(out_of, "or"), []).append(BOT_NAMES[seat])
    return [
        f"{listed(names, 'and')} {'have' if len(names) > 1 else 'has'} no {suits}."
        for suits, names in who.items()
    ]


def _find(puzzle_id: str) -> Puzzle:
    if puzzle_id not in shipped():
        raise NoPuzzle
    return shipped()[puzzle_id]
