"""How large a request may be. It is judged by its headers, before any of its body is read.

Only a backup is larger than an import. The desk's forms for one carry a signed permit in their
address, so that a server can tell without asking the database who is signed in.
"""

import datetime
from urllib.parse import parse_qs, urlencode

from django.core.signing import BadSignature, TimestampSigner

from campaign.backups.layout import LIMITS
from campaign.importing.limits import CAMPAIGN, MEGABYTE

FORM = MEGABYTE
"""For what surrounds a file."""
ORDINARY, WITH_PERMIT = CAMPAIGN.size + FORM, LIMITS.size + FORM
PERMIT_LASTS = datetime.timedelta(days=1)


def _signer() -> TimestampSigner:
    return TimestampSigner(salt=__name__)


def permit() -> str:
    """The query for a form that may send a backup."""
    return urlencode({"permit": _signer().sign("backup")})


def largest_body(query: str) -> int:
    for given in parse_qs(query).get("permit", [])[:1]:
        try:
            _signer().unsign(given, PERMIT_LASTS)
        except BadSignature:
            break
        return WITH_PERMIT
    return ORDINARY
