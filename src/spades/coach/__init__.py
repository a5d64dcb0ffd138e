"""The coach: hints, and what each move of a finished hand cost."""
