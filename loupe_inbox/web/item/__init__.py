"""One item, as the inbox page and the card section both show it, and its buttons."""
