"""Reading the status of pull requests from GitHub, and taking commands from their comments."""
