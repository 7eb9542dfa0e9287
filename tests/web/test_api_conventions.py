import csv
import logging
import re
from datetime import timedelta
from io import StringIO

import pytest
from django.db import transaction
from django.urls import get_resolver
from django.utils import timezone
from rest_framework.test import APIClient

from campaign import store
from campaign.api import allowance, changes
from campaign.api.access import SeatView
from campaign.corrections import correct
from campaign.engine.amending import cells_of
from campaign.forecasts import Forecast
from campaign.models import Token, Write
from campaign.rewinding import rewind
from rulesets.grand_strategy.models import City
from tests.cast import API, DESK, words
from tests.secrecy.histories import change_all_that_is_hidden

TOKENS = "/campaigns/war/token/"
ORDERS = f"{API}nations/germany/sheet/orders/"
ORDER = {"stage": "1-orders", "type": "produce-supply", "values": {"city": "berlin", "units": 9}}


def holder(secret):
    return APIClient(headers={"Authorization": f"Bearer {secret}"})


def make_token(browser, name, rights):
    page = browser.post(TOKENS, {"name": name, "rights": rights})
    assert "no-store" in page["Cache-Control"]
    return re.search(r'id="token"[^>]* value="(\w+)"', page.text)[1]


def change_berlin(game, **cells):
    berlin = game.world.get(City, "berlin")
    cells = cells_of(berlin, game.world) | cells
    correct(game.pk, City, "berlin", str(berlin.since), cells, game.user("gm"), "A slip")


def test_every_endpoint_is_on_the_base_view():
    views = [view for view in get_resolver("campaign.api.urls").reverse_dict if callable(view)]
    others = [
        view.cls for view in views if not issubclass(getattr(view, "cls", SeatView), SeatView)
    ]
    assert [view.__name__ for view in others] == ["SpectacularAPIView"], "Use @endpoint or @table."


def test_a_seat_makes_uses_and_revokes_its_own_tokens(game):
    browser = game.browser("player")
    bot, sheet = make_token(browser, "Bot", "write"), make_token(browser, "Abacus", "read")
    assert "a token of this name" in words(browser.post(TOKENS, {"name": "bot", "rights": "read"}))
    assert bot not in str(list(Token.objects.values())) + browser.get(TOKENS).text
    assert holder(sheet).post(ORDERS, ORDER).json()["detail"] == "This token is read-only."
    assert game.lines() == []
    assert "Bot Reads and writes Never" in words(browser.get(TOKENS))
    assert holder(bot).post(ORDERS, ORDER).status_code == 201
    assert "Never" not in words(browser.get(TOKENS))

    people = words(game.browser("gm").get(f"{DESK}people/"))
    assert ("Writes, used" in people, "Abacus" in people) == (True, False)

    revoke = f"{TOKENS}{Token.hash(bot)}/revoke/"
    game.browser("teammate").post(revoke)
    assert holder(bot).get(API).status_code == 200
    browser.post(revoke)
    assert [holder(secret).get(API).status_code for secret in (bot, sheet)] == [401, 200]


def test_only_a_read_only_token_works_in_the_address_and_no_log_holds_it(game, caplog):
    reads, writes = (game.seat("player").issue_token(read_only=flag) for flag in (True, False))
    assert APIClient().get(f"{API}ledger/?format=csv&token={reads}").status_code == 200
    assert APIClient().get(f"{API}ledger/?format=csv&token={writes}").status_code == 403
    logging.getLogger("server").error("Error handling request %s", f"/?token={reads}&limit=1")
    assert caplog.messages[-1] == "Error handling request /?token=[hidden]&limit=1"


def test_a_table_is_filtered_and_paged(game):
    program, url = game.program("player"), f"{API}state/cities/?nation=germany&nation=italy&limit=3"
    keys = []
    while url:
        page = program.get(url).json()
        keys, url = keys + [row["key"] for row in page["results"]], page["next"]
    assert keys == [one.key for one in game.world.all(City) if one.nation in ("germany", "italy")]
    assert page["count"] == len(keys) > 3


def test_a_filter_cannot_probe_a_hidden_cell(game):
    url = f"{API}state/cities/?key=berlin&income={float(game.world.get(City, 'berlin').income)}"
    assert [game.program(who).get(url).json()["count"] for who in ("player", "rival")] == [1, 0]


