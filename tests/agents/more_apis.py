"""The APIs by which Gemini CLI and opencode reach the scripted model. Each answer costs 100 tokens in and 10 out."""

import json


class Google:
    def has_tools(self, body):
        return any(each.get("functionDeclarations") for each in body.get("tools", ()))

    def history(self, body):
        return body["contents"]

    def turn(self, body):
        return sum(message["role"] == "model" for message in body["contents"])

    def events(self, step, id):
        if isinstance(step, str):
            parts = [{"text": half} for half in _halves(step)]
        else:
            parts = [{"functionCall": {"name": call.tool, "args": call.input}} for call in calls(step)]
        events = [{"candidates": [{"content": {"role": "model", "parts": [part]}}]} for part in parts]
        events[-1]["candidates"][0]["finishReason"] = "STOP"
        events[-1]["usageMetadata"] = {"promptTokenCount": 100, "candidatesTokenCount": 10, "totalTokenCount": 110}
        return events


class ChatCompletions:
    def has_tools(self, body):
        return bool(body.get("tools"))

    def history(self, body):
        return [message for message in body["messages"] if message["role"] != "system"]

    def turn(self, body):
        return sum(message["role"] == "assistant" for message in body["messages"])

    def events(self, step, id):
        if isinstance(step, str):
            deltas, reason = [{"content": half} for half in _halves(step)], "stop"
        else:
            functions = [{"name": call.tool, "arguments": json.dumps(call.input)} for call in calls(step)]
            made = [{"index": at, "id": f"call_{id}_{at}", "function": each} for at, each in enumerate(functions)]
            deltas, reason = [{"tool_calls": made}], "tool_calls"
        last = {"id": id, "choices": [{"index": 0, "delta": {}, "finish_reason": reason}]}
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
        return [*({"id": id, "choices": [{"index": 0, "delta": each}]} for each in deltas), last | {"usage": usage}]


def _halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]


def calls(step):
    """A list is several calls in one answer."""
    return step if isinstance(step, list) else [step]


APIS = {"/v1beta/models/scripted:streamGenerateContent": Google(), "/v1/chat/completions": ChatCompletions()}
