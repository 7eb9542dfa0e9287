"""Island War's lists, briefings and reports leave nothing to guess or to count."""

import re

from campaign.engine.amending import cells_of, read_row
from campaign.importing.positions import read_opening
from rulesets.island_war.models.forces import Force
from rulesets.island_war.ruleset import ISLAND_WAR
from tests.cast import DESK, Game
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


def in_a_column(monkeypatch):
    rifles = {"name": "Rifles", "nation": "red", "place": "s3", "equipment": "company: 1"}
    units = {"x": {**rifles, "force": "van"}, "y": {**rifles, "force": "van"}}
    units["z"] = {**rifles, "name": "Wagons", "place": "s2"}
    forces = {"van": {"name": "Rifles R1", "nation": "red", "place": "s3"}}
    return at_the_movement_window(monkeypatch, units=units, forces=forces)


def test_forces_are_listed_by_sector(db, monkeypatch):
    form = text(in_a_column(monkeypatch).browser("player").get(RED + "orders/new/?type=move"))
    assert form.index("Wagons · Steppe 2") < form.index("Rifles R1 · Steppe 3")


def test_a_form_says_which_force_each_unit_is_of(db, monkeypatch):
    form = text(in_a_column(monkeypatch).browser("player").get(RED + "orders/new/?type=entrench"))
    assert 'data-within="id_force"' in form
    assert re.findall(r'data-home="van"><input [^>]*value="(\w+)"', form) == ["x", "y"]


def test_a_unit_that_leaves_the_force_named_after_it_gets_another_name(db, monkeypatch):
    month = in_a_column(monkeypatch)
    month.order("red", "move", force="van", units=["x"], path=["s4"])
    month.play()
    names = {force.place: force.name for force in month.world.of(Force, "red")}
    assert (names["s3"], names["s4"]) == ("Rifles R1", "Rifles R1 (2)")


def test_the_desk_does_not_mourn_a_force_that_has_only_joined_another(db, monkeypatch):
    month = in_a_column(monkeypatch)
    month.order("red", "organise", forces=["van"], force_name="Guards")
    month.resolve()
    assert "Forces gone" not in text(month.browser("gm").get(DESK))


def test_at_the_set_up_the_sheet_leads_with_a_budget(db):
    game = Game(ruleset="island_war", position=read_opening(ISLAND_WAR, "set-up"))
    sheet = game.browser("player").get("/campaigns/war/nations/empire/orders/")
    assert "Infantry budget: 15,000 left" in text(sheet)
