"""The forms for a campaign's schedule, and for what is done at its deadlines."""

from __future__ import annotations

import calendar
import datetime
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone

from campaign import store
from campaign.clocks import zones
from campaign.models import Campaign
from campaign.models.schedule import DEADLINE_HOUR, WEEK
from campaign.stages import log
from campaign.widgets import LongSelect

MOST_HOURS = 14 * 24
YEAR = datetime.timedelta(days=366)


class ScheduleForm(forms.ModelForm[Campaign]):
    time_zone = forms.ChoiceField(
        choices=zones, widget=LongSelect, initial="UTC", help_text="Deadlines are set in this zone."
    )
    turn_days = forms.IntegerField(
        label="Days between deadlines",
        min_value=1,
        max_value=365,
        initial=WEEK,
        help_text="With days of the week: 7 for every week, 14 for every second.",
    )
    hour = forms.TimeField(
        label="Time of day",
        required=False,
        initial=DEADLINE_HOUR,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
    )
    weekdays = forms.TypedMultipleChoiceField(
        label="Days of the week",
        choices=list(enumerate(calendar.day_name)),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    class Meta:
        model = Campaign
        fields = ["time_zone", "turn_days", "hour", "weekdays"]

    def clean_hour(self) -> datetime.time:
        hour: datetime.time | None = self.cleaned_data["hour"]
        return self.instance.hour if hour is None else hour

    def clean_weekdays(self) -> list[int]:
        days = sorted(set(self.cleaned_data["weekdays"]))
        if days and self.cleaned_data.get("turn_days", WEEK) % WEEK:
            raise ValidationError(
                "These need whole weeks between deadlines. Give 7 or 14 days, or tick none."
            )
        return days


class TimekeepingForm(ScheduleForm):
    counted_from = forms.DateField(
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        help_text="The days, or the weeks, are counted from this date.",
    )
    remind_hours = forms.IntegerField(
        label="Remind, hours before",
        min_value=0,
        max_value=MOST_HOURS,
        help_text="Those who are not ready are mailed. 0 for no reminder.",
    )
    declaration_hours = forms.IntegerField(
        label="Hours to answer a declaration",
        min_value=0,
        max_value=MOST_HOURS,
        help_text="One made with less time left adds so many, once in a window. 0 adds none.",
    )
    caretaking = forms.ChoiceField(
        label="The caretaker gives orders for",
        choices=Campaign.Caretaking.choices,
        help_text="It never starts a war or accepts a deal.",
    )
    resolve_early = forms.BooleanField(
        label="Resolve early", required=False, help_text="As soon as every nation is ready."
    )
    publish_unseen = forms.BooleanField(
        label="Publish without review",
        required=False,
        help_text="It stops for any question or request, and tells you why.",
    )
    most_silent = forms.IntegerField(
        label="Nations that may send nothing",
        min_value=0,
        max_value=100,
        help_text="With more, it is not published without review.",
    )

    class Meta(ScheduleForm.Meta):
        fields = [
            *("time_zone", "turn_days", "hour", "counted_from", "weekdays"),
            *("remind_hours", "declaration_hours", "caretaking"),
            *("resolve_early", "publish_unseen", "most_silent"),
        ]

    def __init__(self, campaign: Campaign, data: Any) -> None:
        # Validating writes on the instance, and the page must go on showing what is in force.
        super().__init__(data, instance=Campaign.objects.get(pk=campaign.pk) if data else campaign)
        if not any(plan.declarations for plan in campaign.ruleset.stages):
            del self.fields["declaration_hours"]

    def clean_counted_from(self) -> datetime.date:
        day: datetime.date = self.cleaned_data["counted_from"]
        if day != self.instance.counted_from and abs(day - timezone.localdate()) > YEAR:
            raise ValidationError("Choose a date within a year of today.")
        return day

    def _in_words(self, name: str) -> str:
        if name in (*ScheduleForm.Meta.fields, "counted_from"):
            campaign = self.instance
            return (
                f"Deadlines {campaign.rhythm} ({campaign.time_zone}), "
                f"from {campaign.counted_from:%d %b %Y}"
            )
        value = self.cleaned_data[name]
        if name == "caretaking":
            value = Campaign.Caretaking(value).label.lower()
        return f"{self[name].label}: {('no', 'yes')[value] if isinstance(value, bool) else value}"

    def apply(self, author: User) -> None:
        """The open window keeps its deadline."""
        if not (changed := self.changed_data):
            return
        with store.locked(self.instance.pk) as campaign:
            self.instance.save(update_fields=changed)
            stage = campaign.stage
            if "remind_hours" in changed and stage.takes_orders and not stage.paused:
                stage.remind_at = self.instance.reminder_for(stage.deadline)
                stage.save(update_fields=["remind_at"])
            if "caretaking" in changed:
                store.count_input(campaign)
            changes = dict.fromkeys(map(self._in_words, changed))
            log(campaign, author, f"Changed the schedule. {'. '.join(changes)}.")
