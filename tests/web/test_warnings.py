"""Each warning comes with its cause, and not before."""

from campaign.forecasts import Forecast
from rulesets.eastern_front.models.forces import Force
from rulesets.island_war.models.forces import Unit as IslandUnit
from rulesets.island_war.models.map import Sector
from rulesets.weltkrieg.models.economy import Stockpile
from rulesets.weltkrieg.models.forces import Unit
from tests.cast import Game, words
from tests.web.test_home import amending, warned


def test_falling_morale(game):
    assert not warned(game, "Morale will fall")
    game.order("germany", "domestic-spending", rate=0)
    assert warned(game, "Morale will fall")


def test_limits_show_before_a_line_draws_on_them(game):
    forecast = Forecast.of(game.pen())
    unused = " ".join(meter.title for meter in forecast.other_meters if not meter.used)
    for limit in ("spent in Berlin", "Shipyard space in Kiel", "tools industry", "Idle"):
        assert limit in unused
    [before] = (meter for meter in forecast.meters if meter.title == "All rail lift")
    game.order("germany", "move-units", units=["de-inf-1"], to="munich", by="rail")
    [after] = (meter for meter in Forecast.of(game.pen()).meters if meter.title == before.title)
    assert after.used - before.used == before.left - after.left > 0


def test_a_sheet_that_was_never_marked_ready_has_a_receipt_once_it_has_run(game):
    game.order("germany", "produce-supply", city="berlin", units=10)
    game.play()
    page = words(game.browser("player").get("/campaigns/war/nations/germany/orders/receipts/1/"))
    assert "Never marked ready" in page
    assert "Produce 10 supply at Berlin" in page


def test_materials_that_run_out_and_a_unit_out_of_reach(db):
    game = Game(ruleset="weltkrieg")
    assert not warned(game, "will sustain", "britain") + warned(game, "stand idle", "britain")
    with amending(game) as (_, turn):
        turn.rule = "gm-discretion"
        for pile in turn.of(Stockpile, "britain"):
            turn.post(pile, -pile.amount, "Gone")
        unit = next(one for one in turn.of(Unit, "britain") if one.on_map and one.strength)
        unit.place = "basra"
    assert unit.name in warned(game, "No pipeline will sustain", "britain")[0].text
    assert warned(game, "will stand idle", "britain")


def test_idle_pioneers_and_an_empty_conquest(db):
    game = Game(ruleset="island_war")
    nation = game.players["player"]
    assert warned(game, "Your pioneers have no work", nation)
    assert not warned(game, "has no garrison", nation)
    with amending(game) as (_, turn):
        held = {unit.place for unit in turn.of(IslandUnit, nation)}
        sector = next(one for one in turn.of(Sector, nation) if one.key not in held)
        sector.empty = turn.now - 1
        for unit in turn.of(IslandUnit, nation):
            unit.job = "at-work"
    assert warned(game, f"{sector.label(turn)} has no garrison", nation)
    assert not warned(game, "Your pioneers have no work", nation)


def test_a_shipment_is_warned_of_once_it_has_come(db):
    game = Game(ruleset="eastern_front")
    nation, opening = game.players["rival"], set(game.world.rows(Force))
    while not (new := [f for f in game.world.of(Force, nation) if f.key not in opening]):
        assert not warned(game, f"shipment of {game.campaign.date}", nation)
        game.play()
    assert warned(game, f"{new[0].name} waits in", nation)
