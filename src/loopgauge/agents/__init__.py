"""The built-in agents. They see only what any agent sees."""
