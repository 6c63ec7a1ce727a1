"""Items that Loupe opens and closes by itself, as the board changes."""
