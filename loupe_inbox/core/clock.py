"""The current time and time zones. Tests replace `now`."""

from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo


def now() -> datetime:
    return datetime.now(UTC)


def aware(moment: datetime) -> datetime:
    """Hosts often keep UTC without saying so."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def zone(*names: str | None) -> tzinfo:
    """The first of these time zones that exists."""
    for name in filter(None, names):
        try:
            return ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            continue
    return UTC
