"""MathML and Word's equations as LaTeX. As bare text, the fraction ½ would come out as 12."""

import html
import re
from typing import Any
from xml.etree.ElementTree import ParseError, fromstring

from django.utils.translation import gettext as _

from quizbank.formats.results import UnsupportedItem

# Each shape is filled with the element's parts: by position in MathML, and by name in Word.
_MATHML = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
    "msup": "{{{0}}}^{{{1}}}",
    "msub": "{{{0}}}_{{{1}}}",
    "msubsup": "{{{0}}}_{{{1}}}^{{{2}}}",
    "munder": r"\underset{{{1}}}{{{0}}}",
    "mover": r"\overset{{{1}}}{{{0}}}",
    "munderover": "{{{0}}}_{{{1}}}^{{{2}}}",
}
_WORD = {
    "f": r"\frac{{{num}}}{{{den}}}",
    "sSup": "{{{e}}}^{{{sup}}}",
    "sSub": "{{{e}}}_{{{sub}}}",
    "sSubSup": "{{{e}}}_{{{sub}}}^{{{sup}}}",
    "rad": r"\sqrt[{deg}]{{{e}}}",
    "func": r"{fName}\,{e}",
    "limLow": r"\underset{{{lim}}}{{{e}}}",
}
_WORD_RUNS = ("oMathPara", "oMath", "r", "e", "num", "den", "sup", "sub", "deg", "fName", "lim")


def too_elaborate() -> UnsupportedItem:
    return UnsupportedItem(_("A formula or symbol here can't be read. Write it as text or LaTeX."))


def from_mathml(source: str) -> str:
    source = re.sub(r"(?<=<)(/?)\w++:", r"\1", source)
    source = re.sub(r"&[A-Za-z]++;", lambda name: html.escape(html.unescape(name[0])), source)
    try:
        return rf"\({_mathml(fromstring(source))}\)"
    except (ParseError, IndexError, RecursionError, ValueError) as error:
        raise too_elaborate() from error


def from_word(equation: Any) -> str:
    try:
        return rf"\({_word(equation)}\)".replace(r"\sqrt[]", r"\sqrt")
    except (KeyError, RecursionError) as error:
        raise too_elaborate() from error


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _literal(text: str | None) -> str:
    return re.sub(r"[{}%$#&_]", r"\\\g<0>", (text or "").strip().replace("\\", "∖"))


def _mathml(element: Any) -> str:
    name = _name(element)
    if name in ("mi", "mn", "mo"):
        return _literal(element.text)
    if name == "mtext":
        return rf"\text{{ {_literal(element.text)} }}"
    parts = [_mathml(part) for part in element if not _name(part).startswith("annotation")]
    if name in _MATHML:
        return _MATHML[name].format(*parts)
    if name == "msqrt":
        return rf"\sqrt{{{''.join(parts)}}}"
    if name == "mfenced":
        opening, closing = element.get("open", "("), element.get("close", ")")
        return _literal(opening) + ",".join(parts) + _literal(closing)
    if name in ("math", "mrow", "mstyle", "semantics", "mspace", "mpadded"):
        return "".join(parts)
    raise too_elaborate()


def _word(element: Any) -> str:
    name = _name(element)
    if name == "t":
        return _literal(element.text)
    settings = {
        _name(setting): "".join(setting.attrib.values())
        for part in element
        if _name(part).endswith("Pr")
        for setting in part
    }
    parts = [(_name(p), _word(p)) for p in element if not _name(p).endswith(("Pr", "Start", "End"))]
    if name in _WORD_RUNS:
        return "".join(text for _part, text in parts)
    if name == "d":
        inside = settings.get("sepChr", "|").join(text for _part, text in parts)
        return (
            _literal(settings.get("begChr", "(")) + inside + _literal(settings.get("endChr", ")"))
        )
    named = dict(parts)
    if name == "nary":
        sign = settings.get("chr", "∫")
        return f"{sign}_{{{named['sub']}}}^{{{named['sup']}}}{named['e']}"
    if name == "acc":
        return rf"\overset{{{settings.get('chr', 'ˆ')}}}{{{named['e']}}}"
    if settings.get("type") == "noBar":
        return rf"\genfrac{{}}{{}}{{0pt}}{{}}{{{named['num']}}}{{{named['den']}}}"
    return _WORD[name].format(**{"deg": ""} | named)
