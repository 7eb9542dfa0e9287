"""Results typed in the page, and the players' own reports of them."""

import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import models, transaction
from openpyxl import load_workbook

from campaign.corrections import correct
from campaign.engine.amending import cells_of
from campaign.engine.forms import Filled
from campaign.engine.inputs import Count, OneOf
from campaign.models import Letter, Notice, Ruling
from military.models.battles import BattleReport
from military.round_trip import loss_grid, reports
from rulesets.grand_strategy.models.forces import Unit
from tests import cast
from tests.web.fronts import BATTLE, Tab, fight_with, front, tab, text

TANKS, CHARS = "unit/panzer/lost/tank", "unit/garde/lost/char"
WE_WON, THEY_WON = {"verdict-winner": "attacker"}, {"verdict-winner": "defender"}
SEND, CHANGE = "Send the report", "Send the changed report"
CONFIRM, DISPUTE, CHECK = "Confirm", "Dispute, with this version", "Check the result"


class Side(models.TextChoices):
    ATTACKER = "attacker", "The attacker"
    DEFENDER = "defender", "The defender"


class Verdict(Filled):
    winner = OneOf("Winner", Side)


class Aftermath(Filled):
    wounded = Count("Wounded", 0, default=0)


@pytest.fixture
def war(db, monkeypatch):
    fight_with(monkeypatch, verdict=Verdict, aftermath=Aftermath)
    return front()


def page_of(war, who):
    return war.browser(who).get(f"{tab(war.players[who])}1-west/report/")


def press(war, who, button, *typed, **more):
    return Tab(page_of(war, who), button).send(*typed, **more)


def report(war):
    return press(war, "player", SEND, WE_WON, {TANKS: 37, "aftermath-germany-wounded": 4321})


def agree(war):
    report(war)
    return press(war, "rival", CONFIRM, {CHARS: 9})


def gm(war, button, url=BATTLE):
    return Tab(war.browser("gm").get(url), button)


def state(war):
    desk = text(war.browser("gm").get(cast.DESK))
    return re.search(r'<h2>Battles</h2>.*?class="tag \w+">(\w+)', desk, re.S)[1]


def mail(who):
    letters = Letter.objects.filter(seat__user__username=who, report=None).order_by("pk")
    return [f"{letter.subject}\n{letter.text}" for letter in letters]


def accepted():
    return Ruling.objects.latest("pk").answer


def weaken(war, key, equipment):
    unit = war.world.get(Unit, key)
    cells = cells_of(unit, war.world) | {"equipment": equipment}
    correct(war.pk, Unit, key, str(unit.since), cells, war.user("gm"), "Miscounted")


def test_the_gm_types_a_whole_result_in_the_page(war):
    typed = {TANKS: "37", "unit/wing/evaporated": "yes", "aftermath-france-wounded": 5}
    checked = gm(war, CHECK).send(THEY_WON, typed)
    assert "The defender" in text(checked) and not Ruling.objects.exists()
    Tab(checked, "Accept").send()
    assert accepted()["verdict"] == {"winner": "defender"}
    assert accepted()["aftermath"] == {"germany": {"wounded": 0}, "france": {"wounded": 5}}
    war.play()
    assert war.world.get(Unit, "panzer").equipment == {"rifles": 100, "tank": 163}
    assert war.world.get(Unit, "garde").equipment == {"char": 50, "rifles": 400}
    assert not war.world.find(Unit, "wing")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({TANKS: "201"}, "It had only 200"),
        ({TANKS: "a few"}, "“a few” is not a number"),
        ({TANKS: "1", "verdict-winner": ""}, "This field is required"),
        ({TANKS: "1", "aftermath-germany-wounded": "-1"}, "greater than or equal to 0"),
        ({TANKS: "1", "table": "Equipment,Lost\nTank,2"}, "both in the boxes and in a table"),
        ({TANKS: "1", "nothing-lost": "on"}, "is ticked, but losses are given"),
        ({"table": "Nation,Equipment,Lost\nGermany,Tank,201"}, "only 200 were there"),
        ({}, "None are given"),
    ],
)
def test_a_bad_result_comes_back_as_it_was_typed(war, typed, message):
    for opened, button in ((gm(war, CHECK), CHECK), (Tab(page_of(war, "player"), SEND), SEND)):
        refused = opened.send(WE_WON, typed)
        assert message in text(refused)
        assert Tab(refused, button).values.items() >= {(k, v) for k, v in typed.items() if v}
    assert not BattleReport.objects.exists()


def test_a_report_is_confirmed_and_accepted_in_one_click(war):
    assert state(war) == "Awaited"
    report(war)
    assert state(war) == "Reported"
    assert "Confirm or dispute" in text(war.browser("rival").get(tab("france")))
    press(war, "rival", CONFIRM, {CHARS: 9})
    assert state(war) == "Confirmed" and not Ruling.objects.exists()
    gm(war, "Accept", cast.DESK).send()
    assert state(war) == "Accepted"
    assert accepted()["verdict"] == {"winner": "attacker"}
    assert accepted()["aftermath"] == {"germany": {"wounded": 4321}, "france": {"wounded": 0}}
    war.play()
    assert Notice.objects.filter(text__endswith="You lost 37 × Tank.").exists()
    assert Notice.objects.filter(text__endswith="You lost 9 × Char.").exists()
    assert "37 × Tank" in text(page_of(war, "teammate"))


