"""From scores to a summary: the rules, the diversity penalty and concept coverage."""

from graphsum_ref.selection.rules import Budget
from graphsum_ref.selection.summary import Selector, Summary, select

__all__ = ["Budget", "Selector", "Summary", "select"]
