"""What always holds, on sheets of orders drawn at random from what the forms offer."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest
from django.core.exceptions import ValidationError

from campaign.engine.dice import Seeds
from campaign.engine.forms import read_values
from campaign.engine.turn import Turn
from campaign.reports.document import outcomes
from campaign.sight import Sight
from campaign.store import check_ledger
from rulesets.grand_strategy.models import Nation
from tests.cast import opening

NATIONS = ("germany", "italy", "poland")


def typed(chance, declared, view, nation):
    options = list(declared.options(view, nation))
    if not declared.required and chance.random() < 0.5:
        return None
    return {
        "select": lambda: chance.choice(options or [None]),
        "checkboxes": lambda: chance.sample(options, min(len(options), 2)),
        "ranked": lambda: chance.sample(options, min(len(options), 5)),
        "quantities": lambda: dict.fromkeys(chance.sample(options, min(len(options), 2)), 10),
        "checkbox": lambda: chance.random() < 0.2,
        "number": lambda: chance.choice([1, 2, 7, 10, 20, 100, 350, 5000]),
    }.get(declared.control, lambda: f"Text {chance.random()}")()


def random_sheet(chance, world, nation, kinds):
    view, lines = Sight.of_nation(nation).view(world), []
    for number in range(60):
        kind = chance.choice(kinds)
        values = {name: typed(chance, one, view, nation) for name, one in kind.inputs.items()}
        with suppress(ValidationError):
            values = read_values(kind, view, nation, values)
            lines.append({"number": number, "type": kind.name, "values": values})
    return lines


@cache
def months(seed):
    """Each month's world, plan, sheets and resolved turn."""
    chance, world, played = Random(seed), opening(), []
    plan = world.ruleset
    kinds = [kind for kind in plan.orders.values() if not kind.by_gm]
    for _ in range(4):
        sheets = {nation: random_sheet(chance, world, nation, kinds) for nation in NATIONS}
        turn = plan.resolve(Turn(world, sheets, {}, Seeds.of_turn("secret", world.now)))
        played.append((world, plan, sheets, turn))
        world = turn.following()
    return played


@pytest.fixture(params=range(6))
def played(request):
    return months(request.param)


def test_the_ledger_balances_and_nothing_goes_below_zero(played):
    for world, _, _, turn in played:
        check_ledger(world, turn.result())
        ledgers = world.ruleset.ledgers.values()
        assert all(account.amount >= 0 for model in ledgers for account in turn.all(model))


def test_the_same_inputs_give_the_same_result(played):
    for world, plan, sheets, turn in played:
        again = Turn(world, dict(reversed(sheets.items())), {}, Seeds.of_turn("secret", world.now))
        assert plan.resolve(again).result() == turn.result()


def test_a_forecast_is_right_about_every_line_that_it_is_sure_of(played):
    for world, plan, sheets, _ in played:
        for nation, lines in sheets.items():
            # Shipments hang on the GM and the receiver, and later lines can hang on them.
            alone = {nation: [line for line in lines if "route" not in line["values"]]}
            real = plan.resolve(Turn(world, alone, {}, Seeds.of_turn("other", world.now)))
            view = Sight.of_nation(nation).view(world)
            forecast = plan.resolve(Turn(view, alone, forecast_for=nation))
            pairs = zip(outcomes(forecast, nation), outcomes(real, nation), strict=True)
            for (_, expected), (_, outcome) in pairs:
                assert expected["uncertain"] or expected == outcome
            assert forecast.rolls == []


def test_every_order_has_an_outcome_with_its_reason_and_rule(played):
    for _, _, sheets, turn in played:
        for nation in turn.rows(Nation):
            ended = outcomes(turn, nation)
            assert len(ended) == len(sheets.get(nation, ()))
            for _, outcome in ended:
                assert outcome["rule"]
                assert bool(outcome["reason"]) == (outcome["status"] != "done")
