"""Wrong implementations, each with one mistake that people make.

They give the fixed cases their names, and a failed answer is compared with theirs.
"""

from graphsum_ref.conformance.mistakes import matrices, scores, selection, weights
from graphsum_ref.conformance.mistakes.mistake import Mistake

MISTAKES: dict[str, Mistake] = {
    kind().name: kind()
    for module in (weights, matrices, scores, selection)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Mistake) and hasattr(kind, "stage")
}
