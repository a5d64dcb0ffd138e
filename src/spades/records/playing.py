"""Plays a record's bids and cards by the rules, and says which line breaks them."""

from dataclasses import dataclass

from spades.records.bids import WrittenBid
from spades.records.notation import card_named, read_seat
from spades.records.record import BadPlayAfterNil, BadRecord
from spades.records.sections import Warn
from spades.records.tags import Tag
from spades.records.tricks import Row
from spades.rules import (
    PARTNER,
    SUIT_NAMES,
    Bid,
    Card,
    Deal,
    Discard,
    Game,
    IllegalMove,
    Keep,
    Look,
    Move,
    Pass,
    Play,
    Rules,
)
from spades.rules.text import bid_word, the


@dataclass(frozen=True)
class Script:
    """All that was done in a hand, as written."""

    bids: dict[int, WrittenBid]
    looks: Tag | None
    passes: Tag | None
    rows: list[Row]

    def play(self, game: Game, warn: Warn) -> Game:
        if game.phase == "drawing":
            if lines := [bid.line for bid in self.bids.values()] + [r.line for r in self.rows]:
                raise BadRecord("The hands in Deal are short, so the draw is not over.", lines[0])
            return game
        return self._tricks(self._passing(self._bidding(game)), warn)

    def _bidding(self, game: Game) -> Game:
        looks, made = self._looks(game.rules), 0
        for seat in game.bidding_order:
            if game.bids[seat] == PARTNER:
                if seat in self.bids:
                    reason = f"{_name(game, seat)}'s partner has bid blind for both: write a dash."
                    raise BadRecord(reason, self.bids[seat].line)
                continue
            for looker, after, line in looks:
                if after == made:
                    game = _moved(game, Look(looker), line, "look at the cards")
            if (written := self.bids.get(seat)) is None:
                break
            if isinstance(written.bid, int) and game.view(seat).hand is None:
                game = game.apply(Look(seat))
            word = (
                written.bid if isinstance(written.bid, int) else bid_word(game.rules, written.bid)
            )
            action, made = f"bid {word}", made + 1
            game = _moved(game, Bid(seat, written.bid), written.line, action)
        if game.misdeal:
            reason = f"The bids come to less than {game.rules.table_minimum}, so no hand is played."
            raise BadRecord(reason, self.bids[game.misdeal.seat].line)
        unplaced = [bid.line for seat, bid in self.bids.items() if game.bids[seat] is None]
        if game.phase == "bidding" and (unplaced or self.rows):
            line = unplaced[0] if unplaced else max(bid.line for bid in self.bids.values())
            raise BadRecord(f"{_name(game, game.turn or 0)}'s bid is missing.", line)
        return game

    def _looks(self, table: Rules) -> list[tuple[int, int, int]]:
        """(seat, bids made before it, line)."""
        if (tag := self.looks) is None:
            return []
        pairs = [word.partition(":") for word in tag.value.split()]
        if not all(after in ("0", "1", "2", "3") for _, _, after in pairs):
            raise BadRecord('Write each look as a seat and a count of bids: "N:0".', tag.line)
        return [(read_seat(table, seat, tag.line), int(n), tag.line) for seat, _, n in pairs]

    def _passing(self, game: Game) -> Game:
        if tag := self.passes:
            for word in ",".join(map(str.strip, tag.value.split(","))).split():
                seat, _, text = word.partition(":")
                cards = [card_named(code, "BJ" in game.rules.pack) for code in text.split(",")]
                if None in cards:
                    raise BadRecord('Write each pass as a seat and cards: "N:SA,SK".', tag.line)
                move = Pass(read_seat(game.rules, seat, tag.line), tuple(filter(None, cards)))
                game = _moved(game, move, tag.line, "pass those cards")
        if game.phase == "passing" and self.rows:
            nil = "nil" if game.rules.nil_exchange else "blind nil"
            raise BadRecord(f"The cards passed after the {nil} are missing.", self.rows[0].line)
        return game

    def _tricks(self, game: Game, warn: Warn) -> Game:
        for number, row in enumerate(self.rows, 1):
            cards = _by_seat(row, game, warn)
            for made in game.rules.seats:
                assert game.turn is not None
                if (card := cards.get(game.turn)) is None:
                    if number < len(self.rows):
                        reason = f"{_name(game, game.turn)}'s card is missing from trick {number}."
                        raise BadRecord(reason, row.line)
                    if made < len(row.cards):
                        warn(f"Line {row.line} lacks a card, so those after it were left out.")
                    return game
                game = _played(game, Play(game.turn, card), row.line, number)
        return game


