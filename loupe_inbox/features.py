"""The packages that have a `feature.py`."""

from importlib import import_module

from loupe_inbox.core.feature import Feature

_PACKAGES = (
    "items attachments waits actions runs policy pilot notify github pipeline api web search live jobs upkeep core"
)

FEATURES: list[Feature] = [import_module(f"loupe_inbox.{name}.feature").FEATURE for name in _PACKAGES.split()]
