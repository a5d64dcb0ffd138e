"""Every lesson, in the order that they are offered."""

from spades.learn.basics import BASICS
from spades.learn.strategies import STRATEGIES

__all__ = ["BASICS", "LESSONS", "STRATEGIES"]

LESSONS = {lesson.name: lesson for lesson in (*BASICS, *STRATEGIES)}
