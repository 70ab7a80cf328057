"""Sends a question that came up in play to the bank's review queue."""

from typing import ClassVar

from games.live.commands import Command, command
from games.live.messages import Id
from games.live.viewers import Audience, Viewer
from games.models import Asked, LoggedCommand, Session
from games.rules.moves import Refusal
from quizbank.bank.flags import Reason, flag_question


@command
class FlagQuestion(Command, frozen=True):
    """Report a fault in a question that this session has been asked."""

    audiences: ClassVar[tuple[Audience, ...]] = (Audience.STUDENT, Audience.TEACHER)
    changes_session: ClassVar[bool] = False

    table: Id
    asking: Id
    reason: Reason

    def run(self, session: Session, sender: Viewer) -> None:
        asked = Asked.objects.filter(
            table__activity__session=session, table=self.table, number=self.asking
        ).first()
        if not asked:
            raise Refusal("no_such_table")
        # A person flags a question only once, however often they tap.
        _, is_new = LoggedCommand.objects.get_or_create(
            session=session,
            message_id=sender.message_id(f"flag:{asked.question_id}"),
            defaults={"kind": "flagged"},
        )
        if is_new and asked.question.source_id:
            flag_question(
                question_id=asked.question.source_id,
                reason=self.reason,
                by_teacher=bool(sender.user_id),
            )
