"""The scoresheet, line by line, so that nobody wonders where a number came from."""

from collections.abc import Iterator, Sequence

from spades.rules import BLIND, Game, Rules, SideScore
from spades.rules.scoring import side_short_in_first_hand, sides_set_out, tricks_taken
from spades.tables.messages.state import HandResult, Person, ScoreLine, Sheet, SideResult
from spades.tables.present.people import People
from spades.tables.results import HandScore
from spades.tables.table import Table


def sheet(table: Table, people: People) -> Sheet:
    opening = list(table.game.scores)
    if table.results:
        first = table.results[0]
        opening = [n - side.points for n, side in zip(first.scores, first.sides, strict=True)]
    return Sheet(
        earlier=table.hands_played - len(table.results),
        opening_scores=opening,
        hands=[hand_result(hand, people.seated(hand.players)) for hand in table.results],
        ending=_ending(table.game),
    )


def hand_result(hand: HandScore, players: Sequence[Person] = ()) -> HandResult:
    return HandResult(
        number=hand.number,
        players=list(players),
        bids=list(hand.bids),
        tricks=list(hand.tricks),
        sides=[
            SideResult(
                lines=list(_lines(hand, side)), points=side.points, score=score, bags=side.bags
            )
            for side, score in zip(hand.sides, hand.scores, strict=True)
        ],
    )


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def _lines(hand: HandScore, side: SideScore) -> Iterator[ScoreLine]:
    points = side.contract_points
    if side.contract is None:
        text = f"Took {_counted(side.tricks, 'trick')}"
        yield ScoreLine(kind="tricks", text=text, seat=None, points=points)
    elif not side.made:
        text = f"Set: bid {side.contract}, took {side.tricks}"
        yield ScoreLine(kind="set", text=text, seat=None, points=points)
    elif side.contract or not side.nil_points:
        bonus = f"Ten for {points}: bid" if points != 10 * side.contract else "Bid"
        bonus = "Blind, for double: bid" if side.blind else bonus
        text = f"{bonus} {side.contract}, took {side.tricks}"
        yield ScoreLine(kind="contract", text=text, seat=None, points=points)
    for seat, points in side.nil_points:
        name = "Blind nil" if hand.bids[seat] == BLIND else "Nil"
        lost = "failed" if hand.tricks[seat] else "lost with partner's"
        text = f"{name} {'made' if points > 0 else lost}"
        yield ScoreLine(kind="nil", text=text, seat=seat, points=points)
    if side.new_bags:
        text = _counted(side.new_bags, "bag")
        yield ScoreLine(kind="bags", text=text, seat=None, points=side.bag_points)
    if side.bag_penalty:
        text = f"Penalty for {side.bags_charged} bags"
        yield ScoreLine(kind="penalty", text=text, seat=None, points=side.bag_penalty)


def _ending(game: Game) -> str | None:
    if game.winner is None:
        return None
    sets = game.sets, game.sets_running
    return ending(game.rules, game.scores, game.hand_number, game.tricks_won, *sets)


def ending(
    rules: Rules,
    scores: Sequence[int],
    hand_number: int,
    tricks: Sequence[int],
    sets: Sequence[int],
    sets_running: Sequence[int],
) -> str:
    """Why a game is over, from what `winner_after` was given."""
    taken = (tricks_taken(rules, tricks, side) for side in range(rules.sides))
    if rules.boston and tricks and rules.tricks_a_hand in taken:
        return f"Boston: all {rules.tricks_a_hand} tricks win the game."
    if side_short_in_first_hand(rules, hand_number, tricks) is not None:
        least = rules.first_hand_minimum
        return f"Taking fewer than {least} tricks in the first hand loses the game."
    if rules.sets_to_lose and min(sets) >= rules.sets_to_lose:
        return f"Both were set {rules.sets_to_lose} times, so the higher score wins."
    if len(sides_set_out(rules, sets, sets_running)) > 1:
        return "Both were set too often, so the higher score wins."
    if rules.sets_running_to_lose and max(sets_running) >= rules.sets_running_to_lose:
        return "Being set twice in a row loses the game, whatever the scores."
    if rules.sets_to_lose and max(sets) >= rules.sets_to_lose:
        return f"Being set {rules.sets_to_lose} times loses the game, whatever the scores."
    if rules.target is not None and max(scores) >= rules.target:
        return f"Reached {rules.target} in {_counted(hand_number, 'hand')}."
    if rules.floor is not None and min(scores) <= rules.floor:
        return f"The mercy rule ends the game at −{-rules.floor}."
    return f"Top score after {_counted(hand_number, 'hand')}."
