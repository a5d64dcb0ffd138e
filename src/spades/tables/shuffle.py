"""A shuffle that anyone can redo afterwards. docs/deals.md describes it, and the page checks it."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Self

from spades.rules import Deal, Deck


@dataclass(frozen=True)
class Seal:
    secret: str
    entropy: tuple[str, ...] = ("",) * 4
    """By seat."""

    @property
    def hash(self) -> str:
        return sha256(self.secret.encode()).hexdigest()

    def with_entropy(self, seat: int, value: str) -> Self:
        return replace(self, entropy=(*self.entropy[:seat], value, *self.entropy[seat + 1 :]))

    def deal(self, deck: Deck) -> Deal:
        seed = ":".join((self.secret, *self.entropy))
        return Deal.of(sorted(deck.cards, key=lambda c: sha256(f"{seed}:{c}".encode()).digest()))
