"""Checking any implementation against the reference."""
