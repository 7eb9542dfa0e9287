"""Letters are stored with what they announce, and sent at least once by a worker.

They go by mail, or to a webhook (`webhooks/calling.py`). Both ways share the leases and the waits.
"""

from __future__ import annotations

import datetime
import smtplib
import uuid
from collections.abc import Callable, Iterable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.db.models import F, QuerySet
from django.utils import timezone

from campaign.clocks import retold
from campaign.exporting.workbooks import report_workbook
from campaign.figures import counted
from campaign.links import full_url
from campaign.models import GM, Campaign, Letter, Profile, Report, Seat
from campaign.reports.layouts import as_html, as_text
from campaign.sight import Sight
from campaign.spreadsheets import XLSX
from campaign.waking import SWEEP, wake

LEASE = 12 * SWEEP
FIRST_WAIT = 1.5 * SWEEP
LONGEST_WAIT = 180 * SWEEP
BETWEEN_REPEATS = datetime.timedelta(minutes=5)
HOW_IT_WENT = ("status", "due", "problem", "address")


def _headed(campaign: Campaign, subject: str) -> str:
    return " ".join(f"{campaign.name}: {subject}".split())


def post(campaign: Campaign, letters: list[Letter]) -> None:
    for letter in letters:
        letter.campaign, letter.subject = campaign, _headed(campaign, letter.subject)
    if not campaign.practice and Letter.objects.bulk_create(letters):
        wake("send_letters")


def _subject(report: Report) -> str:
    asked = len(report.document["questions"])
    return (
        f"{counted(asked, 'question')} for you. " if asked else ""
    ) + f"Report for {report.title}"


def post_reports(campaign: Campaign, reports: Iterable[Report]) -> None:
    players = list(campaign.seats.taken().filter(role=Seat.Role.PLAYER))
    letters = [
        Letter(seat=seat, report=report, nations=[report.nation], subject=_subject(report))
        for report in reports
        for seat in players
        if Sight.of(seat).sees([report.nation])
    ]
    post(campaign, letters)


def post_notice(campaign: Campaign, subject: str, text: str) -> None:
    """Tell everyone at the table something public."""
    text = f"{text}\n\n{full_url('campaign', campaign.slug)}\n"
    post_to_seats(campaign, campaign.seats.taken(), subject, text)


def post_to_seats(campaign: Campaign, seats: Iterable[Seat], subject: str, text: str) -> None:
    post(campaign, [Letter(seat=seat, subject=subject, text=text) for seat in seats])


def post_to_nation(campaign: Campaign, nation: str, subject: str, text: str) -> None:
    """Tell those who give one nation's orders, or the GMs."""
    seats = campaign.seats.taken()
    if nation == GM:
        readers = [seat for seat in seats if seat.is_gm]
    else:
        players = seats.filter(role=Seat.Role.PLAYER)
        readers = [seat for seat in players if Sight.of(seat).sees([nation])]
    letters = (Letter(seat=seat, nations=[nation], subject=subject, text=text) for seat in readers)
    post(campaign, [letter for letter in letters if not _joined(campaign, letter)])


def _joined(campaign: Campaign, letter: Letter) -> bool:
    """Add what is new in a letter to an unsent one on its subject, for the seat's other nation."""
    if not letter.seat or len(letter.seat.nations) < 2:
        return False
    unsent = letter.seat.letters.filter(status=Letter.Status.QUEUED, tries=0)
    twin = unsent.filter(subject=_headed(campaign, letter.subject)).order_by("pk").last()
    if not (twin and twin.nations) or letter.nations[0] in twin.nations:
        return False
    said = twin.text.strip().split("\n\n")
    new = [part for part in letter.text.strip().split("\n\n") if part not in said]
    text, nations = "\n\n".join([*said, *new]) + "\n", twin.nations + letter.nations
    return bool(unsent.filter(pk=twin.pk).update(text=text, nations=nations))


