"""What the inbox keeps for one app, in `app.extensions`."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

import sqlalchemy as sa
from flask import Flask, current_app

from loupe_inbox.core.config import Config, SetupError
from loupe_inbox.host.board import Board
from loupe_inbox.host.ids import IdTypes

if TYPE_CHECKING:
    from loupe_inbox.core.feature import Feature

KEY = "loupe_inbox"
T = TypeVar("T")

log = logging.getLogger("loupe_inbox")


def _hide_statement_values(record: logging.LogRecord) -> bool:
    """A failed statement's message lists its values, which are items' text and secrets."""
    error, seen = record.exc_info and record.exc_info[1], set[int]()
    while error and id(error) not in seen:
        seen.add(id(error))
        if isinstance(error, sa.exc.StatementError):
            error.hide_parameters = True
        error = error.__cause__ or error.__context__
    return True


log.addFilter(_hide_statement_values)


class Wiring:
    """What the features have declared, gathered for one app."""

    def __init__(self, features: Sequence[Feature]) -> None:
        self.features = features
        self.tables = [table for feature in features for table in feature.tables]
        self.subscribers = [subscriber for feature in features for subscriber in feature.subscribers]
        self.wakers = [waker for feature in features for waker in feature.wakers]
        self.after_signals = [hook for feature in features for hook in feature.after_signals]
        self.handlers = {name: job for feature in features for name, job in feature.jobs.items()}
        self.routines = {name: routine for feature in features for name, routine in feature.routines.items()}


@dataclass
class State:
    config: Config
    board: Board
    ids: IdTypes
    load_features: Callable[[], Sequence[Feature]]
    schema_current: bool = False
    schema_warned: bool = False
    _per_process: dict[tuple[int, object], Any] = field(default_factory=dict)

    @cached_property
    def wiring(self) -> Wiring:
        return Wiring(self.load_features())

    def per_process(self, make: Callable[[], T]) -> T:
        """The one thing that `make` makes for this app in this process. Threads and locks don't survive a fork."""
        key = (os.getpid(), make)
        if key not in self._per_process:
            self._per_process.setdefault(key, make())
        return cast(T, self._per_process[key])


def state() -> State:
    try:
        return cast(State, current_app.extensions[KEY])
    except KeyError:
        raise SetupError("The inbox is not mounted in this app. Call inbox.init_app(app) first.") from None


def this_app() -> Flask:
    """The app itself, not the proxy: what a signal is sent from and a thread holds on to."""
    return cast(Flask, current_app._get_current_object())  # type: ignore[attr-defined]
