import csv
import io
from itertools import product

import pytest

from spades.features.tournaments.lists import read_list
from spades.features.tournaments.sheets import as_csv
from spades.tables.table import Refusal
from tests.tournaments.evening import Evening

TEAMS = [
    ["Ann", "Bo"],
    ["Sandy Anders", "Mary-Jo O’Neil"],
    ["José", "J. R."],
    ["李明", "Big Andy 2"],
]
JOINS = [
    " & ",
    "&",
    " and ",
    " AND ",
    " + ",
    "/",
    " / ",
    ", ",
    ",",
    ";",
    "\t",
    " \t ",
    " with ",
    "\xa0&\xa0",
    " | ",
]
NUMBERS = [
    "",
    "{}. ",
    "{}.",
    "{}) ",
    "({}) ",
    "#{} ",
    "{} ",
    "{} - ",
    "{}: ",
    "Team {}: ",
    "- ",
    "• ",
    "* ",
    "  ",
]


def read(text, partners="fixed", entered=()):
    return [(it.team, it.names, it.doubt) for it in read_list(text, partners, entered)]


def test_a_list_reads_the_same_however_it_is_written():
    for join, number, end in product(JOINS, NUMBERS, ("\n", "\r\n", "\r", " \n\n", "\u2028")):
        lines = [number.format(n) + join.join(team) for n, team in enumerate(TEAMS, 9)]
        text = end.join(lines)
        assert read(text) == [("", team, None) for team in TEAMS], text


@pytest.mark.parametrize("delimiter", ",;\t")
def test_and_however_a_spreadsheet_saves_it(delimiter):
    headings = [], ["Player 1", "Player 2"], ["Name", "Partner"], ["PLAYER A", "Partner’s name"]
    for heading, quoting, numbered, more in product(headings, (0, csv.QUOTE_ALL), (0, 1), (0, 2)):
        rows = [["#"] * numbered + heading] if heading else []
        rows += [[n] * numbered + team + [""] * more for n, team in enumerate(TEAMS, 1)]
        writer = csv.writer(text := io.StringIO(), delimiter=delimiter, quoting=quoting)
        writer.writerows([*rows, ["", ""]])
        text = "\ufeff" + text.getvalue().replace("é", "e\u0301")
        assert read(text) == [("", team, None) for team in TEAMS], text


@pytest.mark.parametrize(
    "text",
    [
        "4 Aces: Ann & Bo",
        "1. 4 Aces: Ann, Bo",
        "4 Aces - Ann and Bo",
        "4 Aces (Ann & Bo)",
        "4 Aces\tAnn & Bo",
        "Team,Player 1,Player 2,Paid\n4 Aces,Ann,Bo,yes",
        "Team name\tPlayers\n4 Aces\tAnn / Bo",
    ],
)
def test_a_team_may_have_a_name(text):
    assert read(text) == [("4 Aces", ["Ann", "Bo"], None)]


@pytest.mark.parametrize(
    "line",
    [
        "Ann",
        "Ann, Bo & Cy",
        "Ann & Bo & Cy",
        "Ann & Bo (maybe)",
        "Ann & Bo 555-0100",
        "Ann &",
        "Ann & " + "o" * 33,
        "Di & Cy",
    ],
)
def test_a_doubtful_line_is_left_for_the_organizer(line):
    sure, doubtful = read_list(f"Cy & Di\n{line}", "fixed")
    assert not sure.doubt and doubtful.doubt and doubtful.text == line


def test_people_who_change_partners_are_listed_one_by_one():
    names = [("", [name], None) for name in ("Ann Lee", "Bo", "Cy")]
    assert (
        read("1. Ann Lee\n2. Bo & Cy", "changing") == read("Ann Lee, Bo, Cy", "changing") == names
    )
    assert read("First name\tLast name\nAnn\tLee", "changing") == names[:1]
    assert read("Lee, Ann", "changing")[0][2] and read("ann", "changing", ["Ann"])[0][2]


def test_names_stay_text_in_a_spreadsheet():
    names = [
        "=1+1",
        "+Ann",
        "-Bo",
        "@Cy",
        "007",
        "1/2",
        "1e5",
        "TRUE",
        "May 5",
        'a;=1,"b',
        "May",
        "4 Aces",
    ]
    evening = Evening(0, "knockout")
    evening.do("enter", entries=[{"team": name, "names": []} for name in names])
    evening.play_round()
    rows = list(csv.reader(io.StringIO(as_csv(evening.board, "standings"))))
    expected = {*(f"'{name}" for name in names[:-3]), *names[-3:]}
    assert {row[1] for row in rows[1:]} == expected
    assert sorted(float(row[7]) for row in rows[1:])[0] == -100
    rows = list(csv.reader(io.StringIO(as_csv(evening.board, "games"))))
    assert {name for row in rows[1:] for name in row[2:4]} < expected


def test_no_line_is_dropped_unseen_and_no_other_column_is_taken_for_a_name():
    text = "Saturday Cup\n\nTimestamp,Shirt,Name,Partner\n5/1 10:00,Large,Ann,Bo\n12\n"
    title, team, number = read(text)
    assert title[2] and team == ("", ["Ann", "Bo"], None) and number[2]
    assert [names for _, names, doubt in read("Team 1\nTeam 2") if doubt] == [
        ["Team 1"],
        ["Team 2"],
    ]
    assert len(read(", ".join(f"Guest {n}" for n in range(150)), "changing")) == 150
    for text in ("a" * 2001, "Ann & Bo\n" * 600):
        with pytest.raises(Refusal, match="at most"):
            read(text)


def test_single_names_and_repeats_are_told_from_other_doubts():
    lines = read_list("Aces\nAnn & Bo\nBo & Ann\nCy, Di, Ed\nAces", "fixed")
    assert [it.about for it in lines] == ["single", None, "repeated", None, "repeated"]


def test_a_short_number_may_be_part_of_a_name_but_a_phone_number_is_doubted():
    lines = read_list("Guest 412 & Guest 907\nAnn & Bo 555-0100\nCy & Di 5550100", "fixed")
    assert [bool(it.doubt) for it in lines] == [False, True, True]


@pytest.mark.parametrize("line", ["Ann n Bo", "Ann 'n' Bo", "✅ Ann & Bo", "3. Ann & Bo ✔️"])
def test_a_list_from_a_group_chat_has_its_ticks_and_shorthand(line):
    assert read(f"{line}\nCy N Lee & Di") == [
        ("", ["Ann", "Bo"], None),
        ("", ["Cy N Lee", "Di"], None),
    ]


@pytest.mark.parametrize("note", [" (paid)", " - paid $20", " 555-0100", " (555) 555-0100", "?"])
def test_a_note_after_a_team_is_not_taken_for_part_of_a_name(note):
    [(_, names, doubt)] = read(f"Ann & Mary-Jo{note}")
    assert names == ["Ann", "Mary-Jo"] and doubt


@pytest.mark.parametrize("partners", ["fixed", "changing"])
def test_a_heading_is_told_from_an_entry(partners):
    first, *rest = read_list("Who’s in for Friday & Saturday:\nAnn & Bo", partners)
    assert first.about == "heading" and not any(it.doubt for it in rest)
