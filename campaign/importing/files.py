"""Reads a folder of CSV files into grids of text."""

import csv
import io
from collections.abc import Callable
from pathlib import Path

from charset_normalizer import from_bytes

from campaign.importing.grids import Grid, ImportRefused, Problem

LARGEST_FILE = 20 * 2**20
SEPARATORS = ",;\t|"


def read_csv(name: str, text: str, known: Callable[[str], bool]) -> Grid:
    """Split by the separator under which some early row holds the most known headings."""

    def rows(separator: str, part: str) -> list[list[str]]:
        return list(csv.reader(io.StringIO(part, newline=""), delimiter=separator))

    def headings(separator: str) -> int:
        return max((sum(map(known, row)) for row in rows(separator, text[:8000])), default=0)

    try:
        separator = max(SEPARATORS, key=headings)
        return Grid(name, rows(separator, text), decimal_mark="." if separator == "," else None)
    except csv.Error as error:
        raise ImportRefused([Problem(name, f"It cannot be read as CSV: {error}.")]) from error


def decoded(name: str, content: bytes) -> str:
    text = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise ImportRefused([Problem(name, "It is not text. Save it as CSV UTF-8.")])
    if not str(text).strip():
        raise ImportRefused([Problem(name, "It is empty. Give it its row of headings.")])
    return str(text)


def read_texts(folder: Path) -> dict[str, str]:
    """The text of each CSV file in a folder, by the name of its table."""
    if not folder.is_dir():
        raise ImportRefused([Problem(str(folder), "It is not a folder of CSV files.")])
    texts = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() not in (".csv", ".tsv") or path.name.startswith((".", "~")):
            continue
        if path.stem in texts:
            raise ImportRefused([Problem(path.name, "Another file holds the same table.")])
        if path.stat().st_size > LARGEST_FILE:
            raise ImportRefused([Problem(path.name, f"It is over {LARGEST_FILE // 2**20} MB.")])
        texts[path.stem] = decoded(path.name, path.read_bytes())
    return texts
