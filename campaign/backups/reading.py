"""Opens a backup, and gives its rows once they are checked."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
import orjson
from django.core.exceptions import ValidationError
from django.db.models import BinaryField, JSONField

from campaign import copying
from campaign.backups import layout, values
from campaign.copying import Record, Table
from campaign.engine.registry import RULESETS
from campaign.importing.grids import ImportRefused, Problem
from campaign.importing.limits import MEGABYTE
from campaign.models import Campaign

NEWER = "Update Warledger on this site, and try again."
_NUL = re.compile(rb"(?<!\\)(\\\\)*\\u0000")


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError) as error:
        message = "It is damaged, cut short or locked with a password. Export it again."
        raise ImportRefused.because(name, message) from error


def _parsed(where: str, text: bytes, row: int | None = None) -> Any:
    if len(text) > layout.LONGEST_ROW:
        raise ImportRefused.because(where, f"It is over {layout.LONGEST_ROW // MEGABYTE} MB.", row)
    try:
        if b"\\u0000" in text and _NUL.search(text):
            raise ImportRefused.because(where, "It holds a NUL character.", row)
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise ImportRefused.because(where, f"It is damaged: {error.msg}.", row) from error


class Backup:
    """Raises ImportRefused, here or as it is read."""

    def __init__(self, name: str, file: IO[bytes], *, any_size: bool = False) -> None:
        self.name, self.any_size = name, any_size
        self._limit(file.seek(0, 2), layout.LIMITS.size, f"{layout.LIMITS.megabytes} MB")
        with _unpacking(name):
            self.archive = ZipFile(file)
        parts = self.archive.infolist()
        self._limit(len(parts), layout.MOST_PARTS, f"{layout.MOST_PARTS:,} files")
        # ZipFile gives no more than the size that a part declares, in these two methods.
        unpacked = layout.LIMITS.unpacked
        size = sum(part.file_size for part in parts)
        self._limit(size, unpacked, f"{unpacked // MEGABYTE:,} MB when unpacked")
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise ImportRefused.because(name, "Pack it with the usual method, Deflate.")
        self.manifest = self._manifest()
        rows = layout.LIMITS.rows
        self._limit(sum(self.manifest.tables.values()), rows, f"{rows:,} rows")

    def _limit(self, found: int, most: int, in_words: str) -> None:
        if found > most and not self.any_size:
            advice = "The site's owner can restore it with import_campaign --any-size."
            raise ImportRefused.because(self.name, f"It is over {in_words}. {advice}")

    def _open(self, path: str) -> IO[bytes]:
        try:
            return self.archive.open(self.folder + path)
        except KeyError:
            raise ImportRefused.because(self.name, f"It is damaged: {path} is missing.") from None

    def _manifest(self) -> layout.Manifest:
        # One that was unpacked and packed again lies in a folder.
        paths = [path for path in self.archive.namelist() if path.split("/")[-1] == layout.MANIFEST]
        if len(paths) != 1:
            message = f"It is not the backup of one campaign, which holds one {layout.MANIFEST}."
            raise ImportRefused.because(self.name, message)
        self.folder = paths[0].removesuffix(layout.MANIFEST)
        with _unpacking(self.name), self._open(layout.MANIFEST) as file:
            found = _parsed(layout.MANIFEST, file.read(layout.LONGEST_ROW + 1))
        version = found.get("version") if isinstance(found, dict) else None
        if isinstance(version, int) and version > layout.VERSION:
            message = f"Its format is {version}, and this site reads up to {layout.VERSION}."
            raise ImportRefused.because(self.name, f"{message} {NEWER}")
        try:
            manifest = msgspec.convert(found, layout.Manifest)
        except msgspec.ValidationError as error:
            raise ImportRefused.because(layout.MANIFEST, f"It is damaged: {error}.") from error
        ruleset = str(manifest.campaign.get("ruleset_name"))
        if ruleset not in RULESETS:
            raise ImportRefused.because(self.name, f"This site has no ruleset “{ruleset[:50]}”.")
        self.ruleset = RULESETS[ruleset]
        return manifest

    def campaign(self) -> Campaign:
        """Not yet saved."""
        given = self.manifest.campaign
        read = self._reader(layout.MANIFEST, Campaign, list(given))
        return Campaign(**read(None, list(given.values())))

    def require_known(self, tables: Sequence[Table]) -> None:
        if unknown := self.manifest.tables.keys() - set(map(layout.name_of, tables)):
            message = f"This site knows no table “{min(unknown)[:100]}” in {self.ruleset.title}."
            raise ImportRefused.because(self.name, f"{message} {NEWER}")

    def _reader(self, where: str, model: Table, names: Any) -> Callable[[int | None, Any], Record]:
        """For rows with these columns. One that the file is too old to have gets its default."""
        columns = copying.columns(model)
        if not isinstance(names, list) or len(set(map(str, names))) != len(names):
            raise ImportRefused.because(where, "Its first line must name each column once.")
        if unknown := [name for name in map(str, names) if name not in columns]:
            message = f"This site knows no column “{unknown[0][:100]}”. {NEWER}"
            raise ImportRefused.because(where, message)
        absent = {name: field for name, field in columns.items() if name not in names}
        for name, field in absent.items():
            if not (field.has_default() or field.null or field.blank):
                raise ImportRefused.because(where, f"It is damaged: “{name}” is missing.")
        defaults = {name: partial(_default, field) for name, field in absent.items()}
        shape = msgspec.defstruct(
            "Row",
            [(name, values.type_of(model, columns[name])) for name in names],
            array_like=True,
            forbid_unknown_fields=True,
        )
        as_given = [
            (n, name) for n, name in enumerate(names) if isinstance(columns[name], JSONField)
        ]
        checks = [
            (name, check)
            for name in names
            for check in values.checks_of(self.ruleset, model, columns[name])
        ]

        def read(row: int | None, cells: Any) -> Record:
            try:
                record: Record = msgspec.structs.asdict(msgspec.convert(cells, shape))
            except msgspec.ValidationError as error:
                message, _, at = str(error).partition(" - at ")
                column = names[int(found[1])] if (found := re.search(r"\$\[(\d+)", at)) else ""
                problem = Problem(where, f"It is damaged: {message[:200]}.", row, column)
                raise ImportRefused([problem]) from error
            for index, name in as_given:
                record[name] = cells[index]
            for name, check in checks:
                try:
                    if record[name] or not columns[name].blank:
                        check(record[name])
                except ValidationError as error:
                    raise ImportRefused(Problem.each_of(error, where, row, name)) from error
            for name, default in defaults.items():
                record[name] = default()
            return record

        return read

    def _file(self, path: str) -> bytes:
        with self._open(path) as file:
            most = layout.LIMITS.size
            size = self.archive.getinfo(self.folder + path).file_size
            self._limit(size, most, f"{most // MEGABYTE} MB in one file")
            return file.read(size)

    def records(self, model: Table) -> Iterator[Record]:
        if not (count := self.manifest.tables.get(layout.name_of(model))):
            return
        where, place = layout.table_path(model), 0
        files = [
            name for name, one in copying.columns(model).items() if isinstance(one, BinaryField)
        ]
        with _unpacking(self.name), self._open(where) as file:
            lines = iter(partial(file.readline, layout.LONGEST_ROW + 1), b"")
            read = self._reader(where, model, _parsed(where, next(lines, b"")))
            for place, line in enumerate(lines, 1):
                if place > count:
                    break
                record = read(place, _parsed(where, line, place))
                for name in files:
                    record[name] = self._file(layout.file_path(model, place, name))
                yield record
        if place != count:
            message = f"It is damaged: it should have just {count:,} rows."
            raise ImportRefused.because(where, message)


def _default(field: Any) -> Any:
    default = field.get_default()
    return field.get_prep_value(default) if getattr(field, "numeric", False) else default
