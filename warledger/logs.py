"""Keeps tokens and orders out of the logs, whichever library writes the line.

Whoever reads them may be a player. An exception's words may quote an order, so a traceback gives
only its places and its type.
"""

import logging
import re
import traceback
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.db import InterfaceError, OperationalError, ProgrammingError

HIDDEN = "[hidden]"
KEY = re.compile(r"(token=|/invitations/|/calendars/|/account/confirm/|/password/\w+/)[^\s&\"']+")
"""What comes before a key that travels in an address."""
OF_THE_MACHINE = (
    OSError,
    ImportError,
    ImproperlyConfigured,
    InterfaceError,
    OperationalError,
    ProgrammingError,
)
"""The host needs their words, which speak of files, servers and tables."""


def _chain(error: BaseException | None) -> list[BaseException]:
    """The first cause comes first."""
    found: list[BaseException] = []
    while error is not None and error not in found:
        found.insert(0, error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return found


def _traceback(errors: list[BaseException]) -> Iterator[str]:
    for error in errors:
        yield "Traceback (most recent call last):\n"
        yield from traceback.format_tb(error.__traceback__)
        yield f"{type(error).__name__}: {error if isinstance(error, OF_THE_MACHINE) else HIDDEN}\n"


def without_secrets(*args: Any, **options: Any) -> logging.LogRecord:
    record = logging.LogRecord(*args, **options)
    errors = _chain(record.exc_info[1] if record.exc_info else None)
    if errors:
        record.exc_text = KEY.sub(rf"\1{HIDDEN}", "".join(_traceback(errors))).rstrip()
    with suppress(TypeError, ValueError):  # A malformed line is for its handler to report.
        line = written = record.getMessage()
        for error in errors:
            if not isinstance(error, OF_THE_MACHINE):
                line = line.replace(repr(error), type(error).__name__)
        if (line := KEY.sub(rf"\1{HIDDEN}", line)) != written:
            record.msg, record.args = line, ()
    return record
