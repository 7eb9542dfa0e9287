"""A nation's treaties and deals, with buttons that write on its sheet, and its dossier."""

from functools import partial
from itertools import groupby

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaign.access import Access
from campaign.engine.forms import read_values
from campaign.engine.refusals import Refusal
from campaign.forecasts import Forecast
from campaign.models import Line, Nation
from campaign.sheets import Pen, mark
from campaign.stages import TooLate
from campaign.views.seated import Request, page, seated
from diplomacy.affairs import ANSWERS, Affairs
from diplomacy.intelligence import AskIntelligence
from diplomacy.models import Intelligence
from diplomacy.offers import OfferLoan, OfferTrade, other_terms
from diplomacy.treaties import ProposeTreaty

PROPOSALS = (ProposeTreaty, OfferTrade, OfferLoan)
KINDS = {kind.name: kind for kind in ANSWERS}


def _answer_to(pen: Pen, key: str) -> Line | None:
    answers = (line for line in pen.sheet.lines if line["type"] in KINDS)
    return next((one for one in answers if one["values"][ANSWERS[KINDS[one["type"]]]] == key), None)


@require_safe
@seated
def deals(request: Request, access: Access, key: str) -> HttpResponse:
    nation, pen = access.own_nation(key), access.pen(key)
    names = {*KINDS, *(kind.name for kind in PROPOSALS)}
    written = any(line["type"] in names for line in pen.sheet.lines)
    foreseen = Forecast.of(pen).lines if written else ()
    return page(
        request,
        "diplomacy/deals.html",
        access,
        nation=nation,
        pen=pen,
        affairs=Affairs(pen.view, key).by_heading,
        proposals=PROPOSALS,
        answer_to=partial(_answer_to, pen),
        other_terms=partial(other_terms, key),
        mark=mark,
        outcomes={line["number"]: outcome for line, outcome in foreseen},
        drafted=[line for line in pen.sheet.lines if line["type"] in names - KINDS.keys()],
    )


def _write(pen: Pen, name: str, subject: str, seen: str) -> str:
    """One line answers each affair, so a second click changes that line or leaves it be."""
    line = _answer_to(pen, subject)
    if name not in KINDS:
        if line:
            pen.remove(line["number"], seen)
        return "Taken off your sheet."
    kind = KINDS[name]
    values = read_values(kind, pen.view, pen.nation, {ANSWERS[kind]: subject})
    if line is None:
        pen.add(kind, values)
    elif line["type"] != name:
        pen.replace(line["number"], kind, values, seen)
    return f"On your sheet: {kind.describe(pen.view, values)}."


@require_POST
@seated
def answer(request: Request, access: Access, key: str) -> HttpResponse:
    posted = request.POST
    pen = access.pen(access.own_nation(key).key, posted.get("stage", ""))
    if (name := posted.get("do", "")) not in (*KINDS, "undo"):
        return HttpResponseBadRequest("This page has no such button.")
    try:
        messages.success(
            request, _write(pen, name, posted.get("about", ""), posted.get("seen", ""))
        )
    except ValidationError:
        messages.error(request, "Nothing was saved, since that is no longer open on those terms.")
    except (Refusal, TooLate) as error:
        messages.error(request, f"Nothing was saved. {error}")
    return redirect("deals", access.campaign.slug, key)


@require_safe
@seated
def dossier(request: Request, access: Access, key: str) -> HttpResponse:
    nation, pen = access.own_nation(key), access.pen(key)

    def about(answer: Intelligence) -> str:
        return pen.view.mention(Nation, answer.target)

    answers = sorted(pen.view.of(Intelligence, key), key=lambda one: (about(one), -one.asked))
    return page(
        request,
        "diplomacy/dossier.html",
        access,
        nation=nation,
        pen=pen,
        files={name: list(group) for name, group in groupby(answers, about)},
        drafted=[line for line in pen.sheet.lines if line["type"] == AskIntelligence.name],
    )
