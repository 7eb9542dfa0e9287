"""Phases, undo, repeating, meters, the preview and receipts."""

import re
from random import Random

import pytest
from django.test import Client

from campaign import undoing
from campaign.caretaker import fill_sheet
from campaign.engine.meters import drawn_meters
from campaign.engine.refusals import Refusal
from campaign.forecasts import Forecast
from campaign.models import Letter
from campaign.sheets import mark
from campaign.stages import TooLate
from economy.paying import FromAllowance
from tests.cast import HTMX, SHEET, words
from tests.web.test_sheet import SUPPLY, add_supply, press


def units(game):
    return [line["values"]["units"] for line in game.lines()]


def button(page, label):
    return re.search(rf'<button[^>]* value="([^"]*)"[^>]*{label}', page.text)[1]


def undo(game, client):
    return press(game, client, button(client.get(SHEET), ">Undo"))


def test_lines_stand_under_their_phase_and_move_within_it(game):
    game.order("germany", "produce-supply", city="berlin", units=1)
    game.order("germany", "disband", units=["de-art-1"])
    game.order("germany", "produce-supply", city="berlin", units=2)
    client = game.browser("player")
    page = client.get(SHEET)
    assert re.search("Economics 2 lines Produce 1 .*Produce 2 .* 1 line Disband", words(page))
    assert re.search('aria-label="Move line 3 up" disabled', page.text)
    press(game, client, button(page, 'aria-label="Move line 2 up"'))
    assert [line["number"] for line in game.lines()] == [3, 1, 2]


def test_a_duplicate_goes_below_its_line(game):
    client = game.browser("player")
    for count in (10, 20):
        add_supply(game, client, units=count)
    press(game, client, "copy 1")
    assert units(game) == [10, 10, 20]
    assert [line["number"] for line in game.lines()] == [1, 3, 2]


def test_any_run_of_changes_is_undone_step_by_step(game):
    chance, pen = Random(1), game.pen(author=game.user("player"))
    kind = pen.order_types["educate-manpower"]
    game.pen().extend([(kind, {"amount": n}) for n in range(1, 15)])
    for _ in range(5):
        history = []
        while len(history) < undoing.STEPS_KEPT:
            before = game.lines()
            number, n = chance.choice(before)["number"], chance.randint(1, len(before))
            match chance.randrange(6):
                case 0:
                    pen.extend([(kind, {"amount": n})] * 2)
                case 1:
                    pen.change(number, {"amount": n})
                case 2:
                    pen.remove(number)
                case 3:
                    pen.move(number, n)
                case 4:
                    pen.duplicate(number)
                case 5:
                    kept = [(kind, line["values"]) for line in chance.sample(before, len(before))]
                    pen.rewrite(kept[: chance.choice([-1, None])], None)
            history += [before] if game.lines() != before else []
        for before in reversed(history):
            undoing.undo(pen, undoing.on_offer(pen)["ticket"])
            assert game.lines() == before
        assert undoing.on_offer(pen) is None


def test_undo_keeps_what_a_teammate_has_saved_since(game):
    mine, theirs = game.browser("player"), game.browser("teammate")
    for count in (10, 20, 30):
        add_supply(game, mine, units=count)
    press(game, mine, "remove 2")
    press(game, theirs, "remove 1")
    add_supply(game, theirs, units=40)
    theirs.post(f"{SHEET}3/", {**game.stage, "city": "berlin", "units": 33})
    undo(game, mine)
    assert units(game) == [20, 33, 40]
    refused = undo(game, mine)
    assert "teammate has since changed that line to “Produce 33 supply" in refused.text
    assert units(game) == [20, 33, 40]
    press(game, mine, button(refused, ">Undo"))
    assert units(game) == [33, 40]


def test_a_double_click_undoes_one_change(game):
    client = game.browser("player")
    add_supply(game, client, units=10)
    pressed = button(add_supply(game, client, units=20, headers=HTMX), ">Undo adding a line")
    assert [press(game, client, pressed).status_code for _ in "12"] == [200, 409]
    assert units(game) == [10]


def test_undo_gives_nobody_a_right_that_they_have_lost(game):
    game.order("germany", "produce-supply", city="berlin", units=10)
    game.pen(author=game.user("player")).remove(1)
    demoted = game.pen(author=game.user("player"), post="fleet")
    with pytest.raises(TooLate, match="not yours"):
        undoing.undo(demoted, undoing.on_offer(demoted)["ticket"])
    with pytest.raises(Refusal, match="leader"):
        demoted.rewrite([], None)
    assert game.lines() == []


@pytest.mark.parametrize("headers", [HTMX, {}])
def test_a_draft_survives_a_teammate_removing_its_line(game, headers):
    seen = mark(game.order("germany", "produce-supply", city="berlin", units=10))
    client = game.browser("player")
    action = re.search(r'class="card" method="post" action="([^"]*)', client.get(f"{SHEET}1/").text)
    press(game, game.browser("teammate"), "remove 1")
    typed = {**game.stage, "city": "essen", "units": 77, "seen": seen}
    page = client.post(action[1], typed, headers=headers)
    assert page.status_code == 409
    assert "no longer on the sheet" in page.text
    assert 'value="77"' in page.text
    assert f'action="{SUPPLY}"' in page.text


def test_a_draft_survives_its_sign_in_expiring(game):
    expired = add_supply(game, Client(), headers=HTMX)
    assert (expired["HX-Retarget"], game.lines()) == ("#alerts", [])
    add_supply(game, game.browser("player"), headers=HTMX)
    assert units(game) == [100]


def preview(game, url, **typed):
    return game.browser("player").post(f"{url}&preview", game.stage | typed, headers=HTMX)


