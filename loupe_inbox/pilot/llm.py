"""One call to an OpenAI-compatible endpoint, and what it costs. Nothing here touches the database."""

import json
import math
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from loupe_inbox.core.config import PREFIX, Config
from loupe_inbox.core.messages import message
from loupe_inbox.pilot import prompt
from loupe_inbox.pilot.models import DOLLAR
from loupe_inbox.pilot.prompt import Advice, Case, Unusable

if TYPE_CHECKING:
    from openai import OpenAI

SECONDS = 45.0
MOST_TOKENS = 2048
"""Of a reply, with room for a model that thinks first."""
_TEMPLATE_TOKENS = 500

Price = tuple[float, float]
"""Dollars a million tokens, in and out. That is also millionths of a dollar a token."""


@dataclass(frozen=True)
class Reply:
    cost: int
    advice: Advice | None = None
    fault: str = ""


def what_is_missing(config: Config) -> str | None:
    """What an operator must do before the pilot can call anything."""
    if not find_spec("openai"):
        return "The pilot needs one more library. Run `pip install 'loupe-inbox[pilot]'`, and restart."
    if not (config.pilot_url and config.pilot_model):
        return f"The pilot needs an endpoint. Set {PREFIX}PILOT_URL and {PREFIX}PILOT_MODEL."
    return None


def load() -> None:
    """Import the library, which takes a second or two, before a call's time limit starts."""
    import_module("openai.resources.chat")


def models(config: Config) -> list[str]:
    return list(filter(None, [config.pilot_model, config.pilot_fallback_model]))


def unpriced(config: Config) -> list[str]:
    return [model for model in models(config) if model not in config.pilot_prices]


def highest_cost(case: Case, price: Price) -> int:
    """No token is shorter than a byte."""
    sent = json.dumps([prompt.messages(case), prompt.schema(case)], ensure_ascii=False).encode()
    return _cost(len(sent) + _TEMPLATE_TOKENS, MOST_TOKENS, price)


def ask(url: str, key: str | None, model: str, price: Price, case: Case) -> Reply:
    """When the true cost can't be known, the reply has the highest."""
    import openai

    http = openai.DefaultHttpxClient(follow_redirects=False)
    try:
        with openai.OpenAI(
            base_url=url, api_key=key or "none", max_retries=0, timeout=SECONDS, http_client=http
        ) as api:
            return _parse_reply(_complete(api, key, model, case), case, price)
    except openai.APITimeoutError:
        return timed_out(case, price)
    except openai.APIStatusError as error:
        # A gateway's error may come after the model has worked.
        cost = highest_cost(case, price) if error.status_code >= 500 else 0
        return Reply(cost, fault=message("llm.status", status=error.status_code))
    except openai.APIConnectionError as error:
        never_sent = type(error.__cause__).__name__ == "ConnectError"
        return Reply(0 if never_sent else highest_cost(case, price), fault=message("llm.unreachable"))


def timed_out(case: Case, price: Price) -> Reply:
    return Reply(highest_cost(case, price), fault=message("llm.timeout"))


def _complete(api: "OpenAI", key: str | None, model: str, case: Case) -> str:
    from openai import BadRequestError

    shape: Any = {"name": "triage", "strict": True, "schema": prompt.schema(case)}
    request: dict[str, Any] = {
        "model": model,
        "messages": prompt.messages(case),
        "response_format": {"type": "json_schema", "json_schema": shape},
        "extra_headers": _headers(api, key),
    }
    create = api.chat.completions.with_raw_response.create
    try:
        return create(**request, temperature=0, max_tokens=MOST_TOKENS).http_response.text
    except BadRequestError as error:
        if error.param not in ("max_tokens", "temperature"):
            raise
    # OpenAI's reasoning models refuse both. The newer name comes second, since a server that ignored it has no limit.
    return create(**request, max_completion_tokens=MOST_TOKENS).http_response.text


def _headers(api: "OpenAI", key: str | None) -> dict[str, Any]:
    """Left to itself the library would send the account and the custom headers of the host's own use of OpenAI."""
    from openai import Omit

    ours = {
        "Accept": "application/json",
        "Content-Type": "application/json",
        "User-Agent": "loupe-inbox",
        "Authorization": f"Bearer {key}" if key else Omit(),
    }
    return {name: Omit() for name in api.default_headers if name not in ours} | ours


def _parse_reply(text: str, case: Case, price: Price) -> Reply:
    try:
        body = json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        body = None
    match body:
        case {"usage": {"prompt_tokens": int(sent), "completion_tokens": int(got)} as usage} if sent > 0 and got > 0:
            billed = usage.get("cost") if isinstance(usage.get("cost"), int | float) else 0
            cost = max(_cost(min(sent, 10**8), min(got, 10**8), price), math.ceil(min(billed, 1000) * DOLLAR))
        case _:
            cost = highest_cost(case, price)
    match body:
        case {"choices": [{"finish_reason": "length"}, *_]}:
            return Reply(cost, fault=message("llm.token-limit"))
        case {"choices": [{"message": {"content": str(content)}}, *_]}:
            try:
                return Reply(cost, prompt.read(content, case))
            except Unusable as fault:
                return Reply(cost, fault=fault.args[0])
    return Reply(cost, fault=message("llm.no-completion"))


def _cost(tokens_in: int, tokens_out: int, price: Price) -> int:
    return math.ceil(tokens_in * price[0] + tokens_out * price[1])
