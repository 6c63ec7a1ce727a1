"""One call to an OpenAI-compatible endpoint, and what it costs. Nothing here touches the database."""

import json
import math
import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from loupe_inbox.core.config import PREFIX, Config
from loupe_inbox.core.messages import message
from loupe_inbox.pilot import prompt
from loupe_inbox.pilot.models import DOLLAR
from loupe_inbox.pilot.prompt import Advice, Case, Unusable
from loupe_inbox.protocol import limits

if TYPE_CHECKING:
    import httpx2

SECONDS = 45.0
REPLY_TOKENS = 2048
GEMINI_REPLY_TOKENS = 8192
"""Gemini thinks unasked, and its thinking counts toward the limit."""
_TEMPLATE_TOKENS = 500
_SMALLEST_CONTEXT = 2048
"""In tokens: the lowest default that Ollama has had."""
_BYTES_THAT_FIT = 3000
"""Our own 1,500 bytes are about 400 tokens, so a prompt this short fits the smallest context, whatever it holds."""
_ABOUT_THE_REQUEST = (400, 404, 413, 422)
"""Other errors are about the operator's account, so only the server's log quotes them."""
_QUOTED = 300

Price = tuple[float, float]
"""Dollars a million tokens, in and out. That is also millionths of a dollar a token."""


@dataclass(frozen=True)
class Model:
    url: str
    key: str | None = field(repr=False)
    name: str
    price: Price
    max_tokens: int | None = None

    @property
    def is_gemini(self) -> bool:
        return "gemini" in self.name.lower()

    @property
    def reply_tokens(self) -> int:
        return self.max_tokens or (GEMINI_REPLY_TOKENS if self.is_gemini else REPLY_TOKENS)


@dataclass(frozen=True)
class Reply:
    cost: int
    advice: Advice | None = None
    fault: str = ""
    """For everyone in the project."""
    detail: str = ""
    """For the server's log alone."""


def what_is_missing(config: Config) -> str | None:
    """What an operator must do before the pilot can call anything."""
    if not (config.pilot_url and config.pilot_model):
        return f"The pilot needs an endpoint. Set {PREFIX}PILOT_URL and {PREFIX}PILOT_MODEL."
    return None


def models(config: Config) -> list[str]:
    return list(filter(None, [config.pilot_model, config.pilot_fallback_model]))


def unpriced(config: Config) -> list[str]:
    return [model for model in models(config) if model not in config.pilot_prices]


def highest_cost(model: Model, case: Case) -> int:
    """No token is shorter than a byte."""
    sent = json.dumps([prompt.messages(case), prompt.schema(case)], ensure_ascii=False).encode()
    return _cost(len(sent) + _TEMPLATE_TOKENS, model.reply_tokens, model.price)


def ask(model: Model, case: Case) -> Reply:
    """When the true cost can't be known, the reply has the highest."""
    import httpx2

    try:
        response = _post(model, case)
    except httpx2.TimeoutException:
        return timed_out(model, case)
    except httpx2.HTTPError as error:
        never_sent = isinstance(error, httpx2.ConnectError)
        return Reply(0 if never_sent else highest_cost(model, case), fault=message("llm.unreachable"))
    return _read_completion(_body(response), model, case) if response.is_success else _read_error(response, model, case)


def timed_out(model: Model, case: Case) -> Reply:
    return Reply(highest_cost(model, case), fault=message("llm.timeout"))


def _post(model: Model, case: Case) -> "httpx2.Response":
    import httpx2

    shape = {"name": "triage", "strict": True, "schema": prompt.schema(case)}
    request = {
        "model": model.name,
        "messages": prompt.messages(case),
        "response_format": {"type": "json_schema", "json_schema": shape},
    }
    # Google warns that a low temperature can send Gemini's thinking into a loop.
    tuning: dict[str, Any] = {"reasoning_effort": "low"} if model.is_gemini else {"temperature": 0}
    tuning["max_tokens"] = model.reply_tokens
    headers = {"Accept": "application/json", "User-Agent": "loupe-inbox"}
    headers |= {"Authorization": f"Bearer {model.key}"} if model.key else {}
    with httpx2.Client(headers=headers, timeout=SECONDS, follow_redirects=False) as http:
        while True:
            response = http.post(f"{model.url.rstrip('/')}/chat/completions", json=request | tuning)
            if (accepted := _without_refused(tuning, response)) == tuning:
                return response
            tuning = accepted


