"""The Island War caretaker's pioneers, landings, guns and planes."""

from pathlib import Path
from random import Random
from types import SimpleNamespace

from campaign.engine.forms import read_values
from campaign.engine.turn import Turn
from campaign.sight import Sight
from rulesets.island_war import caretaker
from tests.runner.positions import position_of

POSITION = {
    "sectors": {"s7": {"coast": "yes", "beach": "yes"}},
    "links": {"s2 s3": {"river": "major", "bridge": "down", "fallen": "light"}},
    "units": {
        "menders": {"nation": "red", "place": "s3", "equipment": "pioneer-company: 1"},
        "diggers": {"nation": "red", "place": "s6", "equipment": "pioneer-platoon: 1"},
        "paras": {"nation": "red", "place": "s1", "equipment": "company: 1", "role": "airborne"},
        "marines": {"nation": "red", "place": "s40", "equipment": "company: 1", "role": "marine"},
    },
}


def orders_of_red(chance):
    """Each with how its forecast ends."""
    data = {"base": "flight-line", "position": POSITION}
    world = position_of(SimpleNamespace(data=data, path=Path(__file__)))
    view = Sight.of_nation("red").view(world)
    lines = [
        {"number": number, "type": kind.name, "values": read_values(kind, view, "red", values)}
        for number, (kind, values) in enumerate(caretaker.move(view, "red", chance), 1)
    ]
    turn = world.ruleset.resolve(Turn(view, {"red": lines}, forecast_for="red"), "movement")
    return {outcome["text"]: outcome["status"] for outcome in turn.outcomes["red"]}


def test_pioneers_mend_and_fortify_and_nobody_raids_for_an_absent_player():
    orders = orders_of_red(None)
    assert orders["Set Pioneer company [R3] to work: repair, towards Steppe 2"] == "done"
    assert orders["Set Pioneer platoon [R1] to work: fortify"] == "done"
    assert not [text for text in orders if text.startswith(("Drop", "Ship"))]
    assert set(orders.values()) == {"done"}


def test_in_a_simulation_it_lands_behind_the_front():
    orders = orders_of_red(Random(1))
    assert "Drop Rifle company [R4] on Steppe 7 from Transport 1 and Transport 2" in orders
    assert "Ship Rifle company [R2] to Steppe 7 in Ferry" in orders
    assert set(orders.values()) == {"done"}
