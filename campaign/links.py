"""Addresses for pages that hold hundreds. Django's own functions work each out afresh."""

from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import quote_plus

from django.urls import reverse

quoted = lru_cache(maxsize=10_000)(quote_plus)


@lru_cache(maxsize=10_000)
def _path(name: str, *args: str) -> str:
    return reverse(name, args=args)


def query_of(values: Mapping[str, object]) -> str:
    """A list gives its name once for each item."""
    return "&".join(
        [
            f"{quoted(name)}={quoted(str(one))}"
            for name, value in values.items()
            for one in (value if isinstance(value, (list, tuple)) else (value,))
        ]
    )


def url(name: str, /, *args: object, **query: object) -> str:
    path, asked = _path(name, *map(str, args)), query_of(query)
    return f"{path}?{asked}" if asked else path
