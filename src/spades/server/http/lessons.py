"""The lessons, which are the same for everyone."""

from typing import Annotated

from fastapi import APIRouter, Query

from spades.protocol.messages.lessons import LessonPart, Lessons
from spades.protocol.present import lessons as present

router = APIRouter()


@router.get("/lessons")
async def all_lessons() -> Lessons:
    return present.lessons()


@router.get("/lessons/{name}")
async def lesson(
    name: str, scene: int = 0, answers: Annotated[str, Query(max_length=60)] = ""
) -> LessonPart:
    return present.lesson_part(name, scene, answers.split())
