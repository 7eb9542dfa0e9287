import datetime
import re

import pytest
import time_machine
from django.test import Client

from campaign.models import Act
from campaign.sheets import MOST_LINES, mark
from rulesets.grand_strategy.economics.supply import ProduceSupply
from tests.cast import HTMX, SHEET, Game

SUPPLY = f"{SHEET}new/?type=produce-supply"


def add_supply(game, client, city="berlin", units=100, **options):
    return client.post(SUPPLY, {**game.stage, "city": city, "units": units}, **options)


def press(game, client, button):
    return client.post(f"{SHEET}do/", {**game.stage, "do": button}, headers=HTMX)


def test_a_line_is_saved_and_priced_at_once(game):
    page = add_supply(game, game.browser("player"), units=200, headers=HTMX).text
    assert "Produce 200 supply at Berlin" in page
    assert '<p class="cost">2 EP</p>' in page
    assert [line["values"] for line in game.lines()] == [{"city": "berlin", "units": 200}]


def test_the_forms_work_without_htmx(game):
    page = add_supply(game, game.browser("player"), follow=True)
    assert page.redirect_chain == [(SHEET, 302)]
    assert "Produce 100 supply at Berlin" in page.text


def test_a_preview_prices_a_line_and_saves_nothing(game):
    values = {**game.stage, "city": "berlin", "units": 200}
    page = game.browser("player").post(f"{SUPPLY}&preview", values, headers=HTMX)
    assert "2 EP" in page.text
    assert game.lines() == []


@pytest.mark.parametrize("nation", ["germany", "gm"])
def test_every_order_type_has_a_form(game, nation):
    client, pen = game.browser("gm"), game.pen(nation)
    for name, kind in (pen.order_types | pen.declaration_types).items():
        url = f"/campaigns/war/nations/{nation}/orders/new/?type={name}"
        assert kind.title in client.get(url, headers=HTMX).text.replace("&#39;", "'")


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("units", "lots", "Enter a whole number."),
        ("units", "-5", "greater than or equal to 1"),
        ("units", "2.5", "Enter a whole number."),
        ("units", "9" * 30, "less than or equal to"),
        ("units", "", "This field is required."),
        ("city", "berln", "No city “berln” is open to you. Did you mean berlin"),
        ("city", "paris", "Paris is not one of your cities."),
    ],
)
def test_bad_input_gets_a_message_beside_its_field(game, field, value, message):
    kept = game.order("germany", "domestic-spending", rate=8)
    page = add_supply(game, game.browser("player"), **{field: value}, headers=HTMX)
    assert page.status_code == 422
    assert message in re.search(rf'id="id_{field}-error".*', page.text)[0]
    assert game.lines() == [kept]


def test_lines_are_edited_moved_and_removed(game):
    client = game.browser("player")
    for units in (10, 20, 30):
        add_supply(game, client, units=units)
    client.post(f"{SHEET}2/", {**game.stage, "city": "essen", "units": 25})
    press(game, client, "move 3 1")
    press(game, client, "remove 1")
    add_supply(game, client, units=40)
    assert [(line["number"], line["values"]["units"]) for line in game.lines()] == [
        (3, 30),
        (2, 25),
        (4, 40),
    ]


def test_lines_that_spend_the_same_thing_are_flagged_while_editing(game):
    game.order("germany", "produce-supply", city="berlin", units=100_000)
    page = add_supply(game, game.browser("player"), headers=HTMX).text
    assert "Munitions in Berlin: 100 needed, 0 left." in page


def test_a_teammates_edit_is_not_overwritten_unseen(game):
    seen = mark(game.order("germany", "produce-supply", city="berlin", units=10))
    values = {**game.stage, "city": "berlin", "seen": seen}
    game.browser("teammate").post(f"{SHEET}1/", values | {"units": 20})
    page = game.browser("player").post(f"{SHEET}1/", values | {"units": 30}, headers=HTMX)
    assert page.status_code == 409
    assert "changed this line to “Produce 20 supply at Berlin”" in page.text
    assert 'value="30"' in page.text
    assert game.lines()[0]["values"]["units"] == 20


def test_two_pens_on_one_sheet_keep_both_lines(game):
    first, second = game.pen(), game.pen()
    assert first.sheet.lines == second.sheet.lines == []
    kind = first.order_types["educate-manpower"]
    first.add(kind, {"amount": 1})
    second.add(kind, {"amount": 2})
    first.add(kind, {"amount": 3})
    assert [line["values"]["amount"] for line in game.lines()] == [1, 2, 3]


