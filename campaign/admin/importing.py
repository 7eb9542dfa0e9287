"""Importing from spreadsheets: a new campaign, or one table of a running one.

The files are kept, so that headings are matched and the dry run is repeated without them.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import urlencode

from campaign.admin import restoring
from campaign.admin.last_word import form_page, objections
from campaign.admin.pages import desk_page, framed
from campaign.admin.scope import desk_of
from campaign.admin.state import erratum_field
from campaign.engine.registry import RULESETS
from campaign.engine.ruleset import Ruleset
from campaign.figures import counted, listed
from campaign.importing import uploads
from campaign.importing.files import SUFFIXES, File, read_files
from campaign.importing.grids import ImportRefused, Problem
from campaign.importing.limits import CAMPAIGN
from campaign.importing.matching import LEFT_OUT, Matcher
from campaign.importing.one_table import TableImport, importable
from campaign.importing.whole_campaign import CampaignImport, campaign_sheet, described
from campaign.request_sizes import permit
from campaign.stages import log, start_campaign
from campaign.starting import NamedCampaignForm

SHARED = {"limits": CAMPAIGN, "suffixes": SUFFIXES, "LEFT_OUT": LEFT_OUT}
GONE = "That upload is no longer kept: it was imported, or is over a day old."


def _gm(request: HttpRequest) -> User:
    assert request.user.is_authenticated
    return request.user


def _sent(request: HttpRequest) -> list[File]:
    files = request.FILES.getlist("files")
    CAMPAIGN.check_size("The upload", sum(file.size or 0 for file in files))
    if text := request.POST.get("rows", "").strip("\r\n"):
        if files:
            raise ImportRefused.because(
                "", "There are pasted rows and a file. Give one of the two."
            )
        return [("Pasted rows", text.encode("utf-8-sig"))]
    if not files:
        raise ImportRefused.because("", "Choose a file.")
    return [(file.name or "", file.read()) for file in files]


def _keep(request: HttpRequest, files: Sequence[File]) -> str:
    """Files that cannot be read at all are refused here, where others can be chosen."""
    read_files(files)
    return uploads.keep(_gm(request), files)


def _remember(request: HttpRequest, ruleset: Ruleset, matcher: Matcher) -> HttpResponse:
    given = ((one, request.POST[one.code]) for one in matcher.questions if one.code in request.POST)
    meanings = {one.code: str(said) for one, said in given if said in ("", LEFT_OUT, *one.options)}
    uploads.remember(_gm(request), ruleset, meanings)
    return redirect(request.get_full_path())


def _page(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    body = render_to_string(f"importing/{template}.html", SHARED | context, request, using="jinja2")
    return framed(request, "Import a campaign", body)


@form_page
def upload_campaign(request: HttpRequest) -> HttpResponse:
    problems: list[Problem] = []
    if [str(file).lower()[-4:] for file in request.FILES.getlist("files")] == [".zip"]:
        return restoring.upload(request)
    if request.method == "POST":
        try:
            files = _sent(request)
            return redirect("admin:check-campaign", _keep(request, files))
        except ImportRefused as refusal:
            problems = refusal.problems
    return _page(request, "upload_campaign", problems=problems, permit=permit())


class DescriptionForm(forms.Form):
    """What the sheet “Campaign” would say."""

    ruleset = forms.ChoiceField()
    turn = forms.CharField(
        label="Date of the turn to play next",
        max_length=40,
        required=False,
        help_text="Such as May 1941. Left empty, it is the first turn.",
    )

    def __init__(self, data: Any) -> None:
        super().__init__(data if "ruleset" in data else None)
        choices = [("", "")]
        for name, ruleset in sorted(RULESETS.items()):
            choices.append((f"{name}/", f"{ruleset.title}: my tables alone"))
            choices += (
                (f"{name}/{one.name}", f"{ruleset.title}: other tables from {one.title}")
                for one in ruleset.openings
            )
        self.fields["ruleset"] = forms.ChoiceField(choices=choices)


@form_page
def check_campaign(request: HttpRequest, code: str) -> HttpResponse:
    gm = _gm(request)
    if not (files := uploads.kept(gm, code)):
        messages.warning(request, GONE)
        return redirect("admin:import-campaign")
    grids, names, description = read_files(files), [name for name, _ in files], None
    if not campaign_sheet(grids):
        description = DescriptionForm(request.GET)
        if not description.is_valid():
            return _page(request, "check_campaign", names=names, description=description, run=None)
        ruleset, _, opening = description.cleaned_data["ruleset"].partition("/")
        grids.insert(0, described(ruleset, description.cleaned_data["turn"], opening))
    run = CampaignImport(grids, gm)
    if "match" in request.POST and run.ruleset:
        return _remember(request, run.ruleset, run.matcher)
    form = NamedCampaignForm(request.POST or None)
    if run.position and form.is_valid():
        with transaction.atomic():
            if not uploads.discard(gm, code):
                return redirect(request.get_full_path())
            campaign = start_campaign(run.position, gm, form.instance)
            log(campaign, gm, f"Imported the campaign from {listed(names)}.")
        messages.success(request, f"{campaign.name} is imported, as of {campaign.date}.")
        return redirect("admin:people", campaign.slug)
    return _page(
        request, "check_campaign", names=names, description=description, run=run, form=form
    )


@form_page
def upload_table(request: HttpRequest, slug: str) -> HttpResponse:
    access, problems = desk_of(request, slug), list[Problem]()
    tables, chosen = importable(access.campaign.ruleset), request.POST or request.GET
    if request.method == "POST":
        try:
            if chosen.get("table") not in tables:
                raise ImportRefused.because("", "Choose the table.")
            code = _keep(request, _sent(request))
        except ImportRefused as refusal:
            problems = refusal.problems
        else:
            address = reverse("admin:check-table", args=[slug, chosen["table"], code])
            return redirect(
                f"{address}?{urlencode({'remove': 'on'} if 'remove' in chosen else {})}"
            )
    return desk_page(
        request,
        access,
        "importing/upload_table",
        "Import a table",
        tables={name: model.table().title for name, model in tables.items()},
        chosen=chosen,
        problems=problems,
        **SHARED,
    )


class ReasonForm(forms.Form):
    reason = forms.CharField(
        max_length=500, help_text="Those who can see what changes are told, with the reason."
    )


@form_page
def check_table(request: HttpRequest, slug: str, name: str, code: str) -> HttpResponse:
    access = desk_of(request, slug)
    campaign, gm = access.campaign, access.user
    if not (model := importable(campaign.ruleset).get(name)):
        raise Http404("No such table can be imported.")
    if not (files := uploads.kept(gm, code)):
        messages.warning(request, GONE)
        return redirect("admin:import-table", slug)
    meanings, remove = uploads.remembered(gm, campaign.ruleset), "remove" in request.GET
    run = TableImport(campaign, model, read_files(files), meanings, remove=remove)
    if "match" in request.POST:
        return _remember(request, campaign.ruleset, run.matcher)
    form = ReasonForm(request.POST or None)
    form.fields["erratum"] = erratum_field(campaign)
    if form.is_valid():
        with objections(form):
            why = form.cleaned_data["reason"], form.cleaned_data["erratum"]
            count = run.publish(request.POST.get("seal", ""), gm, *why)
            uploads.discard(gm, code)
            messages.success(request, f"The import of {counted(count, 'row')} is published.")
            return redirect(f"{reverse('admin:grid', args=[slug])}?table={name}")
    return desk_page(
        request,
        access,
        "importing/check_table",
        f"Import: {model.table().title}",
        names=[name for name, _ in files],
        run=run,
        remove=remove,
        form=form,
        **SHARED,
    )
