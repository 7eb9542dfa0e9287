import datetime

from django.test import Client
from icalendar import Calendar

from campaign import deadlines, practice
from campaign.models import Campaign, Profile
from tests.cast import Game

DAY = datetime.timedelta(days=1)


def subscribe(game, name):
    page = game.browser(name).post("/account/calendar/", follow=True)
    link = Profile.objects.get(user__username=name).calendar_link
    assert link in page.text
    return link


def events(link):
    return Calendar.from_ical(Client().get(link).content).events


def test_a_moved_deadline_updates_its_event(game):
    link, gm, due = subscribe(game, "player"), game.user("gm"), game.campaign.stage.deadline
    [first] = events(link)
    assert (first.start, first["summary"]) == (due, "The War: orders for May 1939 due")
    deadlines.set_deadline(game.pk, "1-orders", due + DAY, gm)
    [moved] = events(link)
    assert (moved["uid"], moved.start) == (first["uid"], due + DAY)
    assert moved["sequence"] > first["sequence"]
    deadlines.reopen_for(game.pk, "1-orders", "germany", due + 2 * DAY, gm)
    assert events(link)[0].start == due + 2 * DAY
    assert events(subscribe(game, "rival"))[0].start == due + DAY
    deadlines.pause(game.pk, "1-orders", gm)
    assert events(link)[0]["status"] == "CANCELLED"
    game.play()
    assert events(link)[0]["uid"] != first["uid"]


def test_it_has_each_real_campaign_in_which_one_sits_and_names_stay_text(game):
    other, name = Game("other"), "Ours; really,\nSTATUS:CANCELLED"
    Campaign.objects.filter(pk=other.pk).update(name=name)
    practice.make_copy(game.pk, game.user("gm"))
    found = events(subscribe(game, "gm"))
    assert [event["summary"].rpartition(": ")[0] for event in found] == ["The War", name]
    other.campaign.seats.filter(user__username="player").update(active=False)
    assert len(events(subscribe(game, "player"))) == 1


def test_an_address_can_be_replaced_and_turned_off(game):
    old, new = subscribe(game, "player"), subscribe(game, "player")
    assert [Client().get(link).status_code for link in (old, new)] == [404, 200]
    game.browser("player").post("/account/calendar/", {"end": ""})
    assert Client().get(new).status_code == 404
