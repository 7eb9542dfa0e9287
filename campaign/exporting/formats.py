"""What the GM can take a campaign out as, by the file's suffix."""

from collections.abc import Callable
from dataclasses import dataclass

from campaign.exporting.workbooks import position_workbook
from campaign.models import Campaign
from campaign.spreadsheets import XLSX


@dataclass(frozen=True)
class Format:
    title: str
    about: str
    media_type: str
    write: Callable[[Campaign], bytes]


FORMATS = {
    "xlsx": Format(
        "The position",
        "A workbook of the campaign as it stands, with its house rules and every sheet's orders. "
        "Read it, edit it, or start another campaign from it.",
        XLSX,
        position_workbook,
    ),
}
