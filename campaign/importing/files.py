"""The one way from a file, whatever its format, to grids of text."""

from collections.abc import Collection, Iterator
from pathlib import Path, PurePath

from campaign.importing.delimited import Known, decoded, names_a_column, read_csv
from campaign.importing.grids import Grid, ImportRefused, Problem
from campaign.importing.limits import CAMPAIGN, Limits
from campaign.importing.workbooks import is_workbook, read_workbook

__all__ = ["read_csv", "read_file", "read_files", "read_texts"]

TEXT = (".csv", ".tsv")
SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", *TEXT)

File = tuple[str, bytes]


def read_file(
    name: str,
    content: bytes,
    limits: Limits = CAMPAIGN,
    known: Known = names_a_column,
    passed_over: Collection[str] = (),
) -> list[Grid]:
    """A workbook's sheets, but for those of some names, or a CSV file's one grid.

    The content tells the format. The name, less its suffix, only names a CSV file's table.
    """
    limits.check_size(name, len(content))
    if is_workbook(content):
        return read_workbook(name, content, limits, passed_over)
    return [read_csv(PurePath(name).stem, decoded(name, content), known, limits)]


def read_files(files: Collection[File]) -> list[Grid]:
    """A campaign's files. The limits hold for all of them together."""
    grids, problems, whole = list[Grid](), list[Problem](), "The upload"
    if len(files) > 1:
        CAMPAIGN.check_size(whole, sum(len(content) for _, content in files))
    for name, content in files:
        try:
            found = read_file(name, content)
        except ImportRefused as refusal:
            problems += refusal.problems
            continue
        if {grid.name for grid in found} & {grid.name for grid in grids}:
            problems.append(Problem(name, "Another file holds the same table."))
        grids += found
        if len(grids) > CAMPAIGN.sheets:
            raise ImportRefused.because(whole, f"It has over {CAMPAIGN.sheets} tables.")
        if sum(len(grid.rows) for grid in grids) > CAMPAIGN.rows or (
            sum(sum(map(len, grid.rows)) for grid in grids) > CAMPAIGN.cells
        ):
            raise CAMPAIGN.too_wide_or_long(whole)
    if problems:
        raise ImportRefused(problems)
    return grids


def files_at(path: Path) -> Iterator[File]:
    """A file, or a folder's CSV files."""
    try:
        inside = sorted(path.iterdir()) if path.is_dir() else [path]
        for one in inside:
            if one == path or (one.suffix.lower() in TEXT and not one.name.startswith((".", "~"))):
                with one.open("rb") as file:
                    yield one.name, file.read(CAMPAIGN.size + 1)
    except OSError as error:
        raise ImportRefused.because(str(path), f"It cannot be opened: {error.strerror}.") from error


def read_texts(folder: Path) -> dict[str, str]:
    """The text of each CSV file in a folder, by the name of its table."""
    if not folder.is_dir():
        raise ImportRefused.because(str(folder), "It is not a folder of CSV files.")
    texts = {}
    for name, content in files_at(folder):
        CAMPAIGN.check_size(name, len(content))
        if (table := PurePath(name).stem) in texts:
            raise ImportRefused.because(name, "Another file holds the same table.")
        texts[table] = decoded(name, content)
    return texts
