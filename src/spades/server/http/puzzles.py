"""The puzzles, which are the same for everyone, and a guest's own mistakes."""

import asyncio
from collections.abc import Sequence

from fastapi import APIRouter

from spades.coach.results import SeatReview
from spades.learn.mistakes import Reviewed, latest_reviewed
from spades.protocol.messages.puzzles import Mistakes, PuzzleReplay, Puzzles, Question, Solution
from spades.protocol.present import mistakes, puzzles
from spades.server.guest import Guest
from spades.server.http.dependencies import TheGuest, TheStore
from spades.server.http.histories import open_history
from spades.server.http.statistics import ANSWER_WITHIN_S
from spades.store.format import decode_review
from spades.store.store import Store

router = APIRouter()


@router.get("/puzzles")
async def all_puzzles() -> Puzzles:
    return puzzles.puzzles()


@router.get("/puzzles/{puzzle_id}")
async def question(puzzle_id: str) -> Question:
    return puzzles.question(puzzle_id)


@router.get("/puzzles/{puzzle_id}/answers/{answer}")
async def solution(puzzle_id: str, answer: str) -> Solution:
    return puzzles.solution(puzzle_id, answer)


@router.get("/puzzles/{puzzle_id}/replay")
async def replay(puzzle_id: str) -> PuzzleReplay:
    return puzzles.replay(puzzle_id)


@router.get("/mistakes")
async def your_mistakes(store: TheStore, guest: TheGuest) -> Mistakes:
    games, _ = await store.archive.games_of(guest.id, ANSWER_WITHIN_S)
    hands = latest_reviewed(guest.id, games, await store.reviews.points_lost(list(games)))
    return mistakes.mistakes(games, await _reviews(store, hands))


@router.get("/mistakes/{mistake_id}")
async def mistakes_question(store: TheStore, guest: TheGuest, mistake_id: str) -> Question:
    return mistakes.question(await _mistake(store, guest, mistake_id))


@router.get("/mistakes/{mistake_id}/answers/{answer}")
async def mistakes_solution(
    store: TheStore, guest: TheGuest, mistake_id: str, answer: str
) -> Solution:
    return mistakes.solution(await _mistake(store, guest, mistake_id), answer)


async def _mistake(store: Store, guest: Guest, mistake_id: str) -> mistakes.Mistake:
    place = mistakes.Place.of(mistake_id)
    history = await open_history(store, guest, place.history, place.hand)
    reviews = await _reviews(store, [place.review_in(history)])
    return mistakes.Mistake.at(place, history, list(reviews.values()))


async def _reviews(store: Store, hands: Sequence[Reviewed]) -> dict[Reviewed, SeatReview]:
    bodies = await store.reviews.bodies_of(hands)
    return await asyncio.to_thread(lambda: {key: decode_review(bodies[key]) for key in bodies})
