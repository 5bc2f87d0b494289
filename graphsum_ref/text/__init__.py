"""From text to sentences and terms. Only this package imports NLTK, and only when it is used."""

from graphsum_ref.text.analyzer import Analyzer, Splitter, TermFunction

__all__ = ["Analyzer", "Splitter", "TermFunction"]
