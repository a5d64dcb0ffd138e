"""Quicker forms of two standard tools, for the frozen values that every move makes anew."""

import functools
from collections.abc import Callable
from dataclasses import fields
from operator import itemgetter
from typing import Any, TypeVar

T = TypeVar("T")


class cached_property(functools.cached_property[T]):
    """Without the lock that Python 3.11 takes, and 3.12 has dropped."""

    def __get__(self, instance: Any, owner: Any = None) -> T:  # type: ignore[override]
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self.attrname] = self.func(instance)
        return value


def changed(value: T, /, **changes: Any) -> T:
    """`dataclasses.replace`, but `__init__` does not run, so `changes` must need no checks.

    They may include a cached property, where its next value is quicker told than worked out.
    """
    made, state = object.__new__(type(value)), value.__dict__.copy()
    for name in _cached(type(value)):  # type: ignore[arg-type]
        if name in state:
            del state[name]
    state |= changes
    object.__setattr__(made, "__dict__", state)
    return made


def narrowed(kind: type[T], source: object, /, **more: Any) -> T:
    """A `kind` with only those fields of the source that it declares. `more` has the rest."""
    names, values_of = _shared(kind, type(source))  # type: ignore[arg-type]
    made = object.__new__(kind)
    more.update(zip(names, values_of(source.__dict__), strict=True))
    object.__setattr__(made, "__dict__", more)
    return made


@functools.cache
def _cached(kind: type) -> list[str]:
    return [it for it in dir(kind) if isinstance(getattr(kind, it), functools.cached_property)]


@functools.cache
def _shared(kind: Any, source: Any) -> tuple[list[str], Callable[[Any], tuple[Any, ...]]]:
    names = [each.name for each in fields(kind) if each.name in source.__dataclass_fields__]
    return names, itemgetter(*names)
