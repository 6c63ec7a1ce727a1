"""A coding agent's tool call as an action for `inbox_check`, for the hook, `gate` and the bridge."""
