"""The hidden field that identifies one rendering of a form, and the user who was shown it."""

import secrets

from django.core import signing

FIELD = "once"
# The address of the object that the form deletes.
REMOVES_FIELD = "once_removes"


def new_token(user_id: int | None) -> str:
    return signing.Signer(salt=FIELD).sign(f"{user_id}-{secrets.token_hex(12)}")


def owner_of(token: str) -> str | None:
    """The id of the user who was shown the form, or None if the token is not ours."""
    try:
        return signing.Signer(salt=FIELD).unsign(token).partition("-")[0]
    except signing.BadSignature:
        return None
