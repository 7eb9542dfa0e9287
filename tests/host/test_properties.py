"""What always holds, through turns of war in every ruleset. Choose one with -k."""

from collections import Counter
from itertools import takewhile
from random import Random

import pytest

from campaign.engine.last_word import skips
from campaign.engine.projecting import project
from campaign.engine.turn import Turn
from campaign.reports.document import write_report
from campaign.sight import Sight
from campaign.store import check_ledger
from military.models.forces import Fielded, Unit
from tests.cast import opening
from tests.host.random_play import as_it_opens, lived_through, played, projected
from tests.seeds import seeds

SEEDS = seeds(2)


@pytest.fixture(params=SEEDS)
def history(each_ruleset, request):
    return played(each_ruleset, request.param)


def test_the_play_reaches_battles_and_questions():
    history = played("grand_strategy", 0)
    assert any(turn.waits_in == "battles" for _, turn, _ in history)
    assert sum(len(rulings) for *_, rulings in history) > 3


def test_the_ledger_balances_and_nothing_goes_below_zero(history):
    for stage, turn, _ in history:
        check_ledger(stage.world, turn.result())
        ledgers = turn.ruleset.ledgers.values()
        assert all(account.amount >= 0 for model in ledgers for account in turn.all(model))


@pytest.mark.rulesets_with("equipment_in_units")
def test_units_hold_just_what_the_ledger_says(history):
    for _, turn, _ in history:
        held = Counter()
        for unit in turn.all(Unit):
            assert all(count > 0 for count in unit.equipment.values())
            held.update({f"{unit.nation}:{key}": n for key, n in unit.equipment.items()})
        assert held == {row.key: row.amount for row in turn.all(Fielded) if row.amount}


def test_the_same_inputs_give_the_same_result(history):
    for stage, turn, rulings in history:
        assert stage.run(rulings, dict(reversed(stage.sheets.items()))).result() == turn.result()


def test_answering_one_at_a_time_gives_the_same_turn_as_all_at_once(history):
    stage, turn, _ = history[0]
    assert stage.ruled(at_a_time=1)[0].result() == turn.result()


def check_against_real_turns(chance, world, nation, stage, given, steps):
    """Gives the number of lines and figures that were sure, and so were compared."""
    compared, real = 0, lived_through(chance, world, nation, stage, given)
    sure = takewhile(lambda step: not step.hangs_on, steps)
    for step, (ended, turn) in zip(sure, real, strict=False):
        assert step.turn.rolls == []
        where = f"{nation}, {turn.date(turn.now)}, from {stage} of {world.date(world.now)}"
        for foreseen in step.outcomes:
            if not foreseen["uncertain"]:
                # A later stage words its lines from what the earlier ones left.
                assert foreseen == ended[foreseen["number"]] | {"text": foreseen["text"]}, where
                compared += 1
        closing = turn.ruleset.headlines(turn, nation)
        for (foreseen, unsure), account in zip(step.figures, closing, strict=True):
            if not unsure:
                assert foreseen.amount == account.amount, f"{account.label(turn)} of {where}"
                compared += 1
    return compared


def test_a_forecast_is_right_about_every_line_and_figure_that_it_is_sure_of(history):
    chance, compared = Random(0), 0
    for stage, _, _ in history:
        for nation in chance.sample(stage.nations, 2):
            world, given = stage.world, {stage.world.now: stage.sheets[nation]}
            steps = project(Sight.of_nation(nation).view(world), nation, stage.name, given, 1)
            compared += check_against_real_turns(chance, world, nation, stage.name, given, steps)
    assert compared > 5


@pytest.mark.parametrize("seed", SEEDS)
def test_a_projection_is_right_about_every_line_and_figure_that_it_is_sure_of(each_ruleset, seed):
    chance, (world, nations) = Random(seed), as_it_opens(Turn(opening(each_ruleset)))
    later, *_ = chance.choice(played(each_ruleset, seed))
    starts = [
        (world, chance.choice(nations), world.ruleset.stages[0].name),
        (later.world, chance.choice(later.nations), later.name),
    ]
    compared = 0
    for start in starts:
        given, steps = projected(chance, *start, turns=5)
        compared += check_against_real_turns(chance, *start, given, steps)
    assert compared > 5


def test_every_order_whose_stage_ran_has_one_outcome_with_its_reason_and_rule(history):
    for stage, turn, _ in history:
        held = (phase for phase in turn.ruleset.stage(stage.name).phases if phase.held(turn))
        due = {kind.name for phase in held for kind in phase.orders}
        for nation, lines in stage.sheets.items():
            ended = Counter(outcome["number"] for outcome in turn.outcomes.get(nation, ()))
            assert all(ended[line["number"]] == 1 for line in lines if line["type"] in due)
            for _, outcome in turn.carried_out(nation):
                assert outcome["rule"]
                assert bool(outcome["reason"]) == (outcome["status"] != "done")


def test_every_stage_can_be_reported(history):
    for stage, turn, _ in history:
        for nation in stage.nations:
            report = write_report(turn, turn, nation, "War", turn.entries, turn.news)
            assert len(report["orders"]) == len(turn.outcomes.get(nation, ()))


def test_any_phase_can_be_skipped(each_ruleset):
    history = played(each_ruleset, 0)
    for stage, turn, rulings in history:
        last = turn.now == history[-1][1].now
        for phase in turn.ruleset.stage(stage.name).phases if last else ():
            ruling = {"facts": {}, "answer": {"reason": "By hand"}}
            skipped = stage.run(rulings | {skips(turn.now) + phase.title: ruling})
            check_ledger(stage.world, skipped.result())
            assert any("By hand" in news["text"] for news in skipped.news) == phase.held(turn)
