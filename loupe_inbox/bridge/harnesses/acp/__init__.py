"""Any agent that speaks the Agent Client Protocol, with what is particular to some."""
