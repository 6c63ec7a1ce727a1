"""The Inbox items section of a card's page."""
