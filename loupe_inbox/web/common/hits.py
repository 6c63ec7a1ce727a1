"""Marks what a search matched, in a title or in rendered Markdown."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup, escape

from loupe_inbox.search import query, terms

_TAG = re.compile("(<[^>]*>)")
_MARK = Markup('<mark class="loupe-hit">{}</mark>')


@dataclass(frozen=True)
class Search:
    text: str = ""
    language: str = "en"

    def mark(self, source: str) -> Markup:
        """Plain text is escaped. In `Markup` only the words are searched, and a hit may run across tags."""
        if not self.text:
            return escape(source)
        parts = _TAG.split(str(escape(source)))
        texts = [html.unescape(part) for part in parts[::2]]
        spans = query.hits("".join(texts), self.text, terms.language_of(self.language))
        parts[::2] = _marked(texts, spans)
        return Markup("".join(parts))


def _marked(texts: Sequence[str], spans: Sequence[tuple[int, int]]) -> Iterator[str]:
    """The spans are sorted, and count through all the texts as if they were one."""
    left, offset = list(reversed(spans)), 0
    for text in texts:
        pieces, done = list[str](), 0
        while left and left[-1][0] < offset + len(text):
            start, end = max(left[-1][0] - offset, 0), left[-1][1] - offset
            pieces += [text[done:start], _MARK.format(text[start:end]) if text[start:end].strip() else text[start:end]]
            done = end
            if end > len(text):
                break
            left.pop()
        yield Markup().join([*pieces, text[done:]])
        offset += len(text)
