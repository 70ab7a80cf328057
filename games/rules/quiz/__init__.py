"""The whole-class quiz: which question is being asked, and at what stage."""

from games.rules.quiz.rules import Quiz

RULES = Quiz()
