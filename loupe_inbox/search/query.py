"""Parses the text of a search. Any text is a valid query."""

import re
import unicodedata
from dataclasses import dataclass

from loupe_inbox.search.terms import terms

Phrase = tuple[str, ...]

_NUMBER = re.compile(r"#([0-9]{1,9})")
_PART = re.compile(r'(-?)(?:"([^"]*)"?|([^\s"]+))')
_QUOTES = str.maketrans(dict.fromkeys("“”„«»「」", '"'))


@dataclass(frozen=True)
class Query:
    wanted: tuple[Phrase, ...] = ()
    unwanted: tuple[Phrase, ...] = ()
    number: int | None = None


def parse(text: str, language: str) -> Query:
    text = unicodedata.normalize("NFKC", text).translate(_QUOTES).strip()
    if number := _NUMBER.fullmatch(text):
        return Query(number=int(number[1]))
    # A word such as `setup.cfg` or 東京 is several terms, and so a phrase without being quoted.
    parts = [(bool(minus), tuple(terms(quoted or word, language))) for minus, quoted, word in _PART.findall(text)]
    parts = [part for part in dict.fromkeys(parts) if part[1]]
    wanted = tuple(phrase for minus, phrase in parts if not minus)
    return Query(wanted=wanted, unwanted=tuple(phrase for minus, phrase in parts if minus))
