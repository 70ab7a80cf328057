"""How much one file may hold. docs/question-formats.md states these to users."""

from django.utils.translation import gettext as _

from quizbank.formats.results import Unreadable

MAX_BYTES = 20 * 1024 * 1024
MAX_UNPACKED_BYTES = 100 * 1024 * 1024
MAX_QUESTIONS = 20_000

# A file within the limits above can still be made of millions of tiny parts, each costing memory.
# These leave room for 20,000 wordy questions.
MAX_LINES = 1_100_000
MAX_LIST_LINES = 400_000
MAX_ROWS = 100_000
MAX_COLUMNS = 200
MAX_CELLS = 2_000_000
MAX_XML_TAGS = 6_000_000
MAX_DOCUMENT_TAGS = 1_000_000  # A Word document is held in memory whole.
MAX_ITEM_PARTS = 500_000
MAX_ARCHIVE_FILES = 25_000
MAX_PIXELS_DECODED = 500_000_000


def too_many_questions() -> Unreadable:
    message = _("The file holds more than %s questions. Split it into smaller files.")
    return Unreadable(message % f"{MAX_QUESTIONS:,}")


def too_intricate() -> Unreadable:
    message = _("The file has far more parts than %s questions need. Split it into smaller files.")
    return Unreadable(message % f"{MAX_QUESTIONS:,}")


def too_large_unpacked() -> Unreadable:
    message = _("The file is larger than %d MB when unpacked. Split it into smaller files.")
    return Unreadable(message % (MAX_UNPACKED_BYTES >> 20))
