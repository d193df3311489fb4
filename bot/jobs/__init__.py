"""What happens later: the queue of jobs, the scheduler that runs them, timers and outages."""
