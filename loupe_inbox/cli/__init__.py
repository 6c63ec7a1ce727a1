"""The loupe-inbox command."""
