"""The running score of a pad, by the game's own rules."""

from dataclasses import dataclass, replace

from spades.features.scorepad.pad import Hand, Pad
from spades.features.scorepad.reneges import after_reneges, awarded, is_cut_short
from spades.rules import Rules, SideScore, score_hand, sets_after, sets_running_after, winner_after
from spades.rules.scoring import side_short_in_first_hand


@dataclass(frozen=True)
class ScoredHand:
    tricks: tuple[int, ...]
    """By seat, after any renege."""
    moved: tuple[int, ...]
    """The tricks that each renege cost."""
    sides: tuple[SideScore, ...]
    scores: tuple[int, ...]
    """The game's, before the corrections that follow the hand."""


@dataclass(frozen=True)
class Standing:
    """By side, after so many hands."""

    hand_number: int
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    sets_running: tuple[int, ...]
    tricks_won: tuple[int, ...] = ()
    """By seat, in the last hand. Empty after most reneges, as no Boston is won with one."""
    winner: int | None = None
    by_a_renege: bool = False
    """Whether that is how the game was lost."""


@dataclass(frozen=True)
class Totals:
    hands: tuple[ScoredHand, ...]
    """Up to the end of the game. Mending a hand can leave later ones beyond it."""
    standings: tuple[Standing, ...]
    """Before the first hand, and after each, with its corrections."""

    @property
    def now(self) -> Standing:
        return self.standings[-1]


def add_up(pad: Pad) -> Totals:
    rules, nothing = pad.rules, (0,) * pad.rules.sides
    standings, hands = [_corrected(pad, Standing(0, nothing, nothing, nothing, nothing))], []
    for number, hand in enumerate(pad.hands, 1):
        before = standings[-1]
        if hand.tricks is None or before.winner is not None:
            break
        hands.append(scored := _scored(rules, hand, hand.tricks, before))
        sides, tricks = scored.sides, scored.tricks
        after = Standing(
            hand_number=number,
            scores=scored.scores,
            bags=tuple(side.bags for side in sides),
            sets=sets_after(rules, before.sets, sides),
            sets_running=sets_running_after(rules, before.sets_running, sides),
            tricks_won=tricks if _tricks_can_end_it(rules, number, hand, tricks) else (),
            by_a_renege=rules.renege == "game" and bool(hand.reneges),
        )
        after = _corrected(pad, after)
        sets = after.sets, after.sets_running
        winner = winner_after(rules, after.scores, number, after.tricks_won, *sets)
        standings.append(replace(after, winner=hand.reneges[0].to if after.by_a_renege else winner))
    return Totals(tuple(hands), tuple(standings))


def _scored(rules: Rules, hand: Hand, taken: tuple[int, ...], before: Standing) -> ScoredHand:
    if is_cut_short(rules, hand):
        tricks, sides = taken, awarded(rules, hand, before.bags)
        moved = (0,) * len(hand.reneges)
    else:
        tricks, moved = after_reneges(rules, hand, taken)
        sides = score_hand(rules, hand.bids, tricks, before.bags)
    scores = tuple(n + side.points for n, side in zip(before.scores, sides, strict=True))
    return ScoredHand(tricks, moved, sides, scores)


def _tricks_can_end_it(rules: Rules, number: int, hand: Hand, tricks: tuple[int, ...]) -> bool:
    """After a renege, only by leaving the side that reneged short in the first hand."""
    short = side_short_in_first_hand(rules, number, tricks) if any(tricks) else None
    return not hand.reneges or any(each.by == short for each in hand.reneges)


def _corrected(pad: Pad, standing: Standing) -> Standing:
    scores, bags = list(standing.scores), list(standing.bags)
    for correction in pad.corrections:
        if correction.after_hand == standing.hand_number:
            side = correction.side
            scores[side] += correction.points
            bags[side] = max(0, bags[side] + correction.bags)
    return replace(standing, scores=tuple(scores), bags=tuple(bags))
