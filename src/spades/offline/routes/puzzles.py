"""The puzzles, and the player's own mistakes."""

from spades.learn.mistakes import latest_reviewed
from spades.offline.device import Device
from spades.offline.routing import route
from spades.offline.rows import PLAYER
from spades.protocol.messages.puzzles import Mistakes, PuzzleReplay, Puzzles, Question, Solution
from spades.protocol.present import mistakes, puzzles

ANSWER_WITHIN_S = 1.0


@route("GET", "/puzzles")
async def all_puzzles(_: Device) -> Puzzles:
    return puzzles.puzzles()


@route("GET", "/puzzles/{puzzle_id}")
async def question(_: Device, puzzle_id: str) -> Question:
    return puzzles.question(puzzle_id)


@route("GET", "/puzzles/{puzzle_id}/answers/{answer}")
async def solution(_: Device, puzzle_id: str, answer: str) -> Solution:
    return puzzles.solution(puzzle_id, answer)


@route("GET", "/puzzles/{puzzle_id}/replay")
async def replay(_: Device, puzzle_id: str) -> PuzzleReplay:
    return puzzles.replay(puzzle_id)


@route("GET", "/mistakes")
async def your_mistakes(device: Device) -> Mistakes:
    games, _ = await device.archive.games(ANSWER_WITHIN_S)
    hands = latest_reviewed(PLAYER, games, await device.reviews.points_lost())
    return mistakes.mistakes(games, await device.reviews.of(hands))


@route("GET", "/mistakes/{mistake_id}")
async def mistakes_question(device: Device, mistake_id: str) -> Question:
    return mistakes.question(await _mistake(device, mistake_id))


@route("GET", "/mistakes/{mistake_id}/answers/{answer}")
async def mistakes_solution(device: Device, mistake_id: str, answer: str) -> Solution:
    return mistakes.solution(await _mistake(device, mistake_id), answer)


async def _mistake(device: Device, mistake_id: str) -> mistakes.Mistake:
    place = mistakes.Place.of(mistake_id)
    history = await device.archive.find(place.history, place.hand)
    reviews = await device.reviews.of([place.review_in(history)])
    return mistakes.Mistake.at(place, history, list(reviews.values()))
