"""One player with several nations."""

import pytest
from django.core import mail

from campaign import outbox
from campaign.models import Seat
from tests.cast import words

NATIONS = "/campaigns/war/nations/"


@pytest.fixture
def axis(game):
    Seat.objects.filter(user__username="ally").update(nations=["japan", "italy"])
    return game.browser("ally")


def ready(game):
    return sorted(game.campaign.stage.sheets.filter(ready=True).values_list("nation", flat=True))


def test_they_stand_side_by_side_in_any_ruleset(each_game):
    game = each_game
    nations = sorted({game.players["player"], game.players["rival"]})
    Seat.objects.filter(user__username="player").update(nations=nations)
    page = game.browser("player").get(NATIONS).text
    for key in nations:
        for account in game.world.ruleset.headlines(game.world, key):
            assert f"{NATIONS}{key}/ledger/?ledger={account.table().name}" in page
    assert "Ready: 0 of 2" in page


def test_all_are_marked_ready_at_once_but_never_from_a_stale_page(game, axis):
    stale = game.stage
    page = axis.post(NATIONS, stale | {"do": "ready"}, follow=True)
    assert "Ready: 2 of 2" in words(page)
    assert ready(game) == ["italy", "japan"]
    game.play()
    assert "Nothing was changed" in axis.post(NATIONS, stale | {"do": "ready"}, follow=True).text
    assert ready(game) == []


@pytest.mark.parametrize(
    ("here", "there"),
    [("orders/", "orders/"), ("tables/stocks/", "tables/stocks/"), ("reports/1/", "")],
)
def test_the_switcher_keeps_to_the_same_page(game, axis, here, there):
    game.play()
    assert f'<a href="{NATIONS}japan/{there}">Japan</a>' in axis.get(f"{NATIONS}italy/{here}").text


def test_they_get_each_report_and_one_letter_for_the_rest(game, axis):
    game.play()
    game.order("germany", "mobilise")
    for nation in ("italy", "japan"):
        outbox.post_to_nation(game.campaign, nation, "A battle", f"It is over.\n\nSee {nation}.\n")
    outbox.send_due()
    letters = [letter for letter in mail.outbox if letter.to == ["ally@example.invalid"]]
    assert ["Report" in letter.subject for letter in letters] == [True, True, False, False]
    assert letters[-1].body == "It is over.\n\nSee italy.\n\nSee japan.\n"


def test_a_queued_notice_does_not_follow_someone_who_gave_that_nation_up(game, axis):
    outbox.post_to_nation(game.campaign, "japan", "A battle", "Hush")
    Seat.objects.filter(user__username="ally").update(nations=["italy"])
    outbox.send_due()
    assert mail.outbox == []
