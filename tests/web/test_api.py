import pytest
from drf_spectacular.validation import validate_schema
from rest_framework.test import APIClient

from tests.cast import API

ORDERS = f"{API}nations/germany/sheet/orders/"


@pytest.mark.parametrize("header", ["", "Bearer wrong", "Bearer"])
def test_a_token_is_needed(game, header):
    assert APIClient(headers={"Authorization": header}).get(API).status_code == 401


def test_a_token_has_its_own_campaign_only(game):
    game.browser("other-gm")
    program = game.program("player")
    [campaign] = program.get("/api/v1/campaigns/").json()
    assert (campaign["slug"], campaign["date"], campaign["nations"]) == (
        "war",
        "May 1939",
        ["germany"],
    )
    assert program.get("/api/v1/campaigns/other/").status_code == 404


def test_state_has_own_books_and_only_the_public_part_of_others(game):
    tables = game.program("player").get(f"{API}state/").json()["tables"]
    assert tables["economy_points"] == [
        {"key": "germany", "nation": "germany", "amount": game.reserves()}
    ]
    cities = {city["key"]: city for city in tables["cities"]}
    assert cities["berlin"]["income"] > 0
    assert (cities["paris"]["nation"], cities["paris"]["income"]) == ("france", None)
    assert tables["grants"] == []


def test_the_ledger_adds_up_to_the_state(game):
    game.play()
    page = game.program("player").get(f"{API}ledger/?ledger=economy_points&limit=2").json()
    entries = (
        page["results"]
        + game.program("player")
        .get(f"{API}ledger/?ledger=economy_points&offset=2")
        .json()["results"]
    )
    assert page["count"] == len(entries) > 2
    assert sum(entry["amount"] for entry in entries) == game.reserves()


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("ledger/?turn=may", 400, "A valid integer"),
        ("ledger/?limit=0", 400, "greater than or equal to 1"),
        ("ledger/?nation=france", 404, "books of France are not open"),
        ("nations/atlantis/state/", 404, "no nation “atlantis”"),
        ("state/dragons/", 404, "no table “dragons”"),
        ("reports/france/1/", 404, "No such report"),
        ("nations/france/sheet/", 404, "not open to you"),
        ("nations/gm/sheet/", 404, "no nation"),
        ("nowhere/", 404, "nothing here"),
    ],
)
def test_a_bad_read_names_its_cause(game, path, status, message):
    reply = game.program("player").get(API + path)
    assert reply.status_code == status
    assert message in str(reply.json())


def test_a_program_plays_a_sheet_and_reads_its_report(game):
    program = game.program("player")
    types = {
        kind["type"]: kind for kind in program.get(f"{API}nations/germany/order-types/").json()
    }
    assert "berlin" in types["produce-supply"]["fields"][0]["choices"]
    order = {**game.stage, "type": "produce-supply", "values": {"city": "berlin", "units": 100}}
    for key in "ab":
        program.post(ORDERS, order, headers={"Idempotency-Key": key})
    program.put(f"{ORDERS}2/", {**game.stage, "values": {"city": "berlin", "units": 200}})
    program.delete(f"{ORDERS}1/?stage=1-orders")
    sheet = program.patch(f"{API}nations/germany/sheet/", {**game.stage, "ready": True}).json()
    assert sheet["ready"]
    game.play()
    assert program.get(f"{API}reports/").json()["results"] == [
        {"nation": "germany", "turn": 1, "part": 1, "title": "Germany, May 1939"}
        | {"attempt": 1, "superseded": False}
    ]
    report = program.get(f"{API}reports/germany/1/").json()
    assert report["document"]["orders"] == [line["forecast"] for line in sheet["lines"]]
    assert "Produce 200 supply at Berlin" in report["text"]


@pytest.mark.parametrize(
    ("change", "status", "message"),
    [
        ({"values": {"city": "berlin", "units": 0}}, 400, "values.units: Ensure"),
        ({"values": {"city": "paris", "units": 1}}, 400, "Paris is not one of your cities"),
        ({"values": {"city": ["berlin"], "units": 1}}, 400, "Give one value"),
        ({"values": {"city": "berlin", "unit": 1}}, 400, "Did you mean units"),
        ({"values": []}, 400, "Expected a dictionary"),
        ({"type": "produce-suply"}, 400, "Did you mean produce-supply"),
        ({"type": "announce-event"}, 400, "There is no order"),
        ({"stage": "0-orders"}, 409, "It is now May 1939"),
    ],
)
def test_a_bad_order_is_refused_by_name(game, change, status, message):
    order = {**game.stage, "type": "produce-supply", "values": {"city": "berlin", "units": 1}}
    reply = game.program("player").post(ORDERS, order | change)
    assert reply.status_code == status
    assert message in str(reply.json())
    assert game.lines() == []


def test_the_schema_is_valid_and_describes_the_tables(db, capsys):
    schema = APIClient().get("/api/v1/schema/?format=json").json()
    validate_schema(schema)
    state = schema["paths"]["/api/v1/campaigns/{slug}/state/"]["get"]["responses"]["200"]
    assert "machine_tools" in str(state)
    assert capsys.readouterr().err == ""


def test_state_takes_one_query_once_its_tables_are_loaded(game, django_assert_num_queries):
    program = game.program("player")
    program.get(f"{API}state/")
    with django_assert_num_queries(1):
        program.get(f"{API}nations/germany/state/")
