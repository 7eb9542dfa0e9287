"""How much one file may hold."""

from dataclasses import dataclass

from campaign.importing.grids import ImportRefused

MEGABYTE = 2**20


@dataclass(frozen=True)
class Limits:
    megabytes: int
    rows: int
    """In all of its sheets together."""
    columns: int = 256
    sheets: int = 200
    cells: int = 5_000_000
    """From A1 to each sheet's last filled row and column, which is what the reader lays out."""

    @property
    def size(self) -> int:
        return self.megabytes * MEGABYTE

    @property
    def unpacked(self) -> int:
        return 10 * self.size

    def check_size(self, name: str, size: int) -> None:
        if size > self.size:
            raise ImportRefused.because(name, f"It is over {self.megabytes} MB.")

    def too_wide_or_long(self, name: str) -> ImportRefused:
        return ImportRefused.because(
            name,
            f"It may have at most {self.rows:,} rows, {self.columns} columns and {self.cells:,} "
            "cells. Look for a stray cell far below or beside a table.",
        )


CAMPAIGN = Limits(megabytes=20, rows=500_000)
