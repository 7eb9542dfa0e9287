"""Invitations, seats, deputies and hand-overs."""

import datetime

import pytest
import time_machine
from django.contrib.auth.models import User
from django.core import mail
from django.test import Client
from django.utils import timezone

from campaign import invitations, outbox
from campaign.models import Act, Invitation, Letter
from campaign.navigation import addresses
from tests.cast import API, DESK, HTMX, SHEET, words

PEOPLE = f"{DESK}people/"
NATIONS = "/campaigns/war/nations/"
NEWCOMER = {"username": "nina", "password1": "a long march", "password2": "a long march"}


def give(game, by="gm", **values):
    return game.browser(by).post(PEOPLE, {"who": "new", "role": "player"} | values, follow=True)


def invite(game, **values):
    give(game, **{"nations": "japan"} | values)
    return Invitation.objects.latest("pk").link


def remove(game, name, by="gm", **values):
    seat = game.seat(name)
    values = {"nations": seat.nations, "sheet": "stands", "who": "nobody"} | values
    return game.browser(by).post(f"{PEOPLE}{seat.pk}/", values, follow=True)


def days(count):
    return timezone.now() + datetime.timedelta(days=count)


def mailed():
    outbox.send_due()
    return [letter.to[0].partition("@")[0] for letter in mail.outbox]


def test_a_mailed_invitation_makes_an_account_once(game):
    link, nina = invite(game, address="nina@example.invalid"), Client()
    assert mailed() == ["nina"]
    assert link in mail.outbox[0].body
    page = nina.post(link, NEWCOMER | {"address": "Nina@example.invalid"}, follow=True)
    assert "Japan in brief" in page.text
    assert game.seat("nina").user.email == "nina@example.invalid"
    assert Client().post(link, NEWCOMER | {"username": "late"}).status_code == 404


def test_an_address_that_the_gm_did_not_give_must_be_confirmed(game):
    Client().post(invite(game), NEWCOMER | {"address": "nina@example.invalid"})
    assert game.seat("nina").user.email == ""
    assert mailed() == ["nina"]
    assert "Confirm the address" in mail.outbox[0].subject


@pytest.mark.parametrize(
    ("typed", "message"),
    [({"username": "Rival"}, "already exists"), ({"password2": "another"}, "didn’t match")],
)
def test_a_slip_does_not_use_the_invitation_up(game, typed, message):
    page = words(Client().post(invite(game), NEWCOMER | typed))
    assert message in page
    assert "<li>" not in page
    assert Invitation.objects.get().is_open


def test_an_existing_player_accepts_and_keeps_their_nation(game):
    link = invite(game)
    assert "Pass the link on" in game.browser("gm").post(link).text
    game.browser("ally").post(link)
    assert game.seat("ally").nations == ["italy", "japan"]


def test_a_player_cannot_become_a_gm_while_playing(game):
    link = invite(game, role="gm", nations=[])
    assert "must first be removed" in game.browser("rival").post(link).text
    assert Invitation.objects.get().is_open
    game.browser("stranger").post(link)
    assert game.browser("stranger").get(DESK).status_code == 200


def test_an_expired_or_withdrawn_invitation_is_dead_and_is_not_mailed(game):
    link = invite(game, address="nina@example.invalid")
    with time_machine.travel(timezone.now() + invitations.LIFE):
        assert Client().post(link, NEWCOMER).status_code == 404
    game.browser("gm").post(f"{PEOPLE}withdraw/", {"code": Invitation.objects.get().code})
    assert Client().post(link, NEWCOMER).status_code == 404
    assert not User.objects.filter(username="nina").exists()
    assert mailed() == []


def test_a_removed_co_gm_cannot_come_back_by_a_link_that_they_saw(game):
    give(game, who="@observer", role="gm")
    give(game, role="gm")
    remove(game, "observer")
    assert not Invitation.objects.get().is_open
    assert game.browser("observer").get(DESK, follow=True).status_code == 403


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({}, "A player needs a nation"),
        ({"role": "observer", "nations": "japan"}, "A player needs a nation"),
        ({"who": "@ally", "nations": "italy"}, "ally already plays Italy"),
        ({"who": "@gm", "role": "observer"}, "must keep a GM"),
        ({"who": "@gm", "role": "gm", "until": f"{days(9):%Y-%m-%d}"}, "must keep a GM"),
        ({"nations": "japan", "until": "2001-01-01"}, "must be in the future"),
        ({"nations": "japan", "address": "a@b.c\nBcc: spy@b.c"}, "Enter a valid email"),
    ],
)
def test_a_bad_seat_is_refused_whole(game, values, message):
    assert message in give(game, **values).text
    assert not (Act.objects.exists() or Letter.objects.exists())


def test_the_last_gm_cannot_leave(game):
    assert "must keep a GM" in remove(game, "gm").text
    assert game.seat("gm").active


def test_a_lent_nation_lapses_by_itself_and_the_deputys_own_stays(game):
    give(game, who="@rival", nations="italy", until=f"{days(2):%Y-%m-%dT%H:%M}")
    browser, program = game.browser("rival"), game.program("rival")
    assert browser.get(f"{NATIONS}italy/").status_code == 200
    game.play()
    with time_machine.travel(days(3)):
        assert browser.get(f"{NATIONS}italy/").status_code == 404
        assert program.get(f"{API}nations/italy/sheet/").status_code == 404
        assert browser.get(f"{NATIONS}france/").status_code == 200
        outbox.send_due()
    assert [one.to for one in mail.outbox if "Report for Italy" in one.subject] == [
        ["ally@example.invalid"]
    ]


