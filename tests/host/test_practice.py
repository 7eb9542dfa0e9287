"""A practice copy of a campaign."""

from copy import copy
from random import Random

from campaign import copying, practice, simulating, verifying
from campaign.models import Campaign, Letter, Roll
from tests.cast import DESK


def copy_of(game):
    twin = copy(game)
    twin.pk = practice.make_copy(game.pk, game.user("gm")).pk
    return twin


def rows_of(game):
    campaign = game.campaign
    return [list(copying.rows_of(campaign, model).values()) for model in copying.tables(campaign)]


def test_a_copy_is_whole_plays_on_alone_and_goes_without_trace(each_game):
    game, chance = each_game, Random(1)
    simulating.resolve_and_publish(simulating.give_all_orders(game.campaign, chance))
    twin = copy_of(game)
    before, letters = rows_of(game), Letter.objects.count()
    assert verifying.digest(twin.campaign) == verifying.digest(game.campaign)
    assert twin.campaign.head.made_at == game.campaign.head.made_at
    assert [seat.user.username for seat in twin.campaign.seats.all()] == ["gm"]

    simulating.resolve_and_publish(simulating.give_all_orders(twin.campaign, chance))
    assert [*verifying.ledger_faults(twin.campaign), *verifying.dice_faults(twin.campaign)] == []
    game.browser("gm").post("/admin/desk/war-practice/practice/", {"do": "discard"})
    assert Campaign.objects.get().pk == game.pk
    assert (rows_of(game), Letter.objects.count()) == (before, letters)


def test_a_copy_keeps_the_sheets_but_cannot_foretell_the_dice(game):
    topics = game.pen().order_types["research-list"].inputs["topics"]
    game.order("germany", "research-list", topics=list(topics.options(game.world, "germany"))[:9])
    twin = copy_of(game)
    assert twin.lines() == game.lines()
    assert twin.campaign.stage.open_seed_hash != game.campaign.stage.open_seed_hash
    assert game.campaign.secret != twin.campaign.secret
    twin.play()
    assert Roll.objects.filter(campaign=twin.pk).exists()
    assert list(verifying.dice_faults(twin.campaign)) == []


def test_a_copy_mails_nobody_and_a_real_campaign_cannot_be_discarded(game):
    gm = game.browser("gm")
    assert "A practice copy." in gm.post(f"{DESK}practice/", {"do": "copy"}, follow=True).text
    invitation = {"who": "new", "role": "observer", "address": "nina@example.invalid"}
    gm.post("/admin/desk/war-practice/people/", invitation)
    gm.post("/admin/desk/war-practice/delivery/", {"do": "test"})
    gm.post(f"{DESK}practice/", {"do": "discard"})
    assert (Campaign.objects.count(), Letter.objects.count()) == (2, 0)
