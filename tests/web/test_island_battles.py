"""The round trip where a result has an aftermath, and a part that is the GM's alone."""

import pytest

from rulesets.island_war.models.forces import Unit
from tests import cast
from tests.runner.positions import position_of
from tests.runner.reading import SHIPPED, Case
from tests.web.fronts import Tab, tab, text

REPORT = "1-s7/report/"
ABANDONED = "aftermath-blue-abandoned"


@pytest.fixture
def month(db, monkeypatch):
    units = {
        "a": {"name": "Rifles", "nation": "red", "place": "s6", "equipment": "company: 2"},
        "b": {"name": "Guard", "nation": "blue", "place": "s7", "equipment": "company: 1"},
        "c": {"name": "Carriers", "nation": "blue", "place": "s7", "equipment": "halftrack: 3"},
        "d": {"name": "Lorries", "nation": "red", "place": "s1", "equipment": "truck: 3"},
    }
    data = {"base": "steppes", "position": {"units": units}}
    position = position_of(Case("island", SHIPPED / "island_war" / "battles.yaml", data))
    monkeypatch.setattr(cast, "players_of", lambda _: {"player": "red", "rival": "blue"})
    game = cast.Game(ruleset="island_war", position=position)
    game.play()
    game.order("red", "move", force="a", path=["s7"])
    game.play()
    return game


def test_an_aftermath_must_fit_the_losses_and_only_the_gm_promotes(month):
    page = month.browser("player").get(tab("red") + REPORT)
    assert "Promoted" not in text(page)
    verdict = {"verdict-winner": "attacker", "verdict-report": "A hard day.\r\nWe hold the town."}
    typed = {"unit/a/lost/squad": 4, "unit/a/promoted": "yes"}
    refused = Tab(page, "Send the report").send(verdict, typed)
    assert refused.status_code == 422
    Tab(refused, "Send the report").send()

    blue = Tab(month.browser("rival").get(tab("blue") + REPORT), "Confirm")
    typed = {"unit/c/lost/halftrack": 1, ABANDONED: "halftrack", f"{ABANDONED}-count": 2}
    assert "are abandoned, but the losses have 1" in text(blue.send(typed))
    assert "All agree" in text(blue.send(typed, {"unit/c/lost/halftrack": 2}))

    editing = Tab(month.browser("gm").get(f"{cast.DESK}battles/1-s7/check/"), "Check the result")
    checked = editing.send({"unit/a/promoted": "yes"})
    assert "2 × " in text(checked).partition("abandoned")[2][:20]
    Tab(checked, "Accept").send()
    month.play()
    promoted = month.world.get(Unit, "a")
    assert (promoted.experience, promoted.equipment["squad"]) == ("regular", 14)


def test_a_report_names_the_sides_and_must_name_a_winner(month):
    page = month.browser("player").get(tab("red") + REPORT)
    assert ">Red, the attacker<" in text(page) and ">Blue, the defender<" in text(page)
    form = Tab(page, "Send the report")
    assert form.send({"unit/a/lost/squad": 1}).status_code == 422
    sent = form.send({"unit/a/lost/squad": 1, "verdict-winner": "defender"})
    assert "<dd>Blue, the defender</dd>" in text(sent)


def test_only_what_fought_can_be_abandoned(month):
    assert ABANDONED in text(month.browser("rival").get(tab("blue") + REPORT))
    assert 'value="truck"' not in text(month.browser("player").get(tab("red") + REPORT))


def test_home_says_what_a_battle_waits_for(month):
    red, blue = month.browser("player"), month.browser("rival")
    assert "Battle of Steppe 7 waits to be played" in text(blue.get("/"))
    form = Tab(red.get(tab("red") + REPORT), "Send the report")
    form.send({"unit/a/lost/squad": 1, "verdict-winner": "draw"})
    assert "Battle of Steppe 7: Red reported the result." in text(blue.get("/"))
    assert "Battle of Steppe 7" not in text(red.get("/"))