def post_to_address(address: str, subject: str, text: str) -> None:
    """A letter about an account. Anyone can ask for some of these, so repeats are dropped."""
    subject = f"Warledger: {subject}"
    lately = Letter.objects.filter(campaign=None, made_at__gt=timezone.now() - BETWEEN_REPEATS)
    if not lately.filter(address__iexact=address, subject=subject).exists():
        Letter.objects.create(address=address, subject=subject, text=text)
        wake("send_letters")


def withdraw(campaign: Campaign, subjects: Iterable[str]) -> None:
    """Drop the letters on these subjects that have not gone out yet."""
    headed = [_headed(campaign, subject) for subject in subjects]
    campaign.letters.filter(status=Letter.Status.QUEUED, subject__in=headed).delete()


def send_again(letters: QuerySet[Letter]) -> int:
    for pk in letters.filter(status=Letter.Status.SENT).values_list("pk", flat=True):
        # A mailbox hides a letter whose id it has seen.
        letters.filter(pk=pk).update(message_id=uuid.uuid4())
    queued = letters.update(status=Letter.Status.QUEUED, due=timezone.now(), tries=0, problem="")
    wake("send_letters")
    return queued


def due() -> QuerySet[Letter]:
    return Letter.objects.filter(status=Letter.Status.QUEUED, due__lte=timezone.now())


def attempt(pk: int, carry: Callable[[Letter], bool], *related: str) -> bool | None:
    """Lease a letter, have it carried, and store how that went.

    Gives what `carry` does, or None if the letter is not due or another sender has it.
    """
    went = None
    if due().filter(pk=pk).update(due=timezone.now() + LEASE, tries=F("tries") + 1):
        this = Letter.objects.filter(pk=pk)  # It may be withdrawn at any moment.
        for letter in this.select_related(*related):
            went = carry(letter)
            this.update(**{name: getattr(letter, name) for name in HOW_IT_WENT})
    return went


def put_off(letter: Letter) -> None:
    """After a failure that may pass. Each wait is twice the last."""
    letter.status = Letter.Status.QUEUED
    letter.due = timezone.now() + min(FIRST_WAIT * 2 ** min(letter.tries - 1, 10), LONGEST_WAIT)


def send_due() -> None:
    """The mail. With no mail server, it stays queued."""
    if not settings.MAIL_CONFIGURED:
        return
    related = "campaign", "seat__user__profile", "report__stage__campaign"
    for pk in list(due().filter(webhook=None).order_by("pk").values_list("pk", flat=True)):
        if attempt(pk, _try, *related) is False:
            return  # The rest would wait out the same time-out, and hold up the worker.


def _undeliverable(letter: Letter) -> str:
    seat = letter.seat
    if letter.invitation and not letter.invitation.is_open:
        return "The invitation is no longer open."
    if seat and not (seat.is_taken and all(Sight.of(seat).sees([one]) for one in letter.nations)):
        return "This person has left the seat."
    if letter.report and letter.report.undone:
        return "A rewind has superseded this report."
    return "" if letter.address else "This person has no mail address."


def _message(letter: Letter) -> EmailMultiAlternatives:
    zone = Profile.of(letter.seat.user).zone if letter.seat else None

    def for_reader(text: str) -> str:
        return retold(text, letter.campaign, zone) if letter.campaign else text

    message = EmailMultiAlternatives(
        for_reader(letter.subject),
        for_reader(as_text(letter.report) if letter.report else letter.text),
        to=[letter.address],
        headers={
            "Message-ID": f"<{letter.message_id}@{urlsplit(settings.SITE_URL).hostname}>",
            "Auto-Submitted": "auto-generated",
        },
    )
    if letter.report:
        message.attach_alternative(for_reader(as_html(letter.report)), "text/html")
        if letter.seat and Profile.of(letter.seat.user).wants_workbook:
            message.attach(*report_workbook(letter.report), XLSX)
    return message


def _try(letter: Letter) -> bool:
    """Send a letter and note how it went. False if the mail server could not be used at all."""
    letter.address = letter.seat.user.email if letter.seat else letter.address
    letter.problem = _undeliverable(letter)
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
        put_off(letter)
    return reached
