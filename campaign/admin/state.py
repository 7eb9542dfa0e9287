"""The tables of state: read-only lists of the live rows, and one form to correct any of them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from campaign.admin.pages import desk_page
from campaign.admin.scope import NationFilter, ReadOnly, chosen, desk_of, desks
from campaign.admin.typing_in import Wording
from campaign.corrections import correct
from campaign.engine.world import World
from campaign.models import Account, Campaign, HouseRule, Row, Stage
from campaign.models.columns import (
    Column,
    Counts,
    Flag,
    Kind,
    Ref,
    Several,
    Turns,
    When,
    WhenIfEver,
)
from campaign.models.state import FOREVER
from campaign.overruling import why_fixed
from campaign.stages import TooLate

LONG_CELL = 60


def _how_to_write(column: Column[Any], world: World) -> str:
    if isinstance(column, Counts):
        return "Names with their counts, as in “One: 40; Another: 5”."
    if isinstance(column, Several):
        return "Names, with commas between them."
    if isinstance(column, When | WhenIfEver):
        return f"A date, such as {world.date(world.now)}."
    return ""


def field_for(column: Column[Any], world: World, *, required: bool) -> forms.Field:
    hints = ("Needed." * required, _how_to_write(column, world), str(column.help_text))
    options: dict[str, Any] = {
        "label": column.title,
        "required": required,
        "help_text": " ".join(filter(None, hints)),
    }
    choices: dict[str, str] = {}
    if isinstance(column, Flag):
        choices = {"No": "No", "Yes": "Yes"}
    elif isinstance(column, Kind):
        choices = {"": "", **column.labels}
    elif isinstance(column, Ref):
        choices = {"": ""} | {row.key: row.label(world) for row in world.all(column.to)}
    elif column is HouseRule._meta.get_field("setting"):
        choices = {name: one.label for name, one in world.settings.declared().items()}
    if choices:
        return forms.ChoiceField(choices=list(choices.items()), **options)
    if column.numeric or isinstance(column, Turns):
        return forms.CharField(**options)
    return forms.CharField(widget=forms.Textarea({"rows": 1}), **options)


class CorrectionForm(forms.Form):
    def __init__(self, model: type[Row], world: World, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields = {
            one.name: field_for(one, world, required=one.required) for one in model.table().columns
        }
        self.fields["reason"] = forms.CharField(
            max_length=500, help_text="Those who can see what you change are told, with the reason."
        )


def erratum_field(campaign: Campaign) -> forms.Field:
    """Its value is the revision of the first report that was wrong, or None."""
    turns = campaign.stages.filter(part=1, status=Stage.Status.PUBLISHED).order_by("-turn")
    date = campaign.ruleset.calendar.date
    since = [(one.published_in, f"To the reports since {date(one.turn)}") for one in turns]
    return forms.TypedChoiceField(
        choices=[("", "None: news only"), *(since or [(1, "To the opening position")])],
        coerce=int,
        empty_value=None,
        required=False,
        help_text="An erratum is also mailed, and shown beside those reports.",
    )


class StateAdmin(ReadOnly):
    model: type[Row]
    change_list_template = "desk/state_list.html"
    search_fields = ["key"]
    ordering = ["key"]

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        in_use = bool(desks(request)) and chosen(request).campaign.ruleset.tables_by_name.values()
        return bool(in_use and self.model in in_use)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(until=FOREVER)

    def get_list_filter(self, request: HttpRequest) -> list[Any]:
        by_nation = [NationFilter] if "nation" in self.model.table().names else []
        return [*super().get_list_filter(request), *by_nation]

    def _url(self, view: str, *args: str) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{view}", args=args)

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        access, table = chosen(request), self.model.table()
        slug, entries = access.campaign.slug, reverse("admin:campaign_entry_changelist")

        def shown(column: Column[Any]) -> Callable[[Row], str]:
            def cell(row: Row) -> str:
                text = column.drawn(row, access.world)
                if isinstance(row, Account) and column.name == "amount":
                    link = '<a class="figure" href="{}?ledger={}&amp;account={}">{}</a>'
                    return format_html(link, entries, table.name, row.key, text)
                look = "figure" if column.numeric else "list" * (len(text) > LONG_CELL)
                return format_html('<span class="{}">{}</span>', look, text) if look else text

            cell.__name__ = "number" if column.numeric else column.name
            return admin.display(cell, description=column.title, ordering=column.name)

        @admin.display(description="")
        def correction(row: Row) -> str:
            return format_html('<a href="{}">Correct</a>', self._url("correct", slug, row.key))

        columns = sorted(table.columns, key=lambda column: column.name == "amount")
        return [correction, *map(shown, columns)]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        links: dict[str, object] = {}
        if desks(request):
            links["campaign"] = chosen(request).campaign
            slug, table = chosen(request).campaign.slug, {"table": self.model.table().name}
            links["add_url"] = self._url("insert", slug)
            if not why_fixed(self.model):
                links["grid_url"] = reverse("admin:grid", args=[slug], query=table)
        return super().changelist_view(request, links)

    def get_urls(self) -> list[URLPattern]:
        name = f"{self.opts.app_label}_{self.opts.model_name}"
        view = self.admin_site.admin_view(self.correction_view)
        return [
            path("<slug:slug>/new/", view, name=f"{name}_insert"),
            path("<slug:slug>/rows/<str:key>/", view, name=f"{name}_correct"),
            *super().get_urls(),
        ]

    def correction_view(self, request: HttpRequest, slug: str, key: str = "") -> HttpResponse:
        access = desk_of(request, slug)
        world, model = access.world, access.table(self.model.table().name)
        row = world.find(model, key)
        if key and row is None:
            raise Http404("There is no such row now.")
        initial = Wording(world, model).for_form(row) if row else request.GET.dict()
        form = CorrectionForm(model, world, request.POST or None, initial=initial)
        form.fields["erratum"] = erratum_field(access.campaign)
        version = request.POST.get("version", str(row.since) if row else "")
        if form.is_valid():
            cells = None if row and "remove" in request.POST else form.cleaned_data
            try:
                why = form.cleaned_data["reason"], form.cleaned_data["erratum"]
                correct(access.campaign.pk, model, key, version, cells, access.user, *why)
            except TooLate as error:
                form.add_error(None, str(error))
            except ValidationError as error:
                for name, problems in error.update_error_dict({}).items():
                    form.add_error(name if name in form.fields else None, ValidationError(problems))
            else:
                messages.success(request, "The correction is published.")
                return redirect(self._url("changelist"))
        title = f"Correct: {row.label(world)}" if row else f"Add to {model.table().title.lower()}"
        return desk_page(request, access, "correction", title, form=form, version=version, row=row)
