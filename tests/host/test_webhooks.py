"""Webhooks. Names and connections are stubbed, so only the test's own receiver can be reached."""

import datetime
import io
import json
import re
import socket
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_network
from pathlib import Path
from types import SimpleNamespace

import pytest
import trustme
from django.core import mail
from django.db import transaction
from django.utils import timezone

from campaign import deadlines, practice, seating, tasks
from campaign.backups.reading import Backup
from campaign.backups.restoring import restore
from campaign.backups.writing import backup_of
from campaign.models import Campaign, Letter
from campaign.models.webhooks import Event, Webhook
from campaign.webhooks import addresses, calling, events
from tests.cast import DESK, words

PAGE = f"{DESK}webhooks/"
URL = "http://hooks.invalid/in/private-part?wait=1"
PUBLIC = "93.184.216.34"  # Only ever given to the stub.
DOCS = Path(__file__).parents[2] / "docs" / "api" / "webhooks.md"


@pytest.fixture(autouse=True)
def net(monkeypatch, settings):
    """The name gives `found`. A connection is noted, and refused unless a receiver is there."""
    settings.WEBHOOK_NETWORKS = []
    net = SimpleNamespace(found=[PUBLIC], dialled=[], receiver=None)

    def dial(address, timeout):
        net.dialled.append(address)
        if net.receiver is None:
            raise ConnectionRefusedError(111, "Connection refused")
        return socket.create_connection(net.receiver, timeout)

    def look_up(host, port, **_):
        return [(0, 0, 0, "", (address, port)) for address in net.found]

    monkeypatch.setattr(addresses, "getaddrinfo", look_up)
    monkeypatch.setattr(calling, "create_connection", dial)
    return net


@pytest.fixture
def receiver(net):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            server.calls.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
            with suppress(OSError):
                server.before(self)
                self.send_response(server.status)
                self.send_header("Location", "/elsewhere")
                self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.status, server.before = [], 204, lambda handler: None
        net.receiver = server.server_address
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def add(game, url=URL, shape="json", chosen=Event.values):
    return game.browser("gm").post(
        PAGE, {"url": url, "shape": shape, "events": chosen}, follow=True
    )


def hook_of(game, url=URL):
    return Webhook.objects.create(seat=game.seat("gm"), url=url, shape="json", events=Event.values)


def tried(game, hook):
    events.try_out(game.campaign, hook)
    calling.send_to(hook.pk)
    return hook.letters.latest("pk")


def declare_war(game):
    game.order("germany", "declare-war", other="france")


def test_a_turn_is_told_in_order_signed_and_without_secrets(game, net, receiver):
    assert "private-part" not in add(game).text
    hook = Webhook.objects.get()
    game.order("germany", "produce-supply", city="berlin", units=4321)
    declare_war(game)
    later = game.campaign.stage.deadline + datetime.timedelta(days=1)
    deadlines.set_deadline(game.pk, game.campaign.stage.code, later, game.user("gm"))
    deadlines.pause(game.pk, game.campaign.stage.code, game.user("gm"))
    game.play()
    calling.send_to(hook.pk)
    calling.send_to(hook.pk)

    told = [json.loads(call.body) for call in receiver.calls]
    assert [(one["type"], bool(one["data"]["deadline"])) for one in told] == [
        ("declaration.made", True),
        ("deadline.moved", True),
        ("deadline.moved", False),
        ("window.closed", False),
        ("stage.published", False),
        ("window.opened", True),
    ]
    assert re.search("Germany.*war.*France", told[0]["data"]["text"])
    assert told[4]["data"]["text"] == "Reports for May 1939 are out."
    assert told[5]["data"]["deadline"] == game.campaign.stage.deadline.isoformat()
    assert not re.search("berlin|4,?321", str(told), re.IGNORECASE)
    assert set(net.dialled) == {(PUBLIC, 80)}

    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL))
    assert json.loads(blocks["json"])["data"].keys() == told[5]["data"].keys()
    exec(blocks["python"], example := {})
    for call in receiver.calls:
        assert (call.headers["Host"], call.path) == ("hooks.invalid", "/in/private-part?wait=1")
        assert example["is_genuine"](hook.secret, call.headers, call.body)
        assert not example["is_genuine"](hook.secret, call.headers, call.body + b" ")
    board = words(game.browser("gm").get(f"{DESK}delivery/"))
    assert re.search(r"stage.published, May 1939 .{,40} hooks.invalid sent", board)
    assert "private-part" not in board


def test_discord_gets_text_that_mentions_nobody_and_only_what_was_ticked(game):
    add(game, shape="discord", chosen=[Event.DECLARED, Event.OPENED])
    Campaign.objects.update(name="@everyone <@&1> [x](http://e.invalid)")
    events.declared(game.campaign, "*" * 5000)
    game.play()
    long, opened = (json.loads(one.text) for one in Webhook.objects.get().letters.order_by("pk"))
    assert len(long["content"]) <= 2000
    assert opened["allowed_mentions"] == {"parse": []}
    assert opened["content"].startswith(r"**\@everyone \<\@&1\> \[x\]\(http\://e.invalid\)**")
    assert f" <t:{game.campaign.stage.deadline.timestamp():.0f}:F>." in opened["content"]


def test_nothing_is_told_of_a_change_that_is_rolled_back(game):
    hook = hook_of(game)
    with transaction.atomic():
        declare_war(game)
        assert hook.letters.exists()
        transaction.set_rollback(True)
    assert not hook.letters.exists()


