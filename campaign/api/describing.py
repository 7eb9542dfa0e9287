"""Adds what the base view does to every operation in the schema."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent

from campaign.api.errors import Error
from campaign.api.repeats import KEY
from campaign.api.shapes import Schema, schema

ERRORS = {
    400: "A wrong value, or a body that is not JSON.",
    401: "No token, or one that has ended.",
    403: "This seat or this token may not do it.",
    404: "It does not exist, or this seat may not see it.",
    405: "The path does not take this method.",
    406: "It cannot be had in that format.",
    409: "The campaign's state does not allow it, or it is a repeat.",
    410: "A cursor that is no longer known.",
    429: "Too many requests. Wait for the seconds in Retry-After.",
}
WRITE_ERRORS = {
    413: "The body is too large.",
    415: "The body is of the wrong media type.",
    422: f"The {KEY} was used for another request.",
}


def _header(name: str, about: str) -> Schema:
    return {"in": "header", "name": name, "schema": {"type": "string"}, "description": about}


class Conventions(AutoSchema):
    def get_tags(self) -> list[str]:
        return [self.view.__module__.rpartition(".")[2].replace("_", " ").capitalize()]

    def get_operation(self, *args: Any, **options: Any) -> Schema | None:
        if not (operation := super().get_operation(*args, **options)):
            return None
        responses, reading = operation["responses"], self.method == "GET"
        error = ResolvedComponent("Error", "schemas", schema(Error), Error)  # type: ignore[no-untyped-call]
        self.registry.register_on_missing(error)
        for status, about in (ERRORS if reading else ERRORS | WRITE_ERRORS).items():
            content = {"application/json": {"schema": error.ref}}
            responses[str(status)] = {"description": about, "content": content}
        responses["429"]["headers"] = {"Retry-After": {"schema": {"type": "integer"}}}
        if reading:
            responses["304"] = {"description": "It is as it was when it had that ETag."}
            header = _header("If-None-Match", "The ETag of an earlier reply.")
        else:
            header = _header(KEY, "Your own name for this write. A repeat gets the first reply.")
        operation.setdefault("parameters", []).append(header)
        return operation
