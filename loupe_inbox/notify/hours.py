"""A project's times of day as moments, across changes of the clocks."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Hours:
    digest_at: time = time(9)
    quiet_from: time | None = None
    quiet_until: time | None = None

    def next_digest(self, since: datetime, zone: tzinfo) -> datetime:
        today = since.astimezone(zone).date()
        moments = (_moment(today + days * _DAY, self.digest_at, zone) for days in range(3))
        return self.after_quiet(next(moment for moment in moments if moment > since), zone)

    def after_quiet(self, moment: datetime, zone: tzinfo) -> datetime:
        """The end of the quiet hours that this moment falls in, or else the moment itself."""
        if self.quiet_from is None or self.quiet_until is None:
            return moment
        today = moment.astimezone(zone).date()
        for day in (today - _DAY, today):
            end = _moment(day + _DAY if self.quiet_until < self.quiet_from else day, self.quiet_until, zone)
            if _moment(day, self.quiet_from, zone) <= moment < end:
                return end
        return moment


def _moment(day: date, at: time, zone: tzinfo) -> datetime:
    """A time that the clocks repeat counts the first time. One that they skip is as much later as they jumped."""
    return datetime.combine(day, at, zone).astimezone(UTC)
