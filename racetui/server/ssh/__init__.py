"""The SSH protocol: connections, sessions and the host key."""
