from unittest.mock import Mock

from django.contrib.auth import authenticate
from django.contrib.auth.models import User

from campaign import store
from campaign.attendance import Attendance
from campaign.demos import SIGN_INS
from campaign.engine.registry import RULESETS
from campaign.models import Campaign, Letter, Report, Seat, Token
from campaign.reports.layouts import as_text
from diplomacy.models import Deal, Message, Treaty
from diplomacy.wars import enemies
from economy.models import ResearchProject
from tests.processes.running import SIGN_IN
from warledger.demo import make_demo


def test_the_demo_has_a_campaign_of_each_ruleset_and_every_sign_in_works(
    db, rf, tmp_path, settings
):
    make_demo(tmp_path, months=0)
    assert sorted(Campaign.objects.values_list("ruleset_name", flat=True)) == sorted(RULESETS)
    assert [user.username for user in User.objects.filter(is_superuser=True)] == ["gm"]
    slow = "django.contrib.auth.hashers.PBKDF2PasswordHasher"
    settings.PASSWORD_HASHERS = [*settings.PASSWORD_HASHERS, slow]
    rows = SIGN_IN.findall((tmp_path / SIGN_INS).read_text())
    assert len(rows) == Seat.objects.count()
    for name, password, token in rows:
        seat = Seat.objects.get(tokens__digest=Token.hash(token))
        assert authenticate(rf.post("/"), username=name, password=password) == seat.user


def test_the_demo_opens_at_war_and_waits_only_for_germany(db, tmp_path, monkeypatch):
    # With some dice, all of Germany's research has just ended.
    monkeypatch.setattr("campaign.models.campaigns.secrets", Mock(token_hex=lambda size: "s"))
    make_demo(tmp_path)
    campaign = Campaign.objects.get(slug="demo")
    world, attendance = store.current_world(campaign), Attendance(campaign)
    assert (campaign.date, campaign.window.for_orders) == ("November 1939", True)
    assert {"france", "united-kingdom"} <= set(enemies(world, "germany"))
    assert world.of(ResearchProject, "germany")
    assert [treaty.standing for treaty in world.all(Treaty)] == ["in-force"]
    assert [deal.offered_by for deal in world.all(Deal)] == ["italy"]
    assert Message.objects.get().sender == "italy"
    assert (attendance.unready, attendance.silent, attendance.missed) == (["germany"], [], {})
    assert not Letter.objects.exists()
    assert Campaign.objects.earliest("latest_stage__deadline") == campaign
    assert "made-up" in as_text(Report.objects.filter(nation="germany").latest("pk")).lower()
