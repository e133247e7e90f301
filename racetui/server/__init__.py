"""The game server behind `racetui serve`. Each visitor plays in a worker process, on a pty."""
