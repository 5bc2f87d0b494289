"""The report: one HTML page that needs no server. Python computes it; the page only shows it."""
