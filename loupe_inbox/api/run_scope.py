"""A run's token asks, reads and withdraws only as that run's session, whatever its calls say."""

from loupe_inbox.core.actors import Actor
from loupe_inbox.wire import reading
from loupe_inbox.wire.errors import InboxError
from loupe_inbox.wire.inputs import ListInput
from loupe_inbox.wire.reading import InputT


def read(actor: Actor, model: type[InputT], arguments: object) -> InputT:
    own = actor.session_id
    if own is None:
        return reading.read(model, arguments)
    # In a list, the session is a filter and not who is speaking.
    speaks = "session_id" in model.model_fields and model is not ListInput
    if speaks and isinstance(arguments, dict) and arguments.get("sessionId") is None:
        arguments = arguments | {"sessionId": own}
    call = reading.read(model, arguments)
    claimed = {"sessionId": getattr(call, "session_id", None) if speaks else None}
    for field, session_id in (claimed | {"readerSessionId": getattr(call, "reader_session_id", None)}).items():
        if session_id not in (None, own):
            raise InboxError(
                "forbidden", f"This token speaks only as session {own}. Send that, or leave it out.", field
            )
    return call.model_copy(update={"session_id": own}) if speaks else call