@pytest.mark.parametrize("terms", [{"role": "gm", "nations": []}, {"nations": "italy"}])
def test_a_deputy_from_outside_loses_everything_on_time(game, terms):
    browser = game.browser("stranger")
    browser.post(invite(game, until=f"{days(2):%Y-%m-%dT%H:%M}", **terms))
    program = game.program("stranger")
    assert browser.get(f"{NATIONS}italy/").status_code == 200
    assert browser.post(PEOPLE, {"who": "@stranger", "role": "gm"}, follow=True).status_code == 403
    with time_machine.travel(days(3)):
        assert browser.get("/campaigns/war/").status_code == 404
        assert browser.get(DESK, follow=True).status_code == 403
        assert program.get(API).status_code == 401
        assert mailed() == []


@pytest.mark.parametrize(("sheet", "lines"), [("stands", 1), ("goes", 0)])
def test_orders_outlive_their_author_only_if_the_gm_says_so(game, sheet, lines):
    browser, program = game.browser("ally"), game.program("ally")
    game.play()
    game.order("italy", "domestic-spending", rate=9)
    game.pen("italy").set_ready(True)
    remove(game, "ally", sheet=sheet, who="@observer", note="Mind <the> fleet.")
    assert browser.get("/campaigns/war/").status_code == 404
    assert program.get(API).status_code == 401
    assert "ally" not in mailed()
    assert (len(game.lines("italy")), game.pen("italy").sheet.ready) == (lines, bool(lines))

    heir = game.browser("observer")
    brief = words(heir.get(f"{NATIONS}italy/brief/"))
    assert "Mind <the> fleet." in brief
    assert "ally, until June 1939" in brief
    assert heir.get(f"{NATIONS}italy/reports/1/").status_code == 200


def test_striking_out_a_leavers_orders_spares_their_team_mates(game):
    for name, rate in (("player", 8), ("teammate", 9)):
        values = {**game.stage, "rate": rate}
        game.browser(name).post(f"{SHEET}new/?type=domestic-spending", values)
    remove(game, "player", sheet="goes")
    assert [line["by"] for line in game.lines()] == ["teammate"]


def test_an_old_token_does_not_come_back_with_the_seat(game):
    program = game.program("ally")
    remove(game, "ally")
    give(game, who="@ally", nations="japan")
    assert game.seat("ally").nations == ["japan"]
    assert program.get(API).status_code == 401


def test_the_board_shows_a_test_mail_and_sends_a_letter_again(game):
    gm, board = game.browser("gm"), f"{DESK}delivery/"
    assert "Queued: 1 Sent: 0" in words(gm.post(board, {"do": "test"}, follow=True))
    assert mailed() == ["gm"]
    again = {"do": f"again {Letter.objects.get().pk}"}
    game.browser("other-gm").post("/admin/desk/other/delivery/", again)
    assert "Queued: 0 Sent: 1" in words(gm.get(board))
    gm.post(board, again)
    assert mailed() == ["gm", "gm"]
    assert len({letter.extra_headers["Message-ID"] for letter in mail.outbox}) == 2


def test_sending_the_failures_again_leaves_old_ones_alone(game):
    for age in (1, 30):
        game.campaign.letters.create(seat=game.seat("ally"), status="failed", made_at=days(-age))
    page = game.browser("gm").post(f"{DESK}delivery/", {"do": "failed"}, follow=True)
    assert "Queued: 1 Sent: 0 Failed: 1" in words(page)


@pytest.mark.long_but_for("grand_strategy")
def test_the_gm_sees_just_what_a_nation_sees_and_can_change_nothing(each_game):
    game, nation = each_game, each_game.players["rival"]
    gm, rival, home = game.browser("gm"), game.browser("rival"), f"{NATIONS}{nation}/"
    assert (
        "You see what the player of"
        in gm.post(f"{DESK}watch/", {"nation": nation}, follow=True).text
    )

    tabs = list(addresses(game.campaign.ruleset_name, "war", nation))
    tables = [f"/campaigns/war/tables/{name}/" for name in game.campaign.ruleset.tables_by_name]
    for url in (home, f"{home}orders/", f"{home}team/", "/campaigns/war/", *tabs, *tables):
        seen, real = (words(one.get(url)) for one in (gm, rival))
        assert seen.partition("Back to the desk ")[2] == real.partition("Sign out ")[2], url
    closed = gm.get(f"{NATIONS}{game.players['player']}/")
    assert (closed.status_code, "Back to the desk" in closed.text) == (404, True)

    inputs, ready = game.campaign.inputs, {**game.stage, "do": "ready"}
    assert gm.post(f"{home}orders/do/", ready).status_code == 403
    assert "nothing can be changed" in gm.post(f"{home}orders/do/", ready, headers=HTMX).text
    assert game.campaign.inputs == inputs
    gm.get(DESK)
    assert gm.post(f"{home}orders/do/", ready).status_code == 302


@pytest.mark.parametrize("who", ["player", "rival", "observer", "other-gm"])
def test_only_its_gm_seats_people_or_sees_as_a_nation(game, who):
    client = game.browser(who)
    client.post(PEOPLE, {"who": "new", "role": "gm"})
    client.post(f"{DESK}watch/", {"nation": "italy"})
    assert not Invitation.objects.exists()
    assert client.get(f"{NATIONS}italy/").status_code == 404
