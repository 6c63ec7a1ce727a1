"""The `acp` harness: any agent that speaks the Agent Client Protocol."""

from typing import IO

from loupe_inbox.bridge.harnesses.base import Call, Harness, Run
from loupe_inbox.bridge.rules.schema import AcpAccount


class Acp(Harness[AcpAccount]):
    needs_recap = True

    def worker(self, run: Run) -> Call:
        return Call(self.filled(self.account.start))

    def converse(self, run: Run, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        raise NotImplementedError

    def interactive(self, prompt: str) -> Call:
        raise NotImplementedError
