"""Reads numbers and dates as people type them. What could mean two things raises a `ValueError` that says so."""

import re
import unicodedata
from datetime import date
from decimal import Decimal

LARGEST_INTEGER = 2**53 - 1
"""Beyond it, a JSON parser that has only floats would read another number."""

_LONGEST = 100
# Not NFKC, which would turn 10² into 102.
_PLAIN = str.maketrans(
    dict.fromkeys("\u2212\u2010\u2011\u2013\uff0d", "-")
    | dict.fromkeys("\u00a0\u2009\u202f\u3000\u066c\u2019'_", " ")
    | dict.fromkeys("\u200e\u200f\u061c", "")
    | {"\uff0b": "+", "\uff0c": ",", "\uff0e": ".", "\u066b": ".", "\uff0f": "/"}
)
_NUMBER = re.compile(r"([+-]?) ?([0-9., ]*[0-9][.,]?)(?:[eE]([+-]?[0-9]{1,3}))?")
# 1.500 is as likely to be thousands. Without that last 0 a point is a decimal point, or nobody could type 3.142.
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3}|\.[0-9]{2}0)")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([., ])[0-9]{3}(\1[0-9]{3})*|[1-9][0-9]?(,[0-9]{2})+,[0-9]{3}")
_DATE = re.compile(r"([0-9]{4})([-/.])([0-9]{1,2})\2([0-9]{1,2})")


def integer(value: object) -> int:
    exact = _exact(value, is_whole=True)
    if exact != exact.to_integral_value():
        raise ValueError("Write a whole number, in digits alone.")
    if exact.copy_abs() > LARGEST_INTEGER:
        raise ValueError("The number is too large. Write at most 15 digits.")
    return int(exact)


def number(value: object) -> int | float:
    exact = _exact(value, is_whole=False)
    if exact == exact.to_integral_value() and exact.copy_abs() <= LARGEST_INTEGER:
        return int(exact)
    if Decimal(repr(float(exact))) != exact:
        raise ValueError("The number can't be kept exactly. Write at most 15 digits.")
    return float(exact)


def day(value: object) -> str:
    """As ISO 8601 writes it."""
    found = _DATE.fullmatch(_plain(str(value))) if isinstance(value, str | date) else None
    # A browser's date field sends the year 30 as 0030.
    if not found or found[1].startswith("0"):
        raise ValueError("Write the year first, in four digits, then the month and the day: 2030-01-31.")
    try:
        return date(int(found[1]), int(found[3]), int(found[4])).isoformat()
    except ValueError:
        raise ValueError("There is no such day. Write the year, the month, then the day.") from None


def _exact(value: object, *, is_whole: bool) -> Decimal:
    if isinstance(value, int | float) and not isinstance(value, bool):
        exact = Decimal(repr(value) if isinstance(value, float) else value)
        if exact.is_finite():
            return exact
    found = _NUMBER.fullmatch(_plain(value)) if isinstance(value, str) else None
    if found and (digits := _without_grouping(found[1], found[2], is_whole=is_whole)):
        return Decimal(f"{found[1]}{digits}e{found[3] or 0}")
    raise ValueError("Write a whole number, in digits." if is_whole else "Write a number in digits, with no unit.")


def _without_grouping(sign: str, text: str, *, is_whole: bool) -> str | None:
    """With a point before any decimals. None if the separators are where nobody puts them."""
    if _THOUSANDS_OR_DECIMALS.fullmatch(text) and not (is_whole and "," in text):
        thousands, decimal = re.sub("[.,]", "", text), Decimal(text.replace(",", ".")).normalize()
        raise ValueError(f"That could mean {sign}{thousands} or {sign}{decimal:f}. Write the one that you mean.")
    if _GROUPED.fullmatch(text) and text.count(".") != 1:
        return re.sub("[., ]", "", text)
    found = re.fullmatch(r"(.*)([.,])([0-9]*)", text)
    whole, mark, decimals = found.groups() if found else (text, ".", "")
    if mark in whole or not (_GROUPED.fullmatch(whole) or re.fullmatch("[0-9]*", whole)):
        return None
    return f"{re.sub('[., ]', '', whole)}.{decimals}"


def _plain(text: str) -> str:
    if len(text) > _LONGEST:
        return ""
    return "".join(str(unicodedata.decimal(each, each)) for each in text.translate(_PLAIN)).strip()
