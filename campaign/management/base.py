"""What the commands share."""

from django.contrib.auth.models import User
from django.core.management import CommandError, call_command


def migrate() -> None:
    call_command("migrate", interactive=False, verbosity=0)


def find_user(username: str) -> User:
    try:
        return User.objects.get(username=username)
    except User.DoesNotExist:
        raise CommandError(
            f"There is no account “{username}”. Make one with: warledger createsuperuser"
        ) from None
