"""The program on the owner's machine that starts and resumes agents. It trusts its rule file, and never the server."""
