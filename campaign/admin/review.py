"""One nation in a draft: what changes for it, and its report exactly as it will be sent."""

from __future__ import annotations

from collections.abc import Iterator

from csp.constants import NONE, SELF, UNSAFE_INLINE
from csp.decorators import csp
from django.http import HttpRequest, HttpResponse
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from campaign import drafts
from campaign.access import Access
from campaign.admin.pages import desk_page
from campaign.admin.rulings import made_draft
from campaign.admin.scope import desk_of
from campaign.engine.results import Result, world_after
from campaign.engine.world import World
from campaign.models import Account, Nation, Report, Row
from campaign.overruling import why_fixed
from campaign.publishing import report_of
from campaign.reports.layouts import as_html, as_text
from campaign.stages import usual_deadline


def changes(before: World, result: Result, nation: str) -> Iterator[tuple[Row, str, str, str]]:
    """The row, its name, and what it was and will be. Secret columns are included."""
    after = world_after(before, result)
    for name, model in before.ruleset.tables_by_name.items():
        change = result["changes"].get(name)
        keys = {*change["closed"], *(row["key"] for row in change["opened"])} if change else set()
        for key in sorted(keys):
            old, new = before.find(model, key), after.find(model, key)
            row, world = (new, after) if new else (old, before)
            if row is None or nation not in {*row.owners(), *(old.owners() if old else ())}:
                continue
            was, will = _cells(old, before), _cells(new, after)
            if issubclass(model, Account):
                yield row, row.label(world), was.get("Amount", "0"), will.get("Amount", "0")
                continue
            differing = [title for title in was | will if was.get(title) != will.get(title)]
            then, now = (
                "; ".join(f"{title}: {cells[title]}" for title in differing if title in cells)
                for cells in (was, will)
            )
            yield row, row.label(world), then, now if new else "Removed"


def _cells(row: Row | None, world: World) -> dict[str, str]:
    columns = row.table().columns if row else ()
    columns = tuple(c for c in columns if c.for_people and c.name not in ("nation", "name"))
    cells = ((column.title, column.cell(row, world)) for column in columns if row)
    return {title: text for title, text in cells if text}


def drafted_report(access: Access, made: drafts.Contents, nation: Nation) -> Report:
    campaign = access.campaign
    return report_of(
        campaign.stage,
        nation.key,
        made["reports"][nation.key],
        usual_deadline(campaign, drafts.following(campaign, made).plan),
    )


@require_safe
def review(request: HttpRequest, slug: str, draft_id: int, key: str) -> HttpResponse:
    access = desk_of(request, slug)
    nation, draft = access.nation(key), made_draft(access, draft_id)
    if draft.inputs != access.campaign.inputs:
        return desk_page(request, access, "stale", f"{nation.name}, {access.campaign.date}")
    made = drafts.contents(draft)
    report = drafted_report(access, made, nation)
    return desk_page(
        request,
        access,
        "review",
        f"Draft for {report.title}",
        nation=nation,
        draft=draft,
        changes=changes(access.world, made["result"], key),
        why_fixed=why_fixed,
        text=as_text(report),
        following=drafts.following(access.campaign, made),
    )


@require_safe
@xframe_options_sameorigin
@csp({"default-src": [NONE], "style-src": [UNSAFE_INLINE], "frame-ancestors": [SELF]})  # type: ignore[arg-type]
def mail_preview(request: HttpRequest, slug: str, draft_id: int, key: str) -> HttpResponse:
    access = desk_of(request, slug)
    made = drafts.contents(made_draft(access, draft_id))
    return HttpResponse(as_html(drafted_report(access, made, access.nation(key))))
