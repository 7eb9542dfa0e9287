"""The sheet. Every action is a plain form; with htmx only the parts that changed come back."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from django.contrib import messages
from django.http import Http404, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign import receipts, undoing
from campaign.access import Access
from campaign.attachments import AttachmentForm
from campaign.caretaker import fill_sheet
from campaign.engine.forms import InputForm
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.forecasts import Forecast
from campaign.models import Attachment, Line, Nation
from campaign.models.state import Commander
from campaign.open_questions import open_questions
from campaign.previews import Preview
from campaign.sheets import Pen, mark
from campaign.stages import TooLate
from campaign.views.seated import Request, alert, download, page, seated

if TYPE_CHECKING:
    from campaign.attachments import Upload


def _menu(pen: Pen) -> Iterator[tuple[str, list[type[Order]]]]:
    """The orders on offer by phase: this window's first, and the rest with when they will run."""
    own = {*pen.order_types.values(), *(() if pen.post else pen.declaration_types.values())}
    for phase, when, orders in pen.agenda:
        kinds = [kind for kind in (*phase.declarations, *orders) if kind in own]
        own.difference_update(kinds)
        if offered := [kind for kind in kinds if pen.offers(kind)]:
            yield f"{phase.title} ({when})" if when else phase.title, offered


def _show(
    request: Request, access: Access, pen: Pen, fragment: str, status: int = 200, **context: Any
) -> HttpResponse:
    """The whole page or, for htmx, one fragment of it."""
    whole = not request.htmx
    if whole or fragment == "saved":
        context["forecast"] = forecast = Forecast.of(pen)
        context["questions"] = open_questions(pen, forecast)
        context["team"] = access.team(pen.nation) if pen.view.of(Commander, pen.nation) else None
        context["undo"] = undoing.on_offer(pen)
        context["changed"] = pen.sheet.receipted and pen.sheet.receipted != receipts.seal(pen)
    template = "sheet/page.html" if whole else f"sheet/{fragment}.html"
    context |= {"nation": access.world.find(Nation, pen.nation), "mark": mark, "menu": _menu}
    return page(request, template, access, status, pen=pen, **context)


def _saved(request: Request, access: Access, pen: Pen, text: str, **context: Any) -> HttpResponse:
    if request.htmx:
        return _show(request, access, pen, "saved", said=text, **context)
    messages.success(request, text)
    return redirect("sheet", access.campaign.slug, pen.nation)


@require_safe
@seated
def sheet(request: Request, access: Access, key: str) -> HttpResponse:
    return _show(request, access, access.pen(key), "editor")


def _begun(request: Request, kind: type[Order]) -> dict[str, Any]:
    """Another page can begin an order, by giving some of its values in the address."""
    begun: dict[str, Any] = {}
    for name in kind.inputs.keys() & request.GET.keys():
        given = request.GET.getlist(name)
        shapes = {"array": given, "object": dict.fromkeys(given, 1)}
        begun[name] = shapes.get(kind.inputs[name].json_type, given[-1])
    return begun


def _order_form(
    request: Request,
    access: Access,
    pen: Pen,
    kind: type[Order],
    save: Callable[[InputForm, Upload], str],
    line: Line | None = None,
) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    initial = line["values"] if line else _begun(request, kind)
    form = InputForm(kind, pen.reported, pen.nation, posted, pen.post, initial=initial)
    if posted and "preview" in request.GET:
        return _preview(request, access, pen, kind, form, line)
    status, seen = 200 if posted is None else 422, request.POST.get("seen")
    upload = AttachmentForm(request.POST, request.FILES if kind.attachment else None)
    if not upload.is_valid() and posted:
        form.add_error(None, upload.errors["attachment"])
    if form.is_valid():
        try:
            said = save(form, upload.cleaned_data["attachment"])
            return _saved(request, access, pen, said, declared=kind.name in pen.declaration_types)
        except Refusal as refusal:
            form.refuse(None, refusal)
        except TooLate as error:
            # The form now belongs to the page as it is shown, so saving again is a choice.
            pen, status, seen = access.pen(pen.nation), 409, None
            form.add_error(None, f"{error} What you typed is not saved, and is kept here.")
    seen = seen or (mark(line) if line else "")
    return _show(request, access, pen, "editor", status, form=form, line=line, seen=seen)


def _preview(
    request: Request, access: Access, pen: Pen, kind: type[Order], form: InputForm, old: Line | None
) -> HttpResponse:
    """What a line would do in its place on the sheet, while it is being typed."""
    preview = None
    if kind.name in pen.order_types and form.is_valid():
        if old:
            preview = Preview.of_change(pen, {**old, "values": form.values})
        else:
            preview = Preview.of_orders(pen, [(kind, form.values)])
    return page(request, "sheet/preview.html", access, preview=preview)


