"""What the GM can take a campaign out as, by the file's suffix."""

from collections.abc import Callable
from dataclasses import dataclass

from campaign.backups.writing import backup_of
from campaign.exporting.workbooks import position_workbook
from campaign.models import Campaign
from campaign.spreadsheets import XLSX


@dataclass(frozen=True)
class Format:
    title: str
    about: str
    media_type: str
    write: Callable[[Campaign], bytes]
    holds_seeds: bool = False
    """Then it foretells the dice, so no deputy gets it and each download is logged."""


FORMATS = {
    "xlsx": Format(
        "The position",
        "A workbook of the campaign as it stands, with its house rules and every sheet's orders. "
        "Read it, edit it, or start another campaign from it.",
        XLSX,
        position_workbook,
    ),
    "zip": Format(
        "A backup",
        "The whole campaign, with its history, reports, messages and files, to restore here or on "
        "another site. It holds the seeds of the dice to come, so each download is logged, and "
        "the players' Dice page says that you have one.",
        "application/zip",
        backup_of,
        holds_seeds=True,
    ),
}