def test_a_tab_left_open_never_writes_into_the_next_turn(game):
    old = game.stage
    game.play()
    page = game.browser("player").post(SUPPLY, {**old, "city": "berlin", "units": 77})
    assert page.status_code == 409
    assert "It is now June 1939" in page.text
    assert 'value="77"' in page.text
    assert game.lines() == []


def test_a_window_closed_by_the_gm_refuses_players(game):
    pen = game.pen()
    game.resolve()
    assert "the GM is resolving them" in add_supply(game, game.browser("player")).text
    with pytest.raises(Exception, match="are closed"):
        pen.set_ready(True)
    assert game.lines() == []


def test_the_deadline_closes_the_window_for_players_but_not_the_gm(game):
    with time_machine.travel(game.campaign.stage.deadline + datetime.timedelta(seconds=1)):
        assert add_supply(game, game.browser("player")).status_code == 409
        assert add_supply(game, game.browser("gm")).status_code == 302
    assert [line["by_gm"] for line in game.lines()] == [True]
    assert "Added: Produce 100 supply at Berlin" in Act.objects.get().text


def test_an_expired_sign_in_leaves_the_form_alone(game):
    page = add_supply(game, Client(), headers=HTMX)
    assert (page.status_code, page["HX-Retarget"]) == (401, "#alerts")


def test_standing_orders_carry_over_and_an_unchanged_month_is_one_click(game):
    game.order("germany", "produce-supply", city="berlin", units=100)
    game.order("germany", "expand-munitions", city="berlin", capacity=10)
    game.play()
    assert [line["type"] for line in game.lines()] == ["produce-supply"]
    assert not game.pen().sheet.ready
    press(game, game.browser("player"), "ready")
    assert game.pen().sheet.ready


def test_the_caretaker_fills_an_empty_sheet_only(game):
    client = game.browser("player")
    assert press(game, client, "suggest").status_code == 200
    filled = game.lines()
    assert len(filled) > 10
    assert press(game, client, "suggest").status_code == 409
    assert game.lines() == filled


def test_a_fault_in_the_forecast_leaves_the_sheet_usable(game, monkeypatch):
    monkeypatch.setattr(ProduceSupply, "carry_out", lambda *_: 1 // 0)
    client = game.browser("player")
    assert "The forecast has failed" in add_supply(game, client, headers=HTMX).text
    assert "Economy points: from" in press(game, client, "remove 1").text


def test_a_fault_in_the_gms_report_leaves_a_players_sheet_usable(db, monkeypatch):
    game = Game(ruleset="weltkrieg")
    game.order("gm", "board-dm", power="france", points=1)
    monkeypatch.setattr(game.pen("gm").order_types["board-dm"], "carry_out", lambda *_: 1 // 0)
    client = game.browser("gm")
    assert 'value="build-supply"' in client.get(SHEET).text
    page = client.post(f"{SHEET}new/?type=build-supply", {**game.stage, "batches": 1}, follow=True)
    assert "The forecast has failed" in page.text


def test_a_full_sheet_takes_no_more(game):
    pen = game.pen()
    pen.add_all([(pen.order_types["educate-manpower"], {"amount": 1})] * MOST_LINES)
    assert "at most 500 lines" in add_supply(game, game.browser("player"), headers=HTMX).text
    assert len(game.lines()) == MOST_LINES


def test_a_declaration_is_public_at_once_and_is_no_line(game):
    url = f"{SHEET}new/?type=declare-war"
    game.browser("player").post(url, {**game.stage, "other": "france", "day": 3})
    news = game.browser("observer").get("/campaigns/war/").text
    assert "Germany declares war on France on day 3 of May 1939." in news
    assert game.lines() == []


def test_players_text_stays_text(game):
    game.order(
        "germany",
        "lay-down-warships",
        kind="raider",
        size="0.01",
        group_name="<b>{x}</b>",
        port="kiel",
    )
    game.play()
    for path in ("", "reports/1/", "reports/1/?download=html", "ledger/", "tables/hulls/"):
        page = game.browser("player").get(f"/campaigns/war/nations/germany/{path}").text
        assert "&lt;b&gt;{x}&lt;/b&gt;" in page
        assert "<b>{x}" not in page


def test_a_save_makes_as_few_queries_for_a_long_sheet(game, django_assert_max_num_queries):
    client = game.browser("player")
    press(game, client, "suggest")
    values = {**game.stage, "city": "berlin", "units": 1}
    with django_assert_max_num_queries(8):
        client.post(SUPPLY, values, headers=HTMX)
