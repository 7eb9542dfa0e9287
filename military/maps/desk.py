"""The GM's page for fitting the map to a picture."""

from __future__ import annotations

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaign.access import Access
from campaign.stages import log
from campaign.views.seated import Request, page, seated
from military.atlas import Point
from military.maps import fitting
from military.maps.chart import Chart
from military.maps.projection import NEAREST_POLE
from military.maps.survey import Survey
from military.models.map import FURTHEST, Picture, Pin

EDGES = ("west", "east", "north", "south")


class Degrees(forms.FloatField):
    def __init__(self, label: str, most: int = FURTHEST, **options: Any) -> None:
        super().__init__(label=label, min_value=-most, max_value=most, **options)


class FitForm(forms.Form):
    """The picture's edges, the places that were dragged, and one that is typed."""

    def __init__(self, survey: Survey, data: Any = None) -> None:
        super().__init__(data)
        self.survey, self.moved = survey, dict[str, Point | None]()
        east, north = (180, NEAREST_POLE) if survey.atlas.geographic else (FURTHEST, FURTHEST)
        for edge in EDGES if survey.picture else ():
            most, initial = north if edge in EDGES[2:] else FURTHEST, getattr(survey.picture, edge)
            self.fields[edge] = Degrees(
                f"{edge.capitalize()} edge", most, initial=round(initial, 6)
            )
        places = ((spot.key, spot.name) for spot in survey.gazetteer)
        self.fields["spot"] = forms.ChoiceField(
            label="Place", choices=[("", ""), *places], required=False
        )
        self.fields["longitude"] = Degrees("Longitude", east, required=False)
        self.fields["latitude"] = Degrees("Latitude", north, required=False)

    def clean(self) -> None:
        found, axes = self.cleaned_data, (self.fields["longitude"], self.fields["latitude"])
        if self.errors:
            return
        if self.survey.picture and (
            found["west"] >= found["east"] or found["south"] >= found["north"]
        ):
            raise ValidationError("The west edge must be the lesser, and the north the greater.")
        for name in self.data:
            if name.startswith("at:"):
                if name[3:] not in self.survey.spots:
                    raise ValidationError("A place that you moved is no longer on the map.")
                east, _, north = self.data[name].partition(" ")
                self._move(name[3:], axes[0].clean(east), axes[1].clean(north))
        if found["spot"]:
            self._move(found["spot"], found["longitude"], found["latitude"])

    def _move(self, key: str, east: float | None, north: float | None) -> None:
        if (east is None) != (north is None):
            raise ValidationError("Give both a longitude and a latitude, or neither.")
        self.moved[key] = None if east is None or north is None else (east, north)


def _act(request: Request, survey: Survey, form: FitForm) -> str:
    access, pictures = survey.access, Picture.objects.filter(campaign=survey.access.campaign)
    match request.POST.get("do"):
        case "upload":
            if (file := request.FILES.get("picture")) is None:
                raise ValidationError("Choose a picture.")
            fitting.put_up(survey, file, file.size or 0)
            return "The picture is under the map. Now line it up."
        case "remove":
            pictures.delete()
            log(access.campaign, access.user, "Took the picture from under the map.")
            return "The picture is taken away."
        case "reset":
            pinned = (key for key in access.world.rows(Pin) if key in survey.spots)
            fitting.pin(survey, dict.fromkeys(pinned))
            return "Every place is back where its record has it."
    if not form.is_valid():
        raise ValidationError("Nothing was saved.")
    with transaction.atomic():
        if form.moved:
            fitting.pin(survey, form.moved)
        if survey.picture:
            pictures.update(**{edge: form.cleaned_data[edge] for edge in EDGES})
    return "Saved."


@require_http_methods(["GET", "HEAD", "POST"])
@seated
def fit(request: Request, access: Access) -> HttpResponse:
    if not access.seat.is_gm:
        raise Http404("Only the GM fits the map.")
    survey, status = Survey(access), 200
    form = FitForm(survey, request.POST if request.POST.get("do") == "save" else None)
    if request.method == "POST":
        try:
            messages.success(request, _act(request, survey, form))
            return redirect(request.path)
        except ValidationError as error:
            status = 422
            messages.error(request, " ".join(error.messages))
    return page(
        request,
        "map/fitting.html",
        access,
        status,
        survey=survey,
        chart=Chart(survey),
        form=form,
        pinned=len(access.world.rows(Pin)),
        megabytes=fitting.LARGEST_FILE // 2**20,
    )