def test_typing_names_the_other_line_that_will_be_cut(game):
    for count in (10, 100):
        game.order("germany", "produce-supply", city="berlin", units=count)
    url = f"{SHEET}1/?type=produce-supply"
    assert "Line 2" not in words(preview(game, url, city="berlin", units=20))
    page = preview(game, url, city="berlin", units=100_000)
    assert "Line 2 will be refused: Produce 100 supply at Berlin" in words(page)
    assert re.search("Munitions in Berlin Not enough: [\\d,]+ used, 0 left", words(page))
    assert "/campaigns/war/rules/" in page.text
    game.pen().change(1, {"city": "berlin", "units": 100_000})
    assert "Line 2 will now be carried out" in words(preview(game, url, city="berlin", units=5))


def test_two_lines_that_move_one_unit_are_flagged_while_typing(game):
    move = {"units": ["de-inf-1"], "to": "munich", "by": "rail"}
    game.order("germany", "move-units", **move)
    page = preview(game, f"{SHEET}new/?type=move-units", **move | {"to": "hamburg"})
    assert "has already moved this month" in words(page)


def meters(game, nation="germany"):
    forecast = Forecast.of(game.pen(nation))
    return {meter.title: meter for meter in (*forecast.meters, *forecast.other_meters)}


def test_a_meter_shows_just_what_one_more_line_could_have(game):
    game.order("germany", "produce-supply", city="berlin", units=200)
    munitions = meters(game)["Munitions in Berlin"]
    assert (munitions.used, munitions.short) == (200, False)
    assert meters(game)["EP that can be spent in Berlin"].used == 2
    game.order("germany", "produce-supply", city="berlin", units=munitions.left)
    assert not Forecast.of(game.pen()).troubled
    game.order("germany", "produce-supply", city="berlin", units=1)
    assert meters(game)["Munitions in Berlin"].short


def test_a_shortfall_that_is_only_worded_marks_no_meter(game):
    turn = game.pen().forecast()
    FromAllowance(turn, 1, "", "quay", "The quay", 5).shortfall(5)
    assert not any(meter.short for meter in drawn_meters(turn, "germany"))


def test_the_grand_strategy_meters_all_that_runs_out(game):
    fill_sheet(game.pen())
    game.order("germany", "move-units", units=["de-inf-1"], to="munich", by="rail")
    ship = {"kind": "raider", "size": "0.01", "group_name": "Wolf", "port": "kiel"}
    game.order("germany", "lay-down-warships", **ship)
    used = " ".join(title for title, meter in meters(game).items() if meter.used)
    for thing in ("Economy", "Manpower", "Educated", "Idle", "spent in", "Shipyard", "Rail lift"):
        assert thing in used


def test_every_ruleset_meters_what_its_lines_spend(each_game):
    nation = each_game.players["player"]
    fill_sheet(each_game.pen(nation), Random(1))
    page = each_game.browser("player").get(f"/campaigns/war/nations/{nation}/orders/")
    found = meters(each_game, nation).values()
    assert any(meter.used for meter in found)
    assert all(f"{meter.title} " in words(page) and meter.reading in page.text for meter in found)


def test_last_turns_lines_are_repeated_once(game):
    game.order("germany", "produce-supply", city="berlin", units=100)
    for city in ("berlin", "essen"):
        game.order("germany", "expand-munitions", city=city, capacity=10)
    game.order("germany", "disband", units=["de-art-1"])
    game.play()
    client = game.browser("player")
    page = client.get(f"{SHEET}repeat/").text
    states = re.findall(r'name="line" value="\d" ?(\w*)', page)
    assert states == ["checked", "checked", "disabled", ""]
    sent = game.stage | {"seal": re.search(r'"seal" value="(\w+)', page)[1]}
    assert client.post(f"{SHEET}repeat/", sent | {"line": [3, 4]}).status_code == 409
    replies = [client.post(f"{SHEET}repeat/", sent | {"line": [3]}) for _ in "12"]
    assert [reply.status_code for reply in replies] == [302, 409]
    assert [line["values"]["city"] for line in game.lines()] == ["berlin", "essen"]


def test_a_receipt_is_kept_mailed_once_and_says_what_changed(game):
    client, six = game.browser("player"), [f"de-inf-{n}" for n in range(1, 7)]
    add_supply(game, client, units=10)
    game.order("germany", "disband", units=six)
    for pressed in ("ready", "unready", "ready"):
        press(game, client, pressed)
    letters = Letter.objects.all()
    assert sorted(letter.seat.user.username for letter in letters) == ["player", "teammate"]
    assert "1. Produce 10 supply at Berlin" in letters[0].text
    assert re.search(r"and 2 more.*\n   Units: 1. Infanterie.*; 6. Infanterie", letters[0].text)
    assert "has not changed since" in words(client.get(f"{SHEET}receipts/"))

    client.post(f"{SHEET}1/", {**game.stage, "city": "berlin", "units": 11})
    assert "changed since its receipt" in press(game, client, "remove 2").text
    page = words(client.get(f"{SHEET}receipts/"))
    assert "Changed to: Produce 11 supply at Berlin Removed: Disband" in page
    press(game, client, "ready")
    game.play()
    assert "Produce 10 supply" in words(client.get(f"{SHEET}receipts/1/"))
    assert "did not change after that" in words(client.get(f"{SHEET}receipts/2/"))
    assert client.get(f"{SHEET}receipts/3/").status_code == 404


@pytest.mark.parametrize("path", ["receipts/", "repeat/", "rows/", "sheet.xlsx", "sheet.csv"])
def test_only_the_nation_opens_these_pages(game, path):
    assert game.browser("teammate").get(SHEET + path).status_code == 200
    assert game.browser("rival").get(SHEET + path).status_code == 404
