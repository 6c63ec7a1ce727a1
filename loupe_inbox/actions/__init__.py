"""What a person can do about a card that waits, and doing it."""