def test_csv_has_every_row_and_text_stays_text(game):
    change_berlin(game, name="=1+1, Köln")
    program = game.program("gm")

    def rows(path):
        reply = program.get(API + path, headers={"Accept": "text/csv"})
        assert reply["Content-Type"] == "text/csv; charset=utf-8"
        return list(csv.DictReader(StringIO(reply.content.decode("utf-8-sig"))))

    assert rows("state/cities/?key=berlin")[0]["name"] == "'=1+1, Köln"
    game.play()
    ledger, page = rows("ledger/"), program.get(f"{API}ledger/").json()
    assert len(ledger) == page["count"] > len(page["results"])
    assert [float(row["amount"]) for row in ledger[:200]] == [e["amount"] for e in page["results"]]
    assert rows("ledger/?offset=2&limit=2") == ledger[2:4]


def test_an_etag_moves_only_with_what_the_seat_is_sent(game):
    program = game.program("rival")
    tags = {path: program.get(API + path)["ETag"] for path in ("", "state/", "changes/", "ledger/")}

    def statuses():
        return [program.get(API + p, headers={"If-None-Match": t}) for p, t in tags.items()]

    game.order("germany", "domestic-spending", rate=9)
    change_all_that_is_hidden(game)
    assert {(reply.status_code, reply.content) for reply in statuses()} == {(304, b"")}
    game.play()
    assert {reply.status_code for reply in statuses()} == {200}


class Mirror:
    """A program that keeps a copy of the state from the changes alone."""

    def __init__(self, program):
        self.program, self.cursor, self.rows = program, "", {}

    def pull(self):
        reply = self.program.get(f"{API}changes/?since={self.cursor}").json()
        self.cursor = reply["cursor"]
        for name, table in reply["tables"].items():
            for key in table["gone"] + [row["key"] for row in table["changed"]]:
                del self.rows[name, key]
            self.rows |= {(name, row["key"]): row for row in table["added"] + table["changed"]}
        state = self.program.get(f"{API}state/").json()["tables"]
        assert self.rows == {(name, row["key"]): row for name in state for row in state[name]}
        return reply["tables"]


def test_changes_keep_a_copy_true_through_a_turn_a_rewind_and_a_change_of_seat(game):
    mirror = Mirror(game.program("player"))
    mirror.pull()
    first = mirror.cursor
    assert (mirror.pull(), mirror.cursor) == ({}, first)
    game.play()
    assert mirror.pull()["economy_points"]["changed"][0]["amount"] == game.reserves()
    rewind(game.pk, 2, game.campaign.head.number, game.user("gm"), "Again")
    store.forget_loaded_tables()
    assert mirror.pull()["economy_points"]["changed"][0]["amount"] == game.reserves()
    seat = game.seat("player")
    seat.nations = ["italy"]
    seat.save()
    assert mirror.pull()["economy_points"]["gone"] == ["germany"]


def test_a_cursor_is_the_same_whatever_secrets_changed(game):
    program, replies = game.program("rival"), []
    cursor = program.get(f"{API}changes/").json()["cursor"]
    for secrets in (0, 2):
        with transaction.atomic():
            for _ in range(secrets):
                change_all_that_is_hidden(game)
            change_berlin(game, name="Spree")
            replies.append(program.get(f"{API}changes/?since={cursor}").json())
            transaction.set_rollback(True)
    assert replies[0] == replies[1]
    assert [row["name"] for row in replies[0]["tables"]["cities"]["changed"]] == ["Spree"]


def test_anothers_cursor_or_a_very_old_one_is_gone(game, monkeypatch):
    monkeypatch.setattr(changes, "CURSORS_KEPT", 1)
    program = game.program("player")
    url = f"{API}changes/?since={program.get(f'{API}changes/').json()['cursor']}"
    assert game.program("rival").get(url).status_code == 410
    change_berlin(game, name="Spree")
    assert [program.get(url).status_code for _ in range(2)] == [200, 410]


