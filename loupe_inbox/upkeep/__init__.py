"""Export, erase, anonymize and prune. Each loops over what the features declare."""
