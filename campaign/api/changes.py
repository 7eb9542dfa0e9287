"""What has changed for a seat since it last pulled.

A cursor is a hash of the state that the seat was sent, so it says nothing else. The revision
behind it stays on the server.
"""

import hashlib
from typing import Any, TypedDict

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import store
from campaign.access import Access
from campaign.api.access import access_of, endpoint
from campaign.api.asking import read_query
from campaign.api.errors import Refused
from campaign.api.rendering import as_json
from campaign.api.shapes import schema
from campaign.engine.world import World
from campaign.models import Pull, Revision, Row
from campaign.sight import Sight

CURSORS_KEPT = 200
UNKNOWN = "This seat has no such cursor, or no longer. Pull without one, and start afresh."

Values = dict[str, tuple[Any, ...]]


class TableChanges(TypedDict):
    added: list[dict[str, Any]]
    changed: list[dict[str, Any]]
    gone: list[str]


class Changes(TypedDict):
    cursor: str
    turn: int
    date: str
    tables: dict[str, TableChanges]


class Since(serializers.Serializer[Any]):
    since = serializers.CharField(
        default="", help_text="The cursor of an earlier pull. Empty: every row is added."
    )


def _digest(data: object) -> str:
    return hashlib.sha256(as_json(data)).hexdigest()[:32]


def _values(world: World, model: type[Row]) -> Values:
    values = model.table().values
    return {key: values(row) for key, row in world.rows(model).items()}


def _seen_at(access: Access, pull: Pull) -> World:
    revision = Revision.ever.get(campaign=access.campaign, number=pull.revision)
    return Sight(frozenset(pull.sight)).view(store.world_at(access.campaign, revision, pull.turn))


def _difference(model: type[Row], before: Values, now: Values) -> TableChanges:
    found = TableChanges(added=[], changed=[], gone=[key for key in before if key not in now])
    for key, values in now.items():
        if values != before.get(key):
            row = dict(zip(model.table().names, values, strict=True))
            (found["changed"] if key in before else found["added"]).append(row)
    return found


def _earlier(access: Access, cursor: str, digests: dict[str, str]) -> dict[str, Values]:
    """The tables that differ from `digests`, as the seat had them at that cursor."""
    pull = access.seat.pulls.filter(cursor=cursor).first()
    if pull is None:
        raise Refused(410, UNKNOWN)
    names = [name for name, digest in digests.items() if pull.digests.get(name) != digest]
    if not names:
        return {}
    world = _seen_at(access, pull)
    tables = {name: _values(world, access.table(name)) for name in names}
    # An upgrade may have changed the columns, or who sees them.
    if any(_digest(tables[name]) != pull.digests.get(name) for name in names):
        raise Refused(410, UNKNOWN)
    return tables


def _remember(access: Access, cursor: str, digests: dict[str, str]) -> None:
    pull = Pull(
        seat=access.seat,
        cursor=cursor,
        digests=digests,
        revision=access.campaign.head.number,
        turn=access.world.now,
        sight=sorted(access.sight.nations),
        given=timezone.now(),
    )
    Pull.objects.bulk_create(
        [pull], update_conflicts=True, unique_fields=["seat", "cursor"], update_fields=["given"]
    )
    oldest = access.seat.pulls.order_by("-given").values("pk")[CURSORS_KEPT:]
    Pull.objects.filter(pk__in=oldest).delete()


@extend_schema(operation_id="get_changes", parameters=[Since], responses={200: schema(Changes)})
@endpoint()
def changes(request: Request, slug: str) -> Response:
    """The rows of the state that were added, changed or are gone from this seat's sight.

    Send the reply's `cursor` as `since` next time.
    """
    access, since = access_of(request, slug), read_query(Since, request)["since"]
    models = access.campaign.ruleset.tables_by_name
    now = {name: _values(access.world, model) for name, model in models.items()}
    digests = {name: _digest(values) for name, values in now.items()}
    before = _earlier(access, since, digests) if since else {name: {} for name in now if now[name]}
    if (cursor := _digest(digests)) != since:
        _remember(access, cursor, digests)
    tables = {name: _difference(models[name], rows, now[name]) for name, rows in before.items()}
    return Response(
        Changes(cursor=cursor, turn=access.world.now, date=access.campaign.date, tables=tables)
    )
