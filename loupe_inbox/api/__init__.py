"""The API for agents: one registry of tools, served as MCP, JSON and OpenAPI."""
