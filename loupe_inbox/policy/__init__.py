"""A project's rules for what agents may do, and checking an action against them."""
