"""An isolated, stateful Python process: the kernel. It knows nothing of tasks."""
