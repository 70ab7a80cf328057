"""Gives 1200.50 and 1200.5 the same fingerprint in the questions that are already stored."""

import unicodedata
from decimal import Decimal, InvalidOperation
from hashlib import sha256
from typing import Any

import msgspec
from django.db import migrations


def number_text(text: str) -> str:
    try:
        return f"{(Decimal(text) + 0).normalize():f}"
    except InvalidOperation:
        return text


def refresh_fingerprints(apps: Any, schema_editor: Any) -> None:
    """The rule is repeated here, so that a later change to it can't alter this migration."""
    model = apps.get_model("quizbank", "Question")
    questions = list(model.objects.filter(kind="numeric").defer("explanation", "search_text"))
    for question in questions:
        prompt = " ".join(question.prompt.casefold().split())
        numbers = {"..".join(map(number_text, key.split(".."))) for key in question.correct}
        key = [sorted(question.options), sorted(numbers), float(question.tolerance)]
        asked = msgspec.json.encode([question.kind, prompt, key, question.image_id]).decode()
        question.fingerprint = sha256(unicodedata.normalize("NFC", asked).encode()).hexdigest()[:32]
    model.objects.bulk_update(questions, ["fingerprint"], batch_size=250)


class Migration(migrations.Migration):
    dependencies = [("quizbank", "0004_import_updates")]

    operations = [migrations.RunPython(refresh_fingerprints, migrations.RunPython.noop)]
