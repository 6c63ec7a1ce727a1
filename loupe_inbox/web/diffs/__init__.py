"""The view of a diff, for a session's changes and for approvals."""
