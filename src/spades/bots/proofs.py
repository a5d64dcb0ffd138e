"""Which choices are ruled out by a certainty, whatever the sampled deals make of them."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from spades.bots.certainties import bids_that_win_the_game, sound_moves
from spades.bots.endgame import Endgame
from spades.bots.knowledge import Knowledge


class Proof(NamedTuple):
    kind: Literal["game", "spades", "safer", "better"]
    """`game`: another choice wins the game. `spades`: the hand must take more tricks than the bid.
    `safer` and `better` are those of `Endgame`."""
    by_the_best: bool
    """Whether the choice that rules it out is the best, rather than some third one."""


def rule_out(known: Knowledge, ranked: Sequence[int]) -> dict[int, Proof]:
    """Of choices ranked by the samples. The best is the first that is not ruled out."""
    view = known.view
    if view.phase not in ("bidding", "playing"):
        return {}
    wins = view.legal_cards or bids_that_win_the_game(view)
    sound, unsound = sound_moves(view), Proof("game" if wins else "spades", True)
    proofs = {choice: unsound for choice in ranked if known.move(choice) not in sound}
    left, endgame = [c for c in ranked if c not in proofs], Endgame(known, for_the_game=True)
    proofs |= (passed_over := beaten(endgame, left))
    best = left[len(passed_over)]
    for choice in left:
        if choice != best and (found := _proof(endgame, choice, [best])):
            proofs[choice] = found
        elif choice in proofs:
            proofs[choice] = proofs[choice]._replace(by_the_best=False)
    return proofs


def beaten(
    endgame: Endgame, ranked: Sequence[int], only_if_safer: Collection[int] = ()
) -> dict[int, Proof]:
    """The leading choices, up to the first that no later one is proven to beat."""
    proofs = {}
    for place, choice in enumerate(ranked):
        if not (found := _proof(endgame, choice, ranked[place + 1 :], only_if_safer)):
            break
        proofs[choice] = found
    return proofs


def _proof(
    endgame: Endgame, choice: int, rivals: Sequence[int], only_if_safer: Collection[int] = ()
) -> Proof | None:
    # Proofs are slow, so the first one found is enough.
    if any(endgame.dominates(it, choice) for it in rivals if it not in only_if_safer):
        return Proof("better", True)
    return Proof("safer", True) if any(endgame.is_safer(it, choice) for it in rivals) else None
