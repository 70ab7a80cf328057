"""Questions written as a list: Aiken, pasted quizzes, Markdown checklists and Word documents.

`lines` makes lines of the text, `folds` opens hidden answers, `answer_lists` takes off any list of
answers, `grouping` gathers the lines into items, `pairing` gives them the listed answers, and
`reading` finds each item's key.
"""
