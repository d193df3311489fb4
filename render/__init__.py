"""Views, moves and events in; words, pictures and controls out."""
