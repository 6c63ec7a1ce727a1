"""What a bridge keeps for a session between its runs: its worktree, steps, ports, budget and news."""
