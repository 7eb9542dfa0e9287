"""Signing in, a lost password, a new address and a time zone."""

import datetime
import re
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.contrib.auth.models import User
from django.core import mail
from django.test import Client
from django.utils import timezone

from campaign import outbox
from campaign.clocks import local_time, retold
from campaign.deadlines import set_deadline
from campaign.models import Campaign, Profile
from tests.cast import DESK

PASSWORD = "a long march"


@pytest.fixture
def anna(db):
    return User.objects.create_superuser("anna", "anna@example.invalid", PASSWORD)


def sign_in(password, name="anna", url="/sign-in/"):
    return Client().post(url, {"username": name, "password": password})


def last_link():
    outbox.send_due()
    return re.search(r"http\S+", mail.outbox[-1].body)[0]


def test_five_wrong_passwords_make_that_name_wait(anna):
    User.objects.create_user("bert", password=PASSWORD)
    assert [sign_in("wrong").status_code for _ in range(5)] == [200] * 4 + [429]
    assert "cannot sign in for 15 minutes" in sign_in(PASSWORD).text
    assert sign_in(PASSWORD, url="/admin/login/").url.startswith("/sign-in/")
    assert sign_in(PASSWORD, "bert").url == "/"
    with time_machine.travel(timezone.now() + datetime.timedelta(minutes=16)):
        assert sign_in(PASSWORD).url == "/"


def test_a_reset_works_once_and_ends_the_wait_and_other_sessions(anna):
    elsewhere, client = Client(), Client()
    elsewhere.force_login(anna)
    for _ in range(5):
        sign_in("wrong")
    for address in ("ANNA@example.invalid", "anna@example.invalid", "nobody@example.invalid"):
        assert (
            "If an account has"
            in client.post("/password/lost/", {"email": address}, follow=True).text
        )
    link = last_link()
    assert [letter.to for letter in mail.outbox] == [[anna.email]]
    client.post(
        client.get(link).url, dict.fromkeys(("new_password1", "new_password2"), "new ways 9")
    )
    assert sign_in("new ways 9").url == "/"
    assert elsewhere.get("/").status_code == 302
    assert "has been used" in Client().get(link, follow=True).text


def test_a_new_address_holds_only_once_confirmed(anna, client):
    def ask(address, password=PASSWORD):
        return client.post("/account/", {"address": address, "password": password})

    client.force_login(anna)
    assert "not your password" in ask("thief@example.invalid", "wrong").text
    ask("slip@example.invalid")
    overtaken = last_link()
    ask("new@example.invalid")
    link = last_link()
    assert Client().post(overtaken).status_code == 404
    with time_machine.travel(timezone.now() + datetime.timedelta(days=4)):
        assert Client().post(link).status_code == 404
    Client().get(link)
    assert User.objects.get().email == "anna@example.invalid"
    Client().post(link)
    assert User.objects.get().email == "new@example.invalid"
    assert Client().post(link).status_code == 404
    outbox.send_due()
    assert [letter.to[0].partition("@")[0] for letter in mail.outbox] == ["slip", "new", "anna"]


def test_no_gm_sees_a_letter_about_an_account(game):
    outbox.post_to_address("player@example.invalid", "A new password for player", "Hush")
    assert "new password" not in game.browser("gm").get(f"{DESK}delivery/").text


def test_pages_and_mail_give_times_in_the_readers_zone(game):
    player = game.browser("player")
    player.post("/account/", {"time_zone": "Asia/Tokyo"})
    Profile.objects.create(user=game.user("gm"), time_zone="America/Lima")
    game.play()
    deadline = datetime.datetime(2100, 1, 1, 20, tzinfo=datetime.UTC)
    set_deadline(game.pk, game.campaign.stage.code, deadline, game.user("gm"))
    assert "Sat 2 Jan 2100, 05:00 JST" in player.get("/").text
    assert "Fri 1 Jan 2100, 20:00 UTC" in game.browser("ally").get("/").text
    outbox.send_due()
    for name, clock in (("player", "05:00 JST"), ("ally", "20:00 UTC")):
        report, notice = (one for one in mail.outbox if one.to[0].startswith(name))
        assert all(clock in text for text in (report.body, report.alternatives[0][0], notice.body))


@pytest.mark.parametrize("zone", ["Europe/London", "America/Sao_Paulo", "Asia/Kathmandu"])
@pytest.mark.parametrize("hour", [0, 1])
def test_a_time_is_retold_rightly_even_as_the_clocks_go_back(zone, hour):
    campaign = Campaign(time_zone=zone)
    moment = datetime.datetime(2030, 10, 27, hour, 30, tzinfo=datetime.UTC)
    text = f"By {local_time(moment, campaign)}, not Mon 99 Oct 2030, 01:30 GMT."
    assert retold(text, campaign, ZoneInfo("UTC")) == (
        f"By Sun 27 Oct 2030, 0{hour}:30 UTC, not Mon 99 Oct 2030, 01:30 GMT."
    )
