"""The site's addresses. They are kept, since a page may hold hundreds and Django's are slow."""

from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import quote_plus

from django.conf import settings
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


def full_url(name: str, *args: object) -> str:
    """For mail and other sites. It is not kept, since it may hold a secret code."""
    return settings.SITE_URL + reverse(name, args=args)
