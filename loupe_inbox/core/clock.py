from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)


def aware(moment: datetime) -> datetime:
    """Hosts often keep UTC without saying so."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
