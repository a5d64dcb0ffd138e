import pytest

from spades.app.errors import Forbidden
from spades.features.tournaments.plan import Length, Stage
from spades.features.tournaments.results import Undoes
from spades.tables.table import Refusal
from tests.tournaments.evening import Evening

SWISS = Stage("swiss", rounds=3)


def claim(evening, player, entry):
    evening.do("claim", by=player, person=evening.t.entries[entry].members[0])


def status(evening, game):
    return next(it for it in evening.board.rounds[-1].games if it.id == game.id).status


def test_one_side_reports_and_only_the_other_can_confirm():
    evening = Evening(4, SWISS)
    game, other = evening.draw()
    for player, entry in zip(("ann", "bo", "cy"), (*game.entries, other.entries[0]), strict=True):
        claim(evening, player, entry)
    evening.do("claim", by="al", person=evening.t.entries[game.entries[0]].members[1])
    score = {"game": game.id, "scores": (310, 200)}
    for player in ("ann", "ann", "al"):
        evening.do("report", by=player, **score)
        assert status(evening, game) == "reported"
    for player in ("cy", "a stranger", "olive"):
        with pytest.raises(Refusal, match="Only those who played"):
            evening.do("report", by=player, **score)
    with pytest.raises(Forbidden):
        evening.do("result", by="cy", revision=0, **score)
    with pytest.raises(Forbidden):
        evening.do("withdraw", by="cy", entry=game.entries[0])
    with pytest.raises(Refusal, match="You are in already"):
        claim(evening, "cy", other.entries[1])
    with pytest.raises(Refusal, match="tie"):
        evening.do("report", by="bo", game=game.id, scores=(200, 200))

    evening.do("report", by="bo", game=game.id, scores=(200, 310))
    assert status(evening, game) == "disputed"
    evening.do("report", by="bo", **score)
    assert status(evening, game) == "done"
    with pytest.raises(Refusal, match="Ask the organizer"):
        evening.do("report", by="bo", game=game.id, scores=(200, 310))


def test_an_organizer_cannot_overwrite_a_result_unseen():
    evening = Evening(4, SWISS)
    game, _ = evening.draw()
    evening.settle(game)
    assert not evening.settle(game, revision=0)
    with pytest.raises(Refusal, match="just been entered"):
        evening.settle(game, winner=1, revision=0)


def test_a_correction_in_a_knockout_first_says_what_it_would_undo():
    evening = Evening(8, "knockout")
    quarters, (semi, other_semi), (final,) = (evening.play_round() for _ in range(3))
    evening.settle(quarters[0], margin=70)  # The same winner.
    before = evening.t
    with pytest.raises(Undoes) as asked:
        evening.settle(quarters[0], winner=1)
    assert evening.t == before and asked.value.games == [semi.id, final.id]
    names = [f"\u2068{before.entry_name(it)}\u2069" for it in semi.entries]
    assert (
        asked.value.lines[0]
        == f"Semifinal, {' against '.join(names)}: its result would no longer count."
    )
    with pytest.raises(Undoes):
        evening.settle(quarters[0], winner=1, undoing=[semi.id])

    evening.settle(quarters[0], winner=1, undoing=asked.value.games)
    assert evening.t.games[other_semi.id] == before.games[other_semi.id]
    (again,) = evening.play_round()
    assert again.entries == (quarters[0].entries[1], semi.entries[1])
    evening.play_round()
    assert evening.progress.winner == quarters[0].entries[1]


def test_a_new_qualifier_takes_the_old_ones_place_and_the_rest_stand():
    evening = Evening(8, Stage("swiss", rounds=1), Stage("knockout", top=4))
    first = evening.play_round()
    semis = evening.play_round()
    was, now = first[3].entries
    with pytest.raises(Undoes) as asked:
        evening.settle(first[3], winner=1, margin=200)
    name = evening.t.entry_name
    new, old = (f"\u2068{name(each)}\u2069" for each in (now, was))
    assert asked.value.lines[0] == f"{new} would go on in place of {old}."
    evening.settle(first[3], winner=1, margin=200, agree=True)
    assert [evening.t.games[it.id].void for it in semis] == [True, False]
    assert evening.draw()[0].entries == (semis[0].entries[0], now)


def test_a_late_team_can_play_the_one_with_the_bye():
    for stage in (SWISS, "knockout", "round_robin"):
        evening = Evening(3, stage)
        (game,) = evening.draw()
        evening.enter(1)
        evening.do("add_tables", round=evening.t.latest.id)
        kept, added = evening.t.in_play
        assert (kept, added.table) == (game, 2) and len(evening.t.latest_games) == 4
    with pytest.raises(Refusal, match="no place left"):
        (full := Evening(4, "knockout")).draw()
        full.enter(1)


def test_swapping_keeps_the_tables_and_a_round_is_undone_only_without_results():
    evening = Evening(4, SWISS)
    one, two = evening.draw()
    swap = {"entry": one.entries[0], "other": two.entries[0], "games": [one.id, two.id]}
    evening.do("swap", **swap)
    assert [(it.table, it.entries) for it in evening.t.in_play] == [
        (1, (two.entries[0], one.entries[1])),
        (2, (one.entries[0], two.entries[1])),
    ]
    with pytest.raises(Refusal, match="just been changed"):
        evening.do("swap", **swap)
    evening.settle(game := evening.t.in_play[0])
    with pytest.raises(Refusal, match="has results"):
        evening.do("undo_round", round=game.round)
    evening.do("clear", game=game.id, revision=1)
    evening.do("undo_round", round=game.round)
    assert evening.progress.status == "entering"
    evening.draw()
    assert not evening.do("undo_round", round=game.round)


