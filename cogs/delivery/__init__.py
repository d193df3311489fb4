"""Messages go out: the job runner, the message writer, boards, DMs and notices."""
