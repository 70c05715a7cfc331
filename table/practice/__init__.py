"""Practice: puzzles for each skill, the daily, drills, ratings and progress."""
