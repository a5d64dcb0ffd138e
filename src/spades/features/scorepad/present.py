"""A scorepad, as its keeper and those who watch are shown it."""

from collections.abc import Iterator

from spades.app.contests import Fixture
from spades.features.scorepad import messages
from spades.features.scorepad.bidding import bidders, blind_bids, cautions
from spades.features.scorepad.pad import Hand, KeptPad, Pad
from spades.features.scorepad.reneges import is_cut_short
from spades.features.scorepad.totals import ScoredHand, Standing, Totals, add_up
from spades.rules import Rules, format_rules
from spades.tables.present.rules import rules_info
from spades.tables.present.sheet import ending, hand_result
from spades.tables.results import HandScore
from spades.tables.text import isolated


def pad_state(
    kept: KeptPad, viewer: str, next_game: str | None = None, fixture: Fixture | None = None
) -> messages.PadState:
    pad, rules = kept.pad, kept.pad.rules
    totals, played = add_up(pad), pad.hands_played
    now = totals.now
    return messages.PadState(
        id=kept.id,
        version=kept.version,
        yours=viewer in keepers(kept, fixture),
        rules=rules_info(rules),
        sets_to_lose=rules.sets_to_lose,
        names=list(pad.names),
        sides=[
            messages.PadSide(
                name=pad.side_name(side),
                seats=list(rules.seats_of(side)),
                score=now.scores[side],
                bags=now.bags[side],
                sets=sum(not hand.sides[side].made for hand in totals.hands),
                sets_running=now.sets_running[side],
            )
            for side in range(rules.sides)
        ],
        dealer=pad.dealer_of(len(totals.hands) + 1),
        hands=[_hand(pad, totals, number) for number in range(1, played + 1)],
        corrections=list(pad.corrections),
        in_play=_hand(pad, totals, played + 1) if now.winner is None else None,
        winner=now.winner,
        ending=None if now.winner is None else _ending(rules, now),
        next_game=next_game,
        arranged=messages.Arranged.model_validate(fixture) if fixture else None,
    )


def keepers(kept: KeptPad, fixture: Fixture | None) -> frozenset[str]:
    return fixture.players if fixture else frozenset([kept.keeper])


def pad_card(kept: KeptPad) -> messages.PadCard:
    pad, now = kept.pad, add_up(kept.pad).now
    return messages.PadCard(
        id=kept.id,
        rules=format_rules(pad.rules),
        names=list(pad.names),
        sides=[pad.side_name(side) for side in range(pad.rules.sides)],
        scores=list(now.scores),
        hand_number=now.hand_number + (now.winner is None),
        winner=now.winner,
        played_at=kept.updated_at,
    )


def _ending(rules: Rules, now: Standing) -> str:
    if now.by_a_renege:
        return "A renege loses the game."
    return ending(rules, now.scores, now.hand_number, now.tricks_won, now.sets, now.sets_running)


def _hand(pad: Pad, totals: Totals, number: int) -> messages.PadHand:
    rules = pad.rules
    hand = pad.hands[number - 1] if number <= len(pad.hands) else Hand(None)
    before = totals.standings[min(number - 1, len(totals.hands))]
    counts = number <= len(totals.hands)
    return messages.PadHand(
        number=number,
        dealer=pad.dealer_of(number),
        bidders=[list(seats) for seats in bidders(pad, number)],
        blind_bids=[blind_bids(rules, before.scores, side) for side in range(rules.sides)],
        bids=None if hand.bids is None else list(hand.bids),
        cautions=cautions(pad, number, hand.bids) if hand.bids else [],
        tricks=None if hand.tricks is None else list(hand.tricks),
        reneges=[messages.PadRenege(by=each.by, to=each.to) for each in hand.reneges],
        sides=list(_results(pad, number, totals.hands[number - 1])) if counts else [],
    )


def _results(pad: Pad, number: int, scored: ScoredHand) -> Iterator[messages.PadSideResult]:
    hand, nobody = pad.hands[number - 1], (None,) * pad.rules.players
    score = HandScore(
        number, nobody, hand.bids or nobody, scored.tricks, scored.sides, scored.scores
    )
    for side, result in enumerate(hand_result(score).sides):
        if is_cut_short(pad.rules, hand):
            lines = [_award_line(hand, side, result.points)]
            yield messages.PadSideResult(lines=lines, points=result.points, score=result.score)
            continue
        lines = list(_renege_lines(hand, scored, side))
        for line in result.lines:
            whose = ""
            if line.seat is not None and pad.rules.partnerships:
                whose = f" ({isolated(pad.names[line.seat])})"
            lines.append(messages.PadLine(text=line.text + whose, points=line.points))
        yield messages.PadSideResult(lines=lines, points=result.points, score=result.score)


def _award_line(hand: Hand, side: int, points: int) -> messages.PadLine:
    reneged = any(renege.by == side for renege in hand.reneges)
    if hand.bids is None:
        return messages.PadLine(text="Reneged" if reneged else "Not played out", points=None)
    text = "Reneged: set" if reneged else "Given its bid for a renege"
    return messages.PadLine(text=text, points=points)


def _renege_lines(hand: Hand, scored: ScoredHand, side: int) -> Iterator[messages.PadLine]:
    for renege, count in zip(hand.reneges, scored.moved, strict=True):
        tricks = f"{count} trick{'' if count == 1 else 's'}"
        if side == renege.by:
            yield messages.PadLine(text=f"Reneged: gave up {tricks}", points=None)
        elif side == renege.to:
            yield messages.PadLine(text=f"Got {tricks} for a renege", points=None)
