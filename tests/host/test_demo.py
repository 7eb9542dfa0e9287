from django.contrib.auth import authenticate
from django.contrib.auth.models import User

from campaign.engine.registry import RULESETS
from campaign.models import Campaign, Seat
from tests.processes.running import SIGN_IN
from warledger.demo import SIGN_INS, make_demo


def test_the_demo_has_a_campaign_of_each_ruleset_and_every_sign_in_works(
    db, rf, tmp_path, settings
):
    make_demo(tmp_path)
    assert sorted(Campaign.objects.values_list("ruleset_name", flat=True)) == sorted(RULESETS)
    assert [user.username for user in User.objects.filter(is_superuser=True)] == ["gm"]
    slow = "django.contrib.auth.hashers.PBKDF2PasswordHasher"
    settings.PASSWORD_HASHERS = [*settings.PASSWORD_HASHERS, slow]
    rows = SIGN_IN.findall((tmp_path / SIGN_INS).read_text())
    assert len(rows) == Seat.objects.count()
    for name, password, token in rows:
        seat = Seat.objects.get(token_hash=Seat.hash_token(token))
        assert authenticate(rf.post("/"), username=name, password=password) == seat.user
