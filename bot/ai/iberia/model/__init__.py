"""The rules restated on a flat list of numbers, for speed. Tuning compiles this source with Numba."""
