"""The scores and bags that a recorded hand began with: given, carried over or worked back."""

from collections.abc import Callable
from dataclasses import replace

from spades.records.notation import read_by_seat
from spades.records.record import BadRecord
from spades.records.sections import Warn
from spades.records.tags import Tags
from spades.records.trickster import is_tricksters
from spades.rules import Game, Position, Rules

Replay = Callable[[Position], Game]


def played_from_its_start(
    tags: Tags, start: Position, previous: Game | None, play: Replay, warn: Warn
) -> tuple[Position, Game]:
    rules = start.rules
    follows = previous is not None and previous.rules == rules and previous.phase == "dealing"
    if previous and follows:
        carried = Game.at(previous).public
        start = replace(carried, dealer=start.dealer, hand_number=start.hand_number)
    if "setsbefore" in tags and rules.sets_to_lose:
        start = replace(start, sets=_sets(tags, "setsbefore", rules))
    if "setsrunningbefore" in tags and rules.sets_running_to_lose:
        start = replace(start, sets_running=_sets(tags, "setsrunningbefore", rules))
    if "scoresbefore" in tags:
        start = replace(start, scores=_by_side(tags, "scoresbefore", rules))
    start = _with_bags(tags, start)
    game = play(start)
    if "gamescores" not in tags or (after := _by_side(tags, "gamescores", rules)) == game.scores:
        return start, game
    the_score = f"The score on line {tags['gamescores'].line}"
    if "scoresbefore" in tags:
        warn(f"{the_score} is not what the rules give.")
        return start, game
    if game.in_play and game.bids_itself and sum(after) == 10 * rules.tricks_a_hand:
        return start, game  # The score after a first hand.
    if game.in_play:
        warn(
            f"{the_score} may be the score after the hand, which breaks off, so the score before "
            "cannot be worked out. The moves are judged as if this were the score before."
        )
    elif follows:
        warn(f"{the_score} does not follow from the hand before, so it is worked back by itself.")
    # A penalty is a multiple of 10, so the first pass finds the last digit, and with it the bags.
    for _ in range(2):
        points = (new - old for new, old in zip(game.scores, start.scores, strict=True))
        scores = tuple(total - each for total, each in zip(after, points, strict=True))
        start = _with_bags(tags, replace(start, scores=scores))
        game = play(start)
    _warn_of_bags(tags, start, game, warn)
    return start, game


def _sets(tags: Tags, name: str, rules: Rules) -> tuple[int, ...]:
    sets = _by_side(tags, name, rules)
    if min(sets) < 0:
        raise BadRecord("No side can have that number of sets.", tags[name].line)
    return sets


def _bags_in_last_digit(tags: Tags, rules: Rules) -> bool:
    return is_tricksters(tags) and "spadesrules" not in tags and rules.bag_limit == 10


def _with_bags(tags: Tags, start: Position) -> Position:
    rules = start.rules
    if "bagsbefore" not in tags:
        digits = tuple(score % 10 for score in start.scores)
        return replace(start, bags=digits) if _bags_in_last_digit(tags, rules) else start
    bags = _by_side(tags, "bagsbefore", rules)
    if min(bags) < 0 or (rules.bag_limit and max(bags) >= rules.bag_limit):
        raise BadRecord("No side can hold that number of bags.", tags["bagsbefore"].line)
    return replace(start, bags=bags)


def _warn_of_bags(tags: Tags, start: Position, game: Game, warn: Warn) -> None:
    rules = start.rules
    if "bagsbefore" in tags or not rules.bag_limit:
        return
    if not _bags_in_last_digit(tags, rules):
        if not any(start.bags):
            warn("The record does not give the bags held before the hand, so none are counted.")
        return
    warn("The record does not give bags, so they are read from the last digit of each score.")
    for side, score in enumerate(() if game.in_play else game.history[-1].sides):
        if score.bag_penalty:
            who = " and ".join(rules.seat_names[seat] for seat in rules.seats_of(side))
            warn(f"By that count, {who} took a tenth bag and lost {-score.bag_penalty}.")


def _by_side(tags: Tags, name: str, rules: Rules) -> tuple[int, ...]:
    by_seat = read_by_seat(rules, tags[name])
    if rules.partnerships and by_seat[:2] != by_seat[2:]:
        raise BadRecord("Partners share a score and bags, but these differ.", tags[name].line)
    return by_seat[: rules.sides]
