"""Finished hands: imports, exports, reviews and replays."""

from spades.history.history import MOST_HANDS_IMPORTED, as_pbn, imported
from spades.offline.clock import now_ms
from spades.offline.device import Device
from spades.offline.routing import Answer, route
from spades.offline.rows import NAMES, PLAYER
from spades.protocol.exports import file_name, pbn_extension
from spades.protocol.messages import history as messages
from spades.protocol.messages.lobby import TableId
from spades.protocol.opening import practice_game
from spades.protocol.present import history as present
from spades.records import read_record


@route("POST", "/imports")
async def import_record(device: Device, body: bytes) -> messages.HistoryId:
    history = imported(read_record(body, MOST_HANDS_IMPORTED), PLAYER, now_ms())
    await device.archive.add_import(history)
    return messages.HistoryId(id=history.id)


@route("GET", "/histories/{history_id}")
async def outline(device: Device, history_id: str) -> messages.HistoryOutline:
    history = await device.archive.find(history_id)
    return present.outline(history, [present.hand_outline(h, PLAYER, NAMES) for h in history.hands])


@route("DELETE", "/histories/{history_id}")
async def remove(device: Device, history_id: str) -> None:
    await device.archive.remove_import(history_id)


@route("GET", "/histories/{history_id}/export")
async def export(device: Device, history_id: str, hand: int | None = None) -> Answer:
    history = await device.archive.find(history_id, hand)
    text = as_pbn(history.hands if hand is None else [history.hands[hand]], NAMES)
    return Answer(text.encode(), file_name=file_name(history.summary.at, pbn_extension(hand)))


@route("POST", "/histories/{history_id}/reviews")
async def review(
    device: Device, history_id: str, request: messages.AskReview
) -> messages.ReviewState:
    hands = sorted(set(request.hands))
    history = await device.archive.find(history_id, hands[-1])
    for hand in hands:
        history.hands[hand].played.dealt.view(request.seat)  # A smaller table may lack the seat.
    found = await device.reviews.ask(history, hands, request.seat)
    shown = present.review(history, hands, found) if len(found) == len(hands) else None
    return messages.ReviewState(done=len(found), total=len(hands), ahead=0, review=shown)


@route("GET", "/histories/{history_id}/hands/{hand}")
async def replay(device: Device, history_id: str, hand: int) -> messages.Replay:
    return present.replay((await device.archive.find(history_id, hand)).hands[hand].played)


@route("POST", "/histories/{history_id}/hands/{hand}/tables")
async def play_from(
    device: Device, history_id: str, hand: int, request: messages.PlayFrom
) -> TableId:
    history = await device.archive.find(history_id, hand)
    return TableId(id=await device.log.open(practice_game(history.hands[hand], request, PLAYER)))
