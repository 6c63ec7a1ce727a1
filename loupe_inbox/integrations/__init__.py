"""Approvals for Python agent frameworks. Each module loads its own framework, and no other."""
