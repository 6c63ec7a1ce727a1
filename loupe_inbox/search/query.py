"""Parses the text of a search, and finds its words in a text. Any text is a valid query."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from loupe_inbox.search import symbols, terms

Phrase = tuple[str, ...]
Span = tuple[int, int]

_NUMBER = re.compile(r"#([0-9]{1,9})")
_ITEM = re.compile(r"item\s*#?([0-9]{1,9})", re.IGNORECASE)
_PART = re.compile(r'(-(?!-))?(?:"([^"]*)"?|([^\s"]+))')
_QUOTES = str.maketrans(dict.fromkeys("“”„«»「」", '"'))


@dataclass(frozen=True)
class Part:
    """A word, or a phrase in quotes. A word such as `setup.cfg` or 東京 is several terms, and so a phrase too."""

    phrase: Phrase
    required: tuple[str, ...] = ()
    """Symbols without which the words mean something else: `C++` is not `C`."""
    preferred: tuple[str, ...] = ()
    """Symbols that put a match first. The unwanted `rf` of `rm -rf` has the option `-rf`, which keeps a match in."""


@dataclass(frozen=True)
class Query:
    wanted: tuple[Part, ...] = ()
    unwanted: tuple[Part, ...] = ()
    number: int | None = None
    """For `#12`, which may also mean a card."""
    item: int | None = None
    """For `#12` and `item 12`."""

    @property
    def preferred(self) -> list[str]:
        return [symbol for part in (*self.wanted, *self.unwanted) for symbol in part.preferred]


@lru_cache(maxsize=16)
def parse(text: str, language: str) -> Query:
    text = unicodedata.normalize("NFKC", text).translate(_QUOTES).strip()
    if number := _NUMBER.fullmatch(text):
        return Query(number=int(number[1]), item=int(number[1]))
    wanted, unwanted = dict[Part, None](), dict[Part, None]()
    for minus, quoted, word in _PART.findall(text):
        if not (phrase := tuple(terms.terms(quoted or word, language))):
            continue
        required = symbols.symbols(quoted or word, "option", "suffix")
        if not minus:
            prefixed = () if word[:1].isalnum() else symbols.symbols(quoted or word, "prefix")
            wanted[Part(phrase, required, prefixed[:1])] = None
        elif required and len(phrase) == 1:
            unwanted[Part(required[:1])] = None
        else:
            unwanted[Part(phrase, preferred=symbols.symbols(minus + word, "option")[:1])] = None
    if not (wanted or unwanted):
        return Query(tuple(Part((operator,)) for operator in symbols.symbols(text, "operator")))
    item = _ITEM.fullmatch(text)
    return Query(tuple(wanted), tuple(unwanted), item=int(item[1]) if item else None)


def hits(text: str, query: str, language: str) -> list[Span]:
    """The spans of the text that the query's wanted words match: sorted, and none touching another."""
    parsed = parse(query, language)
    options = [Part(part.phrase, part.preferred) for part in parsed.unwanted if part.preferred]
    merged: list[Span] = []
    for start, end in sorted(_spans(text, [*parsed.wanted, *options], language)):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _spans(text: str, parts: list[Part], language: str) -> Iterator[Span]:
    words, places = terms.located(text, language), defaultdict[str, list[int]](list)
    in_order = tuple(term for term, _, _ in words)
    for place, term in enumerate(in_order):
        places[term].append(place)
    symbols_at = defaultdict[int, dict[str, Span]](dict)
    operators = {part.phrase for part in parts}
    for symbol, start, end in symbols.located(text):
        if (symbol,) in operators:
            yield start, end
        # A symbol shares one edge with its word.
        symbols_at[start][symbol] = symbols_at[end][symbol] = start, end
    for part in parts:
        for place in places[part.phrase[0]]:
            if in_order[place : place + len(part.phrase)] == part.phrase:
                matched = words[place : place + len(part.phrase)]
                own = {name: span for _, *edges in matched for edge in edges for name, span in symbols_at[edge].items()}
                if own.keys() >= set(part.required):
                    yield matched[0][1], matched[-1][2]
                    yield from (own[symbol] for symbol in (*part.required, *part.preferred) if symbol in own)
