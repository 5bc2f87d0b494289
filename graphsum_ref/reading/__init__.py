"""From files and folders to documents and clusters."""
