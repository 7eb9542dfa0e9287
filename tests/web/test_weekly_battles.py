"""The round trip where turns are weeks, battles are in places, and there are no replacements."""

from io import BytesIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import load_workbook

from campaign import drafts, simulating
from campaign.models import Draft, Notice
from campaign.publishing import publish
from campaign.stages import TooLate
from tests import cast
from tests.web.fronts import Tab, tab, text

GERMAN_WIN = {"verdict-winner": "germany"}
SEND = "Send the report"


@pytest.fixture
def week(db):
    """The 7th Panzer Division (G3) has 15 Pz IV and the 6th (G2) has 14. Both attack Bialystok."""
    game = cast.Game(ruleset="eastern_front")
    for division in ("6th-panzer-division", "7th-panzer-division"):
        game.order("germany", "road-move", division=division, to="bialystok")
    game.play()
    return game


def form(week, who, button):
    return Tab(week.browser(who).get(f"{tab(week.players[who])}1-bialystok/report/"), button)


def test_survivors_and_a_workbook_become_the_weeks_result(week):
    table = "Bialystok, 22nd June 1941\nDate;Type;Survivors\n22/6/41;Pz IV;25"
    assert "4 × Pz IV" in text(form(week, "player", SEND).send(GERMAN_WIN, table=table))
    soviet, file = form(week, "rival", "Confirm"), BytesIO()
    pack = soviet.client.get(f"{tab('soviet-union')}1-bialystok/pack/")
    book = load_workbook(BytesIO(pack.content))
    assert "Pz IV" not in str([list(sheet.values) for sheet in book])
    next(row for row in book["Equipment"] if row[2].value == "T-34")[5].value = 6
    book.save(file)
    soviet.send(workbook=SimpleUploadedFile("ours.xlsx", file.getvalue()))
    Tab(week.browser("gm").get(cast.DESK), "Accept").send()
    week.play()
    told = Notice.objects.get(text__startswith="The Germans win the battle in Bialystok").text
    assert "4 × Pz IV." in told and "6 × T-34." in told


def test_what_cannot_be_this_battles_result_is_refused(week):
    opened = form(week, "player", SEND)
    for table, message in {
        "June 29, 1941\nType,Lost\nPz IV,1": "a result for 29 June 1941",
        "Week,Type,Lost\n1941-07-06,Pz IV,1": "a result for 6 July 1941",
        "Battle of Minsk, 22 June 1941\nType,Lost\nPz IV,1": "for Minsk, not for Bialystok",
        "Type,Left\nPz IV,30": "There were 29, so there cannot be 30 left.",
        "Type,Left,Lost\nPz IV,20,1": "cannot be 20 left and 1 lost",
        "Code,Type,Left,Lost\nG3,Pz IV,15,1": "cannot be 15 left and 1 lost",
        "Code,Type,Left\nG3,Pz IV,16": "7th Panzer Division had 15, not 16",
        "Code,Type,Left,Lost\nG3,Pz IV,10\nG2,Pz IV,10\n,Pz IV,,1": "20 in units + 1 lost",
        "Code,Hex,Destroyed\nG3,12/40,no": "Hex: There is no such column",
        "Code,Type,Lost\n6th Mechanised Corps,T-34,1": "You have no unit",
    }.items():
        assert message in text(opened.send(GERMAN_WIN, table=table))


def test_a_reported_result_is_never_resolved_by_a_suggestion(week):
    unplayed = week.resolve()
    assert unplayed.status == Draft.Status.READY
    Tab(week.browser("gm").get(cast.DESK), "Accept the suggestion").send()
    form(week, "player", SEND).send(GERMAN_WIN, table="Type,Lost\nPz IV,1")
    with pytest.raises(TooLate, match="Resolve again"):
        publish(week.pk, unplayed.pk)
    assert week.resolve().status == Draft.Status.ASKING
    assert "It counts once you accept it" in text(week.browser("gm").get(cast.DESK))
    form(week, "rival", "Confirm").send(table="Type,Lost\nT-34,1")
    assert week.resolve().status == Draft.Status.ASKING
    Tab(week.browser("gm").get(cast.DESK), "Accept").send()
    week.play()
    assert Notice.objects.filter(text__startswith="The Germans win the battle").exists()


def test_all_suggestions_are_accepted_at_once_and_the_draft_stays_ready(db):
    game = cast.Game(ruleset="eastern_front")
    simulating.resolve_and_publish(simulating.give_all_orders(game.campaign, Random(1)))
    while game.campaign.stage.name != "battles":
        game.play()
    draft = game.resolve()
    count = len(drafts.contents(draft)["result"]["questions"])
    button = Tab(game.browser("gm").get(cast.DESK), f"Accept all {count} suggestions")
    assert f"{count} suggestions accepted" in button.send().text
    assert "0 suggestions accepted" in button.send().text
    accepted = game.campaign.acts.filter(text__endswith="Treat it as won by: Neither side.")
    assert accepted.count() == count
    publish(game.pk, draft.pk)
