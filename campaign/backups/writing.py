"""Writes a whole campaign into a .zip."""

from __future__ import annotations

from collections.abc import Iterable
from io import BytesIO
from shutil import copyfileobj
from tempfile import SpooledTemporaryFile
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import msgspec
import orjson
from django.db.models import BinaryField
from django.utils import timezone

from campaign import copying, store
from campaign.backups import layout
from campaign.models import Campaign, Seat, Trial


def _held(seat: Seat) -> layout.Held:
    lent = {nation: seat.lent_until(nation) for nation in seat.lent}
    user = seat.user
    return layout.Held(
        user.username, user.email, seat.role, seat.nations, seat.posts, lent, seat.until
    )


def _line(cells: Iterable[object]) -> bytes:
    return orjson.dumps(list(cells), default=str, option=orjson.OPT_APPEND_NEWLINE)


def _write_table(archive: ZipFile, campaign: Campaign, model: copying.Table) -> int:
    """Gives the number of its rows."""
    columns, count = copying.columns(model), 0
    files = [name for name, field in columns.items() if isinstance(field, BinaryField)]
    with SpooledTemporaryFile(layout.LONGEST_ROW) as lines:  # A zip takes one part at a time.
        lines.write(_line(columns))
        for count, record in enumerate(copying.records(campaign, model), 1):
            for name in files:
                content = bytes(record[name])
                archive.writestr(layout.file_path(model, count, name), content, ZIP_STORED)
                record[name] = len(content)
            lines.write(_line(record.values()))
        if count:
            large = lines.tell() > 2**30
            lines.seek(0)
            with archive.open(layout.table_path(model), "w", force_zip64=large) as part:
                copyfileobj(lines, part)
    return count


def backup_of(source: Campaign, *, trials: bool = False) -> bytes:
    """`trials` are the teams' own, so they go only into a backup that no GM will read."""
    file = BytesIO()
    with store.snapshot(source.pk) as campaign, ZipFile(file, "w", ZIP_DEFLATED) as archive:
        counts = {
            layout.name_of(model): count
            for model in copying.tables(campaign, () if trials else [Trial])
            if (count := _write_table(archive, campaign, model))
        }
        manifest = layout.Manifest(
            version=layout.VERSION,
            made_at=timezone.now(),
            campaign={name: getattr(campaign, name) for name in copying.columns(Campaign)},
            seats=list(map(_held, campaign.seats.taken().select_related("user").order_by("pk"))),
            tables=dict(sorted(counts.items())),
        )
        archive.writestr(layout.MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
    return file.getvalue()
