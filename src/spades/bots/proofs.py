"""Which choices are ruled out by a certainty, whatever the sampled deals make of them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from spades.bots.certainties import sound_moves
from spades.bots.endgame import Endgame
from spades.bots.knowledge import Knowledge


class Proof(NamedTuple):
    kind: Literal["game", "spades", "safer", "better"]
    """`game`: another card wins the game. `spades`: the hand must take more tricks than the bid.
    `safer` and `better` are those of `Endgame`."""
    by_the_best: bool
    """Whether the choice that rules it out is the best, rather than some third one."""


def rule_out(known: Knowledge, ranked: Sequence[int]) -> dict[int, Proof]:
    """Of choices ranked by the samples. The best is the first that is not ruled out."""
    view = known.view
    if view.phase not in ("bidding", "playing"):
        return {}
    sound, unsound = sound_moves(view), Proof("game" if view.legal_cards else "spades", True)
    proofs = {choice: unsound for choice in ranked if known.move(choice) not in sound}
    left = [choice for choice in ranked if choice not in proofs]
    endgame = Endgame(known, for_the_game=True)

    def proof(choice: int, rivals: Sequence[int]) -> Proof | None:
        if endgame.dominating(choice, rivals):
            return Proof("better", len(rivals) == 1)
        return Proof("safer", len(rivals) == 1) if endgame.safer(choice, rivals) else None

    while len(left) > 1 and (found := proof(left[0], left[1:])):
        proofs[left.pop(0)] = found
    for choice in ranked:
        if choice != left[0] and proofs.get(choice) != unsound:
            if found := proof(choice, left[:1]):
                proofs[choice] = found
            elif choice in proofs:
                proofs[choice] = proofs[choice]._replace(by_the_best=False)
    return proofs
