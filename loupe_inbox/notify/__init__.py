"""Reaching people and runners who are away from the page: notifications and webhooks."""
