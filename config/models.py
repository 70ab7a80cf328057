from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """A form that was sent, and the answer that a repeat of it gets. It holds no field's value."""

    # The first digest covers the sender, the address and the page's token. The key adds the values.
    form_digest = models.CharField(max_length=64)
    digest = models.CharField(max_length=64, primary_key=True)
    received_at = models.DateTimeField(default=timezone.now, db_index=True)
    # Empty while the first request is still being handled.
    location = models.TextField(blank=True)
    cookies = models.JSONField(default=list)
    messages = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.digest
