"""A report as the HTML and the plain text that are mailed."""

from django.template.loader import render_to_string

from campaign.dice_log import on_publishing
from campaign.models import Report


def _render(report: Report, template: str) -> str:
    context = {"report": report, "document": report.document, "campaign": report.stage.campaign}
    dice = on_publishing(report.stage)
    return render_to_string(template, {**context, "dice": dice}, using="jinja2")


def as_html(report: Report) -> str:
    return _render(report, "mail/report.html")


def as_text(report: Report) -> str:
    return _render(report, "mail/report.txt")