@require_http_methods(["GET", "POST"])
@seated
def add(request: Request, access: Access, key: str) -> HttpResponse:
    pen, name = access.pen(key, request.POST.get("stage")), request.GET.get("type", "")
    if not name:
        return _show(request, access, pen, "editor")
    kind = pen.order_types.get(name) or pen.declaration_types.get(name)
    if kind is None:
        if name in access.campaign.ruleset.declarations:
            text = "Nothing was declared: that declaration cannot be made in this window."
            return _refuse(request, access, pen, text)
        raise Http404("There is no such order.")
    if pen.post and name in pen.declaration_types:
        return _refuse(request, access, pen, "Only your team's leader can make declarations.")

    def save(form: InputForm, file: Upload) -> str:
        if name in pen.declaration_types:
            return pen.declare(kind, form.values)
        pen.add(kind, form.values, file)
        return "Line added and saved."

    return _order_form(request, access, pen, kind, save)


@require_http_methods(["GET", "POST"])
@seated
def edit(request: Request, access: Access, key: str, number: int) -> HttpResponse:
    pen = access.pen(key, request.POST.get("stage"))
    try:
        line = pen.own_line(number)
    except (TooLate, Refusal) as error:
        return _keep_typed(request, access, pen, str(error))

    def save(form: InputForm, file: Upload) -> str:
        pen.change(number, form.values, request.POST.get("seen"), file)
        return "Line changed and saved."

    return _order_form(request, access, pen, pen.order_types[line["type"]], save, line)


def _keep_typed(request: Request, access: Access, pen: Pen, why: str) -> HttpResponse:
    """The line that was being edited has gone, or is no longer the author's to change."""
    kind = pen.order_types.get(request.GET.get("type", ""))
    if not (kind and request.POST):
        return _refuse(request, access, pen, why)
    if "preview" in request.GET:
        return page(request, "sheet/preview.html", access, preview=None)
    form = InputForm(kind, pen.reported, pen.nation, request.POST, pen.post)
    form.add_error(None, f"{why} What you typed is kept here, to add as a new line.")
    pen = access.pen(pen.nation)
    return _show(request, access, pen, "editor", 409, form=form, line=None, seen="")


@require_safe
@seated
def answer(request: Request, access: Access, key: str) -> HttpResponse:
    """Where a question's link leads. One in a letter may be followed twice, or too late."""
    pen, slug = access.pen(key), access.campaign.slug
    for question in open_questions(pen):
        kind, subject = question["type"], question["subject"]
        if (kind, subject) == (request.GET.get("type"), request.GET.get("subject", "")):
            if not (question["yours"] and pen.may_write):
                return redirect("sheet", slug, key)
            if number := question["line"]:
                return redirect(reverse("edit-order", args=[slug, key, number], fragment="editor"))
            query = {"type": kind} | ({question["field"]: subject} if subject else {})
            return redirect(reverse("add-order", args=[slug, key], query=query, fragment="editor"))
    messages.warning(request, "That question is no longer open.")
    return redirect("sheet", slug, key)


@require_safe
@seated
def attachment(request: Request, access: Access, key: str, digest: str) -> HttpResponse:
    nation = access.own_nation(key).key
    file = get_object_or_404(Attachment, campaign=access.campaign, nation=nation, digest=digest)
    return download(bytes(file.content), file.name)


def _refuse(request: Request, access: Access, pen: Pen, text: str) -> HttpResponse:
    if request.htmx:
        return alert(request, text, 409)
    messages.error(request, text)
    return _show(request, access, access.pen(pen.nation), "editor", 409)


@require_POST
@seated
def act(request: Request, access: Access, key: str) -> HttpResponse:
    """The sheet's buttons."""
    pen = access.pen(key, request.POST.get("stage", ""))
    verb, *words = request.POST.get("do", "").split(" ")
    numbers = [int(word) for word in words if word.isdecimal() and len(word) < 10]
    try:
        match verb, numbers:
            case "undo", _ if words:
                undoing.undo(pen, words[0])
            case "copy", [number]:
                pen.duplicate(number)
            case "move", [number, position]:
                pen.move(number, position)
            case "remove", [number]:
                pen.remove(number, words[1] if words[1:] else None)
            case "done" | "undone", []:
                pen.set_done(verb == "done")
            case "ready" | "unready", []:
                pen.set_ready(verb == "ready")
            case "suggest", [] if pen.view.find(Nation, key):
                fill_sheet(pen)
            case _:
                return HttpResponseBadRequest("The sheet has no such button.")
    except (TooLate, Refusal) as error:
        if verb == "undo" and request.htmx:  # The button must move on to the step before.
            return _show(request, access, access.pen(key), "saved", 409, problem=str(error))
        return _refuse(request, access, pen, str(error))
    return _saved(request, access, pen, "Undone." if verb == "undo" else "Saved.")
