"""What the benchmarks of the running bot share. They read a process's clocks as Linux gives them."""
