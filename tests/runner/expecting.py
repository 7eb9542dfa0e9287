"""Checks what a published turn left behind: tables, entries, news and standing orders."""

import json
import re

from campaign.engine.amending import cells_of
from campaign.figures import figure
from campaign.models import Account, Entry, Nation, Notice
from campaign.models.state import Decision
from tests.runner.matching import expect_equal, expect_words, number, says
from tests.runner.orders import pen_for
from tests.runner.reading import CaseFailed, Malformed
from tests.runner.shape import MAP, TEXT, check_keys, require, require_known, texts
from tests.runner.tables import NONE, cells_given, key_named, read_cell, table_named

EVERYONE = "everyone"
ENTRY = {"amount": TEXT, "working": TEXT, "secret": TEXT}


def _differences(world, row, cells):
    model, found = type(row), {"key": row.key} | cells_of(row, world)
    return [
        f"{name} is {found[name] or 'empty'}, not {text or 'empty'}"
        for name, text in cells.items()
        if getattr(row, name) != read_cell(world, model, name, text)
    ]


def _check_row(world, model, name, given):
    what, key = f"{model.table().name}, {name}", key_named(world, model, name)
    row = world.find(model, key)
    if given == NONE:
        if not model.identity:
            raise Malformed(f"{what}: to show that it is gone, list the rows that are left.")
        expect_equal(what, row and cells_of(row, world), None)
        return
    if issubclass(model, Account) and model.identity:
        row = model.of(world, *key.split(":"))
    if row is None:
        raise CaseFailed(f"{what}: there is no such row among {list(world.rows(model))}.")
    if differences := _differences(world, row, cells_given(model, given)):
        raise CaseFailed(f"{what}: {'; '.join(differences)}.")


def _check_whole_table(world, model, given):
    left = list(world.all(model))
    shown = [cells_of(row, world) for row in left]
    for cells in (cells_given(model, row) for row in given):
        row = next((row for row in left if not _differences(world, row, cells)), None)
        if row is None:
            raise CaseFailed(f"{model.table().name}: expected a row {cells}, but found {shown}.")
        left.remove(row)
    expect_equal(f"{model.table().name}, other rows", [cells_of(row, world) for row in left], [])


def _filled(value, what):
    if not require(value, MAP, what):
        raise Malformed(f"{what} is empty, so it checks nothing.")
    return value.items()


def check_tables(world, tables):
    for table, given in tables.items():
        model = table_named(world.ruleset, table)
        if isinstance(given, list):
            _check_whole_table(world, model, given)
            continue
        for name, cells in _filled(given, f"The table {table}"):
            _check_row(world, model, name, cells)


def check_entries(stage, world, by_rule):
    """The sum of the turn's entries under one rule, for each account named."""
    entries = Entry.objects.filter(campaign=stage.campaign_id, revision__gt=stage.opened_after)
    for rule, ledgers in by_rule.items():
        for ledger, accounts in _filled(ledgers, f"“{rule}” in the entries"):
            require_known(ledger, world.ruleset.ledgers, "ledger")
            for name, said in _filled(accounts, f"“{ledger}” in the entries"):
                key = key_named(world, world.ruleset.ledgers[ledger], name)
                found = list(entries.filter(rule=rule, ledger=ledger, account=key))
                _check_account(f"Entries under {rule} in {ledger}, {name}", found, said)


def _check_account(what, entries, said):
    said = {"amount": said} if isinstance(said, str) else said
    check_keys(said, ENTRY, "an entry", ["amount"])
    total = sum(entry.amount for entry in entries)
    expect_equal(what, figure(total), figure(number(said["amount"])))
    if "working" in said:
        expect_words(what, [entry.working for entry in entries], [said["working"]])
    if "secret" in said:
        expect_words(what, [entry.secret_working for entry in entries], [said["secret"]])


def _report(stage, world, nation):
    require_known(nation, world.rows(Nation), "nation")
    return stage.reports.get(nation=nation).document


def check_news(stage, world, news):
    for audience, wanted in news.items():
        if audience == EVERYONE:
            notices = Notice.objects.filter(campaign=stage.campaign_id, turn=stage.turn)
            found = [notice.text for notice in notices if notice.audience is None]
        else:
            found = _report(stage, world, audience)["news"]
        expect_words(f"News for {audience}", found, texts(wanted, f"the news for {audience}"))


def check_summaries(stage, world, by_nation):
    for nation, wanted in by_nation.items():
        summaries = _report(stage, world, nation)["summaries"]
        rows = [" | ".join(row) for summary in summaries for row in summary["rows"]]
        expect_words(f"The summaries of {nation}", rows, texts(wanted, "“summaries”"))


def check_secrets(stage, world, secrets):
    for nation, unsaid in secrets.items():
        report = json.dumps(_report(stage, world, nation), ensure_ascii=False)
        for words in texts(unsaid, f"what {nation} is not told"):
            if says(report, words):
                raise CaseFailed(f"The report of {nation} says “{words}”.")


def check_decisions(world, by_nation):
    for nation, wanted in by_nation.items():
        require_known(nation, world.rows(Nation), "nation")
        found = [f"{one.text} {one.otherwise}" for one in world.of(Decision, nation)]
        expect_words(f"Questions to {nation}", found, texts(wanted, "“asked”"))


def check_standing(campaign, standing):
    for nation, wanted in standing.items():
        pen = pen_for(campaign, nation)
        kinds, lines = pen.order_types, pen.sheet.lines
        found = [kinds[line["type"]].describe(pen.view, line["values"]) for line in lines]
        what = f"Standing orders of {nation}"
        expect_words(what, found, texts(wanted, what))
        expect_equal(f"{what}, {found}, in number", len(found), len(wanted))


def check_public_keys(world, result):
    """An order's key holds its line's number, which would tell others how long a sheet is."""
    of_a_line = re.compile(rf"(?<![\w-])\d+-({'|'.join(world.rows(Nation))})-\d+")
    public = (
        row.key
        for name in result["changes"]
        for row in world.all(world.ruleset.tables_by_name[name])
        if row.audience() is None
    )
    expect_equal("Public rows keyed by a line", list(filter(of_a_line.search, public)), [])
