"""Where a rewind meets mail, teams, house rules, loans and the dice."""

from random import Random

from django.core import mail
from django.urls import reverse

from campaign import deadlines, outbox, practice, rolling, simulating
from campaign.house_rules import House
from campaign.models import HouseResource, Letter, Recurring, Report
from campaign.reports.layouts import as_html, as_text
from campaign.verifying import digest
from diplomacy.models import Deal
from tests.cast import DESK, SHEET, words
from tests.host.test_rewinds import faults, undo_turn
from tests.web.test_deals import house_rule, offer_loan
from tests.web.test_teams import TEAM, leader, new_post


def letter_to(game, name):
    return game.seat(name).letters.get(subject__contains="Rewound").text


def test_mail_that_was_still_waiting_does_not_follow_the_rewind(game):
    game.play()
    deadlines.remind(game.campaign)
    undo_turn(game, 1)
    outbox.send_due()
    assert {one.subject for one in mail.outbox} == {"The War: Rewound to May 1939"}
    assert "superseded" in Letter.objects.exclude(report=None).first().problem


def test_what_is_undone_for_good_is_told_to_just_those_who_knew_of_it(game):
    game.play()
    game.order("germany", "declare-war", other="poland")
    house_rule(game, "offer_turns", "4")
    new_post(game, "Northern Wing")
    warning = words(game.browser("gm").get(f"{DESK}rewind/2/"))
    undo_turn(game, 1)
    for text in (warning, letter_to(game, "player"), letter_to(game, "rival")):
        assert "Poland" in text
        assert "an offer can be accepted" in text
    assert "Northern Wing" in letter_to(game, "player")
    errata = game.browser("rival").get("/campaigns/war/errata/").text
    assert "Northern Wing" not in letter_to(game, "rival") + errata


def test_a_post_that_someone_sits_in_outlasts_the_rewind(game):
    game.play()
    leader(game).seat("teammate", new_post(game, "Northern Wing"))
    undo_turn(game, 1)
    for page in (TEAM, SHEET):
        assert "no longer listed" not in game.browser("teammate").get(page).text
    assert "Northern Wing" in game.browser("teammate").get(TEAM).text


def test_lines_on_a_loan_and_a_resource_that_the_rewind_took_away_are_refused(game):
    offer_loan(game)
    game.play()
    house = House(game.pk, game.campaign.stage.code, game.user("gm"))
    house.add_resource("Prestige", "", 5)
    [deal], before = game.world.all(Deal), game.reserves("italy")
    game.order("italy", "accept-offer", deal=deal.key)
    game.pen("italy", author=game.user("ally")).set_ready(True)
    game.play()
    game.order("italy", "default-on-loan", deal=deal.key)
    undo_turn(game, 1)
    game.pen().clear()
    copy = practice.make_copy(game.pk, game.user("gm"))
    assert digest(copy) == digest(game.campaign)
    for turn in (1, 2, 3):
        for page in ("", "orders/", "deals/", "orders/receipts/", "ledger/"):
            assert (
                game.browser("ally").get(f"/campaigns/war/nations/italy/{page}").status_code == 200
            )
        assert turn != 2 or game.reserves("italy") == before
        game.play()
        orders = Report.objects.get(nation="italy", stage__turn=turn).document["orders"]
        assert [one["status"] for one in orders] == ["refused"] * (turn > 1)
    assert not any(map(game.world.rows, (Deal, HouseResource, Recurring)))
    assert faults(game.campaign) == []


def test_a_revealed_secret_seed_is_changed_unless_the_gm_says_otherwise(game):
    game.play()
    gm, first = game.browser("gm"), game.campaign.stages.get(turn=1)
    assert " checked" not in gm.get(f"{DESK}rewind/2/").text
    rolling.reveal(game.pk, 1, first.secret_seed_hash, game.user("gm"))
    page = gm.get(f"{DESK}rewind/2/").text
    assert " checked" in page
    assert "revealed a secret seed" in page
    stage = undo_turn(game, 1, reseed=True).stage
    assert stage.open_seed_hash in letter_to(game, "rival")
    assert stage.secret_seed_hash in letter_to(game, "rival")


def test_a_report_gives_the_seed_only_once_its_turn_is_over_and_the_next_hashes(game):
    game.order("germany", "declare-war", other="poland")
    game.order("germany", "commit-to-theatre", units=["de-arm-1"], theatre="poland")
    seeds = game.campaign.seeds_of(game.campaign.stage)
    for over in (False, True):
        draft = game.resolve()
        preview = game.browser("gm").get(reverse("admin:review", args=["war", draft.pk, "italy"]))
        assert "added here as this is published" in preview.text
        assert seeds.open not in preview.text
        game.play()
        stage, report = game.campaign.stage, Report.objects.filter(nation="italy").latest("pk")
        for text in (as_text(report), as_html(report)):
            assert (seeds.open in text, seeds.secret in text) == (over, False)
            assert stage.open_seed_hash in text
            assert stage.secret_seed_hash in text
        simulating.umpire(game.campaign, Random(1))
