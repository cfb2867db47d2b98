"""Who answers the agent's questions."""
