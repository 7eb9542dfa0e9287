"""The page for a GM's own resources, and for recurring incomes and costs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaign.admin.house_rules import coming_turns, house
from campaign.admin.last_word import form_page, objections
from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of
from campaign.engine.effects import address, find_account, on_offer, title
from campaign.engine.inputs import MOST
from campaign.engine.recurring import terms
from campaign.engine.world import World
from campaign.house_rules import mark_of
from campaign.models import GM, Account, HouseResource, Nation, Recurring
from campaign.models.columns import Ref
from campaign.stages import TooLate
from campaign.widgets import LongSelect

ANY = "*"
"""Stands for the nation in the address of an account that each nation has."""


class Line(forms.CharField):
    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class ResourceForm(forms.Form):
    name = Line(max_length=60)
    opening = forms.IntegerField(
        label="Each nation begins with", min_value=0, max_value=MOST, initial=0
    )
    meaning = Line(
        label="What it is for", max_length=500, required=False, help_text="Everyone reads this."
    )


def _for_any_nation(world: World, account: Account) -> str | None:
    """Its address with the nation left open, unless it is tied to something of one nation's."""
    parts = []
    for name in account.identity:
        column, value = account._meta.get_field(name), str(getattr(account, name))
        if isinstance(column, Ref):
            if issubclass(column.to, Nation) and value == account.nation:
                value = ANY
            elif (row := world.find(column.to, value)) is None or row.owners():
                return None
        parts.append(value)
    return ":".join([account.table().name, *parts]) if ANY in parts else None


class RecurringForm(forms.Form):
    name = Line(max_length=60, help_text="The ledger gives this as the reason.")
    account = forms.ChoiceField()
    amount = forms.IntegerField(min_value=-MOST, max_value=MOST, help_text="Below 0 for a cost.")
    nations = forms.MultipleChoiceField()

    def __init__(self, world: World, data: Mapping[str, Any] | None) -> None:
        super().__init__(data, prefix="recurring")
        self.world, turns = world, coming_turns(world)
        common, own = {}, {}
        for account in on_offer(world, GM):
            if pattern := _for_any_nation(world, account):
                common[pattern] = account.label(world)
            else:
                own[address(account)] = title(world, account)
        nations = sorted(world.all(Nation), key=lambda nation: (nation.neutral, nation.name))
        self.fields |= {
            "account": forms.ChoiceField(
                label="Resource",
                choices=[("", ""), *common.items(), *own.items()],
                widget=LongSelect,
            ),
            "nations": forms.MultipleChoiceField(
                choices=[(nation.key, nation.name) for nation in nations],
                widget=forms.CheckboxSelectMultiple,
                error_messages={"required": "Tick at least one nation."},
            ),
            "first": forms.TypedChoiceField(
                label="From", choices=turns, coerce=int, widget=LongSelect
            ),
            "last": forms.TypedChoiceField(
                label="Until",
                choices=[("", "No end"), *turns],
                coerce=int,
                empty_value=None,
                widget=LongSelect,
                required=False,
            ),
            "every": forms.IntegerField(
                label=f"Every so many {world.ruleset.calendar.unit}s",
                min_value=1,
                max_value=1000,
                initial=1,
            ),
        }

    def clean_amount(self) -> int:
        if not (amount := int(self.cleaned_data["amount"])):
            raise ValidationError("Give an amount above 0 for an income, or below 0 for a cost.")
        return amount

    def items(self) -> list[Recurring]:
        values = dict(self.cleaned_data)
        nations, pattern, items = values.pop("nations"), values.pop("account"), []
        for nation in dict.fromkeys(nations):
            account = find_account(self.world, pattern.replace(ANY, nation))
            if account is None or account.nation != nation:
                whose = self.world.name(Nation, nation)
                raise ValidationError({"nations": f"That account is not held by {whose}."})
            items.append(Recurring.make(nation=nation, account=address(account), **values))
        return items


@form_page
def resources(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    world, sent = access.world, request.POST.get("add")
    resource = ResourceForm(request.POST if sent == "resource" else None, prefix="resource")
    recurring = RecurringForm(world, request.POST if sent == "recurring" else None)
    if resource.is_valid():
        with objections(resource):
            house(request, access).add_resource(**resource.cleaned_data)
            messages.success(request, "The resource is added, and everyone is told.")
            return redirect("admin:resources", slug)
    if recurring.is_valid():
        with objections(recurring):
            house(request, access).add_recurring(recurring.items())
            messages.success(request, "It is set, and those nations are told.")
            return redirect("admin:resources", slug)
    alike: dict[tuple[str, str], dict[str, Recurring]] = {}
    for item in world.all(Recurring):
        alike.setdefault((item.name, terms(world, item)), {})[mark_of(item)] = item
    more = {"resource": resource, "recurring": recurring, "added": world.all(HouseResource)}
    title = "Resources, incomes and costs"
    return desk_page(request, access, "house/resources", title, alike=alike, **more)


@require_POST
def end(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    try:
        if not (marks := request.POST.getlist("item")):
            raise TooLate("Tick the nations for which it ends.")
        house(request, access).end_recurring(marks)
        messages.success(request, "It is ended, and those nations are told.")
    except TooLate as error:
        messages.error(request, str(error))
    return redirect("admin:resources", slug)
