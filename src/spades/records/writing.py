"""Writes hands as PBN, in the dialect that Trickster Cards uses, with our rules in a tag."""

from collections.abc import Iterable, Iterator, Sequence

from spades.records.house import write_rules
from spades.records.notation import SEAT_LETTERS, write_by_seat, write_card, write_deal
from spades.records.record import RecordedHand
from spades.rules import BLIND, SEAT_NAMES, Bid, Game, Look, Move, Pass, Position

_HEADER = "% PBN 2.1\n"


def write_record(game: Game | Iterable[RecordedHand]) -> str:
    """As PBN, with every card dealt: a game's finished hands, and any hand in play."""
    hands = _hands_of(game) if isinstance(game, Game) else game
    return _HEADER + "\n".join("".join(_lines(hand)) for hand in hands)


def _hands_of(game: Game) -> Iterator[RecordedHand]:
    if game.deal is None:
        raise ValueError("The game has had no deal, so there is nothing to write.")
    yield from map(RecordedHand.of, game.history)
    if game.in_play:
        yield RecordedHand.so_far(game, Game.at(game).public)


def _name_tag(seat: str, name: str) -> str:
    return _tag(seat, " ".join(name.split()))


def _lines(hand: RecordedHand) -> Iterator[str]:
    before, game = hand.before, hand.game
    yield _tag("Event", "Spades")
    if hand.day:
        yield _tag("Date", f"{hand.day:%Y.%m.%d}")
    if before.hand_number:
        yield _tag("Board", str(before.hand_number))
    for seat in (3, 0, 1, 2):
        yield _name_tag(SEAT_NAMES[seat], hand.names[seat])
    yield _tag("Dealer", SEAT_LETTERS[before.dealer])
    yield _tag("Deal", write_deal(hand.deal))
    yield _tag("GameCode", "Spades")
    yield _tag("SpadesRules", write_rules(before.rules))
    yield _tag("ScoresBefore", write_by_seat(before.scores))
    yield _tag("BagsBefore", write_by_seat(before.bags))
    yield _tag("GameScores", write_by_seat(game.scores))
    if looks := _looks(hand.moves):
        yield _tag("Looks", looks)
    if passes := [move for move in hand.moves if isinstance(move, Pass)]:
        words = (f"{SEAT_LETTERS[p.seat]}:{','.join(map(write_card, p.cards))}" for p in passes)
        yield _tag("Passes", " ".join(words))
    if hand.claimed_from is not None:
        yield _tag("ClaimedAfter", str(len(game.plays) - len(hand.moves[hand.claimed_from :])))
    yield from _auction(game)
    yield from _play(game)


def _tag(name: str, value: str) -> str:
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]\n'


def _looks(moves: Sequence[Move]) -> str:
    """Who looked after how many bids. Empty if each looked just before their own bid."""
    looks, bids, usual = [], 0, True
    for move, following in zip(moves, [*moves[1:], None], strict=False):
        bids += isinstance(move, Bid)
        if isinstance(move, Look):
            looks.append(f"{SEAT_LETTERS[move.seat]}:{bids}")
            usual &= isinstance(following, Bid) and following.seat == move.seat
    return "" if usual else " ".join(looks)


def _auction(game: Position) -> Iterator[str]:
    order = game.bidding_order
    words = [
        "Blind Nil" if bid == BLIND else "Nil" if game.is_nil(seat) else str(bid)
        for seat in order
        if (bid := game.bids[seat]) is not None
    ]
    if words:
        yield _tag("Auction", SEAT_LETTERS[order[0]])
        yield " ".join(words) + "\n"


def _play(game: Position) -> Iterator[str]:
    order = game.bidding_order
    if game.tricks:
        yield _tag("Play", SEAT_LETTERS[order[0]])
    for trick in game.tricks:
        cards = {seat: write_card(card) for seat, card in trick.plays}
        yield " ".join(cards.get(seat, "-") for seat in order) + "\n"
    if game.tricks and game.in_play:
        yield "*\n"
