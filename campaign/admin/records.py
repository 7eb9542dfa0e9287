"""Read-only lists of what has happened in a campaign."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator

from campaign.admin.scope import NationFilter, ReadOnly, chosen
from campaign.engine.last_word import DATED, OF_STAGE
from campaign.engine.refusals import rule_title
from campaign.figures import listed, signed
from campaign.models import Entry, Nation, Revision, Roll, Ruling


class Dated(ReadOnly):
    ordering = ["-pk"]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        world = chosen(request).world

        @admin.display(ordering="turn")
        def date(record: Entry | Roll | Revision) -> str:
            return world.date(record.turn)

        @admin.display(ordering="nation")
        def holder(entry: Entry) -> str:
            return world.name(Nation, entry.nation)

        return [date, *(holder if name == "nation" else name for name in self.list_display)]


class LedgerFilter(admin.SimpleListFilter):
    title = parameter_name = "ledger"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        ledgers = chosen(request).campaign.ruleset.ledgers
        return [(name, model.table().title) for name, model in ledgers.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(ledger=self.value()) if self.value() else queryset


@admin.register(Entry)
class EntryAdmin(Dated):
    list_display = [
        "nation",
        "label",
        "number",
        "working",
        "secret_working",
        "by_rule",
        "order",
        "correction",
    ]
    list_select_related = ["campaign"]
    list_filter = [LedgerFilter, NationFilter]
    search_fields = ["label", "working", "order"]

    @admin.display(description="amount", ordering="amount")
    def number(self, entry: Entry) -> str:
        return format_html('<span class="figure">{}</span>', signed(entry.amount))

    @admin.display(description="rule", ordering="rule")
    def by_rule(self, entry: Entry) -> str:
        return rule_title(entry.rule)

    @admin.display(description="")
    def correction(self, entry: Entry) -> str:
        address = reverse("admin:mistake", args=[entry.campaign.slug, entry.pk])
        return format_html('<a href="{}">Correct</a>', address)


@admin.register(Roll)
class RollAdmin(Dated):
    list_display = ["label", "result", "secret", "typed"]

    def result(self, roll: Roll) -> str:
        return listed(map(str, roll.dice))


@admin.register(Revision)
class RevisionAdmin(Dated):
    list_display = ["kind", "reason", "author", "made_at"]
    list_select_related = ["author"]


@admin.register(Ruling)
class RulingAdmin(ReadOnly):
    campaign_path = "stage__campaign"
    list_display = ["made_at", "question", "ruled", "note", "author"]
    list_select_related = ["author"]
    ordering = ["-pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        """Without the originals of those that a rewind has copied into a new attempt."""
        own = Q(stage__resumed_by=None) | Q(key__startswith=DATED)
        return super().get_queryset(request).filter(own)

    def ruled(self, ruling: Ruling) -> str:
        if ruling.key.startswith((OF_STAGE, DATED)):
            return ""  # Its wording says it all.
        parts = ((name.replace("_", " "), value) for name, value in ruling.answer.items())
        text = "; ".join(f"{name}: {value}" for name, value in parts if value != "")
        return Truncator(text).chars(400)
