"""Questions written as a list: Aiken, pasted quizzes, Markdown checklists and Word documents.

`lines` makes lines of the text, `answer_lists` takes off any list of answers, `grouping` gathers
the lines into items, and `reading` finds each item's key.
"""
