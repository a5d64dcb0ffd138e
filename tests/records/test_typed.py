"""Records as people type them: read like the clean form, or refused for their true cause."""

import re

import pytest

from spades.records import BadRecord, read_record
from tests.records.sample import TEXT, changed, with_options

HEAD = """[Dealer "N"]
[Deal "N:84.J82.97653.763 AJ32.KQ63.AKT.82 Q5.AT7.QJ42.AQT4 KT976.954.8.KJ95"]
"""
BIDS = "5 2 4 Nil"
TRICKS = """DK D2 D8 D9
DA D4 H4 D7
DT DJ S6 D6
HK HA H5 H2
C2 CA C5 C7
C8 DQ S7 D5
H3 C4 CK C6
S2 CT C9 C3
H6 HT H9 H8
S3 CQ CJ HJ
HQ H7 S9 S8
SA S5 ST S4
SJ SQ SK D3"""
ROWS = [line.split() for line in TRICKS.splitlines()]


def typed(bids=BIDS, tricks=TRICKS, head=HEAD):
    return f'{head}[Auction "E"]\n{bids}\n[Play "E"]\n{tricks}\n'


def each_trick(form, rows=ROWS, between="\n"):
    return between.join(form.format(*row, n=number) for number, row in enumerate(rows, 1))


def each_card(respell):
    return re.sub(r"(\w)(\w)", lambda card: respell(card[1], card[2]), TRICKS)


def from_trickster(scores, options='\\"failBidScoring\\":1', bids=BIDS):
    head = f'[GameOptionsJson "{{{options}}}"]\n[GameScores "S:{scores} {scores}"]\n{HEAD}'
    return read_record(typed(bids, head=head))


def points(record):
    return [side.points for side in record.hands[0].finished.sides]


CLEAN = read_record(typed())
AS_PLAYED = [[card[::-1] for card in trick.cards] for trick in CLEAN.game.tricks]
SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))
TYPED_TRICKS = {
    **{form: each_trick(form.join(["{}"] * 4)) for form in ("-", " - ", "/", "; ", ".", " > ", "")},
    **{
        form: each_trick(form + "{} {} {} {}")
        for form in ("{n}. ", "{n})", "{n} ", "Trick {n}: ", "T{n}: ", "#{n} ", "1. ", "- ", "• ")
    },
    "in brackets": each_trick("[{}, {}, {}, {}],"),
    "by seat": each_trick("N:{3} E:{0} S:{1} W:{2}"),
    "with the winner": each_trick("{} {} {}* {} (won by West)"),
    "in the order played": each_trick("{} {} {} {}", AS_PLAYED),
    "numbered, in the order played": each_trick("{n}. {}, {}, {}, {}", AS_PLAYED),
    "under a heading": "Trick North East South West\n" + each_trick("{n}\t{3}\t{0}\t{1}\t{2}"),
    "as a table": "| # | N | E | S | W |\n|--|--|\n"
    + each_trick("| {n} | {3} | {0} | {1} | {2} |"),
    "a card a line": each_trick("{}\n{}\n{}\n{}\n", AS_PLAYED),
    "a seat a line": each_trick("Trick {n}\nEast {}\nSouth {}\nWest {}\nNorth {}"),
    "on one line": each_trick("{} {} {} {}", between="; "),
    "wrapped anywhere": re.sub(r"(.{29}) ", "\\1\n", TRICKS.replace("\n", " ")),
    "with notes between": TRICKS.replace("\nHK", ' =1=\n[Note "1: cut"]\nHK'),
    "rank, space, suit": each_card(lambda suit, rank: f"{rank} {SYMBOLS[suit]}"),
    "suit, space, rank": each_card(lambda suit, rank: f"{SYMBOLS[suit]} {rank}"),
    "in words": TRICKS.replace("DK D2", "king of diamonds, 2 of diamonds,"),
}
TYPED_BIDS = [
    *("E:5 S:2 W:4 N:Nil", "N=nil, E=5, S=2, W=4", "East bids 5, South 2, West 4 and North nil."),
    *("5-2-4-Nil", "5 - 2 - 4 - 0", "5/2/4/nil", "5; 2; 4; Nil", "Bids: five two four nil"),
    *("5\n2\n4\nNil", "- 5\n- 2\n- 4\n- Nil", "1. 5\n2. 2\n3. 4\n4. Nil", "E: 5 2 4 Nil"),
    *("North East South West\nNil 5 2 4", "5 (E) 2 (S) 4 (W) Nil (N)", "E - 5\nS - 2\nW 4\nN 0"),
    *("5 2 4 Nil <- a brave one, that is", "5 2 4 Nil ; 11"),
]


