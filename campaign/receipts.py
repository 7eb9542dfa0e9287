"""The record of what a nation submitted, and how its sheet has changed since."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet
from django.template.loader import render_to_string

from campaign import outbox
from campaign.digests import digest
from campaign.links import full_url
from campaign.models import Campaign, Line, Nation, Sheet
from campaign.models.stages import Receipt, Submitted
from campaign.open_sheets import OpenSheet
from campaign.order_files.cells import Cells


def _gist(line: Line) -> str:
    return digest([line["type"], line["values"], line.get("file")])


def seal(opened: OpenSheet) -> str:
    """Changes with what a sheet orders and with its priorities, and not with who wrote it."""
    lines = opened.as_shown()
    return digest([[one["number"], one["type"], one["values"], one.get("file")] for one in lines])


def receipts_of(campaign: Campaign, nation: str) -> QuerySet[Receipt]:
    return Receipt.objects.filter(stage__campaign=campaign, nation=nation).order_by("pk")


def _particulars(opened: OpenSheet, cells: Cells, line: Line, text: str) -> Iterator[str]:
    kind = opened.order_types[line["type"]]
    for name, declared in kind.inputs.items():
        stored = line["values"].get(name)
        unsaid = not any(f"{{{name}}}" in part for part in kind.wording)
        if stored and (unsaid or declared.json_type == "array"):
            parts = cells.in_words(declared, stored)
            if not all(part.casefold() in text.casefold() for part in parts):
                yield f"{declared.label}: {'; '.join(parts)}"
    if "file" in line:
        yield f"File: {line['file']['name']}"


def submitted(opened: OpenSheet) -> list[Submitted]:
    """The sheet as it stands, by phase."""
    cells, found = Cells(opened.view, opened.nation), []
    for phase, lines in opened.by_phase(opened.sheet.lines).items():
        for line in lines:
            text = opened.in_words(line)
            found.append(
                Submitted(
                    number=line["number"],
                    digest=_gist(line),
                    phase=phase,
                    text=text,
                    particulars=list(_particulars(opened, cells, line, text)),
                    by=line.get("by", ""),
                )
            )
    return found


def keep(opened: OpenSheet, by: str = "") -> Receipt:
    """With no name, it is of a sheet that closed without being marked ready."""
    return Receipt.objects.create(
        stage=opened.campaign.stage,
        nation=opened.nation,
        title=f"{opened.view.name(Nation, opened.nation)}, {opened.campaign.window.orders}",
        by=by,
        lines=submitted(opened),
    )


def issue(opened: OpenSheet, by: str) -> None:
    """Under the lock: keep and mail a receipt, unless the last one still holds."""
    campaign, sheet = opened.campaign, opened.sheet
    if sheet.receipted == (sealed := seal(opened)):
        return
    sheet.receipted, receipt = sealed, keep(opened, by)
    number = receipts_of(campaign, opened.nation).count()
    link = full_url("receipt", campaign.slug, opened.nation, number)
    context = {"receipt": receipt, "campaign": campaign, "link": link}
    text = render_to_string("sheet/receipt.txt", context, using="jinja2")
    outbox.post_to_nation(campaign, opened.nation, f"Receipt {number}: {receipt.title}", text)


@dataclass(frozen=True)
class Since:
    """How a sheet differs from a receipt of it."""

    added: list[Line]
    changed: list[Line]
    removed: list[Submitted]
    reordered: bool

    @classmethod
    def of(cls, receipt: Receipt, lines: Sequence[Line]) -> Since:
        then = {one["number"]: one for one in receipt.lines}
        kept = [line for line in lines if line["number"] in then]
        places = {line["number"]: place for place, line in enumerate(kept)}
        by_phase: dict[str, list[int]] = {}
        for number in filter(places.__contains__, then):
            by_phase.setdefault(then[number]["phase"], []).append(places[number])
        return cls(
            added=[line for line in lines if line["number"] not in then],
            changed=[line for line in kept if _gist(line) != then[line["number"]]["digest"]],
            removed=[one for number, one in then.items() if number not in places],
            reordered=any(order != sorted(order) for order in by_phase.values()),
        )

    @classmethod
    def today(cls, receipt: Receipt) -> Since:
        sheet = Sheet.objects.filter(stage=receipt.stage_id, nation=receipt.nation).first()
        return cls.of(receipt, sheet.lines if sheet else [])

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.removed or self.reordered)
