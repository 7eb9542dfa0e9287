"""After a rewind, a stage that opens again takes up the sheets and rulings of its last attempt."""

from __future__ import annotations

from django.db.models import QuerySet

from campaign.engine.last_word import DATED
from campaign.models import Campaign, Line, Ruling, Sheet, Stage


def _waiting(campaign_id: int) -> QuerySet[Stage]:
    return Stage.ever.filter(campaign=campaign_id, undone=True, resumed_by=None)


def shelved(campaign: Campaign, turn: int, name: str) -> Stage | None:
    """The undone attempt that is next in line. A turn can have several stages of one name."""
    return _waiting(campaign.pk).filter(turn=turn, name=name).order_by("part", "-pk").first()


def _passed_over(earlier: Stage) -> set[tuple[str, int]]:
    """The lines written in the waits just before a stage, if those have not come again."""
    stages = _waiting(earlier.campaign_id).filter(pk__lt=earlier.pk)
    sheets = Sheet.objects.filter(
        stage__in=stages.filter(turn__in=[earlier.turn - 1, earlier.turn])
    )
    return {
        (sheet.nation, line["number"])
        for sheet in sheets
        for line in sheet.lines
        if line not in sheet.carried
    }


def _merged(old: Sheet, carried: list[Line], passed_over: set[tuple[str, int]]) -> list[Line]:
    """What was written on a sheet, over what now carries into it, which may have changed."""
    was, now = ({line["number"]: line for line in lines} for lines in (old.carried, carried))
    was = {number: line for number, line in was.items() if (old.nation, number) not in passed_over}
    kept = (now.get(n) if was.get(n := line["number"]) == line else line for line in old.lines)
    known = {*was, *(line["number"] for line in old.lines)}
    return [*filter(None, kept), *(line for line in carried if line["number"] not in known)]


def resume(stage: Stage, earlier: Stage, sheets: dict[str, Sheet]) -> None:
    """Fill the stage's unsaved sheets. None is ready: players must see what has changed first."""
    passed_over = _passed_over(earlier)
    for old in earlier.sheets.all():
        sheet = sheets.setdefault(old.nation, Sheet(stage=stage, nation=old.nation))
        sheet.lines, sheet.saved_at = _merged(old, sheet.carried, passed_over), old.saved_at
        sheet.last_number = max(sheet.last_number, old.last_number)
    # A dated ruling holds whichever stage it was made in, and a copy would outrank its withdrawal.
    for ruling in earlier.rulings.exclude(key__startswith=DATED).order_by("pk"):
        made_at, ruling.pk, ruling.stage = ruling.made_at, None, stage
        ruling.save()
        Ruling.objects.filter(pk=ruling.pk).update(made_at=made_at)