def test_those_who_come_alone_are_paired_or_given_a_bot():
    for venue, names in (("cards", ["Ann & Bo"]), ("online", ["Ann & Bo", "Cy & a bot"])):
        evening = Evening(2, SWISS, venue=venue)
        for name in ("Ann", "Bo", "Cy"):
            evening.do("join", by=name, entry={"names": [name]})
        evening.draw()
        sides = [side.name for game in evening.board.rounds[0].games for side in game.sides]
        assert sorted(it for it in sides if it and it[0] != "P") == names


def test_the_page_shows_which_figure_broke_each_tie():
    evening = Evening(4, Stage("swiss", rounds=1))
    one, two = evening.draw()
    evening.settle(one, margin=80), evening.settle(two, margin=50)
    assert [it.tie_break for it in evening.board.standings] == ["difference"] * 4
    evening.settle(two, margin=80)
    assert [it.tie_break for it in evening.board.standings] == ["lot"] * 4
    evening.do("grant", entry=two.entries[1], wins=2)
    rows = [(it.entry, it.tie_break) for it in evening.board.standings]
    assert rows[:3] == [
        (two.entries[1], None),
        (two.entries[0], "opponents_wins"),
        (one.entries[0], "opponents_wins"),
    ]


def test_each_stage_has_its_own_length_and_what_was_played_stays():
    knockout = Stage("knockout", Length(350), top=4, final=Length(500, minutes=50))
    evening = Evening(6, Stage("swiss", Length(hands=4, minutes=30), 1), knockout)
    evening.play_round()
    for change, why in (
        ({"rules": "jokers"}, "rules cannot"),
        ({"stages": [{"format": "knockout"}]}, "keeps its format"),
    ):
        with pytest.raises(Refusal, match=why):
            evening.do("plan", **change)
    evening.play_round(), evening.play_round()
    lengths = [it.length for it in evening.board.rounds]
    assert lengths == ["4 hands, or 30 minutes", "To 350", "To 500, or 50 minutes"]


def test_a_257th_team_is_refused_and_nothing_of_its_list_is_entered():
    evening = Evening(255, SWISS)
    with pytest.raises(Refusal, match="at most 256 teams, and that would make 257"):
        evening.enter(2)
    evening.enter(1)
    with pytest.raises(Refusal, match="at most 256 teams, and this one is full"):
        evening.do("join", by="ann", entry={"names": ["Ann", "Bo"]})
    assert len(evening.t.entries) == 256


def test_one_phone_cannot_speak_for_two_teams_or_send_one_home():
    evening = Evening(4, SWISS)
    game, _ = evening.draw()
    claim(evening, "mal", game.entries[0])
    for change in (
        {"type": "release", "person": game.entries[0]},
        {"type": "withdraw", "entry": game.entries[0]},
    ):
        with pytest.raises(Forbidden, match="Ask the organizer"):
            evening.do(by="mal", **change)
    evening.do("join", by="ann", entry={"names": ["Ann", "Bo"]})
    assert evening.do("withdraw", by="ann", entry=evening.t.place_of("ann")[0].id)


def test_someone_who_is_knocked_out_can_buy_back_in_but_never_has_two_seats():
    evening = Evening(6, "knockout")
    first, second = evening.draw()
    loser = max(*first.entries, *second.entries)
    game = evening.t.latest_games[loser]
    claim(evening, "ann", loser)
    evening.settle(game, winner=1 - game.side_of(loser))
    with pytest.raises(Refusal, match="You are in already"):
        claim(evening, "ann", min(evening.t.entries))
    evening.do("join", by="ann", entry={"names": ["Ann", "Bo"]})
    assert not evening.progress.is_out(evening.t.place_of("ann")[0].id)
    with pytest.raises(Refusal, match="entered again"):
        evening.settle(game, winner=game.side_of(loser))
    with pytest.raises(Refusal, match="entered again"):
        evening.do("clear", game=game.id, revision=1)


def test_a_draw_with_nobody_to_pair_is_refused():
    evening = Evening(1, "knockout", venue="online")
    evening.do("enter", entries=[{"names": ["Ann"]}])
    evening.do("undo_round", round=evening.draw()[0].round)
    evening.do("enter", entries=[{"names": ["Bo"]}])
    evening.do("plan", venue="cards")
    with pytest.raises(Refusal, match="at least 2 teams"):
        evening.draw()


def test_going_home_in_place_of_confirming_leaves_the_score_as_reported():
    evening = Evening(4, SWISS)
    game, _ = evening.draw()
    claim(evening, "ann", game.entries[0])
    evening.do("report", by="ann", game=game.id, scores=(300, 20))
    evening.do("withdraw", entry=game.entries[1])
    assert evening.t.games[game.id].result.scores == (300, 20)


def test_rounds_that_ran_out_of_players_go_on_when_another_comes():
    evening = Evening(4, SWISS, partners="changing")
    evening.play_round()
    evening.do("withdraw", entry=min(evening.t.entries))
    evening.enter(1)
    assert len(evening.draw()) == 1


def test_undoing_the_first_round_lets_the_proposal_follow_the_field_again():
    evening = Evening(2)
    evening.do("undo_round", round=evening.draw()[0].round)
    evening.enter(10)
    assert len(evening.draw()) == 6 and len(evening.t.stages) == 2
