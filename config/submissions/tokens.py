"""The hidden field that tells one drawing of a form from another, and says whose it was."""

import secrets

from django.core import signing

FIELD = "once"
# The address of a page that the form does away with.
REMOVES_FIELD = "once_removes"


def new_token(user_id: int | None) -> str:
    return signing.Signer(salt=FIELD).sign(f"{user_id}-{secrets.token_hex(12)}")


def owner_of(token: str) -> str | None:
    """The id of the user for whom the form was drawn, or None if the token is not ours."""
    try:
        return signing.Signer(salt=FIELD).unsign(token).partition("-")[0]
    except signing.BadSignature:
        return None
