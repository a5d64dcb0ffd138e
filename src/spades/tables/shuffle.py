"""A shuffle that anyone can redo afterwards. docs/deals.md describes it, and the page checks it."""

import secrets
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Self

from spades.rules import Deal, Rules


def new_secret() -> str:
    return secrets.token_hex(32)


def random_dealer(rules: Rules) -> int:
    return secrets.choice(rules.seats)


@dataclass(frozen=True)
class Seal:
    """The server's commitment to a shuffle: the hash is shown first, and the secret afterwards."""

    secret: str
    entropy: tuple[str, ...]
    """By seat."""

    @property
    def hash(self) -> str:
        return sha256(self.secret.encode()).hexdigest()

    def with_entropy(self, seat: int, value: str) -> Self:
        return replace(self, entropy=(*self.entropy[:seat], value, *self.entropy[seat + 1 :]))

    def deal(self, rules: Rules) -> Deal:
        seed = ":".join((self.secret, *self.entropy))
        cards = sorted(rules.pack.cards, key=lambda c: sha256(f"{seed}:{c}".encode()).digest())
        return Deal.of(cards, rules)
