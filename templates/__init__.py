"""The inbox's templates. A host overrides any of them by name."""
