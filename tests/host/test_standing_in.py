"""The caretaker, for nations with no player and for those that sent nothing."""

import datetime

from campaign import deadlines, drafts
from campaign.attendance import Attendance
from campaign.engine.standing import by_caretaker
from campaign.models import Campaign, Draft, Report
from campaign.publishing import publish
from tests.cast import DESK, SHEET, words


def caretake(game, whom):
    Campaign.objects.filter(pk=game.pk).update(caretaking=whom)


def caretaken(game):
    sheets = game.campaign.stage.sheets.all()
    return {sheet.nation for sheet in sheets if any(map(by_caretaker, sheet.lines))}


def test_it_gives_legal_orders_once_and_the_report_says_so(each_game):
    game, own = each_game, each_game.players["player"]
    caretake(game, "absent")
    game.pen(game.players["rival"]).set_ready(True)
    game.resolve()
    assert own in caretaken(game)
    assert game.players["rival"] not in caretaken(game)
    assert own in Attendance(game.campaign).silent
    lines = game.lines(own)
    Draft.objects.all().delete()
    draft = game.resolve()
    assert game.lines(own) == lines
    assert drafts.is_current(draft, game.campaign)
    report = drafts.contents(draft)["reports"][own]
    assert {order["notes"][0] for order in report["orders"]} == {"Given by the caretaker."}
    assert "refused" not in {order["status"] for order in report["orders"]}
    assert any("The caretaker gave" in text for text in report["news"])
    assert not game.campaign.revisions.filter(kind="declaration").exists()


def test_by_default_it_runs_only_the_nations_that_nobody_gives_orders_for(game):
    caretake(game, Campaign().caretaking)
    game.order("poland", "educate-manpower", amount=1)
    game.resolve()
    assert len(caretaken(game)) == 7
    assert not caretaken(game) & {"poland", "germany", "italy", "france"}
    pen = game.pen(min(caretaken(game)), by_gm=True)
    assert all(map(pen.may_change, pen.sheet.lines))


def test_one_click_covers_the_silent_and_leaves_their_standing_orders(game):
    game.order("germany", "domestic-spending", rate=9)
    game.play()
    [standing], gm = game.lines(), game.browser("gm")
    game.resolve()
    assert "Let the caretaker give their orders" in gm.get(DESK).text
    gm.post(f"{DESK}resolve/", {**game.stage, "caretaker": ""})
    draft = game.resolve()
    assert caretaken(game) == {"germany", "italy", "france"}
    assert [line for line in game.lines() if line["type"] == standing["type"]] == [standing]
    assert "by the caretaker" in words(game.browser("player").get(SHEET))
    publish(game.pk, draft.pk)
    assert len(Report.objects.get(nation="germany", stage__turn=2).document["orders"]) > 1
    assert (game.lines(), caretaken(game)) == ([standing], set())


def test_a_player_who_comes_back_gets_the_sheet_as_they_left_it(game):
    caretake(game, "absent")
    game.resolve()
    until = game.campaign.stage.deadline + datetime.timedelta(hours=1)
    deadlines.reopen_for(game.pk, "1-orders", "germany", until, game.user("gm"))
    assert game.lines() == []
    assert "italy" in caretaken(game)


def test_its_fault_names_the_nation_and_the_way_round(game, monkeypatch):
    def fails_on_poland(world, nation, chance):
        return [] if nation != "poland" else 1 // 0

    caretake(game, "unplayed")
    monkeypatch.setitem(vars(game.campaign.plan), "caretaker", fails_on_poland)
    assert "failed on the orders of Poland (ZeroDivisionError" in game.resolve().failure
    game.pen("poland", by_gm=True).set_ready(True)
    assert game.resolve().status == "ready"
