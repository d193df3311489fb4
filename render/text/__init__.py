"""Words: the translation catalogue, markup, and names, times and zones as people type them."""
