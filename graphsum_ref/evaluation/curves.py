"""Drawing the curves of a sweep."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from graphsum_ref.evaluation.sweeps import Curves
from graphsum_ref.pictures.style import INK, SERIES, finish, literal, new_axes

_SYMBOLS = {"lambda": "λ", "mu": "μ", "eta": "η", "alpha": "α", "pi": "π", "omega": "ω"}
_MARKERS = "osD^"


def draw_curves(curves: Curves, metric: str | None = None, ax: Axes | None = None) -> Axes:
    """Draw one metric, by default the first, with a line for each system."""
    ax, experiment = new_axes(ax), curves.experiment
    metric = metric or experiment.metrics[0]
    is_crowded = len(curves.means) > len(SERIES)
    for k, (name, means) in enumerate(curves.means.items()):
        y = means[:, experiment.metrics.index(metric)]
        # With DGM's twelve settings, the colour shows π and the marker ω.
        colour = SERIES[(k // len(_MARKERS) if is_crowded else k) % len(SERIES)]
        line = {"color": colour, "marker": _MARKERS[k % len(_MARKERS)], "markersize": 4}
        flat = {"color": INK, "linestyle": "--"} if k == len(curves.means) - 1 > 0 else {}
        style = flat if flat and not np.ptp(means, axis=0).any() else line
        ax.plot(curves.values, y, label=literal(name), linewidth=1.2, **style)
    ax.set_xlabel(_SYMBOLS.get(curves.parameter, curves.parameter))
    ax.set_ylabel(f"{metric} {experiment.measure.capitalize()}")
    return finish(ax)


def sweep_figure(panels: Sequence[tuple[str, Curves]]) -> Figure:
    """Draw a row for each named set of curves, with a column for each metric."""
    columns = len(panels[0][1].experiment.metrics)
    figure = Figure(figsize=(4.4 * columns + 2, 3.6 * len(panels)), layout="constrained")
    rows = figure.subplots(len(panels), columns, squeeze=False)
    for (name, curves), axes in zip(panels, rows, strict=True):
        for metric, ax in zip(curves.experiment.metrics, axes, strict=True):
            draw_curves(curves, metric, ax)
        size = f"{curves.clusters} clusters, {curves.experiment.budget.words} words"
        axes[0].set_title(literal(f"{name} ({size})", 60), loc="left", fontsize=10)
        axes[-1].legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize=8, frameon=False)
    return figure
