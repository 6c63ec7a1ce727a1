"""Files on items, responses and replies, kept in the database."""
