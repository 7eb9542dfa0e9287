"""A nation's team. Its players read it, and its leaders and the GM change it."""

from typing import TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import teams
from campaign.access import Access
from campaign.api.access import access_of, endpoint
from campaign.api.asking import Given, read_body
from campaign.api.shapes import schema
from campaign.models.state import Commander
from campaign.views.team import LONGEST_NAME


class Post(TypedDict):
    key: str
    name: str
    holders: list[str]


class Force(TypedDict):
    code: str
    name: str
    post: str


class Team(TypedDict):
    leaders: list[str]
    posts: list[Post]
    forces: list[Force]


TEAM = schema(Team)


class Naming(Given):
    name = serializers.CharField(max_length=LONGEST_NAME)

    def validate_name(self, name: str) -> str:
        return " ".join(name.split())


class ToPost(Given):
    post = serializers.CharField(allow_blank=True, help_text="A post's key. Empty: the leader's.")


class Seating(ToPost):
    player = serializers.CharField()


class HandOver(ToPost):
    forces = serializers.ListField(child=serializers.CharField(), allow_empty=False)


def _team(access: Access, key: str, status: int = 200) -> Response:
    team, world = access.team(key), access.world
    posts = [
        Post(key=post.key, name=post.name, holders=team.holders(post.key))
        for post in world.of(Commander, key)
    ]
    forces = [
        Force(code=teams.force_code(one), name=one.label(world), post=one.commanded_by(world))
        for one in teams.forces_of(world, key)
    ]
    return Response(Team(leaders=team.holders(), posts=posts, forces=forces), status)


def _leadership(access: Access, key: str) -> teams.Leadership:
    if not access.seat.leads(access.own_nation(key).key):
        raise PermissionDenied(teams.LEADERS_ONLY)
    return teams.Leadership(access.campaign.pk, key, access.user)


@extend_schema(operation_id="get_team", responses={200: TEAM})
@endpoint()
def team(request: Request, slug: str, key: str) -> Response:
    """The leaders, the posts with their holders, and the post that commands each force."""
    return _team(access_of(request, slug), key)


@extend_schema(operation_id="add_post", request=Naming, responses={201: TEAM})
@endpoint(["POST"], repeatable=True)
def posts(request: Request, slug: str, key: str) -> Response:
    """Make a post."""
    access = access_of(request, slug)
    _leadership(access, key).add_post(read_body(Naming, request)["name"])
    return _team(access.afresh(), key, 201)


@extend_schema(operation_id="rename_post", methods=["PUT"], request=Naming, responses={200: TEAM})
@extend_schema(operation_id="remove_post", methods=["DELETE"], responses={200: TEAM})
@endpoint(["PUT", "DELETE"])
def post(request: Request, slug: str, key: str, post: str) -> Response:
    """Rename a post, or remove one that nobody holds."""
    access = access_of(request, slug)
    if request.method == "PUT":
        _leadership(access, key).rename_post(post, read_body(Naming, request)["name"])
    else:
        _leadership(access, key).remove_post(post)
    return _team(access.afresh(), key)


@extend_schema(operation_id="seat_player", request=Seating, responses={200: TEAM})
@endpoint(["POST"], repeatable=True)
def seat(request: Request, slug: str, key: str) -> Response:
    """Give a player a post, or make them a leader."""
    access = access_of(request, slug)
    leadership, body = _leadership(access, key), read_body(Seating, request)
    leadership.seat(body["player"], body["post"])
    return _team(access.afresh(), key)


@extend_schema(operation_id="hand_over", request=HandOver, responses={200: TEAM})
@endpoint(["POST"], repeatable=True)
def hand_over(request: Request, slug: str, key: str) -> Response:
    """Hand forces to a post, each with all that is under it."""
    access = access_of(request, slug)
    leadership, body = _leadership(access, key), read_body(HandOver, request)
    leadership.hand_over(set(body["forces"]), body["post"])
    return _team(access.afresh(), key)
