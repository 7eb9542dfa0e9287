"""The owner takes a name of their own, and deletes the demo."""

import pytest
from django.contrib.auth.models import User

from campaign import demos
from campaign.models import Campaign, Seat
from tests.cast import Game, words

END = "/admin/auth/end-demo/"
OWN = {"username": "hanna", "email": "h@example.invalid"}
OWN |= dict.fromkeys(("password1", "password2"), "a-long-password")


@pytest.fixture
def demo(db, settings, tmp_path):
    """Germany's two players are the demo's, and the others are people whom its GM has seated."""
    settings.HOME = tmp_path
    (tmp_path / demos.SIGN_INS).touch()
    game = Game("demo")
    User.objects.filter(username="gm").update(is_superuser=True)
    for name in ("gm", "player", "teammate"):
        User.objects.filter(username=name).update(email=name + demos.DOMAIN)
    return game


def test_the_demo_goes_and_the_owners_own_campaign_stays(
    demo, tmp_path, django_capture_on_commit_callbacks
):
    demo.play()
    gm = demo.browser("gm")
    start = {"opening": "eastern_front/1941", "name": "Mine", "time_zone": "UTC", "turn_days": 3}
    gm.post("/admin/campaign/campaign/add/", start | {"slug": "demo-eastern-front"})
    mine = Campaign.objects.get(name="Mine")
    Seat.objects.create(campaign=mine, user=demo.user("observer"), role="observer")
    assert END in gm.get("/").text
    assert "You have seated ally, observer and rival" in words(gm.get(END))

    with django_capture_on_commit_callbacks(execute=True):
        page = gm.post(END, OWN, follow=True)
    assert "From now on, sign in as hanna" in words(page)
    assert list(Campaign.objects.all()) == [mine]
    assert not demos.accounts()
    assert mine.seats.managers().get().user.check_password(OWN["password1"])
    assert not (tmp_path / demos.SIGN_INS).exists()
    assert END not in gm.get("/").text
    assert gm.get(END).status_code == 404


def test_an_account_that_another_campaign_seats_is_kept(demo):
    Game("war").seat("teammate").delete()
    assert "so they stay: player." in words(demo.browser("gm").post(END, OWN, follow=True))
    assert not User.objects.filter(username="teammate")


@pytest.mark.parametrize(
    ("who", "wrong", "said"),
    [
        ("gm", {"username": "Ally"}, "Another account has that name"),
        ("gm", {"password2": "another"}, "didn’t match"),
        ("gm", {"email": "gm@demo.invalid"}, "Give your own"),
        ("other-gm", {}, "Only the site's owner"),
    ],
)
def test_nothing_is_deleted_unless_all_is_right(demo, who, wrong, said):
    assert said in words(demo.browser(who).post(END, OWN | wrong))
    assert demos.campaigns()
    assert User.objects.filter(username="gm")
