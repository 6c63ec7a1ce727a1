"""A worker's session as a whole: its state, its controls, and what its bridge reports of its worktree."""
