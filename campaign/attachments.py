"""Files that go with lines of a sheet, such as the map of an attack."""

from __future__ import annotations

import hashlib
from collections.abc import Collection
from typing import TYPE_CHECKING, Literal

from django import forms

from campaign.engine.refusals import Refusal
from campaign.models import Attachment, Campaign, Line, Sheet
from campaign.models.stages import Attached

if TYPE_CHECKING:
    from django.core.files.uploadedfile import UploadedFile

    Upload = UploadedFile[bytes] | Literal[False] | None
    """A new file, False to take the old one off, or None to leave the line as it is."""

LARGEST_FILE = 5 * 2**20
MOST_FILES = 500


class AttachmentForm(forms.Form):
    attachment = forms.FileField(required=False)

    def clean_attachment(self) -> Upload:
        file: Upload = self.cleaned_data["attachment"]
        if file and (file.size or 0) > LARGEST_FILE:
            raise forms.ValidationError(f"An attachment is at most {LARGEST_FILE // 2**20} MB.")
        return file


def attach(campaign: Campaign, nation: str, line: Line, file: Upload) -> None:
    """A file is kept when its line lets go of it, since an earlier sheet may still name it."""
    if file is False:
        line.pop("file", None)
    elif file:
        name, content = (file.name or "")[-100:], file.read()
        digest = hashlib.sha256(f"{name}/".encode() + content).hexdigest()
        kept = Attachment.objects.filter(campaign=campaign, nation=nation)
        if not kept.filter(digest=digest).exists():
            if kept.count() >= MOST_FILES:
                raise Refusal(f"A nation keeps at most {MOST_FILES} attachments in a campaign.")
            kept.create(campaign=campaign, nation=nation, digest=digest, name=name, content=content)
        line["file"] = Attached(digest=digest, name=name)


def attached_in(
    campaign: Campaign, turn: int, nations: Collection[str]
) -> list[tuple[str, Attached]]:
    """The files on a turn's sheets, each with its nation."""
    sheets = Sheet.objects.filter(stage__campaign=campaign, stage__turn=turn, nation__in=nations)
    found = {
        (sheet.nation, line["file"]["digest"]): (sheet.nation, line["file"])
        for sheet in sheets.order_by("pk")
        for line in sheet.lines
        if "file" in line
    }
    return list(found.values())
