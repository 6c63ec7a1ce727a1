"""The shapes that cross HTTP, shared by the server and the client."""
