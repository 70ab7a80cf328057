"""Reading values from a query string or a form."""


def whole_number(text: str) -> int | None:
    """None unless the text is a number small enough for any database's integer column."""
    return int(text) if text.isdecimal() and len(text) < 10 else None
