"""Finding any record as the draft would leave it, and overriding it there or in a later turn."""

from __future__ import annotations

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaign import drafts
from campaign.admin.grid import Grid
from campaign.admin.last_word import form_page, gavel, objections
from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of
from campaign.admin.state import CorrectionForm
from campaign.admin.typing_in import Wording
from campaign.overruling import why_fixed

MOST_SHOWN = 60


@require_safe
def records(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    drafted, search = drafts.drafted_world(access.campaign), request.GET.get("search", "")
    world = drafted or access.world
    tables = [model for model in world.ruleset.tables_by_name.values() if not why_fixed(model)]
    model = access.table(request.GET.get("table", tables[0].table().name))
    nation = request.GET.get("nation", "")
    rows = Grid(world, model).matching(nation, search)
    return desk_page(
        request,
        access,
        "records",
        "Override a result",
        tables=sorted((one.table() for one in tables), key=lambda table: table.title),
        table=model.table(),
        rows=rows[:MOST_SHOWN],
        count=len(rows),
        shown=world,
        drafted=bool(drafted),
        nation=nation,
        search=search,
    )


@form_page
def override(request: HttpRequest, slug: str, name: str, key: str = "") -> HttpResponse:
    access = desk_of(request, slug)
    model, drafted = access.table(name), drafts.drafted_world(access.campaign)
    world = drafted or access.world
    left = world.find(model, key)
    row = left or access.world.find(model, key)
    if problem := why_fixed(model) or (key and row is None and "There is no such record now."):
        raise Http404(problem)
    cells = Wording(world, model).for_form(row) if row else {}
    form = CorrectionForm(model, world, request.POST or None, initial=cells)
    columns = [column.name for column in model.table().columns]
    for column in columns:
        # What the GM changed is judged against what the page showed, not against a newer draft.
        form.fields[column].show_hidden_initial = True
    hint = f"Leave it empty to override the draft, or write a date: {world.date(world.now + 1)}."
    form.fields["later"] = forms.CharField(
        label="In a later turn", help_text=hint, max_length=40, required=False
    )
    if form.is_valid():
        typed = form.cleaned_data
        new = None if row and "remove" in request.POST else {one: typed[one] for one in columns}
        changed = [column for column in columns if column in form.changed_data or not left]
        with objections(form):
            turn = world.ruleset.calendar.read(typed["later"]) if typed["later"] else None
            gavel(request, access).edit_record(model, key, new, changed, typed["reason"], turn)
            messages.success(request, "It is scheduled." if turn else "The result is overridden.")
            return redirect("admin:events" if turn else "admin:desk", slug)
    title = f"Override: {row.label(world)}" if row else f"Add to {model.table().title.lower()}"
    more = {"row": row, "left": left, "drafted": bool(drafted)}
    return desk_page(request, access, "override", title, form=form, **more)
