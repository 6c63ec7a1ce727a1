"""The pages, and what a host embeds in its own."""
