"""Pipelines: from a card to merged code, with checks, fix rounds and gates."""
