"""Reading the options in an account's `args`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise


def given(arguments: Sequence[str], names: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each of these options with its value, in order. `names` maps a long name to its short one, or to ""."""
    for word, following in pairwise([*arguments, ""]):
        for long, short in names.items():
            if word == long or (short and word == short):
                yield long, following
            elif word.startswith(f"{long}="):
                yield long, word.partition("=")[2]
            elif short and word.startswith(short):
                yield long, word.removeprefix(short).removeprefix("=")