def test_only_public_addresses_are_dialled_unless_the_owner_allows_others(game, net, settings):
    hook = hook_of(game)
    private = """127.0.0.1 0.0.0.0 10.0.0.1 172.16.0.1 192.168.1.5 169.254.0.1 100.64.0.1 192.0.0.8
        224.0.0.1 240.0.0.1 :: ::1 fe80::1%lo fd00::1 fec0::1 ff0e::1 ::ffff:10.0.0.1 ::10.0.0.1
        64:ff9b::10.0.0.1 2002:a00:1::1 2001::1"""
    for address in private.split():
        net.found = [PUBLIC, address]
        letter = tried(game, hook)
        assert (letter.status, "WEBHOOK_NETWORKS" in letter.problem) == ("failed", True), address
    assert net.dialled == []

    settings.WEBHOOK_NETWORKS = [ip_network("192.168.1.0/24")]
    net.found = ["192.168.2.5"]
    assert tried(game, hook).status == "failed"
    net.found = ["192.168.1.5", PUBLIC]
    assert tried(game, hook).problem == "It cannot be reached: Connection refused."
    assert net.dialled == [("192.168.1.5", 80), (PUBLIC, 80)]


def test_a_bad_address_is_refused_with_its_cause(game):
    for url, cause in {
        "http://10.0.0.1/": "not an address on the public internet",
        "http://[::1]:8000/": "not an address on the public internet",
        "file:///notes.txt": "Give a whole address",
        "hooks.invalid/x": "Give a whole address",
        "http://a:b@hooks.invalid/": "Leave the name and password out",
        "http://hooks.invalid:99999/": "cannot be read",
        "http://hooks.invalid/a b": "Percent-encode",
    }.items():
        assert cause in words(add(game, url)), url
    assert not Webhook.objects.exists()
    add(game)
    assert "to that address already" in words(add(game))


def test_a_redirect_fails_at_once_and_an_outage_after_its_tries(game, receiver, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{receiver.server_port}")
    hook, receiver.status = hook_of(game), 307
    assert tried(game, hook).status == "failed"
    assert [call.path for call in receiver.calls] == ["/in/private-part?wait=1"]

    receiver.status, receiver.calls = 503, []
    first, second = tried(game, hook), tried(game, hook)
    assert (first.status, second.tries) == ("queued", 0)
    for _ in range(calling.MOST_TRIES - 1):
        hook.letters.update(due=timezone.now())
        calling.send_to(hook.pk)
    first.refresh_from_db()
    assert (first.status, first.problem) == ("failed", "It answered 503.")
    ids = [call.headers["Webhook-Id"] for call in receiver.calls]
    assert ids == [str(first.message_id)] * calling.MOST_TRIES + [str(second.message_id)]


def test_a_receiver_that_trickles_is_hung_up_on(game, receiver, monkeypatch):
    def trickle(handler):
        while not threading.Event().wait(0.01):
            handler.wfile.write(b"x")

    monkeypatch.setattr(calling, "SECONDS", 0.3)
    receiver.before = trickle
    letter = tried(game, hook_of(game))
    assert (letter.status, letter.tries) == ("queued", 1)


def test_the_certificate_must_be_that_of_the_name(game, net, receiver, monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("hooks.invalid").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    receiver.socket = context.wrap_socket(receiver.socket, server_side=True)
    assert tried(game, hook_of(game, "https://hooks.invalid/")).status == "sent"
    assert "cannot be trusted" in tried(game, hook_of(game, "https://other.invalid/")).problem
    assert [call.headers["Host"] for call in receiver.calls] == ["hooks.invalid"]
    assert set(net.dialled) == {(PUBLIC, 443)}


def test_a_slow_receiver_holds_up_no_mail(live_game, receiver, monkeypatch):
    hook, gate = hook_of(live_game), threading.Event()
    receiver.before = lambda handler: gate.wait(60)
    with ThreadPoolExecutor(4) as callers:
        monkeypatch.setattr(calling, "_callers", callers)
        live_game.browser("gm").post(PAGE, {"do": f"test {hook.pk}"})
        declare_war(live_game)
        tasks.sweep()
        assert len(mail.outbox) == live_game.campaign.seats.count()
        assert not hook.letters.exclude(status="queued").exists()
        gate.set()
    told = [json.loads(call.body)["type"] for call in receiver.calls]
    assert told == ["webhook.test", "declaration.made"]


def test_it_is_for_gms_and_ends_with_its_authors_seat(game, net):
    gm, second, terms = game.user("gm"), game.user("second"), seating.Terms("gm")
    hook = hook_of(game)
    assert hook.secret in game.browser("gm").get(PAGE).text
    seating.give(game.campaign, second, terms, gm)
    assert hook.secret not in game.browser("second").get(PAGE).text
    game.browser("other-gm").post("/admin/desk/other/webhooks/", {"do": f"remove {hook.pk}"})
    assert game.browser("player").get(PAGE).status_code != 200

    practice.make_copy(game.pk, gm)
    restore(Backup("war.zip", io.BytesIO(backup_of(game.campaign))), gm, seats=True)
    assert Webhook.objects.get() == hook

    type(gm).objects.filter(pk=gm.pk).update(is_active=False)
    assert (tried(game, hook).status, net.dialled) == ("failed", [])
    type(gm).objects.filter(pk=gm.pk).update(is_active=True)
    seating.remove(game.campaign, game.seat("gm"), [], second)
    assert not Webhook.objects.exists()
    assert not Letter.objects.filter(address="hooks.invalid").exists()

    seating.give(game.campaign, gm, terms, second)
    hook_of(game)
    seating.give(game.campaign, gm, seating.Terms("observer"), second)
    assert not Webhook.objects.exists()
