"""Tables: their lobbies, their play and what each audience is owed. Nothing here knows Discord."""
