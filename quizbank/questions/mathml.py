"""Turns one LaTeX formula into MathML that is safe to put in a page, and into one line of text."""

import html
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

LONGEST_FORMULA = 1000
LONGEST_UNBROKEN = 16  # Characters of the one-line form.

# The library passes on links, styles and colours, so only what is listed here is written out.
_TOKENS = {"mi", "mn", "mo", "mtext"}
_ROWS = {"mrow", "mstyle", "mpadded", "mphantom", "menclose", "msqrt", "mspace"}
_TABLES = {"mtable", "mtr", "mtd"}
_PART_COUNTS = {
    **dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2),
    **dict.fromkeys(("msubsup", "munderover"), 3),
}
_WORD, _SMALL_LENGTH = re.compile(r"[a-z -]+"), re.compile(r"0|[0-3](\.\d+)?em")
_ATTRIBUTES = {
    **dict.fromkeys(("accent", "columnalign", "displaystyle", "fence", "form"), _WORD),
    **dict.fromkeys(("largeop", "mathvariant", "movablelimits", "notation", "stretchy"), _WORD),
    **dict.fromkeys(("linethickness", "lspace", "rspace", "width"), _SMALL_LENGTH),
    **dict.fromkeys(("minsize", "maxsize"), _SMALL_LENGTH),
}
# A few macros that call each other can expand without end.
_DEFINITION = re.compile(r"\\(def|newcommand|newenvironment|DeclareMathOperator)")
_ENVIRONMENT = re.compile(r"[pbBvV]?matrix\*?|smallmatrix|array|cases|split|align\*?")
_ACCENTS = {
    "¯": "\u0304",
    "―": "\u0304",
    "^": "\u0302",
    "~": "\u0303",
    "→": "\u20d7",
    "˙": "\u0307",
}
_RELATIONS = set("=<>≤≥≠≈→")
_BREAKS = _RELATIONS | set("+−±×·⋅÷")


class Formula(NamedTuple):
    mathml: str
    plain: str  # Such as `(x+1)/2`, for speech and for browsers that draw no MathML.


class _BadLatex(ValueError):
    pass


def read_formula(latex: str, *, block: bool = False) -> Formula | None:
    """Returns None if the formula can't be drawn faithfully, so its source is shown instead."""
    # In LaTeX a bare % hides the rest of the line, but in a question it means percent.
    latex = re.sub(r"(?<!\\)%", r"\\%", latex).replace("{aligned}", "{align*}")
    if len(latex) > LONGEST_FORMULA or _DEFINITION.search(latex) or not _is_whole(latex):
        return None
    try:
        [row] = convert_to_element(latex, display="block" if block else "inline")
        plain = " ".join(_plain(row).split())
        rows = _wrappable(row) if len(plain) > LONGEST_UNBROKEN else [row]
        mathml = "<wbr/>".join(f"<math>{_markup(each)}</math>" for each in rows)
    except Exception:  # The library's errors share no base class.
        return None
    return Formula(mathml, plain) if plain else None


def _wrappable(row: Element) -> list[Element]:
    """Browsers never wrap MathML, so a long formula is cut before each operator between terms."""
    rows, follows_term = [Element("mrow")], False
    for child in row:
        sign = _text(child) if child.tag == "mo" else ""
        if follows_term and sign in _BREAKS:
            child.set("form", "infix")
            rows.append(Element("mrow"))
        rows[-1].append(child)
        follows_term = sign in ("", ")", "]", "!")
    return rows


def _is_whole(latex: str) -> bool:
    """The library forgives an unclosed brace or an unknown environment, and draws it wrongly."""
    depth = 0
    for token in re.findall(r"\\.|[{}]", latex):
        depth += (token == "{") - (token == "}")
        if depth < 0:
            return False
    environments = re.findall(r"\\begin\s*\{(.*?)\}", latex)
    return depth == 0 and all(map(_ENVIRONMENT.fullmatch, environments))


def _text(element: Element) -> str:
    """The library writes symbols as character references, and commands it doesn't know as is."""
    written = re.sub(r"\\([%$&#_{}])", r"\1", element.text or "")
    if "\\" in written or element.text == "&":
        raise _BadLatex(written)
    return re.sub(r"&#x[0-9A-Fa-f]+;", lambda reference: html.unescape(reference[0]), written)


def _markup(element: Element) -> str:
    tag = element.tag
    if tag not in _TOKENS | _ROWS | _TABLES and _PART_COUNTS.get(tag) != len(element):
        raise _BadLatex(tag)
    if tag == "mi" and re.fullmatch("[A-Za-z]{2,}", element.text or ""):
        # Chrome leaves no gap after a function's name, so that sin x would read as sinx.
        return f'<mo lspace="0.1em" rspace="0.17em">{element.text}</mo>'
    attributes = "".join(
        f' {name}="{value}"'
        for name, value in element.items()
        if name in _ATTRIBUTES and _ATTRIBUTES[name].fullmatch(value)
    )
    inside = html.escape(_text(element)) + "".join(map(_markup, element))
    return f"<{tag}{attributes}>{inside}</{tag}>"


def _plain(element: Element) -> str:
    parts = [_plain(child) for child in element]
    match element.tag, parts:
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            return f"{top}, {bottom}"
        case "mfrac", [top, bottom]:
            return f"{_grouped(top)}/{_grouped(bottom)}"
        case "msqrt", _:
            return f"√{_grouped(''.join(parts))}"
        case "mroot", [base, index]:
            return f"{_grouped(base)}^(1/{_grouped(index)})"
        case "mover", [base, accent] if accent in _ACCENTS:
            return re.sub(r"\w", rf"\g<0>{_ACCENTS[accent]}", base)
        case "msup", [base, mark] if mark in ("′", "″", "∘"):
            return base + mark.replace("∘", "°")
        case "msup" | "mover", [base, above]:
            return f"{_grouped(base)}^{_grouped(above)}"
        case "msub" | "munder", [base, below]:
            return f"{base}_{_grouped(below)}"
        case "msubsup" | "munderover", [base, below, above]:
            return f"{base}_{_grouped(below)}^{_grouped(above)}"
        case "mtable", _:
            return "; ".join(parts)
        case "mtr", _:
            return " ".join(parts)
        case "mspace" | "mphantom", _:
            return " "
    if element.tag in _TOKENS:
        text = _text(element)
        is_spaced = text in _RELATIONS or (text.isalpha() and len(text) > 1)
        return f" {text} " if is_spaced else text
    return _in_a_row(element, parts)


def _in_a_row(row: Element, parts: list[str]) -> str:
    """Keeps neighbours apart, so that two and a half doesn't read as 21/2."""
    line = ""
    for child, part, following in zip(row, parts, [*parts[1:], ""], strict=False):
        touches = following[:1].isalnum() or following[:1] in ("(", "√")
        if child.tag == "mfrac" and child.get("linethickness") != "0":
            gap = " " if line[-1:].isalnum() else ""
            line += f"({part})" if touches or line.endswith(("/", "÷")) else gap + part
        else:
            line += f"{part} " if touches and child.tag in {*_PART_COUNTS, "msqrt"} else part
    return line


def _grouped(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\d.]+|.?|\([^()]*\)", text) else f"({text})"
