"""A session's page."""
