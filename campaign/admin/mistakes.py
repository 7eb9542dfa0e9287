"""Finding a ledger entry that was wrong, and correcting it."""

from __future__ import annotations

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe

from campaign.admin.last_word import form_page, objections
from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of
from campaign.figures import LARGEST, Number, figure, signed
from campaign.mistakes import Holder, Mistake, correct_entry
from campaign.models import Nation
from campaign.spelling import read_number, readings

ENTRIES_A_PAGE = 50
SPARE_SHARES, MOST_SHARES = 2, 40


def search_words(request: HttpRequest) -> str:
    return request.GET.get("search", "").replace("\0", "")[:200]


def _matching(word: str) -> Q:
    found = Q(label__icontains=word) | Q(working__icontains=word) | Q(order__icontains=word)
    sizes = [number for number in readings(word).values() if abs(number) < LARGEST]
    return found | Q(amount__in=[sign * size for size in sizes for sign in (1, -1)])


@require_safe
def find(request: HttpRequest, slug: str) -> HttpResponse:
    access, search = desk_of(request, slug), search_words(request)
    world, turns = access.world, access.turns
    dates = {str(turn): world.date(turn) for turn in reversed(turns)}
    choices = {
        "nation": {key: world.name(Nation, key) for key in access.books},
        "turn": dates | {str(turns[0] - 1): "The opening position"},
        "ledger": {name: model.table().title for name, model in world.ruleset.ledgers.items()},
    }
    chosen = {name: one for name in choices if (one := request.GET.get(name)) in choices[name]}
    entries = access.entries().filter(*map(_matching, search.split()), **chosen).order_by("-pk")
    shown = Paginator(entries, ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    more = {"choices": choices, "chosen": chosen, "search": search}
    return desk_page(request, access, "mistakes", "Find a mistake", shown=shown, **more)


class EntryForm(forms.Form):
    right = forms.CharField(label="It should have been", max_length=40)
    reason = forms.CharField(max_length=500, help_text="It goes into the ledger and the erratum.")
    also_tell = forms.MultipleChoiceField(
        label="Send the same erratum, with its figures, to",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, mistake: Mistake, data: Any) -> None:
        super().__init__(data)
        self.mistake, world = mistake, mistake.world
        others = [
            (one.key, one.name) for one in world.all(Nation) if one.key != mistake.entry.nation
        ]
        self.fields["also_tell"].choices = others  # type: ignore[attr-defined]
        self.fields[
            "right"
        ].help_text = (
            "With its sign: a cost is below 0. Write 0 if there should have been no entry."
        )

    def clean_right(self) -> Number:
        text: str = self.cleaned_data["right"]
        right = read_number(text, None)
        if self.mistake.entry.amount < 0 < right and not text.startswith("+"):
            size = figure(right)
            raise ValidationError(f"That entry took away. Write −{size} or, for a gain, +{size}.")
        return right

    def typed_shares(self) -> list[tuple[str, str]]:
        if not self.is_bound:
            return [(key, "") for key in [self.mistake.likely_holder] if key]
        data: Any = self.data
        pairs = zip(data.getlist("holder"), data.getlist("share"), strict=False)
        return [(key, text.strip()) for key, text in pairs if key or text.strip()][:MOST_SHARES]

    def shares(self) -> dict[str, int | None]:
        shares: dict[str, int | None] = {}
        for key, text in self.typed_shares():
            share = abs(read_number(text, None)) if text else None
            if key in shares or not isinstance(share, int | None):
                raise ValidationError("Choose each once, and give it a whole number or none.")
            shares[key] = share
        return shares


def _offer(holder: Holder, mistake: Mistake) -> str:
    then = f", {signed(holder.moved)} then" if holder.moved else ""
    return f"{holder.row.label(mistake.world)}: has {figure(holder.count)}{then}"


@form_page
def correct(request: HttpRequest, slug: str, entry_id: int) -> HttpResponse:
    access = desk_of(request, slug)
    entry = get_object_or_404(access.entries(), pk=entry_id)
    if entry.corrects_id:
        return redirect("admin:mistake", slug, entry.corrects_id)
    mistake = Mistake(access.campaign, entry)
    try:
        holders = {key: _offer(one, mistake) for key, one in mistake.holders.items()}
    except ValidationError as error:
        raise Http404(error.messages[0]) from error
    form = EntryForm(mistake, request.POST or None)
    if form.is_valid():
        typed = form.cleaned_data
        with objections(form):
            told, shares = typed["also_tell"], form.shares()
            correct_entry(entry, typed["right"], access.user, typed["reason"], shares, told)
            messages.success(request, "The correcting entry is booked, and the erratum is sent.")
            return redirect("admin:mistakes", slug)
    lines = [*form.typed_shares(), *[("", "")] * SPARE_SHARES]
    more = {"mistake": mistake, "entry": entry, "holders": holders, "shares": lines}
    return desk_page(request, access, "mistake", "Correct an entry", form=form, **more)
