from fractions import Fraction
from typing import Any

import orjson
from rest_framework.renderers import BaseRenderer


def _decimal(value: object) -> float:
    """JSON has no fractions. Six decimal places print exactly up to a thousand million."""
    if isinstance(value, Fraction):
        return float(value)
    raise TypeError(f"{type(value).__name__} cannot be written as JSON.")


class Json(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, *_: Any, **__: Any) -> bytes:
        if data is None:
            return b""
        return orjson.dumps(data, _decimal, orjson.OPT_NON_STR_KEYS | orjson.OPT_UTC_Z)
