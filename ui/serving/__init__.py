"""The server: its start, its gate, and the routes that screens call."""
