from django.contrib.auth.models import User
from django.core.management.base import CommandError


def teacher_named(username: str | None) -> User | None:
    """Looks up a command's optional `--teacher`."""
    try:
        return User.objects.get(username=username) if username else None
    except User.DoesNotExist:
        raise CommandError(f"There is no teacher named “{username}”.") from None
