"""Plays a campaign of each ruleset into the middle of a turn, and keeps all that is stored."""

import json
import lzma
from pathlib import Path
from random import Random

from django.contrib.auth.models import User
from django.db import connection

from campaign import deadlines, simulating, store
from campaign.backups.writing import backup_of
from campaign.engine.registry import RULESETS
from campaign.importing.files import read_texts
from campaign.importing.positions import read_position
from campaign.management.base import migrate
from campaign.models import Seat, Sheet
from campaign.overruling import Gavel
from campaign.sheets import mark
from campaign.stages import start_campaign
from tests.frozen.digests import digests_of
from tests.frozen.opening import DATABASE, PASSWORD, RECORD, VETO

TURNS, SEED = 1, 1


def _small_position(ruleset):
    tables = read_texts(ruleset.opening().folder)
    for name in ("units", "formations") if ruleset.name == "grand_strategy" else ():
        headings, *rows = tables[name].splitlines()
        tables[name] = "\n".join([headings, *(row for row in rows if ",hungary," in row)])
    return read_position(tables)


def _in_mid_turn(ruleset, gm, player):
    """Gives it with the player's sheet, whose first line the GM has vetoed."""
    details = {"slug": ruleset.name, "name": ruleset.title, "secret": "s", "caretaking": "nobody"}
    campaign = start_campaign(_small_position(ruleset), gm, **details)
    campaign, _ = simulating.play(campaign, TURNS, SEED)
    campaign = simulating.give_all_orders(campaign, Random(SEED))
    sheet = max(Sheet.objects.filter(stage=campaign.stage), key=lambda one: len(one.lines))
    Seat.objects.create(campaign=campaign, user=player, nations=[sheet.nation])
    line, code = sheet.lines[0], campaign.stage.code
    Gavel(campaign.pk, code, gm).rule_on_line(sheet.nation, line["number"], mark(line), None, VETO)
    deadlines.pause(campaign.pk, code, gm)  # So that it is the same on whatever day it is opened.
    return store.fetch(campaign.pk), sheet


def freeze(folder):
    migrate()
    folder, record = Path(folder), {}
    folder.mkdir(exist_ok=True)
    gm, player = (
        User.objects.create_user(name, f"{name}@example.invalid", PASSWORD)
        for name in ("gm", "player")
    )
    for name, ruleset in RULESETS.items():
        campaign, sheet = _in_mid_turn(ruleset, gm, player)
        (folder / f"{name}.zip").write_bytes(backup_of(campaign))
        record[name] = {
            "date": campaign.date,
            "nation": sheet.nation,
            "lines": len(sheet.lines),
            "tables": digests_of(campaign),
        }
    (folder / RECORD).write_text(json.dumps(record, indent=1) + "\n", "utf-8")
    # As SQL it packs into half the size of SQLite's own file, which holds the indexes too.
    dump = "\n".join(connection.connection.iterdump()).encode()
    (folder / DATABASE).write_bytes(lzma.compress(dump, preset=6 | lzma.PRESET_EXTREME))
