import json

import pytest
from django.core.management import CommandError, call_command

from campaign.models import Campaign, Entry, Roll, Stage
from rulesets.grand_strategy.ruleset import GRAND_STRATEGY
from tests.processes.running import run


@pytest.mark.long
def test_a_simulation_is_the_same_in_another_process_and_database(command, tmp_path):
    words = ["simulate", "grand_strategy", "--turns", "12", "--seed", "1"]
    here = json.loads(command(*words))
    there = run(["warledger", *words], tmp_path, PYTHONHASHSEED="7")
    assert json.loads(there.stdout.splitlines()[-1]) == here
    assert here["turns"] == 12
    assert here["refused"] < here["orders"] / 20
    assert command("verify_campaign", here["campaign"]) == here["digest"]


def test_another_seed_or_scale_gives_another_campaign(command):
    options = (("--seed", 1), ("--seed", 2), ("--scale", 2))
    runs = [
        json.loads(command("simulate", "grand_strategy", "--turns", 1, *more)) for more in options
    ]
    assert (
        len({found["digest"] for found in runs}) == len({found["campaign"] for found in runs}) == 3
    )


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda: Entry.objects.latest("pk").delete(), "more than its entries"),
        (lambda: Stage.objects.filter(turn=1).update(open_seed="other"), "does not match its hash"),
        (
            lambda: Roll.objects.create(
                campaign=Campaign.objects.get(),
                revision=2,
                turn=1,
                sides=6,
                dice=[7],
                secret=False,
                typed=False,
            ),
            "does not give the roll",
        ),
    ],
)
def test_verify_finds_tampering(game, capsys, tamper, fault):
    game.play()
    tamper()
    with pytest.raises(SystemExit, match="1"):
        call_command("verify_campaign", "war")
    assert fault in capsys.readouterr().out


def test_an_imported_campaign_is_stored_as_it_was_read(command):
    words = ["import_campaign", GRAND_STRATEGY.opening().folder, "--slug", "mine"]
    read = command(*words, "--dry-run")
    assert not Campaign.objects.exists()
    command(*words)
    assert command("verify_campaign", "mine") == read
    with pytest.raises(CommandError, match="already exists"):
        command(*words)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["verify_campaign", "nothing"], "There is no campaign “nothing”"),
        (["simulate", "grand_strategy", "--scale", 0], "--scale is from 1"),
        (["simulate", "grand_strategy", "--gm", "nobody"], "There is no account “nobody”"),
        (["check_opening", "no-such-folder"], "not a folder"),
    ],
)
def test_a_bad_command_names_its_cause(command, words, message):
    with pytest.raises(CommandError, match=message):
        command(*words)
