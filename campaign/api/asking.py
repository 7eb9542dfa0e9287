"""Reading what the body of a request gives."""

from typing import Any

from django.core.exceptions import ValidationError as BadValues
from drf_spectacular.extensions import OpenApiSerializerExtension
from rest_framework import serializers
from rest_framework.exceptions import PermissionDenied, ValidationError
from rest_framework.request import Request

from campaign.access import Access
from campaign.api.access import access_of
from campaign.engine.forms import Filled, Values, read_values
from campaign.engine.world import World
from campaign.spelling import near


class Given(serializers.Serializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        """A misspelt name in a body is refused, or what it gave would be lost without a word."""
        unknown = sorted(data.keys() - self.fields.keys()) if type(data) is dict else ()
        if unknown:
            raise ValidationError(
                {name: [f"There is no such field.{near(name, self.fields)}"] for name in unknown}
            )
        return super().to_internal_value(data)


class GivenSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = Given
    match_subclasses = True

    def map_serializer(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        found = auto_schema._map_serializer(self.target, direction, bypass_extensions=True)
        return {**found, "additionalProperties": False}


class ForStage(Given):
    stage = serializers.CharField(help_text="As the campaign or the sheet gives it.")


def desk_of(request: Request, slug: str) -> Access:
    access = access_of(request, slug)
    if not access.seat.is_gm:
        raise PermissionDenied("Only a GM may do this.")
    return access


def _valid(given: serializers.Serializer[Any]) -> dict[str, Any]:
    given.is_valid(raise_exception=True)
    return dict(given.validated_data)


def read_body(shape: type[Given], request: Request) -> dict[str, Any]:
    return _valid(shape(data=request.data))


def read_query(shape: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    return _valid(shape(data=request.query_params))


def values_for(
    kind: type[Filled], world: World, nation: str, data: Values, under: str = "values"
) -> Values:
    """`under` is where the request holds them. With none they are the whole of it."""
    try:
        return read_values(kind, world, nation, data)
    except BadValues as error:
        problems = error.message_dict
        raise ValidationError({under: problems} if under else problems) from error
