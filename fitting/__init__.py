"""Fitting the weights in `src/pua/weights` on a labelled corpus, and validating them by person."""
