"""Passing a battle's save file from hand to hand. Every version is kept."""

from __future__ import annotations

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from campaign import outbox, store
from campaign.access import Access
from campaign.links import full_url
from campaign.models import GM, Nation
from campaign.stages import TooLate, log
from military.models.battles import Battle, SaveFile
from military.round_trip.telling import reader_for

LARGEST_SAVE = 5 * 2**20
MOST_VERSIONS = 500


def hands(access: Access, battle: Battle) -> dict[str, str]:
    """Whoever can hold the file, by key."""
    return {key: access.world.name(Nation, key) for key in battle.owners()} | {GM: "the GM"}


class SaveForm(forms.Form):
    file = forms.FileField(error_messages={"required": "Choose the save file."})
    holder = forms.ChoiceField(error_messages={"required": "Say who plays next."})
    note = forms.CharField(required=False, max_length=300)
    after = forms.IntegerField(min_value=0)
    """The version that the page showed, so that a tab left open cannot bury a later one."""

    def __init__(self, access: Access, battle: Battle, *data: Any) -> None:
        super().__init__(*data)
        self.fields["holder"].choices = list(hands(access, battle).items())  # type: ignore[attr-defined]

    def clean_file(self) -> UploadedFile[bytes]:
        file: UploadedFile[bytes] = self.cleaned_data["file"]
        if (file.size or 0) > LARGEST_SAVE:
            raise forms.ValidationError(f"A save file is at most {LARGEST_SAVE // 2**20} MB.")
        return file


def _call_holder(access: Access, battle: Battle, save: SaveFile) -> None:
    reader = reader_for(access.world, save.holder)
    link = full_url("saves", access.campaign.slug, battle.key)
    passed = f"Version {save.number} of the file is now with {hands(access, battle)[save.holder]}."
    text = "\n\n".join(filter(None, (passed, save.note, link)))
    outbox.post_to_nation(access.campaign, reader, f"Your move in {battle.name}", f"{text}\n")


def pass_on(access: Access, battle: Battle, sender: str, form: SaveForm) -> SaveFile:
    """Only its holder passes it on. The GM always may, and anyone may put up the first."""
    file, names = form.cleaned_data["file"], hands(access, battle)
    with store.locked(access.campaign.pk) as campaign:
        last, current = (
            battle.saves().first(),
            store.current_world(campaign).find(Battle, battle.key),
        )
        number = last.number if last else 0
        if current is None or current.over:
            raise TooLate("This battle is over.")
        if form.cleaned_data["after"] != number:
            raise TooLate(f"The file has moved on to version {number}. Yours was not stored.")
        if last and sender not in (last.holder, GM):
            raise TooLate(f"The file is with {names.get(last.holder)}, so you cannot pass it on.")
        if number >= MOST_VERSIONS:
            raise TooLate(f"A battle keeps at most {MOST_VERSIONS} versions of its file.")
        save = SaveFile.objects.create(
            campaign=campaign,
            battle=battle.key,
            number=number + 1,
            name=file.name[-100:],
            size=file.size,
            content=file.read(),
            sender=sender,
            holder=form.cleaned_data["holder"],
            note=form.cleaned_data["note"],
            author=access.user,
        )
        log(campaign, access.user, f"Passed the file of {battle.name} to {names[save.holder]}.")
        if save.holder != sender:
            _call_holder(access, battle, save)
    return save
