"""Exit codes. Scripts branch on them, so 2 is left to argparse's usage errors and means nothing else."""

OK = 0
ERROR = 1
REFUSED = 3
STEERED = 4
UNANSWERED = 5
REPLIED = 6
INTERRUPTED = 130
