"""Runs the jobs in the outbox, on threads or on RQ."""
