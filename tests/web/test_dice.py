import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.core import mail
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign import invitations, outbox, practice, rewinding, store, verifying
from campaign.models import HouseRule, Roll, Stage
from campaign.models.dice import OwnRoll, RevealedSeed
from campaign.seating import Terms
from tests.cast import API, DESK, first_topic, words
from tests.web.test_house_rules import change

DICE = "/campaigns/war/dice/"
DOCS = Path(__file__).parents[2] / "docs/dice.md"


def roll(game, label, how="open", **more):
    form = {"label": label, "count": 8, "sides": 100, "seen": OwnRoll.objects.count(), how: "yes"}
    return words(game.browser("gm").post(f"{DESK}dice/", game.stage | form | more, follow=True))


def reveal(game, turn):
    stage = Stage.ever.filter(campaign=game.pk, turn=turn).first()
    url = f"/admin/desk/{game.campaign.slug}/dice/{turn}/"
    return words(game.browser("gm").post(url, {"hash": stage.secret_seed_hash}, follow=True))


def seen_by(game, who="rival"):
    return " ".join(words(game.browser(who).get(url)) for url in (DICE, f"{DICE}1/"))


def test_secret_rolls_show_only_once_the_gm_reveals_their_seed(game):
    change(game, "settings/research_dice_known", 1, cell0="yes")
    assert game.world.all(HouseRule)
    game.order("germany", "research-list", topics=[first_topic(game)])
    before, seeds = seen_by(game), game.campaign.seeds_of(game.campaign.stage)
    assert "You rolled" in roll(game, "A spy", "secret")
    assert seen_by(game) == before
    assert "would foretell the dice" in reveal(game, 1)
    game.play()
    hidden = ("A spy", "Months for Germany", seeds.secret)
    assert seeds.open in seen_by(game)
    assert [text for text in hidden if text in seen_by(game)] == []
    assert "Months for Germany" in game.browser("gm").get(f"{DESK}dice/1/").text
    assert "is revealed, and everyone is told" in reveal(game, 1)
    assert "revealed already" in reveal(game, 1)
    page = seen_by(game, "observer")
    assert all(text in page for text in (*hidden, "Each revealed seed matches its hash"))


def test_an_open_roll_shows_at_once_and_cannot_be_steered_or_made_twice(game):
    roll(game, "Weather")
    assert "has been made since" in roll(game, "Weather", seen=0)
    [first] = OwnRoll.objects.all()
    assert f"open roll 1: Weather 8d100 {', '.join(map(str, first.dice))}" in seen_by(game)
    assert game.campaign.seeds_of(game.campaign.stage).open not in seen_by(game)
    OwnRoll.objects.all().delete()
    roll(game, "A spy", "secret")
    roll(game, "Other words")
    assert OwnRoll.objects.get(secret=False).dice == first.dice


def test_the_check_finds_what_was_changed(game):
    game.order("germany", "research-list", topics=[first_topic(game)])
    roll(game, "Weather")
    game.play()
    reveal(game, 1)
    for rows, spoilt, fault in [
        (OwnRoll.objects, {"dice": [1] * 8}, "does not give the roll on record for “Weather"),
        (Roll.objects, {"dice": [9]}, "does not give the roll on record for “Months"),
        (RevealedSeed.objects, {"seed": "x"}, "secret seed does not match its hash"),
    ]:
        assert fault not in seen_by(game)
        rows.update(**spoilt)
        assert fault in seen_by(game)
        assert fault in " ".join(verifying.dice_faults(game.campaign))


def test_a_kept_hash_is_compared(game):
    kept, player = game.campaign.stage.open_seed_hash, game.browser("player")
    assert kept in player.get(DICE).text
    game.play()
    assert "the revealed seed matches it" in player.get(f"{DICE}1/?hash= {kept.upper()}").text
    assert "That is no hash of" in player.get(f"{DICE}1/?hash={kept[1:]}").text
    assert player.get(f"{DICE}3/").status_code == 404


@pytest.mark.parametrize("reseed", [False, True])
def test_a_rewind_hides_no_roll_and_reveals_no_new_one(game, reseed):
    roll(game, "First try")
    game.play()
    reveal(game, 1)
    head = game.campaign.head.number
    rewinding.rewind(game.pk, head, head, game.user("gm"), "A slip", reseed=reseed)
    roll(game, "Second try")
    roll(game, "A spy", "secret")
    game.play()
    page = seen_by(game)
    assert "open roll 1: First try" in page
    assert "open roll 2: Second try" in page
    assert "A spy" not in page
    assert ("seeds changed by the GM" in page) is reseed
    assert list(verifying.dice_faults(game.campaign)) == []


def test_a_practice_copy_holds_no_secret_seed(game):
    game.play()
    reveal(game, 1)
    roll(game, "Weather")
    game.pk = practice.make_copy(game.pk, game.user("gm")).pk
    assert (RevealedSeed.objects.count(), OwnRoll.objects.count()) == (1, 1)
    assert "does not have the secret seeds" in reveal(game, 1)


def test_the_lines_in_the_docs_check_a_turn_without_the_app(game):
    kept = game.campaign.stage.open_seed_hash
    roll(game, "Weather")
    game.play()
    page = words(game.browser("player").get(f"{DICE}1/"))
    seed, key = re.search(r"Open seed (\w+).* (\S+\|\S+) · 8d100", page).groups()
    script = re.search(r"```python\n(.*?)```", DOCS.read_text(), re.S)[1]
    command = [sys.executable, "-I", "-c", script, seed, key, "8d100"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed.split() == [kept, *map(str, OwnRoll.objects.get().dice)]


def test_players_are_shown_who_has_had_a_backup_from_that_turn_on(game):
    game.play()
    for _ in range(2):
        backup = game.browser("gm").post(f"{DESK}files/campaign.zip").getvalue()
    game.play()
    head = game.campaign.head.number
    rewinding.rewind(game.pk, head, head, game.user("gm"), "A slip")
    rival, told = game.browser("rival"), "gm has had a backup since June 1939"
    assert [words(rival.get(f"{DICE}{turn}/")).count(told) for turn in (1, 2, 3)] == [0, 1, 1]
    assert words(rival.get(DICE)).count(told) == 2
    turns = game.program("rival").get(f"{API}dice/").json()["results"]
    assert [one["backups_held_by"] for one in turns] == [["gm"], ["gm"], []]

    copy = practice.make_copy(game.pk, game.user("gm"))
    assert told not in words(game.browser("gm").get(f"/campaigns/{copy.slug}/dice/"))
    other = game.browser("other-gm")
    other.post("/admin/restore/", {"file": SimpleUploadedFile("war.zip", backup), "slug": "again"})
    assert "other-gm has had a backup since June 1939" in words(other.get("/campaigns/again/dice/"))


def test_a_newcomers_first_letters_hold_the_hashes_of_the_open_turn(game):
    with store.locked(game.pk) as campaign:
        terms = Terms("player", ["poland"])
        invitation = invitations.invite(campaign, terms, "new@example.invalid", game.user("gm"))
    outbox.send_due()
    invitations.accept(invitation, game.user("stranger"))
    outbox.send_due()
    assert [one.subject for one in mail.outbox] == ["The War: An invitation", "The War: Your seat"]
    for letter in mail.outbox:
        assert f"open seed of May 1939: {campaign.stage.open_seed_hash}" in letter.body
        assert f"secret seed of May 1939: {campaign.stage.secret_seed_hash}" in letter.body
