"""Looking after what is stored, across features: exporting it, pruning it, and forgetting a name."""
