"""Island War's lists, briefings and reports leave nothing to guess or to count."""

from campaign.engine.amending import cells_of, read_row
from rulesets.island_war.models.forces import Force
from tests.web.fronts import tab, text
from tests.web.test_island_orders import RED, at_the_movement_window


def test_lists_say_how_much_a_force_or_a_unit_has(db, monkeypatch):
    month = at_the_movement_window(monkeypatch)
    form = text(month.browser("player").get(RED + "orders/new/?type=move"))
    assert ">Rifles · Steppe 6 · 6 platoons · 2 MP<" in form
    assert "Rifles [R1] · Steppe 6 · 6 platoons<" in form


def test_a_briefing_gives_units_that_are_alike_one_line(db, monkeypatch):
    rifles = {"name": "Rifles", "nation": "red", "place": "s6", "force": "van"}
    units = {key: {**rifles, "equipment": "company: 1"} for key in "xy"}
    units["b"] = {"nation": "blue", "place": "s7", "equipment": "company: 1"}
    forces = {"van": {"name": "Van", "nation": "red", "place": "s6"}}
    month = at_the_movement_window(monkeypatch, units=units, forces=forces)
    month.order("red", "move", force="van", path=["s7"])
    month.play()
    assert "2 × Rifles [R1, R2], each green: " in text(month.browser("player").get(tab("red")))


def test_a_correction_takes_a_sector_as_the_pages_name_it(db, monkeypatch):
    world = at_the_movement_window(monkeypatch, sectors={"s5": {"name": "Ashby"}}).world
    force = world.get(Force, "a")
    cells = cells_of(force, world) | {"place": "Ashby (5)"}
    assert read_row(world, Force, cells, force).place == "s5"
