"""A plain tally of a class, kept by the test as it goes. It shares no code with the reports."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal


def percent(part, whole):
    return int((Decimal(100 * part) / whole).quantize(1, ROUND_HALF_UP)) if whole else None


@dataclass
class Line:
    """One question, as put to one table."""

    question: int
    there: set = field(default_factory=set)
    # The option that each student chose for themselves. A second vote overwrites the first.
    own: dict = field(default_factory=dict)
    first_vote: dict | None = None
    team: set = field(default_factory=set)
    team_choice: int | None = None


class Tally:
    def __init__(self, keys):
        self.keys = keys
        self.void = set()
        self.removed = set()
        self.lines = {}

    def marks(self, line, choices):
        if line.question in self.void:
            return []
        return [choice == self.keys[line.question] for choice in choices]

    def of_student(self, who):
        counts = Counter()
        for line in self.lines.values():
            own = self.marks(line, [line.own[who]] if who in line.own else [])
            team = self.marks(line, [line.team_choice] if who in line.team else [])
            answered = who in line.own or who in line.team
            counts["asked"] += answered or who in line.there
            counts["answered"] += answered
            counts["right"] += sum(own)
            counts["marked"] += len(own)
            counts["team right"] += sum(team)
            counts["team marked"] += len(team)
            if who in line.there and not answered and line.question not in self.void:
                counts["skipped"] += 1
        return counts

    def of_vote(self, line, vote):
        return self.marks(line, [vote[who] for who in vote if who not in self.removed])

    def of_question(self, question):
        marks = []
        for line in self.lines.values():
            if line.question == question:
                marks += self.of_vote(line, line.own)
                marks += self.marks(line, [line.team_choice] if line.team - self.removed else [])
        return marks
