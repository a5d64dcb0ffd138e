"""Writes hands as PBN, in the dialect that Trickster Cards uses, with our rules in a tag."""

from collections.abc import Iterable, Iterator, Sequence

from spades.records.notation import letter_of, write_by_seat, write_card, write_deal
from spades.records.record import Record, RecordedHand
from spades.rules import PARTNER, Bid, Game, Look, Move, Pass, Position, Rules
from spades.rules.text import bid_word, format_rules

_HEADER = "% PBN 2.1\n"


def write_record(game: Game | Record | Iterable[RecordedHand]) -> str:
    """As PBN, with every card dealt: a game's finished hands, and any hand in play."""
    hands = game.hands if isinstance(game, Record) else game
    hands = _hands_of(hands) if isinstance(hands, Game) else hands
    return _HEADER + "\n".join("".join(_lines(hand)) for hand in hands)


def _hands_of(game: Game) -> Iterator[RecordedHand]:
    if game.deal is None:
        raise ValueError("The game has had no deal, so there is nothing to write.")
    yield from map(RecordedHand.of, game.history)
    if game.in_play:
        yield RecordedHand.so_far(game, Game.at(game).public)


def _lines(hand: RecordedHand) -> Iterator[str]:
    before, game, rules = hand.before, hand.game, hand.before.rules
    yield _tag("Event", "Spades")
    if hand.day:
        yield _tag("Date", f"{hand.day:%Y.%m.%d}")
    if before.hand_number:
        yield _tag("Board", str(before.hand_number))
    for seat in rules.seats_from(rules.players - 1):
        yield _tag(rules.seat_names[seat], " ".join(hand.names[seat].split()))
    yield _tag("Dealer", letter_of(rules, before.dealer))
    yield _tag("Deal", write_deal(rules, hand.hands))
    if hand.deal.stock:
        yield _tag("Stock", " ".join(map(write_card, hand.deal.stock)))
    yield _tag("GameCode", "Spades")
    # As changes to the standard rules, so that no change to another preset can alter a record.
    yield _tag("SpadesRules", format_rules(rules, "standard"))
    yield _tag("ScoresBefore", write_by_seat(rules, before.scores))
    yield _tag("BagsBefore", write_by_seat(rules, before.bags))
    if rules.sets_to_lose:
        yield _tag("SetsBefore", write_by_seat(rules, before.sets))
    if rules.sets_running_to_lose:
        yield _tag("SetsRunningBefore", write_by_seat(rules, before.sets_running))
    yield _tag("GameScores", write_by_seat(rules, game.scores))
    if looks := _looks(rules, hand.moves):
        yield _tag("Looks", looks)
    if passes := [move for move in hand.moves if isinstance(move, Pass)]:
        cards = ((letter_of(rules, p.seat), ",".join(map(write_card, p.cards))) for p in passes)
        yield _tag("Passes", " ".join(map(":".join, cards)))
    if hand.claimed_from is not None:
        yield _tag("ClaimedAfter", str(len(game.plays) - len(hand.moves[hand.claimed_from :])))
    yield from _auction(game)
    yield from _play(game)


def _tag(name: str, value: str) -> str:
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]\n'


def _looks(rules: Rules, moves: Sequence[Move]) -> str:
    """Who looked after how many bids. Empty if each looked just before their own bid."""
    looks, bids, usual = [], 0, True
    for move, following in zip(moves, [*moves[1:], None], strict=False):
        bids += isinstance(move, Bid)
        if isinstance(move, Look):
            looks.append(f"{letter_of(rules, move.seat)}:{bids}")
            usual &= isinstance(following, Bid) and following.seat == move.seat
    return "" if usual else " ".join(looks)


def _auction(game: Position) -> Iterator[str]:
    rules, order = game.rules, game.clockwise
    bids = (game.bids[seat] for seat in order)
    words = ["-" if bid in (None, PARTNER) else bid_word(rules, bid).title() for bid in bids]
    made = len(words) - words.count("-")
    if made:
        yield _tag("Auction", letter_of(rules, order[0]))
        yield " ".join(words if "-" in words[:made] else words[:made]) + "\n"


def _play(game: Position) -> Iterator[str]:
    rules, order = game.rules, game.clockwise
    if game.tricks:
        yield _tag("Play", letter_of(rules, order[0]))
    for trick in game.tricks:
        cards = {seat: write_card(card) for seat, card in trick.plays}
        yield " ".join(cards.get(seat, "-") for seat in order) + "\n"
    if game.tricks and game.in_play:
        yield "*\n"
