"""Keeps a GM's files while they are checked, and the matches that the GM has made."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from secrets import token_hex

from django.contrib.auth.models import User
from django.utils import timezone

from campaign.engine.ruleset import Ruleset
from campaign.importing.files import File
from campaign.models.uploads import Upload, Vocabulary

KEPT_FOR = timedelta(days=1)
MOST_KEPT = 5


def keep(user: User, files: Sequence[File]) -> str:
    """Gives the code that `kept` takes."""
    code, expires, own = token_hex(16), timezone.now() + KEPT_FOR, Upload.objects.filter(user=user)
    newest = dict.fromkeys(own.order_by("-pk").values_list("code", flat=True))
    own.exclude(code__in=list(newest)[: MOST_KEPT - 1]).delete()
    Upload.objects.bulk_create(
        Upload(user=user, code=code, name=name, content=content, expires=expires)
        for name, content in files
    )
    return code


def kept(user: User, code: str) -> list[File]:
    found = Upload.objects.filter(user=user, code=code).order_by("pk")
    return [(upload.name, bytes(upload.content)) for upload in found]


def discard(user: User, code: str) -> bool:
    """Whether it was still there."""
    return bool(Upload.objects.filter(user=user, code=code).delete()[0])


def discard_expired() -> None:
    if (expired := Upload.objects.filter(expires__lt=timezone.now())).exists():
        expired.delete()


def remembered(user: User | None, ruleset: Ruleset) -> dict[str, str]:
    found = user and Vocabulary.objects.filter(user=user, ruleset_name=ruleset.name).first()
    return found.meanings if found else {}


def remember(user: User, ruleset: Ruleset, meanings: Mapping[str, str]) -> None:
    """An empty meaning forgets the one before."""
    merged = remembered(user, ruleset) | dict(meanings)
    Vocabulary.objects.update_or_create(
        user=user,
        ruleset_name=ruleset.name,
        defaults={"meanings": {word: meaning for word, meaning in merged.items() if meaning}},
    )
