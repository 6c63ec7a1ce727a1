"""The error for a framework that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(package: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        message = f"This integration needs a recent {package} ({error}). Run `pip install --upgrade {package}`."
        raise type(error)(message, name=error.name) from error
