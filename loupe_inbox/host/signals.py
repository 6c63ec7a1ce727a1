from blinker import Namespace

_signals = Namespace()

item_opened = _signals.signal("item_opened", doc="An item opened. Sent with `project_id` and `item_id`.")
item_replied = _signals.signal("item_replied", doc="An item got a reply. Sent with `project_id` and `item_id`.")
item_closed = _signals.signal(
    "item_closed", doc="An item closed, or its response changed. Sent with `project_id` and `item_id`."
)
ask_closed = _signals.signal("ask_closed", doc="An ask closed. Sent with `project_id`, `ask_id` and `session_id`.")
