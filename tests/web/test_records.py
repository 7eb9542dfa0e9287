import re

import pytest
from django.contrib import admin
from django.urls import reverse

from campaign.admin.state import CorrectionForm
from campaign.engine.amending import cells_of
from campaign.models import Entry, Notice, Revision, Row
from campaign.verifying import ledger_faults
from economy.models import EconomyPoints, Stock
from military.models.fleets import NavalGroup
from rulesets.eastern_front.models.forces import Force
from rulesets.grand_strategy.models import City
from tests.cast import opening


def correct(game, row, **cells):
    opts = row._meta
    url = reverse(f"admin:{opts.app_label}_{opts.model_name}_correct", args=["war", row.key])
    values = cells_of(row, game.world) | {"version": row.since, "reason": "A slip of the pen."}
    return game.browser("gm").post(url, values | cells)


@pytest.mark.parametrize(
    "ledger",
    [
        "economy/economypoints",
        "economy/machinetools",
        "economy/manpower",
        "economy/researchcapacity",
        "economy/morale",
        "military/navalgroup",
    ],
)
def test_the_six_ledgers_are_read_in_the_admin_and_link_to_their_entries(game, ledger):
    gm = game.browser("gm")
    page = gm.get(f"/admin/{ledger}/?nation=germany").text
    assert '<td class="field-nation">Germany</td>' in page
    link = page.split('<a class="figure" href="')[1].split('"')[0].replace("&amp;", "&")
    assert "Opening" in gm.get(link).text


@pytest.mark.long_but_for("eastern_front")
def test_the_admin_lists_just_the_tables_of_the_campaigns_ruleset(each_game):
    each_game.play()
    gm, own = each_game.browser("gm"), each_game.campaign.ruleset.tables_by_name.values()
    for model in admin.site._registry:
        shut = model not in own if issubclass(model, Row) else model._meta.app_label != "campaign"
        status = gm.get(f"/admin/{model._meta.app_label}/{model._meta.model_name}/").status_code
        assert status == (403 if shut else 200), model


def test_every_row_can_be_written_out_and_read_back_unchanged(game):
    game.play()
    for model in game.campaign.ruleset.tables:
        for row in list(game.world.all(model))[:2]:
            assert "Nothing was changed" in correct(game, row).text, row


def test_a_corrected_amount_is_booked_and_reported(game):
    before = game.reserves()
    correct(game, EconomyPoints.of(game.world, "germany"), amount=before + 5)
    assert game.reserves() == before + 5
    assert Entry.objects.latest("pk").amount == 5
    assert f"(amount now {before + 5}). A slip" in Notice.objects.latest("pk").text
    game.play()
    report = (
        game.browser("player").get("/campaigns/war/nations/germany/reports/1/?download=txt").text
    )
    assert f"Economy points: {before} →" in report
    assert "+5  The GM's correction: A slip of the pen." in report
    assert "slip of the pen" not in game.browser("rival").get("/campaigns/war/").text
    assert list(ledger_faults(game.campaign)) == []


def test_moving_or_removing_an_account_keeps_the_ledger_whole(game):
    stock, other = game.world.of(Stock, "germany")[:2]
    correct(game, stock, place="paris")
    correct(game, other, remove="")
    correct(game, game.world.of(NavalGroup, "germany")[0], nation="italy")
    assert Revision.objects.filter(kind="correction").count() == 3
    assert not game.world.find(Stock, other.key)
    assert list(ledger_faults(game.campaign)) == []


def test_a_correction_of_a_citys_secret_figures_is_told_to_its_holder_alone(game):
    correct(game, game.world.get(City, "berlin"), income=1, reason="Income was 100 too high.")
    assert "100 too high" in game.browser("player").get("/campaigns/war/").text
    assert "100 too high" not in game.browser("rival").get("/campaigns/war/").text


def test_a_stale_correction_is_refused(game):
    row = EconomyPoints.of(game.world, "germany")
    correct(game, row, amount=1)
    assert "has changed since you opened it" in correct(game, row, amount=2).text
    assert game.reserves() == 1


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"income": "plenty"}, "is not a number"),
        ({"income": "-1"}, "below the least allowed"),
        ({"remove": ""}, "cannot go while named in"),
        ({"income": "1", "reason": ""}, "This field is required"),
    ],
)
def test_a_bad_correction_changes_nothing(game, cells, message):
    assert message in correct(game, game.world.get(City, "berlin"), **cells).text
    assert Revision.objects.count() == 1


def test_the_form_says_what_is_needed_and_how_lists_and_dates_are_written():
    fields = CorrectionForm(Force, opening("eastern_front")).fields
    assert fields["name"].help_text == "Needed."
    assert "“One: 40; Another: 5”" in fields["equipment"].help_text
    assert fields["formed"].help_text.startswith("A date, such as 22 June 1941. Empty for")


def test_a_list_leads_back_to_the_desk_and_each_row_starts_with_its_correction(game):
    page = game.browser("gm").get("/admin/grand_strategy/city/").text
    assert '<a href="/admin/desk/war/">The War</a>' in page
    assert re.search(r'<tr>\s*<td class="field-correction"><a [^>]*>Correct</a>', page)
