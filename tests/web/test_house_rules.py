from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError

from campaign.admin.house_rules import SettingCells
from campaign.engine.projecting import project
from campaign.engine.registry import RULESETS
from campaign.engine.settings import Choices
from campaign.house_rules import House
from campaign.models import Entry, HouseRule, Letter, Revision, TableRule
from economy.models import EquipmentType
from rulesets.eastern_front.seasons import move_limits
from tests.cast import DESK, Game, words

HOUSE = f"{DESK}house-rules/"
FIGURES = "/campaigns/war/figures/"


def change(game, path, first, **cells):
    form = {**game.stage, "rule-first": first, "rule-reason": "For balance.", **cells}
    return words(game.browser("gm").post(f"{HOUSE}{path}/", form, follow=True))


def bonuses(turn):
    entries = Entry.objects.filter(turn=turn, working__startswith="Peacetime bonus")
    return {entry.working.split()[2] for entry in entries}


def test_a_setting_changes_in_its_own_turn_and_players_see_it_coming(game):
    usual = game.world.settings.cells("peacetime_bonus")[""]
    assert "is published" in change(game, "settings/peacetime_bonus", 2, cell0="0,25")
    date, player = game.world.date(2), game.browser("player")
    assert Letter.objects.filter(subject__contains=f"A house rule from {date}").count() == 6
    assert f"For balance. 0.25 in place of {usual}" in words(player.get(FIGURES))
    assert game.pen().view.on(2).settings.peacetime_bonus == Fraction(1, 4)
    game.play()
    assert "comes into force" in words(player.get("/campaigns/war/nations/germany/reports/1/"))
    page = words(player.get(FIGURES))
    assert f"For balance. 0.25 was {usual}" in page
    assert "What is coming" not in page
    game.play()
    assert bonuses(2) == {"25%"} != bonuses(1)


def test_a_tables_cells_change_one_by_one_and_a_planned_change_can_be_withdrawn(db):
    game = Game(ruleset="eastern_front")
    usual = dict(game.world.settings.weekly_fuel)
    first, second = usual
    change(game, "settings/weekly_fuel", 3, cell1="77")
    change(game, "settings/weekly_fuel", 2, cell0="55")
    assert [game.world.on(turn).settings.weekly_fuel for turn in (1, 2, 3)] == [
        usual,
        usual | {first: 55},
        {first: 55, second: 77},
    ]
    form = {**game.stage, "change": "house_rules:weekly_fuel:2"}
    for reply in ("is withdrawn", "no longer planned"):
        assert reply in game.browser("gm").post(f"{HOUSE}withdraw/", form, follow=True).text
    assert game.world.on(3).settings.weekly_fuel == usual | {second: 77}


def test_next_weeks_limits_follow_next_weeks_rules(db):
    game = Game(ruleset="eastern_front")
    change(game, "settings/winter_begins", 2, cell0="6")
    assert move_limits(game.world, "germany", 1) == (None, None)
    assert None not in move_limits(game.world, "germany", 2)


def test_a_projection_takes_each_turns_own_figures(game):
    change(game, "settings/peacetime_bonus", 3, cell0="0.25")
    booked = (one.turn.entries for one in project(game.pen().view, "germany", "", {}, 4))
    raised = [any("Peacetime bonus: 25%" in one["working"] for one in each) for each in booked]
    assert raised == [False, False, True, True]


def test_a_change_that_is_changed_back_leaves_no_rule(game):
    usual = game.world.settings.cells("peacetime_bonus")[""]
    change(game, "settings/peacetime_bonus", 1, cell0="0.9")
    assert "That is how it stands" in change(game, "settings/peacetime_bonus", 5, cell0="0.9")
    change(game, "settings/peacetime_bonus", 1, cell0=usual)
    assert game.world.all(HouseRule) == []


def test_a_bad_house_rule_changes_nothing(game):
    for path, first, cells, message in [
        ("settings/peacetime_bonus", 1, {"cell0": "some"}, "is not a number"),
        ("settings/peacetime_bonus", 1, {"cell0": ""}, "Give a value"),
        ("settings/peacetime_bonus", 0, {"cell0": "1"}, "Select a valid choice"),
        ("settings/peacetime_bonus", 1, {"cell0": "1", "stage": "0-x"}, "for an earlier turn"),
        ("settings/atomic_months", 1, {"cell0": "1; long: 2"}, "is not a number"),
        ("settings/atomic_months", 1, {}, "at least one row"),
        ("tables/equipment/rifle-squad", 2, {"listed_cost": "-4"}, "below the least"),
    ]:
        assert message in change(game, path, first, **cells)
    assert Revision.objects.count() == 1


def test_every_setting_comes_back_from_its_form_as_it_was(each_ruleset):
    settings = RULESETS[each_ruleset].settings()
    for name, setting in settings.declared().items():
        cells = settings.cells(name)
        typed = [list(setting.default)] if isinstance(setting, Choices) else cells.values()
        form = SettingCells(setting, cells, {f"cell{n}": text for n, text in enumerate(typed)})
        assert form.is_valid(), name
        assert setting.read(setting.joined(form.typed())) == setting.default, name


def test_a_price_holds_for_the_orders_of_its_first_turn(game):
    def price():
        return game.pen().view.get(EquipmentType, "rifle-squad").listed_cost

    usual, path = price(), "tables/equipment/rifle-squad"
    change(game, path, 2, listed_cost="41")
    change(game, path, 3, listed_cost="43")
    assert "43 in place of 41" in words(game.browser("rival").get(FIGURES))
    assert price() == usual
    assert game.pen().forecast().following().get(EquipmentType, "rifle-squad").listed_cost == 41
    game.play()
    assert price() == 41
    change(game, path, 2, listed_cost="42")
    assert price() == 42
    assert [(rule.was, rule.value) for rule in game.world.all(TableRule)] == [
        (str(usual), "42"),
        ("41", "43"),
    ]
    assert "43 in place of 42" in words(game.browser("rival").get(FIGURES))


def test_only_the_books_public_cells_can_be_changed(game):
    gm = game.browser("gm")
    assert gm.get(f"{HOUSE}tables/cities/berlin/").status_code == 404
    key = next(iter(game.world.rows(game.world.ruleset.book_tables["tech_tree"])))
    page = gm.get(f"{HOUSE}tables/tech_tree/{key}/").text
    assert 'name="year"' in page
    assert 'name="researched"' not in page


def test_a_price_list_keeps_its_own_checks(db):
    game = Game(ruleset="island_war")
    model = game.world.ruleset.book_tables["items"]
    package = next(item for item in game.world.all(model) if item.contents)
    house = House(game.pk, game.campaign.stage.code, game.user("gm"))
    with pytest.raises(ValidationError, match="cannot contain itself"):
        house.set_cells(model, package.key, {"contents": f"{package.key}: 1"}, 2, "Why not")
