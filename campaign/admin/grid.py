"""Editing many rows of any table at once. A grid is saved as one correction, or not at all."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect

from campaign import store
from campaign.admin.last_word import form_page, objections
from campaign.admin.mistakes import search_words
from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of
from campaign.admin.state import erratum_field
from campaign.admin.typing_in import Wording
from campaign.corrections import Edit, Problems, correct_rows
from campaign.figures import counted
from campaign.models import Campaign, Revision, Row
from campaign.models.columns import Column
from campaign.overruling import why_fixed
from campaign.spelling import folded, in_order

ROWS_A_PAGE, SPARE_ROWS, MOST_NEW = 50, 3, 15
MOST_OFFERED = 500


@dataclass
class GridRow:
    key: str
    """Empty for a new row."""
    label: str
    cells: dict[str, str]
    typed: dict[str, str] = field(default_factory=dict)
    """The cells that the GM has changed."""
    remove: bool = False
    problems: dict[str, list[str]] = field(default_factory=dict)


class Grid(Wording):
    """A table's rows as text, in one state of the world."""

    @cached_property
    def columns(self) -> tuple[Column[Any], ...]:
        return self.model.table().columns

    def line(self, row: Row) -> GridRow:
        return GridRow(row.key, row.label(self.world), self.for_grid(row))

    def blank(self) -> GridRow:
        return GridRow("", "", dict.fromkeys(self.model.table().names, ""))

    def matching(self, nation: str, search: str) -> list[Row]:
        rows = [row for row in self.world.all(self.model) if not nation or nation in row.owners()]
        if words := [folded(word) for word in search.split()]:
            texts = ((row, folded(self._text(row))) for row in rows)
            rows = [row for row, text in texts if all(word in text for word in words)]
        return sorted(rows, key=lambda row: in_order(row.key))

    def _text(self, row: Row) -> str:
        cells = (column.cell(row, self.world) for column in self.columns if column.for_people)
        return " ".join([row.label(self.world), *cells])


