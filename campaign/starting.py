"""A new campaign from one of the rulesets' openings, on the GM's own terms."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.text import slugify

from campaign.engine.calendar import Calendar
from campaign.engine.ruleset import Opening, Ruleset
from campaign.engine.settings import Origin, Setting, Settings
from campaign.importing.files import read_texts
from campaign.importing.grids import ImportRefused
from campaign.importing.positions import read_folder, read_position
from campaign.models import Campaign
from campaign.schedule_forms import ScheduleForm
from campaign.spelling import first_free
from campaign.stages import log, start_campaign

MOST_YEARS_MOVED = 20


def free_slug(name: str) -> str:
    stem = slugify(name)[:44] or "campaign"
    taken = set(Campaign.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return first_free(stem, lambda slug: slug in taken)


@cache
def _as_shipped(opening: Opening) -> tuple[Calendar, Settings]:
    position = read_folder(opening.folder)
    return position.ruleset.calendar, position.settings


class SettingField(forms.CharField):
    """One of a ruleset's figures. It is cleaned to its new text, or to None if it is unchanged."""

    def __init__(self, setting: Setting[Any], usual: Any) -> None:
        self.setting, self.usual, text = setting, usual, setting.write(usual)
        super().__init__(label=setting.label, initial=text, required=False, max_length=5000)

    def clean(self, value: Any) -> str | None:
        read = self.usual if value is None else self.setting.read(super().clean(value))
        return None if read == self.usual else self.setting.write(read)


class NamedCampaignForm(ScheduleForm):
    slug = forms.SlugField(
        label="Short name",
        max_length=50,
        required=False,
        help_text="It appears in addresses. Left empty, it is made from the name.",
    )

    class Meta(ScheduleForm.Meta):
        fields = ["name", "slug", *ScheduleForm.Meta.fields]

    def clean_slug(self) -> str:
        return self.cleaned_data["slug"] or free_slug(self.cleaned_data.get("name", ""))


class NewCampaignForm(NamedCampaignForm):
    first = forms.CharField(label="Date of turn 1", max_length=40, required=False)

    class Meta(NamedCampaignForm.Meta):
        fields = ["name", "slug", "first", *ScheduleForm.Meta.fields]

    def __init__(self, ruleset: Ruleset, opening: Opening, data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        self.ruleset, self.opening = ruleset, opening
        self.calendar, usual = _as_shipped(opening)
        self.fields["first"].initial = self.calendar.date(1)
        self.fields["first"].help_text = "Dates in the opening, such as arrivals, stay as they are."
        for name, setting in ruleset.settings.declared().items():
            field = SettingField(setting, getattr(usual, name))
            self.fields[f"setting-{name}"] = field

    def own_fields(self) -> list[forms.BoundField]:
        return [field for field in self if not isinstance(field.field, SettingField)]

    def figures(self, origin: Origin) -> list[forms.BoundField]:
        return [
            field
            for field in self
            if isinstance(field.field, SettingField) and field.field.setting.origin == origin
        ]

    def clean_first(self) -> str:
        text: str = self.cleaned_data["first"]
        usual = self.calendar
        if text and abs(usual.starting(text).first.year - usual.first.year) > MOST_YEARS_MOVED:
            raise ValidationError(f"Choose one within {MOST_YEARS_MOVED} years of {usual.date(1)}.")
        return text

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        self.house_rules = {
            name: text
            for name in self.ruleset.settings.declared()
            if (text := self.cleaned_data[f"setting-{name}"]) is not None
        }
        texts = read_texts(self.opening.folder)
        try:
            self.position = read_position(texts, self.cleaned_data["first"], self.house_rules)
        except ImportRefused as error:
            problem = error.problems[0].message
            raise ValidationError(f"The opening does not fit these choices. {problem}") from error

    @transaction.atomic
    def start(self, gm: User) -> Campaign:
        campaign = start_campaign(self.position, gm, self.instance)
        declared = self.ruleset.settings.declared()
        changes = (f" {declared[name].label}: {text}." for name, text in self.house_rules.items())
        log(campaign, gm, f"Started the campaign from “{self.opening.title}”.{''.join(changes)}")
        return campaign
