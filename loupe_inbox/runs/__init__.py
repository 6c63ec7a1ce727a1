"""Bridges, the work that is queued for them, and the runs of agents."""