def _tidy(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


def _typed(data: QueryDict, then: Grid, now: Grid) -> Iterator[GridRow]:
    """The posted rows as they are now, under what was typed over the page's own values."""
    for place, key in enumerate(data.getlist("row")):
        old, row = then.world.find(then.model, key), now.world.find(now.model, key)
        shown = then.line(old) if old else then.blank()
        posted = {name: data.get(f"{place}-{name}", text) for name, text in shown.cells.items()}
        line = now.line(row) if row else now.blank()
        line.typed = {n: _tidy(t) for n, t in posted.items() if _tidy(t) != _tidy(shown.cells[n])}
        line.remove = bool(row) and f"{place}-remove" in data
        if key and not row and line.typed:
            line.typed = posted
            line.problems[NON_FIELD_ERRORS] = ["This is gone by now. Saving adds it again."]
        if row or line.typed:
            yield line


class GridForm(forms.Form):
    column = forms.ChoiceField(required=False)
    value = forms.CharField(label="To", required=False)
    reason = forms.CharField(
        max_length=500, help_text="Those who can see what you change are told, with the reason."
    )


def _edits(lines: list[GridRow], rows: list[Row], form: GridForm) -> list[Edit]:
    """One for each line, then one for each other row that the value for all would change."""
    column = form.cleaned_data["column"]
    for_all = {column: form.cleaned_data["value"]} if column else {}
    found, typed = {row.key for row in rows}, {line.key for line in lines}
    return [
        *(
            Edit(one.key, None if one.remove else (for_all if one.key in found else {}) | one.typed)
            for one in lines
        ),
        *(Edit(row.key, for_all) for row in rows if for_all and row.key not in typed),
    ]


def _show_problems(
    found: Problems, edits: list[Edit], lines: list[GridRow], grid: Grid, form: GridForm
) -> None:
    elsewhere: dict[str, list[str]] = {}
    for place, error in found.found.items():
        if place < len(lines):
            problems = error.update_error_dict({})
            lines[place].problems = {n: ValidationError(e).messages for n, e in problems.items()}
        else:
            name = grid.world.name(grid.model, edits[place].key)
            elsewhere.setdefault(" ".join(error.messages), []).append(name)
    for text, names in elsewhere.items():
        more = f" and {counted(len(names) - 1, 'other')}" if len(names) > 1 else ""
        form.add_error("value", f"{names[0]}{more}: {text}")
    form.add_error(None, f"Nothing was saved: {counted(len(found.found), 'row')} to put right.")


def _mark_stale(lines: list[GridRow], grid: Grid, seen: Revision) -> None:
    titles = {column.name: column.title for column in grid.columns}
    for line in lines:
        row = grid.world.find(grid.model, line.key)
        if row and row.since > seen.number and (line.typed or line.remove):
            now = "".join(f" {titles[name]} is now “{line.cells[name]}”." for name in line.typed)
            line.problems[NON_FIELD_ERRORS] = [
                f"This has changed since you opened the page.{now} Save again to change it even so."
            ]


def _form(request: HttpRequest, campaign: Campaign, grid: Grid, found: int) -> GridForm:
    saving = request.method == "POST" and "more" not in request.POST
    form = GridForm(request.POST if saving else None, initial=request.POST.dict())
    choices = [("", ""), *((column.name, column.title) for column in grid.columns)]
    label = f"In all {counted(found, 'row')} found, set"
    form.fields["column"] = forms.ChoiceField(label=label, choices=choices, required=False)
    form.fields["erratum"] = erratum_field(campaign)
    return form


def _revision_seen(request: HttpRequest, campaign: Campaign) -> Revision:
    number = request.POST.get("seen", "")
    if not (number.isdecimal() and len(number) < 10):
        raise Http404("The form is incomplete. Open the grid again.")
    return get_object_or_404(Revision.ever, campaign=campaign, number=number)


@form_page
def grid(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    campaign, search = access.campaign, search_words(request)
    tables = [model for model in campaign.ruleset.tables_by_name.values() if not why_fixed(model)]
    model = access.table(request.GET.get("table", tables[0].table().name))
    if problem := why_fixed(model):
        raise Http404(problem)
    now, nation = Grid(access.world, model), request.GET.get("nation", "")
    rows = now.matching(nation, search)
    fits = (settings.DATA_UPLOAD_MAX_NUMBER_FIELDS - 20) // (len(now.columns) + 2) - MOST_NEW
    shown = Paginator(rows, min(ROWS_A_PAGE, fits)).get_page(request.GET.get("page"))

    form, seen = _form(request, campaign, now, len(rows)), campaign.head
    if request.method == "POST":
        seen = _revision_seen(request, campaign)
        then = Grid(store.world_at(campaign, seen, now.world.now), model)
        lines = list(_typed(request.POST, then, now))
    else:
        lines = [now.line(row) for row in shown]

    if form.is_valid():
        typed, edits = form.cleaned_data, _edits(lines, rows, form)
        with objections(form):
            if any(line.problems for line in lines):
                raise ValidationError("Nothing was saved: a row has gone since you opened this.")
            why = typed["reason"], typed["erratum"]
            try:
                count = correct_rows(campaign.pk, model, edits, seen.number, access.user, *why)
            except Problems as found:
                _show_problems(found, edits, lines, now, form)
            else:
                said = f"The correction of {counted(count, 'row')} is published."
                messages.success(request, said)
                return redirect(request.get_full_path())
    _mark_stale(lines, now, seen)
    spare = min(SPARE_ROWS, MOST_NEW - sum(not line.key for line in lines))
    return desk_page(
        request,
        access,
        "grid",
        f"Edit: {model.table().title}",
        form=form,
        tables=sorted((one.table() for one in tables), key=lambda table: table.title),
        grid=now,
        lines=[*lines, *(now.blank() for _ in range(spare))],
        lists={name: one.values() for name, one in now.offered.items() if len(one) <= MOST_OFFERED},
        shown=shown,
        nation=nation,
        search=search,
    )
