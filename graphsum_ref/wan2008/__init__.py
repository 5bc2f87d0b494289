"""Wan (EMNLP 2008), "An Exploration of Document Impact on Graph-Based Multi-Document
Summarization": generic summaries.
"""

from graphsum_ref.wan2008.equations import (
    eq01_cosine,
    eq02_affinity_matrix,
    eq03_row_normalize,
    eq04_score_step,
    eq05_fixed_point,
    eq06_conditional_affinity,
    eq07_conditional_matrix,
    eq08_pi_cosine,
    eq09_pi_average,
    eq10_omega_lead,
    eq11_omega_linear,
    eq12_omega_reciprocal,
    eq13_omega_cosine,
    eq14_rouge_n,
)
from graphsum_ref.wan2008.models import BasicGraph, DocumentGraph

__all__ = [
    "BasicGraph",
    "DocumentGraph",
    "eq01_cosine",
    "eq02_affinity_matrix",
    "eq03_row_normalize",
    "eq04_score_step",
    "eq05_fixed_point",
    "eq06_conditional_affinity",
    "eq07_conditional_matrix",
    "eq08_pi_cosine",
    "eq09_pi_average",
    "eq10_omega_lead",
    "eq11_omega_linear",
    "eq12_omega_reciprocal",
    "eq13_omega_cosine",
    "eq14_rouge_n",
]
