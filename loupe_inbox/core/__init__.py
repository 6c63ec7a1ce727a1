"""What every feature stands on: state, the database, the project lock, events, the outbox, flags and tokens."""
