"""The page for the turn: who is ready, Resolve, the worker's progress, and Publish."""

from __future__ import annotations

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaign import caretaker, drafts
from campaign.access import Access
from campaign.admin.deadlines import posted_deadline, suggested_deadline
from campaign.admin.pages import desk_page, desk_part, unless_too_late
from campaign.admin.rulings import question_cards
from campaign.admin.scope import desk_of
from campaign.draft_outlines import Outline, outline
from campaign.engine.amending import RULE
from campaign.engine.results import Outcome
from campaign.engine.standing import by_caretaker
from campaign.models import GM, Draft, Letter, Nation
from campaign.models.state import Decision
from campaign.overruling import in_force, turn_of
from campaign.publishing import publish
from campaign.stages import usual_deadline
from campaign.teams import Team
from campaign.waking import wake


def readiness(access: Access) -> list[dict[str, Any]]:
    attendance = access.attendance
    sheets, seats, wards = attendance.sheets, attendance.seats, caretaker.wards(attendance)
    asked = {one.nation for one in access.world.all(Decision)}
    return [
        {
            "nation": nation,
            "sheet": (sheet := sheets.get(nation.key)),
            "ready": bool(sheet and sheet.ready),
            "saved": attendance.has_sent(nation.key),
            "caretaken": nation.key in wards or bool(sheet and any(map(by_caretaker, sheet.lines))),
            "missed": attendance.missed.get(nation.key),
            "team": (team := Team.among(seats, nation.key)),
            "players": [seat.user.username for seat in team.seats],
            "questions": access.questions(nation.key) if nation.key in asked else [],
        }
        for nation in sorted(access.world.all(Nation), key=lambda one: (one.neutral, one.name))
    ]


def _last_reports(access: Access) -> dict[str, Any]:
    stages = access.campaign.stages.filter(status="published")
    last = stages.order_by("-pk").first()
    letters = Letter.objects.filter(report__stage=last) if last else Letter.objects.none()
    mail = letters.values_list("report__nation", "seat__user__username", "status", "problem")
    return {"last": last, "mail": list(mail)}


def _own_entries(made: Outline) -> list[Outcome]:
    """How the lines of the GM's own sheet ended, but for events that still wait for their turn."""
    waiting = {line["number"] for line in made["standing"].get(GM, ())}
    ended = made["result"]["outcomes"].get(GM, ())
    return [one for one in ended if one["reason"] or one["number"] not in waiting]


@require_safe
def desk(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    campaign = access.campaign
    draft = Draft.objects.filter(stage=campaign.stage).first()
    made = outline(draft)
    following = drafts.following(campaign, made) if made else None
    return desk_page(
        request,
        access,
        "desk",
        f"{campaign.name}: {campaign.date}",
        draft=draft,
        made=made,
        current=bool(draft and drafts.is_current(draft, campaign)),
        cards=question_cards(access, made["result"]["questions"]) if made else [],
        rulings=[
            r for r in in_force(campaign).values() if turn_of(r) in (None, campaign.stage.turn)
        ],
        entries=_own_entries(made) if made else [],
        discretion=RULE,
        readiness=readiness(access),
        extended=suggested_deadline(campaign),
        following=following,
        next_deadline=usual_deadline(campaign),
        **({"last": None} if draft else _last_reports(access)),
    )


@require_POST
def resolve(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    campaign_id, code = access.campaign.pk, request.POST.get("stage", "")
    with unless_too_late(request):
        if "caretaker" in request.POST:
            caretaker.cover(campaign_id, code, access.user)
        wake("resolve", drafts.request_draft(campaign_id, code, access.user).pk)
    return redirect("admin:desk", slug)


@require_safe
def progress(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    draft = Draft.objects.defer("result").filter(stage=access.campaign.stage).first()
    if draft is None or not draft.working:
        return HttpResponseClientRefresh()
    return HttpResponse(desk_part(request, access, "progress", draft=draft))


@require_POST
def publish_draft(request: HttpRequest, slug: str, draft_id: int) -> HttpResponse:
    access = desk_of(request, slug)
    chosen = "deadline" in request.POST  # The form asks for none where the rules give the hours.
    deadline = posted_deadline(request, access.campaign) if chosen else None
    with unless_too_late(request):
        if deadline or not chosen:
            publish(access.campaign.pk, draft_id, access.user, deadline)
            messages.success(request, f"The draft of {access.campaign.date} is published.")
    return redirect("admin:desk", slug)
