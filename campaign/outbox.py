"""Mail. Letters are stored with what they announce, and sent at least once by a worker."""

from __future__ import annotations

import datetime
import smtplib
from collections.abc import Iterable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils import timezone

from campaign.figures import counted
from campaign.models import GM, Campaign, Letter, Report, Seat
from campaign.reports.layouts import as_html, as_text
from campaign.sight import Sight
from campaign.waking import wake

LEASE = datetime.timedelta(minutes=2)
FIRST_WAIT = datetime.timedelta(seconds=15)
LONGEST_WAIT = datetime.timedelta(minutes=30)


def _post(campaign: Campaign, letters: list[Letter]) -> None:
    for letter in letters:
        letter.subject = " ".join(f"{campaign.name}: {letter.subject}".split())
    if Letter.objects.bulk_create(letters):
        wake("send_mail")


def _subject(report: Report) -> str:
    asked = len(report.document["questions"])
    return (
        f"{counted(asked, 'question')} for you. " if asked else ""
    ) + f"Report for {report.title}"


def post_reports(campaign: Campaign, reports: Iterable[Report]) -> None:
    players = list(campaign.seats.taken().filter(role=Seat.Role.PLAYER))
    letters = [
        Letter(seat=seat, report=report, subject=_subject(report))
        for report in reports
        for seat in players
        if Sight.of(seat).sees([report.nation])
    ]
    _post(campaign, letters)


def post_notice(campaign: Campaign, subject: str, text: str) -> None:
    """Tell everyone at the table something public."""
    text = f"{text}\n\n{settings.SITE_URL}{reverse('campaign', args=[campaign.slug])}\n"
    _post(campaign, [Letter(seat=s, subject=subject, text=text) for s in campaign.seats.taken()])


def post_to_nation(campaign: Campaign, nation: str, subject: str, text: str) -> None:
    """Tell those who give one nation's orders, or the GMs."""
    seats = campaign.seats.taken()
    if nation == GM:
        readers = [seat for seat in seats if seat.is_gm]
    else:
        players = seats.filter(role=Seat.Role.PLAYER)
        readers = [seat for seat in players if Sight.of(seat).sees([nation])]
    _post(campaign, [Letter(seat=seat, subject=subject, text=text) for seat in readers])


def send_again(letters: QuerySet[Letter]) -> None:
    letters.update(status=Letter.Status.QUEUED, due=timezone.now(), tries=0, problem="")
    wake("send_mail")


def _due() -> QuerySet[Letter]:
    return Letter.objects.filter(status=Letter.Status.QUEUED, due__lte=timezone.now())


def send_due() -> None:
    """With no mail server, letters stay queued."""
    if not settings.MAIL_CONFIGURED:
        return
    for pk in list(_due().order_by("pk").values_list("pk", flat=True)):
        if _due().filter(pk=pk).update(due=timezone.now() + LEASE, tries=F("tries") + 1):
            letter = Letter.objects.select_related("seat__user", "report__stage__campaign").get(
                pk=pk
            )
            reached = _try(letter)
            letter.save(update_fields=["status", "due", "problem", "address"])
            if not reached:
                return  # The rest would only wait out the same time-out, and hold up the worker.


def _undeliverable(letter: Letter) -> str:
    seat = letter.seat
    lost_nation = letter.report and not Sight.of(seat).sees([letter.report.nation])
    if not (seat.active and seat.user.is_active) or lost_nation:
        return "This person has left the seat."
    return "" if seat.user.email else "This person has no mail address."


def _message(letter: Letter) -> EmailMultiAlternatives:
    message = EmailMultiAlternatives(
        letter.subject,
        as_text(letter.report) if letter.report else letter.text,
        to=[letter.address],
        headers={
            "Message-ID": f"<{letter.message_id}@{urlsplit(settings.SITE_URL).hostname}>",
            "Auto-Submitted": "auto-generated",
        },
    )
    if letter.report:
        message.attach_alternative(as_html(letter.report), "text/html")
    return message


def _try(letter: Letter) -> bool:
    """Send a letter and note how it went. False if the mail server could not be used at all."""
    letter.address, letter.problem = letter.seat.user.email, _undeliverable(letter)
    letter.status, code, reached = Letter.Status.FAILED, 550, True
    if letter.problem:
        return reached
    try:
        _message(letter).send()
    except smtplib.SMTPRecipientsRefused as error:
        code, reply = next(iter(error.recipients.values()))
        letter.problem = f"The address was refused: {code} {reply.decode(errors='replace')}"
    except smtplib.SMTPDataError as error:
        code, letter.problem = error.smtp_code, f"The letter was refused: {error}"
    except ValueError as error:
        letter.problem = f"The address cannot be used: {error}"
    except OSError as error:
        code, reached, letter.problem = 421, False, f"The mail server cannot be used: {error}"
    else:
        letter.status = Letter.Status.SENT
    if code < 500:  # SMTP's mark of a failure that may pass.
        letter.status = Letter.Status.QUEUED
        letter.due = timezone.now() + min(FIRST_WAIT * 2 ** min(letter.tries - 1, 10), LONGEST_WAIT)
    return reached