def draw(game: Game, drawn: Deal, line: int) -> Game:
    """Each turn's choice is told by which of its two cards the player ended up with."""
    while (seat := game.turn) is not None and game.stock:
        top, under = (card in drawn.hands[seat] for card in game.stock[:2])
        if not (top or under):
            break
        game = game.apply(Keep(seat) if top else Discard(seat))
    if game.held != tuple(map(game.rules.pack.sort, drawn.hands)):
        raise BadRecord("These hands cannot be drawn from that stock, with that dealer.", line)
    return game


def _name(game: Game, seat: int) -> str:
    return game.rules.seat_names[seat]


def _by_seat(row: Row, game: Game, warn: Warn) -> dict[int, Card]:
    """In the seats' columns, as in PBN, or in the order played: whichever fits the deal."""
    assert game.turn is not None
    in_columns = dict(zip(row.columns or game.clockwise, row.cards, strict=False))
    if row.labelled:
        return in_columns
    as_played = dict(zip(game.rules.seats_from(game.turn), row.cards, strict=False))
    likelier = max(
        in_columns, as_played, key=lambda cards: sum(c in game.held[s] for s, c in cards.items())
    )
    holders = {card: seat for seat, hand in enumerate(game.held) for card in hand}
    by_holder = {holders.get(card, seat): card for seat, card in likelier.items()}
    if len(by_holder) < len(row.cards) or by_holder == likelier:
        return likelier
    if len(row.cards) == game.rules.players:
        warn(
            "Some tricks are written neither in the seats' columns nor in the order played, "
            "so each card is given to the seat that holds it. Check the seat that Deal names."
        )
    return by_holder


def _moved(game: Game, move: Move, line: int, action: str) -> Game:
    try:
        return game.apply(move)
    except IllegalMove as error:
        raise BadRecord(f"{_name(game, move.seat)} cannot {action}. {error}", line) from None


def _played(game: Game, move: Play, line: int, trick: int) -> Game:
    try:
        return game.apply(move)
    except IllegalMove:
        kind = BadPlayAfterNil if any(map(game.is_nil, game.rules.seats)) else BadRecord
        raise kind(_fault(game, move.seat, move.card, trick), line) from None


def _fault(game: Game, seat: int, card: Card, trick: int) -> str:
    name = _name(game, seat)
    plays = f"{name} plays {the(card)} in trick {trick}"
    if card in game.plays:
        first = game.plays.index(card) // game.rules.players + 1
        return f"{plays}, so it is played twice: it was already played in trick {first}."
    if card not in game.held[seat]:
        holder = next((_name(game, s) for s in game.rules.seats if card in game.held[s]), None)
        return f"{plays} but does not hold it: " + (f"{holder} does." if holder else "nobody does.")
    if game.is_club_trick:
        return f"{plays}, which the rules forbid. {game.view(seat).restriction}"
    if game.trick is None:
        return f"{name} leads {the(card)} in trick {trick}, before spades are broken."
    led = SUIT_NAMES[game.rules.pack.suit_of(game.trick.cards[0])]
    held = the(game.view(seat).legal_cards[0])
    return f"{plays}, a renege: {led}s were led, and {name} could follow suit with {held}."
