"""Actions, observations, trajectories and results. Imports nothing else of Loopgauge."""
