"""After a rewind, a stage that opens again takes up the sheets and rulings of its last attempt."""

from __future__ import annotations

from campaign.engine.last_word import DATED
from campaign.models import Campaign, Line, Ruling, Sheet, Stage


def shelved(campaign: Campaign, turn: int, name: str) -> Stage | None:
    """The undone attempt that is next in line. A turn can have several stages of one name."""
    waiting = Stage.ever.filter(campaign=campaign, undone=True, resumed_by=None)
    return waiting.filter(turn=turn, name=name).order_by("part", "-pk").first()


def merged(old: Sheet, carried: list[Line]) -> list[Line]:
    """What was written on a sheet, over what now carries into it, which may have changed."""
    was, now = ({line["number"]: line for line in lines} for lines in (old.carried, carried))
    kept = (now.get(n) if was.get(n := line["number"]) == line else line for line in old.lines)
    known = {*was, *(line["number"] for line in old.lines)}
    return [*filter(None, kept), *(line for line in carried if line["number"] not in known)]


def resume(stage: Stage, earlier: Stage, sheets: dict[str, Sheet]) -> None:
    """Fill the stage's unsaved sheets. None is ready: players must see what has changed first."""
    for old in earlier.sheets.all():
        sheet = sheets.setdefault(old.nation, Sheet(stage=stage, nation=old.nation))
        sheet.lines, sheet.saved_at = merged(old, sheet.carried), old.saved_at
        sheet.last_number = max(sheet.last_number, old.last_number)
    # A dated ruling holds whichever stage it was made in, and a copy would outrank its withdrawal.
    for ruling in earlier.rulings.exclude(key__startswith=DATED).order_by("pk"):
        made_at, ruling.pk, ruling.stage = ruling.made_at, None, stage
        ruling.save()
        Ruling.objects.filter(pk=ruling.pk).update(made_at=made_at)
