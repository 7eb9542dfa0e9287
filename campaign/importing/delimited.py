"""Reads CSV files and pasted text into a grid."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from charset_normalizer import from_bytes

from campaign.engine.registry import RULESETS
from campaign.importing.grids import Grid, ImportRefused
from campaign.importing.limits import CAMPAIGN, Limits
from campaign.spelling import folded
from campaign.spreadsheets import from_csv_cell

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
SEPARATORS = ",;\t|"
SAMPLE = 8000
"""The letters from which the separator is told."""

Known = Callable[[str], bool]

_DECLARED = re.compile(rf'(?i)"?sep=([{SEPARATORS}])"?(?=[\r\n])')
_RULED = re.compile(r"[-=+|: ]*(--|==)[-=+|: ]*|```\w*")


@cache
def _column_names() -> frozenset[str]:
    tables = (model.table() for one in RULESETS.values() for model in one.tables_by_name.values())
    columns = (column for table in tables for column in table.columns)
    return frozenset(folded(word) for column in columns for word in (column.name, column.title))


def names_a_column(cell: str) -> bool:
    return folded(cell) == "key" or folded(cell) in _column_names()


def decoded(name: str, content: bytes) -> str:
    # The first that fits. By likelihood, UTF-8 with one odd sign can lose to Windows-1252.
    fits = from_bytes(content, cp_isolation=ENCODINGS, threshold=math.inf)
    text = min(fits, key=lambda fit: ENCODINGS.index(fit.encoding), default=None)
    if text is None or "\0" in str(text):
        raise ImportRefused.because(name, "It cannot be read. Save it as .xlsx or as CSV UTF-8.")
    if not str(text).strip():
        raise ImportRefused.because(name, "It is empty. Give it its row of headings.")
    return str(text)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _separator(sample: str, known: Known) -> str:
    """The one that shows the most known headings in a row, or else the most rows of one width."""

    def fit(separator: str) -> tuple[int, int]:
        rows = list(_split(sample, separator))
        headings = max((sum(map(known, row)) for row in rows), default=0)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return headings, 0 if headings else max(widths.values(), default=0)

    return max(SEPARATORS, key=fit)


def _cells(row: list[str]) -> list[str]:
    """Without the empty ones at its end. A line ruled across a table in a chat has none."""
    while row and not row[-1]:
        row.pop()
    if all(not cell or (len(cell) < 500 and _RULED.fullmatch(cell)) for cell in row):
        return []
    return [from_csv_cell(cell) for cell in row]


def read_csv(
    name: str, text: str, known: Known = names_a_column, limits: Limits = CAMPAIGN
) -> Grid:
    """`known` says whether a cell is one of the headings that the caller looks for."""
    limits.check_size(name, len(text))
    text = text.lstrip("\N{ZERO WIDTH NO-BREAK SPACE}")
    try:
        if declared := _DECLARED.match(text):
            separator, text = declared[1], text[declared.end() :]
        else:
            separator = _separator(text[:SAMPLE], cache(known))
        text = text.rstrip(f" \r\n{separator}")
        if text.count(separator) > limits.cells:
            raise limits.too_wide_or_long(name)
        # The empty line that is added comes back as a row, unless an open quote swallows it.
        *rows, last = islice(_split(f"{text}\n\n", separator), limits.rows + 2)
    except csv.Error as error:
        message = f"It cannot be read as CSV: {error}. Look for a quote that is never closed."
        raise ImportRefused.because(name, message) from error
    rows = list(map(_cells, rows))
    if len(rows) > limits.rows or any(len(row) > limits.columns for row in rows):
        raise limits.too_wide_or_long(name)
    if last:
        raise ImportRefused.because(name, 'A quote (") opens here and never closes.', len(rows) + 1)
    return Grid(name, rows, decimal_mark="." if separator == "," else None)
