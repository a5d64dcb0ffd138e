from spades.features.tournaments.guide import rules_with_guide
from spades.features.tournaments.plan import Length, Plan, Stage
from spades.rules import Rules

PLAN = Plan("cards", "fixed", Rules())


def words(*stages):
    guide = rules_with_guide(PLAN, stages).guide
    return " ".join(sentence for part in guide for sentence in part.sentences)


def test_the_guide_gives_each_stages_length_and_no_target_that_nobody_plays_to():
    rounds = Stage("swiss", Length(hands=4, minutes=30), rounds=3)
    text = words(rounds, Stage("knockout", Length(target=300), top=4))
    assert "Each round: 4 hands, or 30 minutes. The knockout: to 300. When time is called" in text
    assert "500" not in text
    plain = words(Stage("knockout"))
    assert plain.count("500") == 2 and "time is called" not in plain and "Standings" not in plain
