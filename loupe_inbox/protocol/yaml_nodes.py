"""Parsing YAML into plain text, lists and mappings, with the line number of every part."""

import re
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.scanner import Scanner

Place = tuple[str | int, ...]

# Aliases can repeat each other without end.
_MOST_REPEATED_CHARACTERS = 100_000
# The library looks over every open bracket at each token.
_MOST_OPEN_BRACKETS = 20
_TOO_DEEP = "The file is nested too deeply, or an alias holds itself."
_SURROGATE = re.compile("[\ud800-\udfff]")


class Mistake(NamedTuple):
    line: int
    message: str


class Unreadable(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"Line {line}: {message}")
        self.mistake = Mistake(line, message)


class _Scanner(Scanner):
    def fetch_flow_collection_start(self, *arguments: Any, **options: Any) -> None:
        if self.flow_level >= _MOST_OPEN_BRACKETS:
            raise Unreadable(self.reader.line + 1, _TOO_DEEP)
        super().fetch_flow_collection_start(*arguments, **options)

    def fetch_more_tokens(self) -> Any:
        try:
            return super().fetch_more_tokens()
        except (ValueError, OverflowError):
            raise Unreadable(self.reader.line + 1, "An escape or a directive holds a number out of range.") from None


class Outline:
    def __init__(self, text: str, *, any_case: bool = False) -> None:
        """With `any_case`, keys come out in lower case."""
        self._any_case = any_case
        self.mistakes: list[Mistake] = []
        self._lines: dict[Place, int] = {}
        self._room = 2 * len(text) + _MOST_REPEATED_CHARACTERS
        reader = YAML(typ="safe", pure=True)
        reader.Scanner = _Scanner
        reader.composer.warn_double_anchors = False
        try:
            self.root: Node | None = reader.compose(text)
            self.data: Any = self._plain(self.root, ()) if self.root else None
        except MarkedYAMLError as error:
            raise _not_yaml(error, text) from None
        except ReaderError as error:
            line = text.count("\n", 0, error.position) + 1
            raise Unreadable(line, "There is a control character. Remove it, and save the file as UTF-8.") from None
        except RecursionError:
            raise Unreadable(1, _TOO_DEEP) from None
        except AssertionError:
            # The library's answer to a %YAML line with a version that it does not know.
            raise Unreadable(1, "Remove the %YAML line.") from None

    def line(self, place: Place) -> int:
        """Of the part, or else of the nearest that holds it."""
        while place and place not in self._lines:
            place = place[:-1]
        return self._lines.get(place, 1)

    def _admit(self, node: Node) -> None:
        text = node.value if isinstance(node, ScalarNode) else ""
        self._room -= 1 + len(text)
        if self._room < 0:
            raise Unreadable(_line(node), "The aliases repeat too much.")
        if _SURROGATE.search(text):
            raise Unreadable(_line(node), "The text holds half of a surrogate pair. Write the character itself.")

    def _plain(self, node: Node, place: Place) -> Any:
        self._admit(node)
        if not str(node.tag).startswith("tag:yaml.org,2002:"):
            self.mistakes.append(Mistake(_line(node), f"{node.tag} reads as a YAML tag. Put the value in quotes."))
        if isinstance(node, SequenceNode):
            self._lines.update({(*place, index): _line(each) for index, each in enumerate(node.value)})
            return [self._plain(each, (*place, index)) for index, each in enumerate(node.value)]
        if isinstance(node, MappingNode):
            return self._mapping(node, place)
        return None if isinstance(node, ScalarNode) and not node.value and not node.style else node.value

    def _mapping(self, node: MappingNode, place: Place) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            self._admit(key)
            if self._any_case and isinstance(key, ScalarNode):
                key.value = key.value.lower()
            if not isinstance(key, ScalarNode):
                self.mistakes.append(Mistake(_line(key), "A key must be plain text. Put text with braces in quotes."))
            elif "\xa0" in key.value:
                self.mistakes.append(Mistake(_line(key), "This line holds a no-break space. Type a plain one."))
            elif key.value == "<<":
                for source in value.value if isinstance(value, SequenceNode) else [value]:
                    if not isinstance(source, MappingNode):
                        raise Unreadable(_line(key), "Only a mapping can be merged with <<.")
                    self._admit(source)
                    merged = self._mapping(source, place) | merged
            elif key.value in own:
                first = self.line((*place, key.value))
                self.mistakes.append(Mistake(_line(key), f"{key.value} is already set on line {first}. Keep one."))
            else:
                self._lines[(*place, key.value)] = _line(key)
                own[key.value] = self._plain(value, (*place, key.value))
        return merged | own


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1


def _not_yaml(error: MarkedYAMLError, text: str) -> Unreadable:
    mark = error.problem_mark or error.context_mark
    began = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
    advice = " Indent with spaces, not tabs." if "'\\t'" in str(error.problem) else ""
    if "unknown escape character" in str(error.problem):
        advice += " Put text with backslashes in single quotes."
    if re.search(r"(?i)\w\[bot\]|[\s\[,]@\w", text[max(mark.index - 40, 0) : mark.index + 40]):
        advice += ' Put a name with @ or [bot] in quotes, as in ["name[bot]"].'
    if (at := text.find("\xa0")) >= 0:
        line = text.count("\n", 0, at) + 1
        advice += f" Line {line} holds a no-break space, which is no space to YAML."
    return Unreadable(mark.line + 1, f"This is not valid YAML: {error.problem}{began}.{advice}")
