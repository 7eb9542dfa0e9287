"""Limits each token's requests a minute, over all of the site's processes.

The count is in the token's row. A process draws several requests from it at once, so that most
reads write nothing.
"""

from datetime import datetime, timedelta
from math import ceil, gcd
from threading import Lock

from django.conf import settings
from django.db.models import Case, F, Q, Value, When
from django.utils import timezone

from campaign.models import Token

MINUTE = timedelta(minutes=1)
AT_ONCE = 10

_drawn: dict[str, tuple[int, datetime]] = {}
"""By token: the requests that this process has in hand, and when they lapse."""
_lock = Lock()


def spend(token: Token) -> int:
    """Count one request. Gives the seconds to wait if there is none left, and otherwise 0."""
    now = timezone.now()
    with _lock:
        left, lapse = _drawn.get(token.digest, (0, now))
        if left and now < lapse:
            _drawn[token.digest] = left - 1, lapse
            return 0
    running, count = now < token.minute_ends, gcd(settings.API_RATE, AT_ONCE)
    lapse = token.minute_ends if running else now + MINUTE
    if (running and token.spent >= settings.API_RATE) or not _draw(token, count, now):
        return ceil((lapse - now).total_seconds())
    with _lock:
        left, earlier = _drawn.get(token.digest, (0, now))
        _drawn[token.digest] = (left if now < earlier else 0) + count - 1, lapse
    return 0


def _draw(token: Token, count: int, now: datetime) -> bool:
    """In one statement, since other processes draw too."""
    afresh = Q(minute_ends__lte=now)
    row = Token.objects.filter(afresh | Q(spent__lt=settings.API_RATE), pk=token.pk)
    return bool(
        row.update(
            spent=Case(When(afresh, then=count), default=F("spent") + count),
            minute_ends=Case(When(afresh, then=Value(now + MINUTE)), default=F("minute_ends")),
            last_used=now,
        )
    )
