"""Graded exercises. ``docs/coursework.md`` is the instructor's page."""
