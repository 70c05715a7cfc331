"""A live lesson: its plan, its activities, and what each screen may see of it."""