def test_the_clean_form():
    assert (CLEAN.game.tricks_won, points(CLEAN)) == ((0, 5, 3, 5), [121, 91])


@pytest.mark.parametrize("how", TYPED_TRICKS)
def test_tricks_read_like_the_clean_form(how):
    assert read_record(typed(tricks=TYPED_TRICKS[how])) == CLEAN


@pytest.mark.parametrize("bids", TYPED_BIDS)
def test_bids_read_like_the_clean_form(bids):
    assert read_record(typed(bids)) == CLEAN


def test_a_dash_in_a_column_is_a_seat_yet_to_bid_and_the_play_needs_no_seat():
    text = changed('n "E"]', 'n "N"]', 'y "E"]', 'y ""]', text=typed("- 5 2 4\nNil"))
    assert read_record(text) == CLEAN


def test_cards_in_no_known_order_go_to_their_holders_with_a_warning():
    record = read_record(typed(tricks=each_trick("{2} {0} {3} {1}")))
    assert record.hands == CLEAN.hands
    assert "given to the seat that holds it" in record.warnings[-1]


FIRST_BIDS_ITSELF = with_options('"firstHandBidsItself":true')


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (typed().replace('[Play "E"]\n', ""), r"5: .*below a line such as \[Play"),
        (typed().replace('[Play "E"]', "[Play E]"), "5: The Play tag needs double quotes"),
        ("[BagsBefore N:9 9 9 9]\n" + typed(), "1: The BagsBefore tag needs double quotes"),
        (typed().replace('[Auction "E"]\n', ""), r"4: .*\[Auction .* is missing"),
        (changed('[Auction "W"]\n', "", text=FIRST_BIDS_ITSELF), r"15: .*\[Auction .* is missing"),
        (typed().replace('n "E"', 'n ""'), "3: Name the seat that bid first"),
        (typed("5 2 4 N"), "4: .*write a nil as Nil"),
        (typed("5 2 4 Nil blind"), "4: 'blind' is not a bid"),
        (typed("1 5\n2 2\n3 4\n4 Nil"), "6: There are more than four bids"),
        (typed("Jo went for 5 and Al for only 2"), "4: This cannot be read as bids"),
        (typed(tricks="Karo König, Karo Zwei"), "6: This cannot be read as a trick"),
        (typed(tricks="DK D2 D8 D9\nso he tried DA, met D4, saw H4 go with it"), "7: .* a trick"),
        (
            typed(tricks=each_trick("{n}. {} {} {} {}").replace("3. DT DJ S6 D6\n", "")),
            "8: Trick 4",
        ),
        (typed(tricks="E:D2 S:DK W:D8 N:D9"), "6: East plays the 2 .* South does"),
        (typed(tricks=each_trick("{} {} {} {}", AS_PLAYED).replace("H2", "H3")), "9: North plays"),
        ('[GameCode "Whist"]\n[Deal "N:84.J82.9765.763"]', "1: This is a record of 'Whist'"),
        ('[Event "Trickster Cards: Play Hearts"]\n' + HEAD, "1: This is a record of 'Hearts'"),
    ],
    ids=lambda value: value if len(value) < 60 else "",
)
def test_anything_else_is_refused_for_its_true_cause(text, reason):
    with pytest.raises(BadRecord, match=f"^Line {reason}"):
        read_record(text)


def test_the_cost_of_a_set_is_not_assumed_in_silence():
    assert "what a set costs" in from_trickster("221 51", "", "7 2 4 Nil").warnings[0]
    assert "a set" not in str(from_trickster("221 51", bids="7 2 4 Nil").warnings)


@pytest.mark.parametrize(
    ("after", "before", "bags", "scored"),
    [("221 250", (100, 259), (0, 9), -9), ("225 -69", (104, -160), (4, 0), 91)],
)
def test_tricksters_bags_are_the_last_digit_of_its_score(after, before, bags, scored):
    record = from_trickster(after)
    start = record.hands[0].before
    assert (start.scores, start.bags, points(record)) == (before, bags, [121, scored])
    assert ("East and West took a tenth bag" in record.warnings[-1]) == (scored < 0)


def test_a_score_that_cannot_be_worked_back_or_does_not_follow_is_warned_of():
    assert "cannot be worked out" in read_record(TEXT.partition("S6 SK")[0]).warnings[0]
    assert "does not follow" in str(read_record(TEXT + TEXT).warnings)
