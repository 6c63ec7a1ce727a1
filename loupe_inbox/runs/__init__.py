"""The runs of agents, as their host reports them."""
