"""The formats that the API reads and writes."""

from datetime import datetime
from fractions import Fraction
from typing import Any

import orjson
from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer

from campaign import spreadsheets


def _decimal(value: object) -> float:
    """JSON has no fractions. Six decimal places print exactly up to a thousand million."""
    if isinstance(value, Fraction):
        return float(value)
    raise TypeError(f"{type(value).__name__} cannot be written as JSON.")


def as_json(data: object) -> bytes:
    return orjson.dumps(data, _decimal, orjson.OPT_NON_STR_KEYS | orjson.OPT_UTC_Z)


class JsonBody(BaseParser):
    media_type = "application/json"

    def parse(self, stream: Any, *_: Any, **__: Any) -> Any:
        body = stream.read((most := settings.DATA_UPLOAD_MAX_MEMORY_SIZE) + 1)
        if len(body) > most:
            raise RequestDataTooBig
        try:
            as_json(data := orjson.loads(body))  # Writing refuses nesting too deep to walk.
        except (orjson.JSONDecodeError, orjson.JSONEncodeError) as error:
            raise ParseError(f"JSON parse error: {error}.") from error
        return data


class Json(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, *_: Any, **__: Any) -> bytes:
        return b"" if data is None else as_json(data)


def as_cell(value: object) -> spreadsheets.Cell:
    match value:
        case None | [] | {} if not value:
            return ""
        case bool():
            return str(value).upper()
        case str() | int() | Fraction():
            return value
        case float():
            return Fraction(str(value))
        case datetime():
            return as_json(value).decode().strip('"')
        case list() if all(isinstance(one, str) for one in value):
            return ", ".join(value)
    return as_json(value).decode()


class Csv(BaseRenderer):
    media_type = "text/csv"
    format = "csv"

    def render(self, data: spreadsheets.Tabulation, *_: Any, **__: Any) -> bytes:
        return spreadsheets.as_csv(data)
