"""The rule file's schema. Every value arrives as the text that was written, so `010` and `no` stay as they are."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Discriminator, Field, Tag, model_validator
from pydantic.alias_generators import to_camel

from loupe_inbox.protocol import commands, limits, yaml_files
from loupe_inbox.protocol.bridge import Entry, Text
from loupe_inbox.protocol.coercion import Storable, mistake
from loupe_inbox.protocol.inputs import EntryName, Id

LONGEST_COMMAND = 3600


def _within_an_hour(seconds: float) -> float:
    if seconds > LONGEST_COMMAND:
        raise mistake("", "A command may run for at most 60m.")
    return seconds


def _own_name(name: str) -> str:
    if name in commands.BUILT_IN:
        raise mistake("", f"{{{name}}} is built in. Give the parameter another name.")
    return name


def _with_program(arguments: list[str]) -> list[str]:
    if not arguments or not arguments[0]:
        raise mistake("", "The list must begin with the program to run.")
    return arguments


def _not_true(worktrees: bool) -> bool:
    if worktrees:
        raise mistake("", "This version makes no worktrees. Leave the key out, or write false to let workers share.")
    return worktrees


def _not_inbox(permissions: str) -> str:
    if permissions == "inbox":
        fix = "Remove this key, and have the program call `loupe-inbox gate`."
        raise mistake("", f"The bridge can't see what a `command` harness does. {fix}")
    return permissions


Permissions = Literal["harness", "inbox"]
Arguments = Annotated[list[Text], AfterValidator(_with_program)]
Words = Annotated[str, Field(min_length=1), Storable]


class Section(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _skip_empty_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict | None):
            return data
        known = {field.alias for field in cls.model_fields.values()}
        return {key: value for key, value in (data or {}).items() if value is not None or key not in known}


class Project(Section):
    dir: Annotated[Text, Field(min_length=1)]
    worktrees: Annotated[bool, AfterValidator(_not_true)] | None = None


class AgentAccount(Section):
    harness: Literal["claude-code", "codex"]
    args: list[Text] = []
    permissions: Permissions = "harness"

    @property
    def arguments(self) -> list[str]:
        return self.args


class AcpAccount(Section):
    harness: Literal["acp"]
    start: Arguments
    interactive: Arguments | None = None
    permissions: Permissions = "harness"

    @property
    def arguments(self) -> list[str]:
        return self.start


class CommandAccount(Section):
    harness: Literal["command"]
    start: Arguments
    resume: Arguments | None = None
    interactive: Arguments | None = None
    permissions: Annotated[Permissions, AfterValidator(_not_inbox)] = "harness"

    @property
    def arguments(self) -> list[str]:
        return [*self.start, *(self.resume or ())]


class Launch(Section):
    command: Arguments


class Prompted(Section):
    prompt: Words
    account: str = "default"
    description: Text = ""

    def announced(self) -> Entry:
        return Entry(action="worker" if isinstance(self, Worker) else "interactive", description=self.description)


class Budget(Section):
    time: yaml_files.Span | None = None
    cost: Annotated[float, Field(gt=0, lt=1e9)] | None = None
    runs: Annotated[int, Field(ge=1, lt=2**31)] | None = None


class Worker(Prompted):
    action: Literal["worker"] = "worker"
    timeout: yaml_files.Span | None = None
    budget: Budget = Budget()


class Interactive(Prompted):
    action: Literal["interactive"]


class Parameter(Section):
    pattern: Annotated[Text, AfterValidator(yaml_files.pattern)]


class Command(Section):
    action: Literal["command"]
    description: Text = ""
    run: Arguments
    params: Annotated[
        dict[Annotated[EntryName, AfterValidator(_own_name)], Parameter], Field(max_length=limits.OPTIONS)
    ] = {}
    timeout: Annotated[yaml_files.Span, AfterValidator(_within_an_hour)] = 600

    @property
    def patterns(self) -> dict[str, str]:
        return {name: parameter.pattern for name, parameter in self.params.items()}

    def announced(self) -> Entry:
        return Entry(action="command", description=self.description, run=self.run, params=self.patterns)


def _chosen_by(key: str, choices: str, default: str | None = None) -> Discriminator:
    return Discriminator(
        # In brackets, so that a tag in a mistake's path can be told from a key.
        lambda data: f"[{data.get(key) or default}]" if isinstance(data, dict) else None,
        custom_error_type="choice",
        custom_error_message=f"Write one of {choices}.",
        custom_error_context={"field": key},
    )


Account = Annotated[
    Annotated[AgentAccount, Tag("[claude-code]")]
    | Annotated[AgentAccount, Tag("[codex]")]
    | Annotated[AcpAccount, Tag("[acp]")]
    | Annotated[CommandAccount, Tag("[command]")],
    _chosen_by("harness", "claude-code, codex, acp or command"),
]
Work = Annotated[
    Annotated[Worker, Tag("[worker]")]
    | Annotated[Interactive, Tag("[interactive]")]
    | Annotated[Command, Tag("[command]")],
    _chosen_by("action", "worker (the default), interactive or command", "worker"),
]


class Rules(Section):
    projects: Annotated[dict[Id, Project], Field(min_length=1)]
    accounts: dict[str, Account] = {}
    max_workers: Annotated[int, Field(ge=1, le=1000)] = 3
    accept_entries: bool = False
    launch: Launch | None = None
    work: dict[EntryName, Work] = {}


_SECTIONS = (Rules, Project, AgentAccount, AcpAccount, CommandAccount, Launch, Worker, Budget, Parameter, Command)
KEYS = sorted({to_camel(name) for section in _SECTIONS for name in section.model_fields})
