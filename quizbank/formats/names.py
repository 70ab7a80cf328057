"""What each format is called."""

from django.utils.translation import gettext_lazy

# By `Reading.format`.
FORMAT_NAMES = {
    "csv": "CSV",
    "xlsx": "Excel (XLSX)",
    "json": "JSON",
    "kahoot": "Kahoot",
    "quizizz": "Quizizz / Wayground",
    "blooket": "Blooket",
    "gimkit": "Gimkit",
    "socrative": "Socrative",
    "anki": gettext_lazy("Anki or Quizlet text"),
    "quizlet": gettext_lazy("Quizlet text"),
    "gift": "Moodle GIFT",
    "aiken": gettext_lazy("Aiken, or a list of questions"),
    "moodle_xml": "Moodle XML",
    "canvas_qti": "QTI 1.2",
    "qti2": "QTI 2 / 3",
    "docx": "Word",
    "markdown": gettext_lazy("Markdown checklist"),
    "text2qti": "text2qti",
    "blackboard": "Blackboard",
    "brightspace": "Brightspace",
    "anki_package": gettext_lazy("Anki package"),
    "open_trivia": "Open Trivia DB",
}
