"""The lessons."""

from spades.offline.device import Device
from spades.offline.routing import route
from spades.protocol.messages.lessons import LessonPart, Lessons
from spades.protocol.present import lessons as present


@route("GET", "/lessons")
async def all_lessons(_: Device) -> Lessons:
    return present.lessons()


@route("GET", "/lessons/{name}")
async def lesson(_: Device, name: str, scene: int = 0, answers: str = "") -> LessonPart:
    return present.lesson_part(name, scene, answers.split())
