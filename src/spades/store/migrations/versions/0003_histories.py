"""Finished hands as typed values, where they were PBN.

That PBN was written by our own exporter, in one exact form. It is read here, and not by the
importer, so that no change to the importer can alter a stored hand.
"""

import json
import re
from typing import Any

import sqlalchemy as sa
from alembic import op

from spades import Bid, Card, Deal, Game, Look, Pass, Play, Rules

revision = "0003"
down_revision = "0002"

_SEATS = "NESW"
_JOKERS = {"JH": "BJ", "JL": "LJ"}
_WORDS = {"none": None, "true": True, "false": False, "Nil": 0, "Blind": "blind"}
_TAG = re.compile(r'^\[(\w+) "(.*)"\]\n([^\[]*)', re.M)


def upgrade() -> None:
    op.rename_table("studies", "histories")
    op.execute("ALTER TABLE reviews RENAME COLUMN study_id TO history_id")
    op.drop_index("ix_reviews_study_id")
    op.create_index("ix_reviews_history_id", "reviews", ["history_id"])
    for column in ("table_id", "owner"):
        op.drop_index(f"ix_studies_{column}")
        op.create_index(f"ix_histories_{column}", "histories", [column])

    # A table's own history is made again from its log, when it is next opened.
    op.execute("DELETE FROM histories WHERE id = table_id")
    connection = op.get_bind()
    histories = sa.table("histories", sa.column("id"), sa.column("hands"))
    for history_id in connection.scalars(sa.select(histories.c.id)).all():
        this = histories.c.id == history_id
        old = json.loads(connection.execute(sa.select(histories.c.hands).where(this)).scalar_one())
        new = [_typed(hand.pop("pbn")) | hand for hand in old]
        connection.execute(histories.update().where(this).values(hands=json.dumps(new)))


def _typed(pbn: str) -> dict[str, Any]:
    found = _TAG.findall(pbn)
    tags, below = {name: value for name, value, _ in found}, {name: t for name, _, t in found}
    pairs = (pair.split("=") for pair in tags["SpadesRules"].split(","))
    fields = {name: _value(word) for name, word in pairs}
    rules = Rules(**fields)
    start: dict[str, Any] = {
        "dealer": _SEATS.index(tags["Dealer"]),
        "hand_number": int(tags.get("Board", 0)),
        "scores": tuple(map(int, tags["ScoresBefore"][2:].split()))[: rules.sides],
        "bags": tuple(map(int, tags["BagsBefore"][2:].split()))[: rules.sides],
    }
    game = Game(rules, **start).apply(Deal(tuple(map(_hand, tags["Deal"][2:].split()))))
    deal = game.held
    game = _bidding(game, tags.get("Looks", ""), below.get("Auction", ""))
    for word in tags.get("Passes", "").split():
        game = game.apply(Pass(_SEATS.index(word[0]), tuple(map(_card, word[2:].split(",")))))
    game = _tricks(game, below.get("Play", ""))
    moves = [[move.seat, type(move).__name__.lower(), *_details(move)] for move in game.moves]
    day = tags["Date"].replace(".", "-") if "Date" in tags else None
    return {"rules": fields, **start, "deal": deal, "moves": moves, "day": day}


def _bidding(game: Game, looks: str, auction: str) -> Game:
    """A seat with no look of its own listed looked just before its bid."""
    bids = [_value(word) for word in auction.replace("Blind Nil", "Blind").split()]
    for made, seat in enumerate(game.bidding_order[: len(bids) + 1]):
        for look in looks.split():
            if int(look[2:]) == made:
                game = game.apply(Look(_SEATS.index(look[0])))
        if made < len(bids):
            if bids[made] != "blind" and game.view(seat).hand is None:
                game = game.apply(Look(seat))
            game = game.apply(Bid(seat, bids[made]))
    return game


def _tricks(game: Game, lines: str) -> Game:
    """Each line is a trick, in columns from the dealer's left. A dash is a card not played."""
    for line in lines.removesuffix("*\n").splitlines():
        by_seat = dict(zip(game.bidding_order, line.split(), strict=True))
        while (seat := game.turn) is not None and (word := by_seat.pop(seat, "-")) != "-":
            game = game.apply(Play(seat, _card(word)))
    return game


def _details(move: object) -> list[object]:
    return [getattr(move, name) for name in ("bid", "cards", "card") if hasattr(move, name)]


def _value(word: str) -> Any:
    return int(word) if word.lstrip("-").isdecimal() else _WORDS.get(word, word)


def _hand(text: str) -> tuple[Card, ...]:
    suits = zip("SHDCJ", text.split("."), strict=False)
    return tuple(_card(suit + rank) for suit, ranks in suits for rank in ranks)


def _card(word: str) -> Card:
    return Card(_JOKERS.get(word, word[::-1]))
