import datetime
import re

import pytest
from django.core import mail
from django.utils.html import strip_tags

from campaign.models import Draft, Letter, Report, Roll, Ruling, Seat
from campaign.stages import usual_deadline
from economy.models import Morale
from tests.cast import DESK, HTMX, words


def publish(game, gm, draft, **values):
    values = {"deadline": usual_deadline(game.campaign).isoformat()} | values
    return gm.post(f"{DESK}drafts/{draft.pk}/publish/", values, follow=True).text


def test_the_desk_tells_ready_from_saved_from_silent(game):
    game.pen("germany").set_ready(True)
    game.order("italy", "domestic-spending", rate=8)
    page = " ".join(game.browser("gm").get(DESK).text.split())
    assert "1 of 3 nations with players" in page
    assert page.count("Saved, not marked ready") == 1
    assert page.count("Nothing sent") == 9


def test_resolve_wakes_a_worker_and_publish_mails_what_was_reviewed(live_game):
    game, gm = live_game, live_game.browser("gm")
    game.order("germany", "produce-supply", city="berlin", units=100)
    assert "The draft is ready" in gm.post(f"{DESK}resolve/", game.stage, follow=True).text
    draft = Draft.objects.get()
    reviewed = gm.get(f"{DESK}drafts/{draft.pk}/nations/germany/mail/").text
    assert mail.outbox == []
    assert "May 1939 is published" in publish(game, gm, draft)
    letter = next(letter for letter in mail.outbox if letter.to == ["player@example.invalid"])
    sent, seeds = letter.alternatives[0].content, re.compile('<p class="note seed">.*?</p>')
    assert seeds.sub("", sent) == seeds.sub("", reviewed)
    revealed = game.campaign.stages.get(turn=1).open_seed
    assert revealed in sent and revealed not in reviewed


def test_the_review_shows_the_gm_what_the_report_hides(game):
    topic = next(
        iter(
            game.pen().order_types["research-list"].inputs["topics"].options(game.world, "germany")
        )
    )
    game.order("germany", "research-list", topics=[topic])
    page = game.browser("gm").get(f"{DESK}drafts/{game.resolve().pk}/nations/germany/").text
    changes, report = page.split("The report, as it will be sent")
    assert "Usable from: " in changes
    assert "Rolled" not in report


def test_a_question_holds_up_publishing_until_it_is_answered(game):
    game.order("germany", "request", text="May we build a canal?")
    gm, draft = game.browser("gm"), game.resolve()
    assert "May we build a canal?" in gm.get(DESK).text
    assert "has open questions" in publish(game, gm, draft)
    url = f"{DESK}drafts/{draft.pk}/questions/0/"
    assert "This field is required" in gm.post(url, {}, headers=HTMX).text
    fine = {"q0-effects": "economy_points:germany", "q0-effects-count": -10}
    gm.post(url, {"q0-reply": "Dig away.", **fine, "note": "Sly"})
    game.play()
    report = game.browser("player").get("/campaigns/war/nations/germany/reports/1/").text
    assert "The GM: Dig away." in report
    assert "Sly" not in report
    assert Ruling.objects.get().note == "Sly"


def test_a_roll_made_at_the_table_is_used_and_labelled(game):
    topic = next(
        iter(
            game.pen().order_types["research-list"].inputs["topics"].options(game.world, "germany")
        )
    )
    game.order("germany", "research-list", topics=[topic])
    gm, url = game.browser("gm"), f"{DESK}drafts/{game.resolve().pk}/rolls/0/"
    assert "of the numbers 1 to 6" in gm.post(url, {"dice": "7 1"}, follow=True).text
    count = int(gm.post(url, {"dice": "x"}, follow=True).text.split("Type ")[1][0])
    gm.post(url, {"dice": " ".join("6" * count)})
    game.play()
    assert [(roll.dice, roll.typed) for roll in Roll.objects.all()] == [([6] * count, True)]


@pytest.mark.parametrize("deadline", ["2001-01-01T10:00", "soon", ""])
def test_a_bad_next_deadline_publishes_nothing(game, deadline):
    assert "Nothing was changed" in publish(
        game, game.browser("gm"), game.resolve(), deadline=deadline
    )
    assert not Report.objects.exists()


def test_an_extension_sent_twice_applies_once_and_reopens(game):
    game.resolve()
    gm, later = game.browser("gm"), game.campaign.stage.deadline + datetime.timedelta(hours=24)
    for _ in range(2):
        gm.post(f"{DESK}deadline/", {**game.stage, "deadline": later.isoformat()})
    assert game.campaign.stage.deadline == later
    assert game.campaign.stage.takes_orders
    assert Letter.objects.count() == Seat.objects.count()


def test_with_no_mail_server_the_gm_is_told_and_can_download(game, settings):
    settings.MAIL_CONFIGURED = False
    game.play()
    gm = game.browser("gm")
    page = gm.get(DESK).text
    assert "No mail server is set up" in page
    assert "not mailed" in page
    download = gm.get("/campaigns/war/nations/italy/reports/1/?download=txt")
    assert download.text.startswith("ITALY, MAY 1939")
    assert download["Content-Disposition"].startswith("attachment")


def test_pages_show_no_keys_and_no_turn_0(game):
    topics = game.pen().order_types["research-list"].inputs["topics"]
    topic = next(iter(topics.options(game.world, "germany")))
    game.order("germany", "research-list", topics=[topic])
    scouts = {"elements": {"rifle-squad": 9}, "purpose": "To scout", "unit_name": "Scouts"}
    game.order("germany", "detach", unit="de-inf-1", **scouts)
    review = game.browser("gm").get(f"{DESK}drafts/{game.resolve().pk}/nations/germany/").text
    assert "Scouts" in review
    assert "From turn" not in review
    game.play()
    table = game.browser("player").get("/campaigns/war/nations/germany/tables/research_projects/")
    assert "Capacity held" in table.text
    assert topic not in strip_tags(table.text + review)


def test_the_desk_shows_shortfalls_and_large_changes_but_not_the_usual_income(game):
    gm = game.browser("gm")
    for _ in range(2):
        draft = game.resolve()
        assert "Large changes" not in gm.get(DESK).text
        publish(game, gm, draft)
    morale = Morale.of(game.world, "italy", "current").amount
    game.order("france", "send-funds", receiver="poland", amount=9000)
    game.order("gm", "announce-event", text="A riot", effects={"morale:italy:current": -morale})
    game.resolve()
    page = words(gm.get(DESK))
    assert "Shortfalls France Send 9,000 EP to Poland Partly done." in page
    assert f"Italy Morale: from {morale} to 0" in page
    assert "Germany Economy points" not in page
