# yaml-language-server: $schema=task.schema.json
task_id: TASK_ID
kind: ambiguous
difficulty: easy

# All that the agent is told. Leave out what you want it to ask about.
description: >-
  Write a function `slug(title)` that turns a title (a `str`) into the last part of a URL: its
  words in lower case, joined by hyphens. A word is a run of letters and digits.
entry_points: [slug]

# Each has a function `check_ID` in checks.py. The seed draws one reading of each.
hidden_constraints:
  - id: accents
    topic: unicode  # a topic of the bank, which brings its own example questions
    readings:       # the most usual first
      plain: Accented letters become plain ones, so that é becomes e.
      kept: Accented letters stay as they are.
    questions:
      - What becomes of a title like "Café au lait"?
  - id: long_titles
    topic: limits
    readings:       # with one reading, it needs a solution in wrong/ that misses it
      forty: A slug is cut to its first 40 characters, and a hyphen left at its end is removed.
    questions:
      - Is there a longest slug?

# What people will also ask, with true answers.
side_topics:
  - topic: empty_input
    answer: A title with no word in it gives an empty string.

# The agent can run these. The reference gives the expected values.
visible_tests:
  - slug("Hello, World!")
  - slug("10 tips  for 2025")

interaction_protocol:
  max_turns: 10
