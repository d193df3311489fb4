"""Around the World in 80 Days: a race from London to London in the fewest days."""
