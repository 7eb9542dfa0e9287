"""The page that restores a backup as a new campaign."""

from __future__ import annotations

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.datastructures import MultiValueDict
from django.views.decorators.http import require_http_methods

from campaign.admin.pages import framed
from campaign.backups.layout import LIMITS
from campaign.backups.reading import Backup
from campaign.backups.restoring import restore
from campaign.importing.grids import ImportRefused, Problem
from campaign.request_sizes import permit
from campaign.rolling import hand_seeds_to


class RestoreForm(forms.Form):
    file = forms.FileField(
        label="The backup",
        widget=forms.FileInput({"accept": ".zip"}),
        help_text=f"A .zip that Warledger exported, of up to {LIMITS.megabytes} MB.",
    )
    name = forms.CharField(max_length=100, required=False, help_text="Left empty, it is as it was.")
    slug = forms.SlugField(
        label="Short name",
        max_length=50,
        required=False,
        help_text="It appears in addresses. Left empty, it is made from the old one.",
    )


@require_http_methods(["GET", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    assert request.user.is_authenticated
    # By any name, since the page for spreadsheets passes a .zip on to this one.
    sent = MultiValueDict({"file": [request.FILES.getlist(name)[0] for name in request.FILES]})
    form = RestoreForm(request.POST, sent) if request.method == "POST" else RestoreForm()
    problems: list[Problem] = []
    if form.is_valid():
        file, name, slug = (form.cleaned_data[one] for one in ("file", "name", "slug"))
        try:
            back = restore(Backup(file.name, file), request.user, slug=slug, name=name)
        except ImportRefused as refusal:
            problems = refusal.problems
        else:
            hand_seeds_to(back.campaign, request.user)
            said = f"{back.campaign.name} is restored, as of {back.campaign.date}."
            messages.success(request, " ".join([said, *back.remarks]))
            return redirect("admin:people", back.campaign.slug)
    context = {"form": form, "problems": problems, "permit": permit()}
    body = render_to_string("people/restore.html", context, request, using="jinja2")
    return framed(request, "Restore a backup", body)