def test_the_other_side_is_mailed_and_then_the_gm(war):
    report(war)
    [letter] = mail("rival")
    assert "Germany reported the result" in letter and "Winner: The attacker" in letter
    assert f"{tab('france')}1-west/report/" in letter
    assert mail("gm") == mail("player") == []
    press(war, "rival", CONFIRM, {CHARS: 9})
    assert "All have now agreed" in mail("gm")[0] and BATTLE in mail("gm")[0]
    assert "France confirmed" in mail("teammate")[0] and "Char" not in mail("teammate")[0]
    assert mail("ally") == mail("observer") == []


def all_that_france_gets(war):
    """Its pages, its mail, and the answers to reports that try to find out about the enemy."""
    client = war.browser("rival")
    book = load_workbook(BytesIO(client.get(f"{tab('france')}1-west/pack/").content))
    got = [text(client.get(tab("france"))), text(page_of(war, "rival")), *mail("rival")]
    got += (str(list(sheet.values)) for sheet in book)
    for row in ("G1,,Tank,1", "1st Panzr,,Tank,1", ",Germany,Tank,150", ",,Tank,1", ",,Rifles,401"):
        refused = press(war, "rival", CONFIRM, table=f"Code,Nation,Equipment,Lost\n{row}")
        assert refused.status_code == 422
        got.append(text(refused))
    got.append(text(press(war, "rival", CONFIRM, {TANKS: 150})))
    return [re.sub(r'(nonce|token" value)="[^"]*"|<time.*?</time>', "", one) for one in got]


def test_nothing_differs_for_one_side_when_only_the_others_forces_and_losses_do(war):
    views = []
    for equipment, typed in (
        ("tank: 199", {TANKS: 37, "aftermath-germany-wounded": 4321}),
        ("flak: 3", {"table": "Equipment,Lost\nFlak gun,2"}),
    ):
        with transaction.atomic():
            weaken(war, "panzer", equipment)
            assert "Your report is sent" in text(press(war, "player", SEND, WE_WON, typed))
            views.append(all_that_france_gets(war))
            transaction.set_rollback(True)
    assert views[0] == views[1]


def test_open_losses_are_shown_by_type_and_the_aftermath_is_not(war, monkeypatch):
    fight_with(monkeypatch, open_losses=True)
    report(war)
    for got in (text(page_of(war, "rival")), mail("rival")[0]):
        assert "37 × Tank" in got
        assert "Panzer" not in got and "Fighter" not in got and "4,321" not in got
    assert "4,321" in text(war.browser("gm").get(BATTLE))


@pytest.mark.parametrize("who", ["rival", "ally", "observer", "other-gm", "stranger"])
def test_only_its_players_report_for_a_nation(war, who):
    client, own = war.browser(who), f"{tab('germany')}1-west/"
    data = {**WE_WON, "nothing-lost": "on", "stance": "reports", "seen": 0}
    answers = [client.get(f"{own}report/"), client.get(f"{own}pack/")]
    answers.append(client.post(f"{own}report/", data))
    assert {answer.status_code for answer in answers} == {404}


def test_a_dispute_needs_a_note_and_puts_its_own_version(war):
    report(war)
    differing = press(war, "rival", CONFIRM, THEY_WON, {CHARS: 9})
    assert "“Winner” is not as it was reported" in text(differing)
    assert "Say in the note" in text(Tab(differing, DISPUTE).send())
    Tab(differing, DISPUTE).send(note="<b>We</b> held\nthe bridge")
    assert state(war) == "Disputed" and "the bridge" in mail("gm")[0]
    assert b"&lt;b&gt;We" in page_of(war, "player").content
    press(war, "rival", CHANGE, {CHARS: 10})
    assert state(war) == "Disputed"
    press(war, "player", CONFIRM)
    gm(war, "Accept").send()
    assert accepted()["verdict"] == {"winner": "defender"}
    assert accepted()["units"]["panzer"]["left"]["tank"] == 163
    assert accepted()["units"]["garde"]["left"]["char"] == 40


@pytest.mark.parametrize(("who", "box"), [("teammate", TANKS), ("rival", CHARS)])
def test_a_change_undoes_a_confirmation_and_every_report_is_kept(war, who, box):
    agree(war)
    assert "Nothing has changed" in text(press(war, who, CHANGE))
    assert state(war) == "Confirmed"
    one_click = gm(war, "Accept", cast.DESK)
    press(war, who, CHANGE, {box: 11})
    assert state(war) == "Reported"
    assert "reports have changed" in text(one_click.send()) and not Ruling.objects.exists()
    page = text(war.browser("gm").get(BATTLE))
    assert "37 × Tank" in page and "9 × Char" in page and "11 ×" in page


