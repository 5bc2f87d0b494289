"""The names that options take. No imports, so that ``graphsum --help`` starts at once."""

MODELS = ("gm", "dgm", "single", "lin", "seq1", "seq2", "com")
ENGINES = ("auto", "graph", "factored")
SELECTORS = ("penalty", "concepts")

# Every language of NLTK's Snowball stemmer, with its ISO 639-1 code.
LANGUAGES = {
    "arabic": "ar",
    "danish": "da",
    "dutch": "nl",
    "english": "en",
    "finnish": "fi",
    "french": "fr",
    "german": "de",
    "hungarian": "hu",
    "italian": "it",
    "norwegian": "no",
    "portuguese": "pt",
    "romanian": "ro",
    "russian": "ru",
    "spanish": "es",
    "swedish": "sv",
}