def _without_refused(tuning: dict[str, Any], response: "httpx2.Response") -> dict[str, Any]:
    """Only OpenAI names a refused parameter in `param`. Anthropic, Google and gateways name it in their message."""
    if response.status_code not in (400, 422):
        return tuning
    said = response.text.lower()
    if "max_tokens" in tuning and re.search(r'max_completion_tokens|"param":\s*"max_tokens"', said):
        # OpenAI's reasoning models refuse both. The newer name comes second: a server that ignored it has no limit.
        return {"max_completion_tokens": tuning["max_tokens"]}
    words = {"temperature": ["temperature"], "reasoning_effort": ["reasoning_effort", "thinking"]}
    return {name: value for name, value in tuning.items() if not any(word in said for word in words.get(name, ()))}


def _body(response: "httpx2.Response") -> Any:
    try:
        return json.loads(response.text, parse_constant=str)
    except (ValueError, RecursionError):
        return None


def _read_error(response: "httpx2.Response", model: Model, case: Case) -> Reply:
    status = response.status_code
    # A gateway's error may come after the model has worked.
    cost = highest_cost(model, case) if status >= 500 else 0
    match _body(response):
        case (
            {"error": {"message": str(said)} | str(said)} | [{"error": {"message": str(said)}}] | {"message": str(said)}
        ):
            said = said.replace(model.key, "[the key]") if model.key else said
        case _:
            said = ""
    printable = "".join(each if each.isprintable() else " " for each in said[: 10 * _QUOTED])
    said = limits.clipped(" ".join(printable.split()), _QUOTED)
    if said and status in _ABOUT_THE_REQUEST:
        return Reply(cost, fault=message("llm.refused", status=status, said=said))
    return Reply(cost, fault=message("llm.status", status=status), detail=said)


def _read_completion(body: Any, model: Model, case: Case) -> Reply:
    cost, tokens = _usage(body, model.price) or (highest_cost(model, case), 0)
    sent = sum(len(each["content"].encode()) for each in prompt.messages(case))
    match body:
        case {"choices": [{"finish_reason": "length"}, *_]}:
            return Reply(cost, fault=message("llm.token-limit"))
        case {"choices": [{"message": {"content": str(content)}}, *_]}:
            try:
                advice = prompt.read(content, case)
            except Unusable as fault:
                return Reply(cost, fault=fault.args[0])
            # Ollama makes room by dropping the prompt's start, with our rules and our warning, and does not say so.
            if (sent > _BYTES_THAT_FIT or tokens >= _SMALLEST_CONTEXT) and advice.check_code != case.check_code:
                return Reply(cost, fault=message("llm.prompt-cut"))
            return Reply(cost, advice)
    return Reply(cost, fault=message("llm.no-completion"))


def _usage(body: Any, price: Price) -> tuple[int, int] | None:
    """The cost and the tokens, if the endpoint reports them."""
    match body:
        case {"usage": {"prompt_tokens": int(sent), "completion_tokens": int(got)} as usage} if sent > 0:
            # Gemini's thinking is billed as output, and counted only in the total.
            if isinstance(total := usage.get("total_tokens"), int):
                got = max(got, total - sent)
            billed = usage.get("cost") if isinstance(usage.get("cost"), int | float) else 0
            cost = max(_cost(min(sent, 10**8), min(got, 10**8), price), math.ceil(min(billed, 1000) * DOLLAR))
            return (cost, sent + got) if got > 0 else None
    return None


def _cost(tokens_in: int, tokens_out: int, price: Price) -> int:
    return math.ceil(tokens_in * price[0] + tokens_out * price[1])
