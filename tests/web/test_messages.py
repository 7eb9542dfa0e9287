import pytest

from campaign.models import Letter, Seat
from campaign.practice import make_copy
from campaign.publishing import publish
from diplomacy.models import Bookmark, Message, Thread
from tests.cast import DESK, words
from tests.secrecy.rival import all_that_the_rival_can_get


def box(nation):
    return f"/campaigns/war/nations/{nation}/messages/"


def write(game, to=("italy",), who="player", at=None, subject="A pact", text="Shall we?"):
    page = game.browser(who).post(
        at or box("germany"), {"to": to, "subject": subject, "text": text}
    )
    assert page.status_code == 302, words(page)
    return Thread.objects.latest("pk").code + "/"


def mailed():
    return sorted(letter.seat.user.username for letter in Letter.objects.all())


def test_a_message_is_mailed_read_and_answered(game):
    code, ally = write(game), game.browser("ally")
    assert mailed() == ["ally"]
    assert box("italy") + code in Letter.objects.get().text
    assert "1 thread with unread messages" in words(ally.get("/campaigns/war/nations/italy/"))
    assert "The GM can read every message" in words(ally.get(box("italy")))
    assert "1 unread" in words(ally.get(box("italy")))
    assert "Shall we?" in words(ally.get(box("italy") + code))
    ally.post(box("italy") + code, {"text": "Gladly."})
    assert "1 unread" not in words(ally.get(box("italy")))
    assert "1 unread" in words(game.browser("player").get(box("germany")))
    assert "2 unread" in words(game.browser("teammate").get(box("germany")))
    assert mailed() == ["ally", "player", "teammate"]


def test_a_rival_can_tell_nothing_of_what_others_write(game):
    before = all_that_the_rival_can_get(game)
    code = write(game, to=["italy", "gm"])
    assert all_that_the_rival_can_get(game) == before
    for who in ("rival", "observer", "other-gm", "stranger"):
        client = game.browser(who)
        for url in (box("germany"), box("germany") + code, box("france") + code, box("gm") + code):
            assert client.get(url).status_code == 404
            assert client.post(url, {"text": "Me too"}).status_code == 404
        assert "A pact" not in client.get(f"{DESK}messages/{code}", follow=True).text
    assert Message.objects.count() == 1


def test_a_message_makes_no_draft_stale(game):
    draft = game.resolve()
    write(game)
    publish(game.pk, draft.pk)
    assert game.campaign.date == "June 1939"


def test_text_stays_text(game):
    text = "<script>alert(1)</script> {{ 7*7 }} &amp;\n  indented"
    code = write(game, subject="<b>Hi</b>\r\nBcc: all@example.invalid", text=text)
    for who, url in (("ally", box("italy")), ("gm", f"{DESK}messages/")):
        page = game.browser(who).get(url + code).text
        assert "&lt;script&gt;alert(1)&lt;/script&gt; {{ 7*7 }} &amp;amp;\n  indented" in page
        assert "<b>Hi" not in page
    letter = Letter.objects.get()
    assert letter.subject.endswith("<b>Hi</b> Bcc: all@example.invalid")
    assert text in letter.text


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"text": "Kept" + "x" * 5000}, "at most 5000 characters"),
        ({"to": ["germany"]}, "You cannot write to “germany”"),
        ({"to": []}, "required"),
        ({"subject": "a\0b"}, "Null characters"),
    ],
)
def test_a_bad_message_is_refused_and_kept(game, typed, why):
    values = {"to": ["italy"], "subject": "Hi", "text": "Kept"} | typed
    page = game.browser("player").post(box("germany"), values)
    assert (page.status_code, Thread.objects.count()) == (422, 0)
    assert why in words(page)
    assert "Kept" in page.text


def test_a_double_click_sends_once(game):
    assert write(game) == write(game)
    assert (Message.objects.count(), mailed()) == (1, ["ally"])


def test_a_side_is_its_members(game):
    game.order("germany", "declare-war", other="france")
    game.order("italy", "declare-war", other="france")
    write(game, to=["side:your-side"])
    assert Thread.objects.get().audience == ["germany", "italy"]


def test_a_successor_reads_the_nations_threads_and_the_leaver_does_not(game):
    code = write(game)
    Seat.objects.filter(user__username="ally").update(active=False)
    Seat.objects.create(campaign_id=game.pk, user=game.user("heir"), nations=["italy"])
    assert "Shall we?" in words(game.browser("heir").get(box("italy") + code))
    assert game.browser("ally").get(box("italy") + code).status_code == 404


def test_the_gm_is_shown_what_is_for_the_desk_and_answers_for_a_neutral(game):
    write(game, subject="Between us")
    code, gm = write(game, to=["poland"], subject="Danzig"), game.browser("gm")
    desk = words(gm.get(DESK))
    assert "Danzig Between Germany and Poland 1 unread 1 other unread thread" in desk
    assert mailed() == ["ally", "gm"]
    assert "Reply as Poland" in words(gm.get(f"{DESK}messages/{code}"))
    gm.post(box("poland") + code, {"text": "No."})
    gm.post(f"{DESK}messages/{code}", {"text": "That is final."})
    read = words(game.browser("player").get(box("germany") + code))
    assert "Poland written by the GM" in read
    assert "That is final." in read
    assert "Danzig" not in words(gm.get(DESK))


def test_seeing_as_a_nation_marks_nothing_and_sends_nothing(game):
    code, gm = write(game), game.browser("gm")
    gm.post(f"{DESK}watch/", {"nation": "italy"})
    assert "Shall we?" in words(gm.get(box("italy") + code))
    assert gm.post(box("italy") + code, {"text": "Yes"}).status_code == 403
    assert not Bookmark.objects.filter(reader__username="gm").exists()


def test_a_practice_copy_has_threads_of_its_own(game):
    code, copy = write(game), make_copy(game.pk, game.user("gm"))
    game.browser("gm").post(f"/admin/desk/{copy.slug}/messages/{code}", {"text": "A trial"})
    assert {one.campaign_id: one.length for one in Thread.objects.all()} == {game.pk: 1, copy.pk: 2}
    assert mailed() == ["ally"]
