"""What the bridge does with the `git` program."""
