"""The Model Context Protocol server, through which assistants can check an answer."""