def test_the_rate_holds_over_two_processes_and_ends_with_the_minute(game, settings, monkeypatch):
    settings.API_RATE, program, processes, replies = 20, game.program("player"), ({}, {}), []
    for number in range(24):
        monkeypatch.setattr(allowance, "_drawn", processes[number % 2])
        replies.append(program.get(f"{API}nations/germany/"))
    assert [reply.status_code for reply in replies] == [200] * 20 + [429] * 4
    assert replies[-1].json()["code"] == "too-many-requests"
    assert game.program("player").get(API).status_code == 200
    later = timezone.now() + timedelta(seconds=int(replies[-1]["Retry-After"]))
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert program.get(API).status_code == 200


def test_every_error_has_one_shape(game):
    program, as_json = game.program("player"), {"content_type": "application/json"}
    for reply, status, cause in (
        (APIClient().get(API), 401, "Bearer TOKEN"),
        (program.get(f"{API}nowhere/"), 404, "nothing here"),
        (program.get(f"{API}state/dragons/?format=csv"), 404, "no table"),
        (program.get(f"{API}state/cities/?nations=italy"), 400, "Did you mean nation"),
        (program.get(f"{API}state/cities/?income=much"), 400, "income: A valid number"),
        (program.get(f"{API}state/?format=csv"), 406, "only as json"),
        (program.get(API, headers={"Accept": "text/csv"}), 406, "only as json"),
        (program.delete(API), 405, "DELETE"),
        (program.post(ORDERS, "a=1", content_type="text/plain"), 415, "text/plain"),
        (program.post(ORDERS, "{", **as_json), 400, "JSON parse error"),
        (program.post(ORDERS, "[" * 10**5, **as_json), 400, "JSON parse error"),
        (program.post(ORDERS, '{"type": "\\ud800"}', **as_json), 400, "JSON parse error"),
        (program.post(ORDERS, " " * 3 * 10**6, **as_json), 413, "larger"),
        (program.post(ORDERS, [], format="json"), 400, "Expected a dictionary"),
        (program.post(ORDERS, ORDER | {"values": {}}), 400, "values.city: "),
    ):
        assert (reply.status_code, list(reply.json())) == (status, ["code", "detail", "fields"])
        assert cause in reply.json()["detail"]
    assert list(reply.json()["fields"]) == ["values.city", "values.units"]


def test_a_fault_has_that_shape_too_and_leaves_nothing_half_done(game, monkeypatch):
    program = game.program("player")
    program.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(Forecast, "of", None)
        reply = program.post(ORDERS, ORDER)
    assert (reply.status_code, reply.json()["code"], game.lines()) == (500, "fault", [])
    assert program.post(ORDERS, ORDER).status_code == 201


def test_a_write_with_a_key_is_done_once_and_answered_again(game):
    program, key = game.program("player"), {"Idempotency-Key": "a"}
    assert program.post(ORDERS, ORDER | {"stage": "old"}, headers=key).status_code == 409
    first, second = (program.post(ORDERS, ORDER, headers=key) for _ in range(2))
    assert (second.status_code, second.content) == (201, first.content)
    assert second["Idempotent-Replayed"] == "true"
    assert program.post(ORDERS, ORDER | {"values": {}}, headers=key).status_code == 422
    assert len(game.lines()) == 1
    program.post(ORDERS, ORDER, headers={"Idempotency-Key": "b"})
    assert len(game.lines()) == 2


@pytest.mark.parametrize("then", ["removed", "an hour on"])
def test_a_repeat_without_a_key_is_refused_aloud(game, then):
    program = game.program("player")
    program.post(ORDERS, ORDER)
    program.post(ORDERS, ORDER | {"values": {"city": "berlin", "units": 1}})
    again = program.post(ORDERS, dict(reversed(ORDER.items())))
    assert (again.status_code, again.json()["code"], len(game.lines())) == (409, "repeated", 2)
    if then == "removed":
        program.delete(f"{ORDERS}1/?stage=1-orders")
    else:
        Write.objects.update(expires=timezone.now())
    assert program.post(ORDERS, ORDER).status_code == 201


def test_the_reference_needs_only_this_site(db, client):
    files = re.findall(r'(?:src|stylesheet" href)="([^"]*)"', client.get("/api/v1/docs/").text)
    assert [client.get(file).status_code for file in files] == [200] * 3
