"""The agent's side: one registry of tools, served as MCP, JSON and OpenAPI."""
