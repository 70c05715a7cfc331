"""The Lab's calls, each with the record that it takes."""

from bots.lab.trials import Trial
from ui.lab import atlas, compare, fooling, looking, match, steps, stock, training
from ui.serving.calls import Signatures

EXPERIMENTS: Signatures = {
    "lab-steps": (steps.steps_call, steps.PairsCall),
    "lab-matrix": (match.matrix_call, match.MatrixCall),
    "lab-search": (match.search_call, match.SearchCall),
    "lab-look": (looking.look_call, looking.LookCall),
    "lab-map": (atlas.map_call, atlas.MapCall),
    "lab-fool": (fooling.fool_call, Trial),
    "lab-train": (training.train_call, training.TrainCall),
    "lab-compare": (compare.compare_call, steps.PairsCall),
}
SIGNATURES: Signatures = {
    "lab": (stock.stock_call, stock.DeckCall),
    "lab-picture": (stock.picture_call, stock.UploadCall),
    "lab-table": (stock.table_call, stock.TableCall),
    **EXPERIMENTS,
}
