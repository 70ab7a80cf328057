"""Takes a file through the import's pages as a teacher would."""

from django.core.files.uploadedfile import SimpleUploadedFile

from quizbank.bank.dealing import dealable
from quizbank.bank.editing import edit_question
from quizbank.models import Question, QuestionSet

UPLOAD = "/teach/questions/import/"


def upload(client, text, name="Week 1", **fields):
    """Returns the import's address."""
    data = text if isinstance(text, bytes) else text.encode()
    return client.post(UPLOAD, {"file": SimpleUploadedFile(f"{name}.csv", data), **fields}).url


def save(client, url, *, choose=None, **fields):
    """Saves to the set that the preview offers. `choose` is a decision for every change shown."""
    context = client.get(url).context
    offered = context["save"].initial
    data = {
        "step": "save",
        "question_set": offered["question_set"].pk if offered["question_set"] else "",
        "set_name": offered["set_name"],
        **{f"change-{each.change.key}": choose or each.decision for each in context["changes"]},
    }
    return client.post(url, data | fields, follow=True)


def bring(client, text, name="Week 1", **fields):
    url = upload(client, text, name)
    assert save(client, url, **fields).context["import_"].state == "saved"
    return url


def edit(prompt, /, **values):
    question = Question.objects.get(prompt=prompt)
    edit_question(question_id=question.pk, version=question.version, values=values, user=None)


def keys(name="Week 1"):
    """The set's prompts in order, each with its key."""
    questions = dealable(QuestionSet.objects.get(name=name))
    return [" ".join([question.prompt, *question.correct]) for question in questions]
