"""Items, the asks that hold them, and what people and agents do with both."""
