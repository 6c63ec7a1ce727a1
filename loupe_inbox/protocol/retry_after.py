"""The `Retry-After` header, which holds either seconds or a date."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

LONGEST = 86400.0


def seconds(header: str, now: datetime) -> float:
    """At most a day, and 0 if it names no time that is still to come."""
    try:
        if header.isdecimal():
            return min(float(header), LONGEST)
        moment = parsedate_to_datetime(header)
        return min(max((moment.replace(tzinfo=moment.tzinfo or UTC) - now).total_seconds(), 0), LONGEST)
    except (ValueError, OverflowError):
        return 0
