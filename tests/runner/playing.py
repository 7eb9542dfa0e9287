"""Plays a case turn by turn, through the sheets, drafts and publishing of a real campaign."""

from itertools import chain

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from campaign import corrections, store
from campaign.draft_outlines import outline
from campaign.engine.amending import cells_of
from campaign.models import GM, Nation
from campaign.publishing import publish
from campaign.rulebook import rules_of
from campaign.stages import start_campaign
from campaign.verifying import ledger_faults
from tests.runner import expecting, orders, results, rulings
from tests.runner.forecasts import check_forecasts, take_forecasts
from tests.runner.matching import expect_equal, flag, number
from tests.runner.positions import position_of
from tests.runner.reading import CaseFailed, Malformed
from tests.runner.shape import MAP, check_shape, require
from tests.runner.tables import NONE, cells_given, key_named, naming_cells, table_named

SECRET = "The same dice on every run"


def play_case(case):
    """Raise CaseFailed, naming the file and the turn, at the first thing that is not as said."""
    where = f"{case.path.name}, {case.name}"
    try:
        if case.problem:
            raise Malformed(case.problem)
        check_shape(case.data)
        details = {"slug": "case", "name": "Case", "secret": SECRET, "caretaking": "nobody"}
        campaign = start_campaign(position_of(case), None, **details)
        expecting.check_tables(store.current_world(campaign), case.data.get("opening", {}))
        for turn in case.data.get("turns", ()):
            due = campaign.stage.turn + _quiet_turns(campaign, turn)
            while campaign.stage.turn < due:
                where = f"{case.path.name}, {case.name}, {campaign.date}"
                campaign = _play_turn(campaign, {})
            where = f"{case.path.name}, {case.name}, {campaign.date}"
            campaign = _play_turn(campaign, turn)
        expect_equal("Faults in the ledger", list(ledger_faults(campaign)), [])
    except CaseFailed as failure:
        raise type(failure)(f"{where}: {failure}") from None


def _quiet_turns(campaign, turn):
    if "date" in turn and "wait" in turn:
        raise Malformed("Give “date” or “wait”, not both.")
    count = number(turn.get("wait", "0"))
    if "date" in turn:
        try:
            count = campaign.ruleset.calendar.read(turn["date"]) - campaign.stage.turn
        except ValidationError as error:
            raise Malformed(" ".join(error.messages)) from None
    if count < 0 or not isinstance(count, int):
        raise Malformed(f"Turns run forward, whole, and the next is {campaign.date}.")
    return count


def _correct(campaign, tables):
    for table, rows in tables.items():
        model = table_named(campaign.ruleset, table)
        for name, given in require(rows, MAP, f"The corrections to {table}").items():
            world = store.current_world(campaign)
            old = world.find(model, key_named(world, model, name))
            cells = cells_of(old, world) if old else naming_cells(model, name)
            cells = None if given == NONE else cells | cells_given(model, given)
            if old is None and cells is None:
                raise Malformed(f"There is no “{name}” in {table} to remove.")
            gm = User.objects.get_or_create(username=GM)[0]
            seen = (old.key, str(old.since)) if old else ("", "")
            try:
                corrections.correct(campaign.pk, model, *seen, cells, gm, "As the case says.")
            except ValidationError as error:
                raise Malformed(f"{table}, {name}: {' '.join(error.messages)}") from None
            campaign = store.fetch(campaign.pk)
    return campaign


def _play_turn(campaign, turn):
    if campaign.stage.published:
        raise CaseFailed("The campaign is already over.")
    if turn:
        first = campaign.ruleset.stages[0].name
        expect_equal("The stage that is open", campaign.stage.name, turn.get("stage", first))
    campaign = orders.declare(_correct(campaign, turn.get("corrections", {})), turn)
    expected = orders.write_sheets(campaign, turn)
    results.hand_in(campaign, turn.get("results", {}))
    stage = campaign.stage
    nations = [*store.current_world(campaign).rows(Nation), GM]
    if not turn:
        nations = [sheet.nation for sheet in stage.sheets.all() if sheet.lines]
    forecasts = take_forecasts(campaign, nations)

    draft, result = rulings.resolve(campaign, turn)
    expect_equal("The desk's questions", outline(draft)["result"]["questions"], result["questions"])
    campaign = publish(campaign.pk, draft.pk)
    world = store.current_world(campaign)

    orders.check_outcomes(expected, result, forecasts)
    expecting.check_tables(world, turn.get("tables", {}))
    expecting.check_entries(stage, world, turn.get("entries", {}))
    expecting.check_news(stage, world, turn.get("news", {}))
    expecting.check_summaries(stage, world, turn.get("summaries", {}))
    expecting.check_secrets(stage, world, turn.get("not_told", {}))
    results.check_briefings(world, turn.get("briefed", {}))
    expecting.check_decisions(world, turn.get("asked", {}))
    expecting.check_standing(campaign, turn.get("standing", {}))
    expecting.check_public_keys(world, result)
    ends = flag(turn.get("campaign_ends", "no"))
    expect_equal("The campaign ends", campaign.stage.published, ends)
    outcomes = chain.from_iterable(result["outcomes"].values())
    told = chain(result["entries"], result["news"], result["questions"], outcomes)
    unruled = [item for item in told if item["rule"] not in rules_of(campaign.ruleset_name)]
    expect_equal("What names no rule of the rulebook", unruled, [])
    check_forecasts(forecasts, turn, result, world, stage.part == 1 and not result["waits_in"])
    return campaign
