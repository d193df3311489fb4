"""What a game's author imports: `GameCog`, `completes` and `house_options`."""
