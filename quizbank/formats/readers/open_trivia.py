"""Open Trivia DB's JSON, whose text comes as HTML entities, URL-encoded or in base64."""

import base64
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote_plus

from quizbank.formats.markup import unescape

_FIELDS = ("question", "correct_answer", "category", "difficulty")
_BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")  # “multiple” and “boolean”.


def is_response(document: Any) -> bool:
    """People save the whole response, or only its list of results."""
    results = document.get("results") if isinstance(document, dict) else document
    return isinstance(results, list) and any(map(_is_result, results[:20]))


def as_our_entries(results: list[Any]) -> list[Any]:
    decode = _decoder([result for result in results if _is_result(result)])
    return [_entry(result, decode) if _is_result(result) else result for result in results]


def _is_result(result: Any) -> bool:
    return (
        isinstance(result, dict)
        and result.keys() >= {"type", "question", "correct_answer"}
        and isinstance(result.get("incorrect_answers"), list)
    )


def _decoder(results: list[dict[str, Any]]) -> Callable[[str], str]:
    """The response does not say which encoding was asked for."""
    if any(result["type"] in _BASE64_TYPES for result in results):
        return _from_base64
    prompts = "".join(str(result.get("question")) for result in results)
    return unquote_plus if " " not in prompts and {"%", "+"} & {*prompts} else unescape


def _from_base64(text: str) -> str:
    try:
        return base64.b64decode(text, validate=True).decode()
    except ValueError:
        return ""


def _entry(result: dict[str, Any], decode: Callable[[str], str]) -> dict[str, Any]:
    def text(value: Any) -> Any:
        return decode(value) if isinstance(value, str) else value

    entry = {name: text(result.get(name)) for name in _FIELDS}
    if text(result["type"]) == "boolean":
        return entry | {"kind": "true_false"}
    wrong = [text(answer) for answer in result["incorrect_answers"]]
    return entry | {"kind": "single", "correct_answer": [entry["correct_answer"]], "wrong": wrong}
