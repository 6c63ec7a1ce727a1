"""The host, the data, the person and the peers that several benchmarks use."""
