"""What an owner asks of a worker while it runs: to pause, or to read a message."""

from loupe_inbox.protocol.sessions import Steer


class Steering:
    """Of one job. Threads may share it."""

    def take(self, steer: Steer) -> None:
        """From the polling thread, so it must not block."""
