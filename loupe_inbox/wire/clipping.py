def clipped(text: str, length: int) -> str:
    """At most this long, ending in an ellipsis if it was cut."""
    return text if len(text) <= length else text[: length - 1] + "…"
