"""Colours fenced code."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

# Of Pygments' hundreds of lexers, many are rarely run on hostile input. Any other language shows plain.
_LANGUAGES = {"bash", "c", "console", "cpp", "csharp", "css", "diff", "docker", "go", "html", "ini", "java", "json"}
_LANGUAGES |= {"javascript", "jsx", "kotlin", "make", "php", "python", "ruby", "rust", "sql", "swift", "toml", "xml"}
_LANGUAGES |= {"typescript", "yaml"}
_ALIASES = {"sh": "bash", "shell": "bash", "zsh": "bash", "js": "javascript", "ts": "typescript", "py": "python"}
_ALIASES |= {"yml": "yaml", "rb": "ruby", "rs": "rust", "dockerfile": "docker", "patch": "diff", "c++": "cpp"}
_ALIASES |= {"tsx": "typescript", "jsonc": "json", "golang": "go", "cs": "csharp", "kt": "kotlin", "makefile": "make"}

# A path, a file name with a well-known ending, or a test's name.
NAME = re.compile(
    r"((?<![\w./:@-])(?:[\w./-]{1,200}\.(?:py|[cm]?[jt]sx?|rb|go|rs|java|php|cs|cpp|[ch]|sh|sql|css|html|md|txt|json|ya?ml|toml"
    r"|cfg|ini|lock)(?::\d+|::\w+)*|test_\w+)(?![\w/-]))"
)
# Lexers are slow, and some take time with the square of a block's length.
_MAX_HIGHLIGHTED = 4_000
_MIN_BLOCK_COST = 40
_FORMATTER = HtmlFormatter(nowrap=True, classprefix="loupe-code-")
_lexer = cache(get_lexer_by_name)


def plugin(parser: MarkdownIt) -> None:
    parser.options["highlight"] = _highlight
    parser.add_render_rule("fence", _fence)


def _fence(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    token = tokens[index]
    if env.setdefault("highlighted", 0) + len(token.content) > _MAX_HIGHLIGHTED:
        token.info = ""
    elif token.info:
        env["highlighted"] += max(len(token.content), _MIN_BLOCK_COST)
    return RendererHTML.fence(renderer, tokens, index, options, env)


def _highlight(code: str, language: str, attributes: str) -> str:
    language = _ALIASES.get(language.lower(), language.lower())
    if language not in _LANGUAGES:
        return ""
    return highlight(code, _lexer(language, stripnl=False), _FORMATTER)
