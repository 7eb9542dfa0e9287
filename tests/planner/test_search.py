from math import inf
from random import Random

import pytest

from campaign.importing.positions import read_position
from rulesets.grand_strategy.planner.model import Model
from rulesets.grand_strategy.planner.plans import Plan, Planner
from rulesets.grand_strategy.planner.solver import Clock
from rulesets.grand_strategy.planner.steps import Limit
from tests.planner.exhaustive import cheapest
from tests.seeds import seeds

AMPLE = 30
"""Seconds, so that no answer here depends on the machine."""
SMALL = {
    "run_sizes": "set: 2; line: 4",
    "tool_costs": "set: 2; line: 3",
    "retool_costs": "set: 1; line: 2",
    "points_by_morale": "61: 7; 91: 9",
}


def ruritania(*, caps=(99,), industry=999, money=99, income=0, men=999, educated=999, **more):
    tools = "".join(f"ruritania,city-0,{one},1\n" for one in more.get("tools", ()))
    cities = (f"city-{n},City {n},ruritania,home,0,{income},{cap}\n" for n, cap in enumerate(caps))
    texts = {
        "campaign": "ruleset\ngrand_strategy",
        "nations": f"key,name,colour,tools_industry\nruritania,Ruritania,#000000,{industry}",
        "regions": "key,name,nation\nhome,Home,ruritania",
        "cities": "key,name,nation,region,population,income,spending_cap\n" + "".join(cities),
        "equipment": "key,name,category,common,parent,listed_cost\n"
        f"old,Old,tank,{more.get('old', 'no')},,3\nnew,New,tank,yes,old,{more.get('cost', 10)}",
        "economy_points": f"nation,amount\nruritania,{money}",
        "manpower": "nation,kind,origin,amount\n"
        f"ruritania,ordinary,ruritania,{men}\nruritania,educated,ruritania,{educated}",
    }
    if tools:
        texts["machine_tools"] = f"nation,place,equipment,kind,amount\n{tools}"
    return read_position(texts, house_rules=SMALL | more.get("rules", {})).following().on(1)


def plan(world, goals, by):
    return Planner(world, "ruritania", "orders", []).plan(goals, by, AMPLE)


def small_problem(seed):
    chance = Random(seed)
    world = ruritania(
        caps=chance.choice([(5,), (7,), (4, 3)]),
        industry=chance.choice([11, 14, 20]),
        money=chance.choice([3, 20]),
        income=chance.choice([3, 5]),
        tools=chance.sample(["old,set", "old,line", "new,set"], chance.randint(0, 2)),
        cost=chance.choice([8, 10, 11]),
        rules=chance.choice([{}, {"round_per_order": "yes"}, {"set_up_months": "line: 1"}]),
    )
    return world, {"new": chance.randint(4, 7)}, 4


@pytest.mark.parametrize("seed", seeds(4))
def test_a_small_plan_costs_what_trying_every_sheet_finds(seed):
    world, goals, by = small_problem(seed)
    found = plan(world, goals, by)
    assert found.proven
    cost = found.cost if isinstance(found, Plan) else inf
    assert cheapest(world, "ruritania", goals, by, cost) == cost


def test_it_builds_tools_for_a_cheap_parent_and_converts_them():
    world = ruritania(old="yes", cost=40, rules={"tool_costs": "set: 9; line: 9"})
    months = plan(world, {"new": 8}, 7).months
    assert [line["text"] for month in months for line in month.tooling] == [
        "Build 1 × Old production line at City 0",
        "Retool 1 of the Old production lines at City 0 for the New",
    ]


def test_tools_that_the_industry_takes_months_over_are_ordered_in_time():
    found = plan(ruritania(industry=10), {"new": 12}, 8)
    assert found.months[0].outcomes[-1]["text"] == "Build 1 × New production line at City 0"
    assert [month.made("new") for month in found.months[4:]] == [{"on lines": 4}] * 3


@pytest.mark.parametrize(
    ("position", "limits", "earliest"),
    [
        ({"money": 0, "income": 5}, [Limit.MONEY], 4),
        ({"industry": 15}, [Limit.INDUSTRY], 3),
        ({"caps": (3, 3)}, [Limit.CITIES], 4),
        ({"men": 1}, [Limit.MANPOWER], None),
        ({"educated": 0, "rules": {"educated_crews": "other: 1"}}, [Limit.EDUCATED], None),
        ({"industry": 15, "caps": (7,)}, [Limit.INDUSTRY, Limit.CITIES], 3),
        ({"rules": {"production_months": "3"}}, [], 4),
    ],
)
def test_what_cannot_be_done_names_its_limits_and_the_earliest_date(position, limits, earliest):
    world = ruritania(**position)
    failure = plan(world, {"new": 6}, 2)
    assert (failure.proven, list(failure.limits), failure.earliest) == (True, limits, earliest)
    if earliest:
        assert plan(world, {"new": 6}, earliest).delivered["new"] >= 6


def test_a_search_that_runs_out_of_time_always_stops_at_the_same_point():
    world = ruritania(caps=(7, 6, 5), industry=20, money=20, income=5, tools=["old,line"])
    problem = Planner(world, "ruritania", "orders", []).problem({"new": 41}, 10)
    model, clocks = Model(problem, problem.steps()), [Clock(0.05), Clock(0.05)]
    one, other = (model.minimise(dict.fromkeys(model.bills, 1), clock) for clock in clocks)
    assert one == other
    assert clocks[0].left == clocks[1].left <= 0
