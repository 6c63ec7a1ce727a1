"""The text index. Python makes the terms, so that both databases find the same items in the same order."""
