"""Keeps a token that came in an address out of the logs, whichever library writes the line."""

import logging
import re
from contextlib import suppress
from typing import Any

TOKEN = re.compile(r"(?<=token=)[^\s&\"']+")


def without_tokens(*args: Any, **options: Any) -> logging.LogRecord:
    record = logging.LogRecord(*args, **options)
    with suppress(TypeError, ValueError):  # A malformed line is for its handler to report.
        line, found = TOKEN.subn("[hidden]", record.getMessage())
        if found:
            record.msg, record.args = line, ()
    return record
