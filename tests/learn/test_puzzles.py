"""The shipped puzzles, what an answer is told, and the mining."""

from random import Random

import pytest

from spades.coach.clues import clue
from spades.coach.stakes import Difference
from spades.features.learn.present import puzzles as present
from spades.features.learn.puzzles import reasons
from spades.features.learn.puzzles.puzzle import (
    SOLVER,
    NoPuzzle,
    as_lines,
    first_move,
    id_of,
    read,
    shipped,
    word_of,
)
from spades.lab.training.puzzles import trials
from spades.lab.training.puzzles.mining import Miner
from spades.rules import Card, IllegalMove
from tests.bots.written import seen

PUZZLES = list(shipped().values())
SOME = Random(1).sample(PUZZLES, 30)
AVERAGE = "AC 7C 4C KD 8D 3D 9H 6H 2H KS 8S 5S 3S"


@pytest.mark.slow
def test_every_puzzle_is_a_legal_hand_and_every_legal_answer_has_a_verdict_and_a_reason():
    for puzzle in PUZZLES:
        hand, view = puzzle.hand, puzzle.view
        assert hand.finished and view.on_turn and id_of(view) == puzzle.id
        assert word_of(hand.moves[puzzle.at]) in puzzle.right[0].split()
        listed = " ".join([*puzzle.right, *(wrong.moves for wrong in puzzle.wrong)]).split()
        assert sorted(listed) == sorted(map(word_of, view.legal_moves))
        least = trials.PROVEN_LEAD if puzzle.proven else trials.LEAD
        assert min(wrong.cost for wrong in puzzle.wrong) >= least
        assert reasons.facts(view, puzzle, puzzle.wrong[0]).endswith(".")
        assert all(reasons.figures(view, puzzle, wrong).endswith(".") for wrong in puzzle.wrong)


def test_a_question_holds_no_hidden_card_and_an_answer_shows_only_those_played():
    for puzzle in SOME:
        view, question = puzzle.view, present.question(puzzle.id)
        assert question.unseen == list(view.unseen)
        told = question.model_dump(exclude={"unseen": True, "table": {"room"}})
        assert not [card for card in view.unseen if repr(str(card)) in repr(told)]
        assert question.table.frames[0].play.turn == question.table.room.you == SOLVER
        for word in " ".join(puzzle.right).split():
            solution = present.solution(puzzle.id, word)
            assert solution.right and solution.frames[-1].play.turn is None
            assert solution.frames[0].event.seat == SOLVER
        wrong = present.solution(puzzle.id, puzzle.wrong[-1].moves.split()[-1])
        _, points, chance, _ = puzzle.wrong[-1]
        cost = f"{chance}% in chance" if puzzle.theme == "last-hand" else f"{points} points."
        assert not wrong.right and f"about {cost}" in wrong.figures
        assert wrong.frames[-1].play.hand == list(view.hand)
        assert present.replay(puzzle.id).replay.frames[puzzle.at].next.seat == SOLVER


def test_an_unknown_puzzle_and_an_illegal_answer_are_refused():
    with pytest.raises(NoPuzzle):
        present.question("nothing")
    for word in (SOME[0].view.unseen[0], "14", "", "²", "AS KS"):
        with pytest.raises(IllegalMove):
            present.solution(SOME[0].id, word)


@pytest.mark.parametrize(
    ("bids", "plays", "stake", "whose", "better", "worse", "words"),
    [
        ([3, 0, 4, 4], "2C 9C 3C", "partner_nil", 1, "AC", "4C", "nil is winning with the 9"),
        ([3, 0, 4, 4], "9C 2C 3C", "partner_nil", 1, "4C", "AC", "safe in this trick, so keep"),
        ([3, 4, 0, 3], "2C 3C 9C", "their_nil", 2, "7C", "AC", "Leave it there."),
        ([3, 3, 3, 3], "2C 3C 5C", "contract", 1, "7C", "AC", "wins this trick, and keeps"),
        ([3, 3, 3, 3], "2C KC 5C", "contract", 1, "4C", "AC", "partner is already winning"),
    ],
)
def test_a_clue_says_what_is_on_the_table(bids, plays, stake, whose, better, worse, words):
    view, difference = seen(3, AVERAGE, bids, plays), Difference(stake, whose, 1, 0)
    assert words in clue(view, difference, Card(better), Card(worse))


def test_a_nil_on_a_high_spade_is_not_told_that_spades_cannot_be_thrown_away():
    assert "The ace of spades must win a trick." in present.solution("3502256e", "0").reason


def test_a_card_that_an_opponent_is_known_to_cut_is_not_praised_as_the_highest():
    reason = present.solution("65d8b6d7", "9D").reason
    assert "has no diamonds, and must spend a spade" in reason and "higher than any" not in reason


def test_the_trials_pass_a_plain_answer_and_fail_a_wrong_or_narrow_one():
    midway = (each for each in PUZZLES if 8 < each.at < 32 and len(each.right) == 1)
    plain = max(midway, key=lambda puzzle: min(wrong.cost for wrong in puzzle.wrong))
    first = trials.look(plain.view, "first", trials.LOOK)
    assert trials.likely_answer(first) == (first_move(plain.right[0]),)
    assert not trials.confirmed(plain.view, "test", trials.likely_answer(first), first).proven
    assert not trials.leads_clearly(first, [first_move(plain.wrong[0].moves)])
    assert trials.likely_answer(trials.look(seen(0, AVERAGE, []), "bid", 200)) == ()


@pytest.mark.slow
def test_mining_is_the_same_for_a_seed_and_adds_to_what_is_there(tmp_path):
    (first,) = Miner([], {"break-a-nil": 1}).mine(5)
    assert list(Miner([], {"break-a-nil": 1}).mine(5)) == [first]
    assert list(Miner([first], {"break-a-nil": 1}).mine(5)) == []
    (second,) = Miner([first], {"break-a-nil": 2}).mine(5)
    assert second.line != first.line
    (file := tmp_path / "puzzles.jsonl").write_bytes(as_lines([first, second]))
    assert read(file) == [first, second]
    analysis = trials.look(first.view, "again", 200)
    assert word_of(analysis.best.moves[0]) in " ".join(first.right).split()


def test_a_retired_puzzle_is_not_set_but_its_link_opens():
    retired = {puzzle.id for puzzle in PUZZLES if puzzle.retired}
    listed = {each.id for each in present.puzzles().puzzles}
    assert "7c15c17b" in retired and listed == {puzzle.id for puzzle in PUZZLES} - retired
    assert present.question("7c15c17b")