def test_a_second_click_sends_nothing_more(war):
    opened = Tab(page_of(war, "player"), SEND)
    opened.send(WE_WON, {TANKS: 1})
    assert "Nothing has changed" in text(opened.send(WE_WON, {TANKS: 1}))
    assert BattleReport.objects.count() == len(mail("rival")) == 1


def test_a_stale_tab_is_refused_and_keeps_what_was_typed(war):
    report(war)
    opened = Tab(page_of(war, "rival"), CONFIRM)
    press(war, "player", CHANGE, {TANKS: 1})
    stale = opened.send({CHARS: 9}, note="Well played")
    assert stale.status_code == 409 and "Germany changed its report after" in text(stale)
    assert state(war) == "Reported"
    Tab(stale, CONFIRM).send()
    last = BattleReport.objects.latest("number")
    assert (state(war), last.lost, last.note) == ("Confirmed", {"char": 9}, "Well played")


def test_a_workbook_sent_from_a_stale_tab_comes_back_as_a_table(war):
    opened = Tab(page_of(war, "rival"), SEND)
    book = load_workbook(BytesIO(opened.client.get(f"{tab('france')}1-west/pack/").content))
    book["Equipment"]["F3"], book["Units"]["C3"], file = 9, "12,40", BytesIO()
    book.save(file)
    report(war)
    stale = opened.send(WE_WON, workbook=SimpleUploadedFile("ours.xlsx", file.getvalue()))
    Tab(stale, CONFIRM).send()
    units = BattleReport.objects.get(nation="france").result["units"]
    assert units == {"garde": {"hex": "12,40", "left": {"char": 41}}}


def test_the_gm_edits_an_agreed_result_which_ends_the_reporting(war):
    agree(war)
    late, one_click = Tab(page_of(war, "player"), CHANGE), gm(war, "Accept")
    Tab(gm(war, CHECK, f"{BATTLE}check/").send({CHARS: 20}), "Accept").send()
    assert accepted()["units"]["garde"]["left"]["char"] == 30
    assert accepted()["units"]["panzer"]["left"]["tank"] == 163
    assert accepted()["aftermath"]["germany"] == {"wounded": 4321}
    assert "Another result has been accepted" in text(one_click.send())
    assert "The GM has settled this battle" in text(late.send({TANKS: 1}))
    assert BattleReport.objects.get(nation="france").lost == {"char": 9}
    war.play()
    assert "takes no result now" in text(late.send({TANKS: 1}))


def test_the_gm_is_told_of_a_report_that_came_meanwhile_and_can_still_overrule(war):
    checked = Tab(gm(war, CHECK).send(THEY_WON, {"nothing-lost": "on"}), "Accept")
    report(war)
    stale = checked.send()
    assert "37 × Tank" in text(stale) and not Ruling.objects.exists()
    Tab(stale, "Accept").send()
    assert accepted()["verdict"] == {"winner": "defender"}


def test_an_agreed_result_that_no_longer_adds_up_is_not_accepted(war):
    agree(war)
    weaken(war, "panzer", "tank: 100; rifles: 100")
    assert "100 were there" in text(gm(war, "Accept", cast.DESK).send())
    assert not Ruling.objects.exists()
    assert "no longer adds up" in text(page_of(war, "player"))


def test_a_nations_reports_are_limited(war, monkeypatch):
    monkeypatch.setattr(reports, "MOST_REPORTS", 1)
    report(war)
    assert "at most 1 report" in text(press(war, "player", CHANGE, {TANKS: 1}))


def test_allies_each_paste_their_own_losses(db, monkeypatch):
    monkeypatch.setattr(loss_grid, "MOST_BOXES", 0)
    alpini = {"nation": "italy", "name": "Alpini", "code": "I1", "place": "rome"}
    alpini |= {"theatre": "west", "committed": "yes", "equipment": "rifles: 80"}
    war = front(
        nations={"italy": {"mobilised": "April 1939"}},
        wars=[{"attacker": "italy", "defender": "france", "began": "April 1939"}],
        units={"alpini": alpini},
        replacements={"germany west tank": "20"},
    )
    assert TANKS not in text(page_of(war, "player"))
    table = "Code,Equipment,Left,Hex\nG1,Tank,150,12/40\nG2,Rifles,300\nG3,Fighter,60\n,Tank,45"
    press(war, "player", SEND, table=table)
    french, italian = (Tab(page_of(war, who), CONFIRM) for who in ("rival", "ally"))
    french.send(table="Equipment;Lost\nRifle squad;20")
    assert state(war) == "Reported" and "25 × Tank" not in text(page_of(war, "ally"))
    italian.send({"nothing-lost": "on"})
    gm(war, "Accept").send()
    unedited = Tab(gm(war, CHECK, f"{BATTLE}check/").send(), "Accept")
    assert "Nothing has changed" in text(unedited.send())
    assert not war.resolve().failure and "leaves out" not in text(war.browser("gm").get(cast.DESK))
    war.play()
    assert war.world.get(Unit, "panzer").position == "12/40"
    for nation, lost in (("germany", "25 × Tank"), ("france", "20 × Rifle"), ("italy", "nothing")):
        assert Notice.objects.get(audience=[nation], text__contains=f"You lost {lost}")
