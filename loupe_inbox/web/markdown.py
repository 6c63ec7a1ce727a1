"""Markdown from agents and people. Raw HTML stays text, nothing is fetched, and no heading gets an anchor."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

# Of Pygments' hundreds of lexers, many are rarely run on hostile input. Any other language shows plain.
_LANGUAGES = {"bash", "c", "console", "cpp", "csharp", "css", "diff", "docker", "go", "html", "ini", "java", "json"}
_LANGUAGES |= {"javascript", "jsx", "kotlin", "make", "php", "python", "ruby", "rust", "sql", "swift", "toml", "xml"}
_LANGUAGES |= {"typescript", "yaml"}
_ALIASES = {"sh": "bash", "shell": "bash", "zsh": "bash", "js": "javascript", "ts": "typescript", "py": "python"}
_ALIASES |= {"yml": "yaml", "rb": "ruby", "rs": "rust", "dockerfile": "docker", "patch": "diff", "c++": "cpp"}

_SCHEME = re.compile(r"([^/?#]*):")
# A path, a file name with a well-known ending, or a test's name.
_CODE_NAME = re.compile(
    r"((?<![\w./:@-])(?:[\w./-]{1,200}\.(?:py|[cm]?[jt]sx?|rb|go|rs|java|php|cs|cpp|[ch]|sh|sql|css|html|md|txt|json|ya?ml|toml"
    r"|cfg|ini|lock)(?::\d+|::\w+)*|test_\w+)(?![\w/-]))"
)
_LINK = {"rel": "nofollow noopener noreferrer", "target": "_blank"}


@lru_cache(maxsize=256)
def render(text: str, *, is_report: bool = False) -> Markup:
    """In a worker's report, file names and test names show as code even where it did not mark them."""
    return Markup(_parser().render(text, {"is_report": is_report}))


def plain(text: str, length: int) -> str:
    """The start of the text, without its markup."""
    return render(text[: length * 4]).striptags()[:length]


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        scheme = _SCHEME.match(url)
        return scheme is None or scheme[1].lower() in ("http", "https", "mailto")


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "breaks": True, "highlight": _highlight})
    parser.enable(["table", "strikethrough"])
    parser.add_render_rule("text", _text)
    parser.add_render_rule("image", _image_as_link)
    parser.add_render_rule("table_open", lambda *_: '<div class="loupe-scrolls" tabindex="0"><table>')
    parser.add_render_rule("table_close", lambda *_: "</table></div>")
    for name in ("link_open", "heading_open", "heading_close", "th_open", "td_open"):
        parser.add_render_rule(name, _adjusted)
    return parser


def _highlight(code: str, language: str, attributes: str) -> str:
    language = _ALIASES.get(language.lower(), language.lower())
    if language not in _LANGUAGES:
        return ""
    return highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True, classprefix="loupe-code-"))


def _text(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    parts = _CODE_NAME.split(tokens[index].content) if env["is_report"] else [tokens[index].content]
    return "".join(f"<code>{escape(part)}</code>" if at % 2 else escape(part) for at, part in enumerate(parts))


def _image_as_link(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    source = str(tokens[index].attrs["src"])
    label = escape(tokens[index].content or source)
    depth = sum(token.nesting for token in tokens[:index] if token.tag == "a")
    return str(
        label if depth else Markup('<a href="{}" rel="{rel}" target="{target}">{}</a>').format(source, label, **_LINK)
    )


def _adjusted(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    token = tokens[index]
    if token.tag == "a":
        token.attrs.update(_LINK)
    elif token.type.startswith("heading"):
        # They sit under the page's own headings, whatever level the writer chose.
        token.tag = "h4"
    elif style := token.attrs.pop("style", None):
        # An inline style would break a content security policy.
        token.attrs["class"] = "loupe-" + str(style).removeprefix("text-align:")
    return renderer.renderToken(tokens, index, options, env)
