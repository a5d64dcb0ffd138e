"""Who is at a table of friends, and what everyone is shown of them."""

import pytest

from spades import Bid, Rules
from spades.features.lobby.present import home
from spades.tables import events as ev
from spades.tables import playing, removal, seating
from spades.tables.chat import ChatFilter, ChatMessage, check_may_chat
from spades.tables.faces import FACES, default_face
from spades.tables.ids import person_id
from spades.tables.present.chat import chat_for
from spades.tables.present.table import TableView
from spades.tables.table import Refusal
from tests.tables.seated import PEOPLE, Seated

TWO = ("ann", "bo", None, None)
NAMES = {player: player.title() for player in (*PEOPLE, "eve")}


def view(seated, names=NAMES):
    return TableView(seated.table, names, seated.context.present, None)


def names_of(people):
    return [person.name for person in people]


def test_giving_up_is_one_event_at_either_kind_of_table():
    for kind, status in ("bots", "abandoned"), ("friends", "playing"):
        seated = Seated(TWO, kind=kind).deal()
        assert seating.leave(seated.table, "ann") == [ev.Left(0, "ann")]
        table = seated.do(seating.leave, "ann").table
        assert (table.status, table.gave_up) == (status, {"ann"})


def test_a_spectator_is_named_and_can_be_removed_and_let_back():
    seated = Seated(TWO, listed=True).wait(present={"ann", "bo", "eve"})
    (eve,) = view(seated).room("ann").watching
    assert eve.name == "Eve"
    with pytest.raises(Refusal, match="Only the host"):
        removal.remove(seated.table, "bo", eve.id, seated.context.present)

    table = seated.do(removal.remove, "ann", eve.id, seated.context.present).table
    room = view(seated).room("eve")
    assert (room.watching, room.removed, room.open_seats) == ([], [eve], [])
    assert home("eve", [], [table], NAMES).listed == []
    said = [ChatMessage(1, "bo", "Bo", "Phew", 0)]
    assert chat_for("eve", 0, view(seated), said, ChatFilter(), False).lines == []
    with pytest.raises(Refusal, match="removed"):
        check_may_chat(table, "eve")

    table = seated.do(removal.readmit, "ann", eve.id).table
    assert seating.open_seats(table, "eve") == [2, 3]
    assert len(home("eve", [], [table], NAMES).listed) == 1


def test_someone_who_reads_a_bots_cards_and_stands_up_cannot_chat_until_the_hand_ends():
    seated = Seated(TWO).deal().do(seating.sit, "eve", 2).do(seating.leave, "eve")
    with pytest.raises(Refusal, match="after this hand"):
        check_may_chat(seated.table, "eve")
    check_may_chat(seated.finish_hand().table, "eve")


def test_whoever_opened_the_table_gets_it_back_even_with_their_seat_gone():
    seated = Seated().deal().wait(present={"bo"}, gone={"ann"})
    assert seated.table.host == "bo"
    with pytest.raises(Refusal, match="opened this table"):
        removal.remove(seated.table, "bo", person_id("t", "ann"), frozenset())
    seated.do(seating.vacate, "bo", 0).do(seating.sit, "eve", 0)
    assert seated.wait(present={"ann", "bo"}, gone=set()).table.host == "ann"


def test_an_opener_who_left_gets_it_back_only_by_sitting_again():
    seated = Seated().do(seating.leave, "ann").wait(1)
    assert seated.table.host == "bo"
    assert seated.do(seating.sit, "ann", 0).table.host == "ann"


@pytest.mark.parametrize(
    ("changes", "seconds_left"),
    [({"hints": True}, 13), ({"clock": 15}, 13), ({"clock": 60}, 43)],
)
def test_changing_a_setting_does_not_restart_the_clock(changes, seconds_left):
    seated = Seated(clock=30).deal().wait(20).do(seating.configure, "ann", **changes)
    assert seated.table.turn_ends_at == seated.context.now + 1000 * seconds_left


def test_a_clock_turned_on_late_in_a_turn_gives_its_whole_time():
    seated = Seated().deal().wait(600).do(seating.configure, "ann", clock=15)
    assert seated.table.turn_ends_at == seated.context.now + 18_000


def test_a_result_names_those_who_played_the_hand_wherever_they_are_now():
    seated = Seated().deal().finish_hand().do(seating.swap, "ann", 0, 1).do(seating.leave, "di")
    shown = view(seated.wait(present={"ann"}))
    assert names_of(shown.room("ann").seats) == ["Bo", "Ann", "Cy", "Finch"]
    assert names_of(shown.sheet.hands[0].players) == ["Ann", "Bo", "Cy", "Di"]
    erased = {player: name for player, name in NAMES.items() if player != "di"}
    assert view(seated, erased).sheet.hands[0].players[3].name == "Former player"


def test_a_public_table_with_only_a_spectator_is_not_listed():
    seated = Seated(("ann", None, None, None), listed=True).do(seating.leave, "ann")
    assert home("bo", [], [seated.table], NAMES).listed == []


def test_no_two_at_a_table_have_one_name_and_the_first_to_sit_keeps_it():
    seated = Seated(TWO).do(seating.swap, "ann", 0, 1).wait(present={"ann", "bo", "eve"})
    room = view(seated, {"ann": "Lark", "bo": "lark", "eve": "Lark 2"}).room("bo")
    assert names_of(room.seats + room.watching) == ["lark 2", "Lark", "Lark 3", "Finch", "Lark 2 2"]
    assert room.your_name == "lark"


def test_a_face_that_was_only_given_gives_way_to_one_that_was_there_first_or_chosen():
    given = default_face("ann")
    twin = next(each for each in map(str, range(999)) if default_face(each) == given)
    other = next(each for each in ("bo", "cy", "di") if default_face(each) != given)

    def faces_beside(second):
        table = Seated(("ann", second, None, None)).table
        shown = TableView(table, NAMES, frozenset(), None, {"ann": given, second: given})
        return [seat.face for seat in shown.room("ann").seats[:2]]

    spare = next(face for face in FACES if face != given)
    assert faces_beside(twin) == [given, spare]
    assert faces_beside(other) == [spare, given]


@pytest.mark.parametrize(("failed_nil", "are_bags"), [("bags", True), ("ignored", False)])
def test_a_failed_nils_tricks_count_towards_the_bag_warning(failed_nil, are_bags):
    seated = Seated(rules=Rules(blind_nil="off", failed_nil=failed_nil)).deal()
    for seat, player in enumerate(PEOPLE):
        seated.do(playing.move, player, seat, Bid(seat, 0))
    sides = view(seated.steps(4)).play("ann").sides
    assert sum(side.new_bags for side in sides) == are_bags
