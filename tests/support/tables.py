"""The tables of the README and the docs, as they stand."""

import re

from support.samples import CHECKOUT


def text_of(page):
    return (CHECKOUT / "docs" / page).read_text(encoding="utf-8")


def section(page, heading):
    return re.split(r"\n##+ ", re.split(rf"\n##+ {re.escape(heading)}\n", text_of(page))[1])[0]


def table(page, first_cell):
    """The rows of the one table whose head begins with this cell."""
    (body,) = re.findall(rf"^\| {re.escape(first_cell)} \|.*\n\|---.*\n((?:\|.*\n)+)", text_of(page), re.MULTILINE)
    return [[cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in body.splitlines()]


def names(text):
    """What stands in backticks."""
    return re.findall(r"`([^`]+)`", text)


def column(page, first_cell, at=0):
    return {name for row in table(page, first_cell) for name in names(row[at])}
