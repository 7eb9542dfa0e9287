"""Finding entries in a nation's ledgers."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from django import forms
from django.db.models import Count, Q, QuerySet

from campaign.access import Access
from campaign.books.trends import IN_AND_OUT, Held, headlines, held
from campaign.engine.refusals import rule_title
from campaign.figures import Number
from campaign.models import Entry, Revision
from campaign.spreadsheets import Tabulation

BROUGHT_FORWARD = "Brought forward"
WAYS = {"in": Q(amount__gt=0), "out": Q(amount__lt=0)}


def _turn(access: Access, label: str, blank: str) -> forms.TypedChoiceField:
    dates = ((turn, date_of(access, turn)) for turn in (access.turns[0] - 1, *access.turns))
    return forms.TypedChoiceField(
        label=label,
        choices=[("", blank), *dates],
        coerce=int,
        empty_value=None,
        required=False,
        error_messages={"invalid_choice": "The campaign has had no such turn."},
    )


def _choice(label: str, blank: str, options: Mapping[str, str]) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label,
        choices=[("", blank), *options.items()],
        required=False,
        error_messages={"invalid_choice": "Your books have nothing called “%(value)s”."},
    )


class EntryFilter(forms.Form):
    """Its lists hold only what the nation's own entries and accounts name."""

    def __init__(self, access: Access, nation: str, data: Mapping[str, Any]) -> None:
        super().__init__(data, label_suffix="")
        self.access, self.nation = access, nation
        ledgers = access.campaign.ruleset.ledgers
        self.model = ledgers.get(data.get("ledger", ""))
        self.everything = access.entries(undone_too="undone" in data).filter(nation=nation)
        if self.model:
            self.everything = self.everything.filter(ledger=data["ledger"])
        self.by_rule = dict(self.everything.values_list("rule").annotate(Count("turn")))
        rules = sorted(self.by_rule)
        titles = {name: model.table().title for name, model in ledgers.items()}
        labels = {key: account.label for key, account in self.accounts.items()}
        self.fields = {
            "ledger": _choice("Ledger", "All", titles),
            "account": _choice("Account", "All", labels),
            "first": _turn(access, "From", "The start"),
            "last": _turn(access, "To", "Now"),
            "rule": _choice("Rule", "Any", {rule: rule_title(rule) for rule in rules}),
            "way": _choice("In or out", "Both", {way: way.capitalize() for way in WAYS}),
            "text": forms.CharField(label="With the words", required=False, max_length=100),
        }
        if Revision.ever.filter(campaign=access.campaign, kind=Revision.Kind.REWIND).exists():
            undone = forms.BooleanField(label="With what rewinds undid", required=False)
            self.fields["undone"] = undone

    @cached_property
    def accounts(self) -> dict[str, Held]:
        """All that the chosen ledger has ever had, by label."""
        if self.model is None:
            return {}
        access, name = self.access, self.model.table().name
        labels = sorted(self.everything.values_list("account", "label").distinct())
        found = [
            *(Held(name, key, label, 0) for key, label in labels),
            *(one for one in headlines(access, self.nation) if one.ledger == name),
            *(held(access, row) for row in access.world.of(self.model, self.nation)),
        ]
        latest = {one.key: one for one in found}.values()
        return {one.key: one for one in sorted(latest, key=lambda one: one.label)}

    @property
    def account(self) -> Held | None:
        """The one that was chosen, or the ledger's only one."""
        if len(self.accounts) == 1:
            return next(iter(self.accounts.values()))
        return self.accounts.get(self.data.get("account", ""))

    @property
    def title(self) -> str:
        if self.account:
            return self.account.label
        return self.model.table().title if self.model else "Ledger"

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if first is not None and last is not None and first > last:
            self.add_error("last", f"Choose {self.access.world.date(first)} or later.")

    def entries(self) -> QuerySet[Entry]:
        if not self.is_valid():
            return self.everything.none()
        wanted = self.cleaned_data
        lookups = {"account": "account", "rule": "rule", "first": "turn__gte", "last": "turn__lte"}
        chosen = {lookups[name]: wanted[name] for name in lookups if wanted[name] not in ("", None)}
        words = map(self._mentions, wanted["text"].split())
        return self.everything.filter(WAYS.get(wanted["way"], Q()), *words, **chosen)

    def newest_first(self) -> QuerySet[Entry]:
        """Until a rewind, turns run in the order of writing, and the index is in theirs."""
        return self.entries().order_by(*(["-pk"] if "undone" in self.data else ["-turn", "-pk"]))

    def totals(self) -> dict[str, Any]:
        """The whole ledger was counted as its rules were listed, and is not read twice."""
        if not self.has_changed():
            return {"count": sum(self.by_rule.values())}
        return self.entries().aggregate(count=Count("pk"), **IN_AND_OUT)

    def _mentions(self, word: str) -> Q:
        secret = ["secret_working"] if self.access.sight.sees_all else []
        # SQLite's LIKE would tell Ł from ł.
        tests = {
            f"{name}__iregex": re.escape(word) for name in ("label", "working", "order", *secret)
        }
        return Q(_connector=Q.OR, **tests)

    def balances(self, entries: Sequence[Entry]) -> dict[int, Number]:
        """What the chosen account held after each of these, whatever is filtered out between."""
        if not (self.account and entries):
            return {}
        oldest = min(entry.pk for entry in entries)
        since = self.everything.filter(account=self.account.key, pk__gte=oldest, undone=False)
        found, balance = {}, self.account.amount
        for pk, amount in since.order_by("-pk").values_list("pk", "amount"):
            found[pk], balance = balance, balance - amount
        return found


def date_of(access: Access, turn: int) -> str:
    """Opening balances are booked in the turn before the first."""
    return access.world.date(turn) if turn >= access.turns[0] else BROUGHT_FORWARD


def tabulated(access: Access, entries: QuerySet[Entry]) -> Tabulation:
    ledgers = access.campaign.ruleset.ledgers
    return Tabulation(
        "Ledger",
        ["Turn", "Date", "Ledger", "Account", "Amount", "Working", "Rule", "Order", "Rewound"],
        (
            [
                entry.turn,
                date_of(access, entry.turn),
                ledgers[entry.ledger].table().title,
                entry.label,
                entry.amount,
                access.working(entry),
                rule_title(entry.rule),
                entry.order,
                "Yes" if entry.undone else "",
            ]
            for entry in entries.order_by("pk").iterator()
        ),
    )
