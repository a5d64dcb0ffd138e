"""Every way through every lesson, as the page is shown it."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from spades.features.learn.lessons import BASICS, LESSONS
from spades.features.learn.present.lessons import lesson_part
from spades.features.learn.script import LEARNER, Ask, opening, possible_answers, steps_after
from spades.rules import Card, IllegalMove, Play

GLOSSARY = json.loads((Path(__file__).parents[2] / "web/src/ui/glossary.json").read_text("utf-8"))
SCENES = [(name, n) for name, lesson in LESSONS.items() for n in range(len(lesson.scenes))]
LINES_OF_A_PHONE = 170


def paths(name, scene, answers=()):
    """Each part that right answers can lead to, with those answers."""
    part = lesson_part(name, scene, answers)
    yield answers, part
    for answer, why_not in (part.steps[-1].answers or {}).items():
        if why_not is None:
            yield from paths(name, scene, (*answers, answer))


def sentences(step):
    return [step.text, *step.wrong.values(), step.otherwise] if type(step) is Ask else [step.text]


@pytest.mark.parametrize(("name", "scene"), SCENES)
def test_every_right_answer_leads_on_and_every_wrong_one_is_explained(name, scene):
    for _, part in paths(name, scene):
        for step in part.steps:
            play = step.frames[-1].play
            assert set(step.marked) <= set(play.hand)
            if step.answers is None:
                assert play.turn is None
                continue
            assert set(step.answers) == {*map(str, play.legal_bids), *play.legal_cards}
            assert None in step.answers.values()
            assert "" not in step.answers.values()


@pytest.mark.parametrize(("name", "scene"), SCENES)
def test_no_card_is_sent_that_the_learner_has_not_seen(name, scene):
    lesson = LESSONS[name]
    start = opening(lesson, lesson.scenes[scene])
    for answers, part in paths(name, scene):
        game = steps_after(start, lesson.scenes[scene], answers)[1][-1].game
        sent = part.model_dump_json(exclude={"table": {"room": {"rules"}}})
        assert not set(re.findall(r'"(\w\w)"', sent)) & set(game.view(LEARNER).unseen)


@cache
def margin(game):
    """With every card in sight and best play, a bag costing the 10 points that it does in time."""
    if not game.in_play:
        ours, theirs = (n - 10 * bags for n, bags in zip(game.scores, game.bags, strict=True))
        return ours - theirs
    margins = [margin(game.apply(move)) for move in game.view(game.turn).legal_moves]
    return max(margins) if game.turn % 2 == LEARNER % 2 else min(margins)


@pytest.mark.parametrize(("name", "scene"), SCENES)
def test_near_the_end_of_a_hand_the_right_cards_are_the_ones_that_score_best(name, scene):
    lesson = LESSONS[name]
    start = opening(lesson, lesson.scenes[scene])
    for answers, _ in paths(name, scene):
        last = steps_after(start, lesson.scenes[scene], answers)[1][-1]
        if type(last.step) is Ask and len(last.game.held[LEARNER]) <= 3:
            cards = possible_answers(last.game)
            worth = {card: margin(last.game.apply(Play(LEARNER, Card(card)))) for card in cards}
            best = {card for card in cards if worth[card] == max(worth.values())}
            assert best == {card for card in cards if last.step.why_not(card) is None}


def test_the_first_lessons_use_no_word_before_they_explain_it():
    steps = [step for lesson in BASICS for scene in lesson.scenes for step in scene.steps]
    text = " ".join(sentence for step in steps for sentence in sentences(step)).lower()
    for entry in GLOSSARY:
        first = re.search(rf"(\*?)\b({'|'.join(entry['forms'])})\b", text)
        assert first is None or first[1], f"“{first[2]}” is used before it is explained"


def test_no_lesson_says_that_a_small_spade_can_only_cut_or_that_a_high_one_must_win():
    steps = [step for each in LESSONS["save-high-spades"].scenes for step in each.steps]
    assert not [step.text for step in steps if re.search("win only|win anyway", step.text)]


def test_each_thing_said_fits_four_lines_of_a_phone():
    steps = [step for lesson in LESSONS.values() for each in lesson.scenes for step in each.steps]
    assert [
        text for step in steps for text in sentences(step) if len(text) > LINES_OF_A_PHONE
    ] == []


@pytest.mark.parametrize(
    ("name", "scene", "answers", "reason"),
    [
        ("bridge", 0, [], "no such lesson"),
        ("tricks", 1, [], "no such lesson"),
        ("tricks", -1, [], "no such lesson"),
        ("tricks", 0, ["5H"], "someone could beat it"),
        ("tricks", 0, ["nonsense"], "not a heart"),
        ("tricks", 0, ["AH", "2C", "2C"], "more answers than questions"),
        ("partner", 0, ["3C", "7S", "3C"], "do not hold"),
    ],
)
def test_a_place_that_no_lesson_has_is_refused(name, scene, answers, reason):
    with pytest.raises(IllegalMove, match=reason):
        lesson_part(name, scene, answers)
