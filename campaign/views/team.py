"""A nation's team page. Every player of the nation reads it, and its leaders change it."""

from collections import Counter
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaign import teams
from campaign.access import Access
from campaign.engine.world import World
from campaign.models.state import Commanded, Commander
from campaign.spelling import in_order
from campaign.views.seated import Request, page, seated

LONGEST_NAME = 60


def _name(request: Request) -> str:
    errors = {"required": "Give the post a name."}
    field = forms.CharField(max_length=LONGEST_NAME, error_messages=errors)
    return " ".join(field.clean(request.POST.get("name")).split())


def _change(request: Request, leader: teams.Leadership) -> str:
    post = request.POST.get("post")
    match request.POST.get("do"):
        case "add":
            return leader.add_post(_name(request))
        case "rename" if post:
            return leader.rename_post(post, _name(request))
        case "remove" if post:
            return leader.remove_post(post)
        case "seat" if post is not None:
            return leader.seat(request.POST.get("player", ""), post)
        case "hand-over" if post is not None:
            if codes := set(request.POST.getlist("forces")):
                return leader.hand_over(codes, post)
            raise ValidationError("Tick the forces to hand over.")
    raise ValidationError("The team page has no such button.")


def _outline(world: World, nation: str) -> list[tuple[int, Commanded]]:
    """Every force with its depth, each under the larger one that it belongs to."""
    under: dict[str, list[Commanded]] = {}
    for force in teams.forces_of(world, nation):
        above = force.part_of(world)
        under.setdefault(teams.force_code(above) if above else "", []).append(force)

    def walk(code: str, depth: int) -> list[tuple[int, Commanded]]:
        def place(force: Commanded) -> tuple[Any, ...]:
            branch = teams.force_code(force) in under
            return branch == bool(code), force.table().name, in_order(force.label(world))

        return [
            entry
            for force in sorted(under.get(code, ()), key=place)
            for entry in ((depth, force), *walk(teams.force_code(force), depth + 1))
        ]

    return walk("", 0)


@require_http_methods(["GET", "HEAD", "POST"])
@seated
def team(request: Request, access: Access, key: str) -> HttpResponse:
    nation, world, campaign = access.own_nation(key), access.world, access.campaign
    if request.method == "POST":
        if not access.seat.leads(key):
            raise PermissionDenied(teams.LEADERS_ONLY)
        try:
            said = _change(request, teams.Leadership(campaign.pk, key, access.user))
        except ValidationError as error:
            messages.error(request, f"{' '.join(error.messages)} Nothing was changed.")
        else:
            messages.success(request, said)
            return redirect("team", campaign.slug, key)
    forces = [
        (depth, teams.force_code(force), force, force.commanded_by(world))
        for depth, force in _outline(world, key)
    ]
    return page(
        request,
        "team.html",
        access,
        422 if request.method == "POST" else 200,
        nation=nation,
        team=access.team(key),
        sheet=access.pen(key).sheet,
        posts={
            post.key: post.name
            for post in sorted(world.of(Commander, key), key=lambda post: in_order(post.name))
        },
        forces=forces,
        counts=Counter(post for *_, post in forces),
        ticked=set(request.POST.getlist("forces")),
        longest_name=LONGEST_NAME,
    )
