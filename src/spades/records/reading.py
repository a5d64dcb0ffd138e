"""Reads a record, one hand after another."""

import re
from dataclasses import replace

from spades.records.decoding import plain_text
from spades.records.house import read_rules
from spades.records.notation import PBN_TABLE, read_by_seat, read_deal, read_seat, the
from spades.records.playing import Script
from spades.records.record import MAX_HANDS, BadRecord, Record, RecordedHand
from spades.records.sections import Warn, read_bids, read_rows
from spades.records.tags import Tags, hands_in
from spades.rules import BLIND, SEAT_NAMES, Game, Position, Rules

MOST_WARNINGS = 50
_RULE_TAGS = ("spadesrules", "gameoptionsjson")
_LASTING_TAGS = ("event", *map(str.lower, SEAT_NAMES))


def read_record(source: bytes | str, most_hands: int = MAX_HANDS) -> Record:
    """Raises `BadRecord`, and nothing else, whatever it is given."""
    hands: list[RecordedHand] = []
    warnings: list[str] = []
    lasting: Tags = {}
    for own in hands_in(plain_text(source), most_hands):
        if "deal" not in own:
            _do_without_deal(own, bool(hands), warnings.append)
            continue
        if any(name in own for name in _RULE_TAGS if name not in lasting):
            lasting = {name: tag for name, tag in lasting.items() if name not in _RULE_TAGS}
        tags = lasting | {name: tag for name, tag in own.items() if tag.value != "#"}
        lasting = {name: tags[name] for name in (*_RULE_TAGS, *_LASTING_TAGS) if name in tags}
        hands.append(_read_hand(tags, hands[-1].game if hands else None, warnings.append))
        if (game := hands[-1].game).in_play:
            where = f"{len(game.plays)} of its {len(game.rules.pack.cards)} cards"
            warnings.append(f"Hand {len(hands)} breaks off after {where}, so it is not scored.")
    if not hands:
        raise BadRecord('There is no record here: no line such as [Deal "N:..."] was found.')
    return Record(tuple(hands), _told_once(warnings))


def _do_without_deal(tags: Tags, after_others: bool, warn: Warn) -> None:
    line = min(tag.line for tag in tags.values())
    if not after_others or "auction" in tags or "play" in tags:
        raise BadRecord("The hand that begins here has no Deal tag.", line)
    warn(f"The hand that begins on line {line} has no deal, and was left out.")


def _told_once(warnings: list[str]) -> tuple[str, ...]:
    told = [_printable(warning) for warning in dict.fromkeys(warnings)]
    more = len(told) - MOST_WARNINGS
    return (*told[:MOST_WARNINGS], *([f"There are {more} more warnings."] if more > 0 else []))


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text)


def _read_hand(tags: Tags, previous: Game | None, warn: Warn) -> RecordedHand:
    if "deal" not in tags:
        raise BadRecord('A hand needs a deal of its own, not "#".')
    deal = read_deal(tags["deal"])
    bids = read_bids(tags.get("auction"), warn)
    rules = read_rules(tags, deal, any(each.bid == BLIND for each in bids.values()), warn)
    for card in (card for hand in deal.hands for card in hand if card not in rules.pack):
        reason = f"The deal has {the(card)}, which is not in the deck that the rules name."
        raise BadRecord(reason, tags["deal"].line)
    rows = read_rows(tags.get("play"), deal, warn)
    script = Script(bids, tags.get("looks"), tags.get("passes"), rows)
    start = Position(
        rules, dealer=_dealer(tags, script, warn), hand_number=_hand_number(tags, rules, script)
    )
    if previous and previous.rules == rules and previous.phase == "dealing":
        start = replace(start, scores=previous.scores, bags=previous.bags)
    if "scoresbefore" in tags:
        start = replace(start, scores=_by_side(tags, "scoresbefore", rules))
    if "bagsbefore" in tags:
        start = replace(start, bags=_bags(tags, rules))
    game = script.play(Game.at(start).apply(deal), warn)
    if "gamescores" in tags and (after := _by_side(tags, "gamescores", rules)) != game.scores:
        if "scoresbefore" in tags:
            warn(f"The score on line {tags['gamescores'].line} is not what the rules give.")
        else:
            start = _working_back(start, game, after, "bagsbefore" in tags, warn)
            game = script.play(Game.at(start).apply(deal), warn)
    return RecordedHand.so_far(game, start, _names(tags))


def _working_back(
    start: Position, game: Game, after: tuple[int, ...], bags_known: bool, warn: Warn
) -> Position:
    """Trickster gives only the score after a hand, and no bags."""
    if game.rules.bag_limit and not bags_known and not any(start.bags):
        warn("The record does not give the bags held before the hand, so none are counted.")
    points = (new - old for new, old in zip(game.scores, start.scores, strict=True))
    return replace(start, scores=tuple(a - p for a, p in zip(after, points, strict=True)))


def _by_side(tags: Tags, name: str, rules: Rules) -> tuple[int, ...]:
    by_seat = read_by_seat(tags[name])
    if rules.partnerships and by_seat[:2] != by_seat[2:]:
        raise BadRecord("Partners share a score and bags, but these differ.", tags[name].line)
    return by_seat[: rules.sides]


def _bags(tags: Tags, rules: Rules) -> tuple[int, ...]:
    bags = _by_side(tags, "bagsbefore", rules)
    if min(bags) < 0 or (rules.bag_limit and max(bags) >= rules.bag_limit):
        raise BadRecord("No side can hold that number of bags.", tags["bagsbefore"].line)
    return bags


def _dealer(tags: Tags, script: Script, warn: Warn) -> int:
    first_bidder = next(iter(script.bids), None)
    if "dealer" in tags and tags["dealer"].value not in ("", "?"):
        dealer = read_seat(tags["dealer"].value, tags["dealer"].line)
        if first_bidder not in (None, PBN_TABLE.next_seat(dealer)):
            warn("The bids do not begin on the dealer's left, but are reviewed as if they did.")
        return dealer
    if first_bidder is not None:
        return PBN_TABLE.next_seat(first_bidder, -1)
    if script.rows:
        return PBN_TABLE.next_seat(read_seat(tags["play"].value, tags["play"].line), -1)
    raise BadRecord("This hand names no dealer.", tags["deal"].line)


def _hand_number(tags: Tags, rules: Rules, script: Script) -> int:
    """0 where the record does not say."""
    if "board" in tags and re.fullmatch(r"[0-9]{1,4}", tags["board"].value):
        return int(tags["board"].value)
    return int(rules.first_hand_bids_itself and bool(script.rows) and not script.bids)


def _names(tags: Tags) -> tuple[str, ...]:
    def name(seat: str) -> str:
        given = (
            " ".join(_printable(tags[seat.lower()].value).split()) if seat.lower() in tags else ""
        )
        if "spadesrules" not in tags:
            given = re.sub(r" \((auto|[0-9]+)\)$", "", given, flags=re.I)  # An account number.
        return seat if given in ("", "?") else given[:60]

    return tuple(map(name, SEAT_NAMES))
