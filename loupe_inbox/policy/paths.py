"""An action's paths, and the patterns for them, which are written as in `.gitignore`."""

import posixpath
import re

from loupe_inbox.protocol import commands


def normalised(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/"))


def is_outside(path: str) -> bool:
    """Whether a normalised path may lie outside the project's folder."""
    return re.match(r"/|~|[A-Za-z]:|\.\.(/|$)", path) is not None


def as_regex(pattern: str) -> str:
    """For RE2: Python's own engine takes very long over a pattern with many stars. Raises ValueError."""
    from pathspec.patterns.gitignore.basic import GitIgnoreBasicPattern

    if "," in pattern:
        raise ValueError('A pattern takes no commas or {a,b}. Write several as a list, as in ["*.js", "*.css"].')
    if "\\" in pattern:
        raise ValueError("Write a path with forward slashes.")
    if pattern.startswith(("!", "#")):
        raise ValueError("A pattern can't begin with ! or #. For an exception, put another rule above this one.")
    if {".", ".."} & set((rooted := re.sub(r"^\./", "/", pattern.strip())).split("/")):
        raise ValueError("Paths are normalised before they are matched, so write the pattern without . and .. parts.")
    try:
        regex, _ = GitIgnoreBasicPattern.pattern_to_regex(rooted)
        commands.compile_pattern(regex := regex or "(")
    except ValueError:
        raise ValueError('This is not a path pattern. Write one such as "docs/**" or "*.sql".') from None
    return str(regex)
