"""docs/writing-a-ruleset.md, in another process so that no other test meets its ruleset."""

import re
import tomllib
from dataclasses import replace

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError

from campaign.engine.registry import RULESETS, register
from tests.processes.calling import ROOT, run_function
from warledger.management.commands.serve import require_rulesets

FILE = re.compile(r"^`(\S+)`\n\n```\w+\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def write_files(folder):
    for name, text in FILE.findall((ROOT / "docs/writing-a-ruleset.md").read_text("utf-8")):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def write_metadata(folder):
    """What pip would leave, which cannot be run here since it fetches the build's backend."""
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    [(group, points)] = project["entry-points"].items()
    (info := folder / "tutorial-1.dist-info").mkdir()
    lines = [f"[{group}]", *(f"{name} = {value}" for name, value in points.items())]
    (info / "entry_points.txt").write_text("\n".join(lines), "utf-8")


def test_the_tutorials_ruleset_gets_all_that_it_promises(tmp_path):
    write_files(tmp_path)
    write_metadata(tmp_path)
    done = run_function("tests.tutorial.playing.play", [], tmp_path)
    assert (done.stdout, done.stderr) == ("Played.\n", ""), done.stderr


def test_a_ruleset_cannot_take_anothers_name():
    with pytest.raises(ImproperlyConfigured, match="Two installed rulesets are named “weltkrieg”"):
        register(replace(RULESETS["island_war"], name="weltkrieg"))


def test_a_site_names_the_ruleset_that_it_has_lost(game, monkeypatch):
    monkeypatch.delitem(RULESETS, "grand_strategy")
    with pytest.raises(CommandError, match="“war” needs the ruleset “grand_strategy”"):
        require_rulesets()
