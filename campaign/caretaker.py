"""Puts a ruleset's caretaker to work on a sheet, through the checks that a player meets."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from django.contrib.auth.models import User

from campaign import store
from campaign.attendance import Attendance, fresh
from campaign.engine.forms import Values, read_values
from campaign.engine.orders import Order
from campaign.engine.refusals import RuleFault
from campaign.engine.standing import CARETAKER, by_caretaker
from campaign.engine.turn import Turn
from campaign.figures import counted, listed
from campaign.models import Campaign, Draft, Line, Nation, Sheet
from campaign.models.stages import MOST_LINES
from campaign.sheets import Pen
from campaign.stages import log, require_stage

RULE = "caretaker"


def _orders(pen: Pen, chance: Random | None) -> Iterator[tuple[type[Order], Values]]:
    caretaker = pen.campaign.plan.caretaker
    for kind, typed in caretaker(pen.view, pen.nation, chance) if caretaker else ():
        yield kind, read_values(kind, pen.view, pen.nation, typed)


def fill_sheet(pen: Pen, chance: Random | None = None) -> None:
    """Fill a sheet that has nothing for this window. Without `chance` it declares nothing."""
    pen.require_leader("start from the caretaker's suggestions")
    orders = []
    for kind, values in _orders(pen, chance):
        if kind.name in pen.declaration_types:
            pen.declare(kind, values)
        else:
            orders.append((kind, values))
    pen.add_all(orders[: MOST_LINES - len(pen.sheet.lines)])


def _has_plan(campaign: Campaign, sheet: Sheet) -> bool:
    kinds = campaign.plan.orders
    return not all(kinds[line["type"]].incidental for line in fresh(campaign, sheet.lines))


def wards(attendance: Attendance) -> list[str]:
    """The nations whose orders it would give if the window closed now."""
    campaign, found = attendance.campaign, []
    if not campaign.plan.caretaker:
        return []
    if campaign.caretaking != Campaign.Caretaking.NOBODY:
        nations = store.current_world(campaign).rows(Nation)
        found += [key for key in nations if key not in attendance.played]
    if campaign.caretaking == Campaign.Caretaking.ABSENT or campaign.stage.covered:
        found += attendance.silent
    written = {key for key, sheet in attendance.sheets.items() if _has_plan(campaign, sheet)}
    return [key for key in found if key not in written and not attendance.is_ready(key)]


def cover(campaign_id: int, code: str, author: User) -> None:
    """Call it in for those that sent nothing, for this window alone."""
    with store.locked(campaign_id) as campaign:
        stage, attendance = require_stage(campaign, code), Attendance(campaign)
        if not stage.covered and (names := attendance.names(attendance.silent)):
            stage.covered = True
            stage.save(update_fields=["covered"])
            store.count_input(campaign)
            log(campaign, author, f"Called the caretaker in for {listed(names)}, {campaign.date}.")


def stand_in(campaign: Campaign) -> Campaign:
    """Write on its wards' sheets, once the window has closed. Gives the campaign as it then is.

    It thinks outside the lock, and starts again if anything was written meanwhile.
    """
    while campaign.stage.status == campaign.stage.Status.CLOSED:
        pens = (Pen(campaign, key, campaign.stage.code) for key in wards(Attendance(campaign)))
        if not (sheets := [sheet for pen in pens if (sheet := _filled(pen))]):
            break
        seen = campaign.inputs
        with store.locked(campaign.pk) as campaign:
            if campaign.inputs == seen:
                for sheet in sheets:
                    sheet.save()
                store.count_input(campaign)
                running = Draft.objects.filter(stage=campaign.stage, status=Draft.Status.RUNNING)
                running.update(inputs=campaign.inputs)
                break
    return campaign


def _filled(pen: Pen) -> Sheet | None:
    """The sheet with its lines added, unsaved. It leaves alone each type that already stands."""
    sheet = pen.sheet
    left_alone = {*pen.declaration_types, *(line["type"] for line in sheet.lines)}
    try:
        orders = [order for order in _orders(pen, None) if order[0].name not in left_alone]
    except Exception as error:
        raise RuleFault(
            f"The caretaker failed on the orders of {pen.view.name(Nation, pen.nation)} "
            f"({type(error).__name__}: {error}). Mark that sheet ready to go on without it."
        ) from error
    for kind, values in orders[: MOST_LINES - len(sheet.lines)]:
        sheet.last_number += 1
        line = Line(number=sheet.last_number, type=kind.name, values=values, by=CARETAKER)
        sheet.lines.append(line)
    return sheet if orders else None


def own_up(turn: Turn) -> None:
    """Say in each report which orders were the caretaker's."""
    for nation in turn.sheets:
        if given := [outcome for line, outcome in turn.carried_out(nation) if by_caretaker(line)]:
            for outcome in given:
                outcome["notes"].insert(0, "Given by the caretaker.")
            orders, name = counted(len(given), "order"), turn.name(Nation, nation)
            turn.tell([nation], f"The caretaker gave {orders} for {name}.", RULE)
