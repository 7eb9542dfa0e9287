"""Reading hexes, and the caretaker's work on ports."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from campaign.engine.forms import read_values
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.models import Line
from campaign.sight import Sight
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.works import caretaker
from rulesets.grand_strategy.works.hexes import read_spots
from rulesets.grand_strategy.works.ports import daily_capacity
from tests.runner.positions import position_of


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("41,17", ["41,17"]),
        ("(41, 17), (042, 17)\n41 17", ["41,17", "42,17"]),
        ("41,17ne; hex 3/4 South West and north", ["41,17 NE", "3,4 SW", "3,4 N"]),
    ],
)
def test_hexes_are_read_forgivingly(typed, read):
    assert [str(spot) for spot in read_spots(typed)] == read


@pytest.mark.parametrize("typed", ["4117", "41,17-45,17", "NE", "4²,1", ";", "1,1 west"])
def test_nonsense_is_no_hex(typed):
    with pytest.raises(Refusal):
        read_spots(typed)


def test_the_caretaker_reopens_a_wrecked_port():
    damage = {"cities": {"kiel": {"wrecked": "4000"}}, "port_damage": {"kiel": {"blocked": "yes"}}}
    case = SimpleNamespace(path=Path(__file__), data={"base": "engineers", "position": damage})
    world, capacities = position_of(case), []
    for _ in range(2):
        view = Sight.of_nation("germany").view(world)
        lines = [
            Line(number=number, type=kind.name, values=read_values(kind, view, "germany", typed))
            for number, (kind, typed) in enumerate(caretaker.give_orders(view, "germany", None))
        ]
        turn = world.ruleset.resolve(Turn(world, {"germany": lines}))
        assert "refused" not in {one["status"] for one in turn.outcomes.get("germany", ())}
        world = turn.following()
        capacities.append(daily_capacity(world, world.get(City, "kiel")))
    assert capacities == [0, 2000]


def test_only_its_holder_sees_how_many_points_of_a_port_are_wrecked():
    damage = {"cities": {"kiel": {"wrecked": "6000"}}, "port_damage": {"kiel": {"shut": "yes"}}}
    case = SimpleNamespace(path=Path(__file__), data={"base": "engineers", "position": damage})
    views = [Sight.of_nation(key).view(position_of(case)) for key in ("germany", "france")]
    assert [view.get(City, "kiel").wrecked for view in views] == [6000, None]
