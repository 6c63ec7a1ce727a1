"""Headings, links to them, and the table of contents. No word of the text goes into an id."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup, escape

from loupe_inbox.protocol.limits import clipped

# The parser lets no NUL through, so that rendered text can be cached before it is given its scope.
_UNSCOPED = "loupe-text-\0"
_LONG = 2_000
_FEWEST_ENTRIES = 3
_MOST_WITH_SUBSECTIONS = 40
_LONGEST_ENTRY = 120


@dataclass(frozen=True)
class _Heading:
    opening: Token
    closing: Token
    number: int
    rank: int
    text: str

    def href(self) -> str:
        """Only a heading that something links to takes an id."""
        self.opening.attrs |= {"id": id_of(str(self.number)), "tabindex": "-1"}
        return f"#{self.opening.attrs['id']}"


def plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.push("anchors", _anchor)


def id_of(name: str) -> str:
    return f"{_UNSCOPED}-{name}"


def in_scope(html: Markup, scope: str) -> Markup:
    return html.replace(_UNSCOPED, f"loupe-text-{scope}")


def _anchor(state: StateCore) -> None:
    tokens = state.tokens
    headings = [
        _Heading(token, tokens[at + 2], at, int(token.tag[1]), _text_of(tokens[at + 1]))
        for at, token in enumerate(tokens)
        if token.type == "heading_open"
    ]
    _point_links_at(headings, tokens)
    sections = _without_title([each for each in headings if each.opening.level == 0 and each.text])
    top = min((each.rank for each in sections), default=6)
    # They sit under the page's own headings, whatever level the writer chose.
    for at, each in enumerate(headings):
        each.opening.tag = each.closing.tag = "h5" if at and each.rank > top else "h4"
    if state.env["with_contents"] and len(state.src) >= _LONG:
        state.env["contents"] = _contents(sections)


def _text_of(inline: Token) -> str:
    shown = (each for each in inline.children or () if each.type in ("text", "code_inline", "image", "softbreak"))
    return "".join(" " if each.type == "softbreak" else each.content for each in shown).strip()


def _point_links_at(headings: list[_Heading], tokens: list[Token]) -> None:
    by_slug, seen = {}, Counter[str]()
    for heading in headings:
        slug = _slug(heading.text)
        by_slug[f"#{slug}-{seen[slug]}" if seen[slug] else f"#{slug}"] = heading
        seen[slug] += 1
    for link in (each for block in tokens for each in block.children or () if each.type == "link_open"):
        href = str(link.attrs["href"])
        if href.startswith("#") and len(href) < _LONG and (target := by_slug.get(unquote(href).lower())):
            link.attrs["href"] = target.href()
            link.meta["in_page"] = True


def _slug(text: str) -> str:
    """The name by which GitHub knows a heading."""
    kept = (each for each in text.lower() if each in " -_" or unicodedata.category(each)[0] in "LMN")
    return "".join(kept).replace(" ", "-")


def _without_title(headings: list[_Heading]) -> list[_Heading]:
    has_title = len(headings) > 1 and all(each.rank > headings[0].rank for each in headings[1:])
    return headings[1:] if has_title else headings


def _contents(sections: list[_Heading]) -> str:
    ranks = sorted({each.rank for each in sections})[:2]
    listed = [each for each in sections if each.rank in ranks]
    if len(listed) < _FEWEST_ENTRIES:
        return ""
    is_crowded = (
        len(listed) > _MOST_WITH_SUBSECTIONS and sum(each.rank == ranks[0] for each in listed) >= _FEWEST_ENTRIES
    )
    groups = list[list[str]]()
    for each in listed:
        if each.rank == ranks[0] or not groups:
            groups.append([_entry(each)])
        elif not is_crowded:
            groups[-1].append(_entry(each))
    return _list([first + _list(under) for first, *under in groups])


def _entry(heading: _Heading) -> str:
    return f'<a href="{heading.href()}">{escape(clipped(heading.text, _LONGEST_ENTRY))}</a>'


def _list(entries: list[str]) -> str:
    return "<ul><li>" + "</li><li>".join(entries) + "</li></ul>" if entries else ""
