import smtplib

import pytest
import time_machine
from django.core import mail
from django.core.mail.backends.locmem import EmailBackend
from django.utils import timezone

from campaign import outbox
from campaign.models import Campaign, Letter, Seat
from tests.cast import DESK


@pytest.fixture
def trouble(monkeypatch):
    """The error that the mail server gives for each address."""
    errors, send = {}, EmailBackend.send_messages

    def send_messages(backend, messages):
        if error := errors.get(messages[0].to[0].partition("@")[0]):
            raise error
        return send(backend, messages)

    monkeypatch.setattr(EmailBackend, "send_messages", send_messages)
    return errors


def received():
    return sorted((letter.to[0].partition("@")[0], letter.subject) for letter in mail.outbox)


def test_each_player_gets_their_own_nations_report_once(game):
    game.play()
    outbox.send_due()
    outbox.send_due()
    assert received() == [
        ("ally", "The War: Report for Italy, May 1939"),
        ("player", "The War: Report for Germany, May 1939"),
        ("rival", "The War: Report for France, May 1939"),
        ("teammate", "The War: Report for Germany, May 1939"),
    ]


def test_a_report_stands_alone_in_both_forms(game):
    game.order("germany", "produce-supply", city="berlin", units=100_000)
    game.play()
    outbox.send_due()
    letter = next(letter for letter in mail.outbox if "Germany" in letter.subject)
    for body in (letter.body, letter.alternatives[0].content):
        for part in ("what changed", "partly done", "what arrives when", "bismarck", "city income"):
            assert part in body.lower()
        assert "Orders for June 1939 are due by" in body
        assert f"{game.reserves():,}" in body


def test_one_refused_address_stops_no_other_and_the_gm_sees_it(game, trouble):
    trouble["player"] = smtplib.SMTPRecipientsRefused({"player": (550, b"No such user")})
    game.play()
    outbox.send_due()
    assert [name for name, _ in received()] == ["ally", "rival", "teammate"]
    gm = game.browser("gm")
    assert "550 No such user" in gm.get(DESK).text
    on_the_site = game.browser("player").get("/campaigns/war/nations/germany/reports/1/")
    assert "Germany, May 1939" in on_the_site.text
    trouble.clear()
    failed = Letter.objects.get(status="failed")
    gm.post(f"{DESK}delivery/", {"do": f"again {failed.pk}"})
    outbox.send_due()
    assert len(mail.outbox) == 4


def test_an_outage_only_delays_mail(game, trouble):
    trouble.update(dict.fromkeys(("player", "teammate", "ally", "rival"), ConnectionRefusedError()))
    game.play()
    outbox.send_due()
    assert set(Letter.objects.values_list("status", flat=True)) == {"queued"}
    trouble.clear()
    with time_machine.travel(timezone.now() + outbox.LONGEST_WAIT):
        outbox.send_due()
    ids = {letter.extra_headers["Message-ID"][1:37] for letter in mail.outbox}
    assert ids == {str(letter.message_id) for letter in Letter.objects.filter(status="sent")}
    assert len(ids) == 4


def test_a_queued_report_does_not_follow_someone_who_left_the_nation(game):
    game.play()
    Seat.objects.filter(user__username="player").update(active=False)
    Seat.objects.filter(user__username="teammate").update(nations=["japan"])
    outbox.send_due()
    assert [name for name, _ in received()] == ["ally", "rival"]


def test_a_declaration_is_mailed_to_all_and_names_stay_out_of_headers(game):
    Campaign.objects.update(name="War\r\nBcc: spy@example.invalid")
    game.order("germany", "mobilise")
    outbox.send_due()
    assert len(mail.outbox) == Seat.objects.count()
    for letter in mail.outbox:
        assert "Germany mobilises on day 1" in letter.body
        assert "reserves" not in letter.body
        assert letter.message()["Bcc"] is None
