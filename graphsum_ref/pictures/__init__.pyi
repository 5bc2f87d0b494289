from .graphs import draw_graph as draw_graph
from .graphs import draw_modalities as draw_modalities
from .graphs import draw_two_layers as draw_two_layers
from .iteration import draw_convergence as draw_convergence
from .iteration import draw_spread as draw_spread
from .matrix import draw_matrix as draw_matrix
from .ranks import draw_rank_changes as draw_rank_changes
from .selection import draw_selection as draw_selection
