"""The caretaker's orders to units, on small positions."""

from pathlib import Path
from types import SimpleNamespace

from campaign.engine.turn import Turn
from campaign.sight import Sight
from rulesets.grand_strategy.models.forces import Formation, Unit
from tests.runner.positions import position_of
from tests.test_caretaker import written

AT_WAR = {
    "nations": {"germany": {"mobilised": "April 1939"}},
    "wars": [{"attacker": "germany", "defender": "poland", "began": "April 1939"}],
}


def position(base, tables):
    case = SimpleNamespace(path=Path(__file__), data={"base": base, "position": tables})
    return position_of(case)


def month(world):
    """Germany's month under the caretaker, in which no order to a unit may fall short."""
    view = Sight.of_nation("germany").view(world)
    lines = written(view, "germany", world.ruleset.stages[0].caretaker(view, "germany", None))
    turn = world.ruleset.resolve(Turn(world, {"germany": lines}))
    to_units = {line["number"] for line in lines if isinstance(line["values"].get("units"), list)}
    outcomes = [one for one in turn.outcomes["germany"] if one["number"] in to_units]
    assert [one for one in outcomes if one["status"] != "done"] == []
    return turn


def test_it_forms_a_corps_when_no_formation_has_room_and_then_fills_it():
    full = {
        "nations": AT_WAR["nations"],
        "house_rules": {"corps_span": "1", "higher_span": "2"},
        "stocks": {"germany berlin rifles": "400", "germany berlin command": "10"},
        "units": {
            "second": {
                "nation": "germany",
                "name": "Second",
                "place": "berlin",
                "formation": "army",
                "template": "division",
            }
        },
    }
    turn = month(position("army", full))
    (corps,) = (one for one in turn.of(Formation, "germany") if one.name == "Corps 1")
    assert corps.parent == "army"
    turn = month(turn.following())
    members = [unit.template for unit in turn.of(Unit, "germany") if unit.formation == corps.key]
    assert sorted(members) == ["division", "staff"]


def test_no_unit_gets_two_jobs():
    def unit(place, icon, equipment):
        return {
            "nation": "germany",
            "name": icon,
            "place": place,
            "icon": icon,
            "equipment": equipment,
        }

    tables = AT_WAR | {
        "cities": {"lille": {"nation": "germany"}, "kiel": {"wrecked": "900"}},
        "equipment": {"sappers": {"name": "Sappers", "category": "engineers", "common": "yes"}},
        "supply": {"germany berlin": "9000", "germany lille": "9000", "germany breslau": "9000"},
        "force_supply": {"germany reich": {"level": "10"}, "germany west": {"level": "10"}},
        "occupations": {"lille": {"nation": "germany", "hexes": "10", "began": "April 1939"}},
        "units": {
            "wing": unit("berlin", "air", "bomber: 10"),
            "sappers": unit("kiel", "engineers", "sappers: 10"),
            "guard": unit("lille", "infantry", "rifles: 100"),
            "foot": unit("berlin", "infantry", "rifles: 100"),
        },
    }
    turn = month(position("railways", tables))
    theatres = {one.key: one.theatre for one in turn.of(Unit, "germany")}
    assert theatres == {"wing": "east", "foot": "east", "sappers": "reich", "guard": "west"}
