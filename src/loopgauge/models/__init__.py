"""One adapter for each provider of language models."""
