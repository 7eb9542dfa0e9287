"""What Der Weltkrieg's forms offer, and in what order."""

import pytest

from campaign.attendance import Attendance
from campaign.engine.forms import InputForm
from campaign.engine.registry import RULESETS
from campaign.importing.grids import ImportRefused
from campaign.models import Seat
from campaign.sight import Sight
from rulesets.weltkrieg.board.losses import UnitMoved
from rulesets.weltkrieg.board.pasting import read_report
from rulesets.weltkrieg.models.forces import Unit
from tests.cast import API, DESK, Game, opening, words

ORDERS = RULESETS["weltkrieg"].orders


def view_of(nation):
    return Sight.of_nation(nation).view(opening("weltkrieg"))


@pytest.mark.parametrize(
    ("nation", "order", "field", "first"),
    [
        ("france", "sea-transport", "start", "Marseille · level 5, France, 10 transport points"),
        ("france", "sea-transport", "end", "Bordeaux · level 4, France"),
        ("france", "sea-transport", "depot", "Nancy · 20 supply"),
        ("france", "open-pipeline", "origins", "Marseille · level 5, France, 12 merchant points"),
        ("france", "move-shipping", "start", "Gulf of Lion · 10 transport and 12 merchant"),
        ("britain", "launch-landing", "first", "1st Division (6-4) · Amiens"),
        ("germany", "import", "resource", "Iron · you lack 8 a month"),
        ("gm", "supply-spent", "site", "Aachen · 30 supply"),
        ("gm", "neutral-entered", "neutral", "Bulgaria"),
    ],
)
def test_a_long_list_starts_with_what_can_be_used(nation, order, field, first):
    options = ORDERS[order].inputs[field].options(view_of(nation), nation)
    assert next(iter(options.values())) == first


def test_landings_are_offered_only_where_a_sea_allows_them():
    landing = ("declare-staging-area", "launch-landing", "leave-beachhead")
    for nation, offered in {"britain": True, "germany": False, "italy": False}.items():
        assert {ORDERS[name].offered(view_of(nation), nation) for name in landing} == {offered}


@pytest.mark.parametrize(("hexes", "away"), [(0, ""), (1, ", and is 1 hex away")])
def test_a_line_of_the_report_says_whose_unit_it_is(hexes, away):
    values = {"unit": "de-1st-division", "place": "liege", "hexes": hexes, "turn": 2}
    text = UnitMoved.describe(opening("weltkrieg"), values)
    assert text == f"1st Division (6-4) of Germany set out on turn 2 for Liège{away}"


def test_monthly_orders_alone_do_not_pass_for_a_sheet_that_was_sent(db):
    game = Game(ruleset="weltkrieg")
    nation = game.players["player"]
    game.order(nation, "import", source="romania", resource="food", points=1, monthly=True)
    game.order(nation, "attempt-war-entry", neutral="bulgaria", monthly=True)
    game.play()
    assert len(game.lines(nation)) == 2
    assert nation in Attendance(game.campaign).silent


def test_the_desk_asks_for_a_player_for_a_nation_that_has_joined(db):
    game = Game(ruleset="weltkrieg")
    gm = game.browser("gm")
    Seat.objects.filter(user__username="rival").update(
        nations=["belgium", "france", "germany", "russia", "serbia"]
    )
    assert "Nobody plays" not in words(gm.get(DESK))
    game.order("gm", "bring-into-the-war", neutral="italy", side="entente")
    game.resolve()
    assert "It is no longer a neutral" in words(gm.get(DESK))
    game.play()
    page = gm.get(DESK)
    assert "Nobody plays Italy." in words(page)
    assert f"{DESK}people/?nation=italy#give" in page.text


def test_a_name_that_fits_many_units_is_answered_with_names_that_fit_one():
    with pytest.raises(ImportRefused, match=r"row 2, Subject: .* Belgium 1st Division, Bulgaria"):
        read_report(opening("weltkrieg"), [], "DM,France,2\nUnit eliminated,1st Division")


def test_a_unit_in_this_months_report_can_be_rebuilt_at_once(db):
    game = Game(ruleset="weltkrieg")
    nation = game.players["player"]
    lost = next(unit for unit in game.world.of(Unit, nation) if unit.arm == "infantry")
    game.order("gm", "unit-eliminated", unit=lost.key, turn=1)
    form, player = f"/campaigns/war/nations/{nation}/orders/new/", game.browser("player")
    assert lost.name in words(player.get(form, {"type": "rebuild-unit"}))
    kinds = game.program("player").get(f"{API}nations/{nation}/order-types/").json()
    rebuild = next(kind for kind in kinds if kind["type"] == "rebuild-unit")
    assert lost.key in rebuild["fields"][0]["choices"]
    player.post(f"{form}?type=rebuild-unit", {**game.stage, "unit": lost.key})
    assert [one["status"] for one in game.pen(nation).forecast().outcomes[nation]] == ["done"]


def test_a_landings_further_hexes_are_folded_away_until_used():
    kind, view = ORDERS["launch-landing"], view_of("britain")
    form = InputForm(kind, view, "britain", initial={"third": ["gb-4th-division"]})
    assert list(form.folded()) == ["second", "fourth"]


def test_a_table_that_allies_share_is_shown_once(db):
    game = Game(ruleset="weltkrieg")
    Seat.objects.filter(user__username="rival").update(nations=["britain", "france"])
    page = words(game.browser("rival").get("/campaigns/war/nations/"))
    assert "The sides Britain, France At war" in page
    assert (page.count("At war"), page.count("Before trade")) == (1, 2)
