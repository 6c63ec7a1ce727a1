"""A scripted model on loopback, which speaks each agent's API. A request's history tells its turn."""

import json
from dataclasses import dataclass, field

from werkzeug import Request, Response

from tests.agents import more_apis


@dataclass
class Call:
    """A call of one of the agent's tools. Any other step of a script is the text that ends a turn."""

    tool: str
    input: dict | str = field(default_factory=dict)

    @property
    def in_javascript(self):
        return f"tools[{json.dumps(self.tool)}]({json.dumps(self.input)})"


@dataclass
class Script:
    """What Codex's model writes to make several calls in one answer."""

    code: str


class Model:
    """A WSGI application. A step of `script` may be a function, which runs when its turn comes and returns the step."""

    def __init__(self):
        self.script, self.requests, self.url = [], [], None
        self.to_play = None
        self.failure = None
        """A `Response` for every request, such as that to a wrong key."""

    def play(self, *steps):
        """Instead of `script`: the next requests get these steps, whatever their history."""
        self.to_play = list(steps)

    def __call__(self, environ, start_response):
        request = Request(environ)
        if request.method != "POST" or request.path not in APIS:
            return Response(status=404)(environ, start_response)
        if self.failure:
            return self.failure(environ, start_response)
        body, api = request.get_json(), APIS[request.path]
        events = api.events(self._step(body, api), f"turn_{len(self.requests)}")
        text = "".join(map(_as_sent, events))
        return Response(text, mimetype="text/event-stream")(environ, start_response)

    def heard(self):
        """The whole conversation, as the agent last sent it."""
        return json.dumps(self.requests[-1], ensure_ascii=False)

    def _step(self, body, api):
        if not api.has_tools(body):
            return "A title"
        self.requests.append(api.history(body))
        if self.to_play is None:
            step = next(iter(self.script[api.turn(body) :]), "Done.")
        else:
            step = self.to_play.pop(0) if self.to_play else "Done."
        return step() if callable(step) else step


def _as_sent(event):
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"


class Anthropic:
    def has_tools(self, body):
        return bool(body.get("tools"))

    def history(self, body):
        return body["messages"]

    def turn(self, body):
        return sum(message["role"] == "assistant" for message in body["messages"])

    def events(self, step, id):
        if isinstance(step, str):
            blocks, stop = [({"type": "text", "text": ""}, {"type": "text_delta", "text": step})], "end_turn"
        else:
            blocks, stop = [], "tool_use"
            for at, call in enumerate(more_apis.calls(step)):
                block = {"type": "tool_use", "id": f"toolu_{id}_{at}", "name": call.tool, "input": {}}
                blocks.append((block, {"type": "input_json_delta", "partial_json": json.dumps(call.input)}))
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {"id": f"msg_{id}", "type": "message", "role": "assistant", "model": "scripted", "content": []}
        events = [{"type": "message_start", "message": message | {"usage": usage}}]
        for at, (block, delta) in enumerate(blocks):
            events += [
                {"type": "content_block_start", "index": at, "content_block": block},
                {"type": "content_block_delta", "index": at, "delta": delta},
                {"type": "content_block_stop", "index": at},
            ]
        return [
            *events,
            {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage},
            {"type": "message_stop"},
        ]


class OpenAI:
    def has_tools(self, body):
        return bool(body.get("tools")) or any(item.get("tools") for item in body["input"])

    def history(self, body):
        return [item for item in body["input"] if "tools" not in item]

    def turn(self, body):
        return sum(item.get("type") == "custom_tool_call" or item.get("role") == "assistant" for item in body["input"])

    def events(self, step, id):
        if isinstance(step, str):
            content = [{"type": "output_text", "text": step}]
            item = {"type": "message", "id": f"msg_{id}", "role": "assistant", "content": content}
        else:
            # Codex's default model calls every tool from JavaScript.
            code = step.code if isinstance(step, Script) else f"text(await {step.in_javascript})"
            item = {"type": "custom_tool_call", "call_id": f"call_{id}", "name": "exec", "input": code}
        return [
            {"type": "response.created", "response": {"id": id}},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": {"id": id}},
        ]


APIS = {"/v1/messages": Anthropic(), "/v1/responses": OpenAI(), **more_apis.APIS}
