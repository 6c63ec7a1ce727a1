"""Masking the bridge's tokens and the account's secrets in what is sent to the server."""

import re
from collections.abc import Iterable, Iterator, Mapping

MASK = "[secret]"

_SHORTEST = 8
_SECRET_NAME = r"[\w.-]*(?:key|token|secret|password|passwd|credentials?|authorization|custom_headers)"
_NAMED = re.compile(rf"(?i)\b{_SECRET_NAME}[\"']?\s*[=: ]\s*[\"']?(?:bearer )?([^\s\"',}}]+)")
_IN_AN_ADDRESS = re.compile(r"://[^/\s:@]*:([^/\s@]+)@")
# An agent keeps its login in a file or a keyring that the bridge never opens, so those are known by their shape:
# the inbox's tokens, Anthropic's and OpenAI's keys, Google's keys and tokens, and JSON web tokens.
_SHAPES = (
    r"loupe_[\w-]{43}(?![\w-])",
    r"sk-[\w-]{20,}",
    r"AIza[\w-]{35}",
    r"ya29\.[\w.-]{20,}",
    r"1//0[\w-]{20,}",
    r"eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]*",
)


class Secrets:
    def __init__(self, environment: Mapping[str, str], arguments: Iterable[str], tokens: Iterable[str]) -> None:
        found = {*tokens, *_in_variables(environment), *_in_text(" ".join(arguments))}
        values = sorted((each for each in found if len(each) >= _SHORTEST), key=len, reverse=True)
        self._pattern = re.compile("|".join([*map(re.escape, values), rf"(?<![\w-])(?:{'|'.join(_SHAPES)})"]), re.ASCII)

    def masked(self, text: str) -> str:
        return self._pattern.sub(MASK, text)


def _in_variables(environment: Mapping[str, str]) -> Iterator[str]:
    for name, value in environment.items():
        # A path says where a secret is, and is none itself.
        if re.fullmatch(_SECRET_NAME, name, re.IGNORECASE) and not re.fullmatch(r"(?:/[\w.-]+){2,}", value):
            yield from (value.strip(), *value.splitlines())
        yield from _in_text(value[:10_000])


def _in_text(text: str) -> Iterator[str]:
    for pattern in (_NAMED, _IN_AN_ADDRESS):
        yield from pattern.findall(text)
