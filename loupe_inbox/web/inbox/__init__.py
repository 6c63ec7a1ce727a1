"""The inbox page: the list of asks, the selected ask, and All inboxes."""
