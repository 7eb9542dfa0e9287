"""The pages on which a GM changes a setting or a table of the book, from a given turn."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaign.access import Access
from campaign.admin.last_word import form_page, objections
from campaign.admin.pages import desk_page, unless_too_late
from campaign.admin.scope import desk_of
from campaign.admin.state import field_for
from campaign.engine.amending import cells_of
from campaign.engine.discretion import TURNS_OFFERED
from campaign.engine.house_rules import changes, named, title_of
from campaign.engine.settings import WHOLE, Choices, Setting, Switch, Table
from campaign.engine.world import World
from campaign.house_rules import House
from campaign.models import Row
from campaign.spelling import in_order
from campaign.views.in_force import in_force
from campaign.widgets import LongSelect

EMPTY = "-"
"""Typed to empty a cell, since a field that is left empty changes nothing."""


def house(request: HttpRequest, access: Access) -> House:
    return House(access.campaign.pk, request.POST.get("stage", ""), access.user)


def coming_turns(world: World) -> list[tuple[int, str]]:
    later = ((turn, world.date(turn)) for turn in range(world.now + 1, world.now + TURNS_OFFERED))
    return [(world.now, f"{world.date(world.now)} (now)"), *later]


class WhenAndWhy(forms.Form):
    first = forms.TypedChoiceField()
    reason = forms.CharField(max_length=500, help_text="Everyone is told, with the reason.")

    def __init__(self, world: World, data: Mapping[str, Any] | None) -> None:
        super().__init__(data, prefix="rule")
        self.fields["first"] = forms.TypedChoiceField(
            label="From",
            coerce=int,
            choices=coming_turns(world),
            widget=LongSelect,
            help_text="A change from now holds for orders that are already written, too.",
        )


class Cells(forms.Form):
    """One field for each cell, beside its present value."""

    def __init__(self, data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        self.present: dict[str, str] = {}

    def typed(self) -> dict[str, str]:
        raise NotImplementedError

    def clean(self) -> None:
        if not self.errors and not self.typed():
            raise ValidationError("Give a new value for at least one row.")


class SettingCells(Cells):
    def __init__(
        self, setting: Setting[Any], cells: Mapping[str, str], data: Mapping[str, Any] | None
    ) -> None:
        super().__init__(data)
        self.setting, self.rows = setting, {f"cell{n}": row for n, row in enumerate(cells)}
        for name, row in self.rows.items():
            self.present[name] = cells[row]
            self.fields[name] = self._field(cells[row])
            self.fields[name].label = setting.label if row == WHOLE else row[0].upper() + row[1:]

    def _field(self, present: str) -> forms.Field:
        if isinstance(self.setting, Switch):
            return forms.ChoiceField(choices=[("yes", "yes"), ("no", "no")], initial=present)
        if isinstance(self.setting, Choices):
            return forms.MultipleChoiceField(
                choices=list(self.setting.among.names.items()),
                initial=list(self.setting.read(present)),
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )
        initial = "" if isinstance(self.setting, Table) else present
        return forms.CharField(max_length=1000, initial=initial, required=False)

    def clean(self) -> None:
        for name, typed in list(self.cleaned_data.items()):
            text = ", ".join(typed) if isinstance(typed, list) else typed
            try:
                if text or self.rows[name] == WHOLE:
                    self.cleaned_data[name] = self.setting.tidied(text)
            except ValidationError as error:
                self.add_error(name, error if text else "Give a value.")
        super().clean()

    def typed(self) -> dict[str, str]:
        cells = ((self.rows[name], text) for name, text in self.cleaned_data.items())
        return {row: text for row, text in cells if text or row == WHOLE}


class RecordCells(Cells):
    def __init__(self, world: World, row: Row, data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        self.present = cells_of(row, world)
        for name, column in row.open_columns().items():
            field = self.fields[name] = field_for(column, world, required=False)
            if isinstance(field, forms.ChoiceField):
                self.present[name] = column.cell(row, world)
                offered = [one for one in field.widget.choices if one[0]]
                field.widget = LongSelect()
                field.choices = [("", ""), *[(EMPTY, "None")] * column.blank, *offered]
            else:
                field.widget = forms.TextInput()

    def typed(self) -> dict[str, str]:
        cells = self.cleaned_data.items()
        return {name: "" if text == EMPTY else text for name, text in cells if text}


@require_safe
def house_rules(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    return desk_page(request, access, "house/rules", "House rules", **in_force(access.world))


def _done(request: HttpRequest, slug: str) -> HttpResponse:
    messages.success(request, "The house rule is published, and everyone is told.")
    return redirect("admin:house-rules", slug)


@form_page
def setting(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    access = desk_of(request, slug)
    world, data = access.world, request.POST or None
    if (declared := world.settings.declared().get(name)) is None:
        raise Http404(f"There is no setting “{name}”.")
    form, why = SettingCells(declared, world.settings.cells(name), data), WhenAndWhy(world, data)
    if form.is_valid() and why.is_valid():
        with objections(form):
            house(request, access).set_setting(name, form.typed(), **why.cleaned_data)
            return _done(request, slug)
    more = {
        "usual": dict(zip(form.rows, declared.cells(declared.default).values(), strict=True)),
        "history": [change for change in changes(world) if change.setting == name],
        "hint": "Fill in only the rows that change." if isinstance(declared, Table) else "",
    }
    return desk_page(request, access, "house/change", named(declared), form=form, why=why, **more)


def _book_table(access: Access, name: str) -> type[Row]:
    if not (model := access.table(name)).in_the_book:
        raise Http404("That is not one of the book's tables.")
    return model


@require_safe
def book_table(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    access = desk_of(request, slug)
    model, world = _book_table(access, name), access.world
    titles = ((row.key, title_of(world, row)) for row in world.all(model))
    rows, table = sorted(titles, key=lambda pair: in_order(pair[1])), model.table()
    return desk_page(request, access, "house/table", table.title, table=table, rows=rows)


@form_page
def record(request: HttpRequest, slug: str, name: str, key: str) -> HttpResponse:
    access = desk_of(request, slug)
    model, world, data = _book_table(access, name), access.world, request.POST or None
    if (row := world.find(model, key)) is None:
        raise Http404("There is no such record now.")
    form, why = RecordCells(world, row, data), WhenAndWhy(world, data)
    if form.is_valid() and why.is_valid():
        with objections(form):
            house(request, access).set_cells(model, key, form.typed(), **why.cleaned_data)
            return _done(request, slug)
    more = {
        "usual": None,
        "history": [change for change in changes(world) if change.record == (name, key)],
        "hint": f"Fill in only the rows that change. To empty one, type {EMPTY} in it.",
    }
    title = title_of(world, row)
    return desk_page(request, access, "house/change", title, form=form, why=why, **more)


@require_POST
def withdraw(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    with unless_too_late(request):
        house(request, access).withdraw(request.POST.get("change", ""))
        messages.success(request, "The change is withdrawn, and everyone is told.")
    return redirect("admin:house-rules", slug)
