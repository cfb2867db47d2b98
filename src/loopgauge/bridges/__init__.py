"""Outside agents: a Python class, a command, or an MCP client. They run with the user's rights."""
