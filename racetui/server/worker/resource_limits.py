"""Lowering the limits that the system sets on a worker."""

import resource


def lower_limit(kind: int, soft: int, grace: int = 0) -> None:
    """Sets a soft limit, with the hard one `grace` above it. A host's stricter `ulimit` stands."""
    host_soft, host_hard = resource.getrlimit(kind)
    if host_soft != resource.RLIM_INFINITY:
        soft = min(soft, host_soft)
    hard = soft + grace
    if host_hard != resource.RLIM_INFINITY and hard > host_hard:
        soft, hard = max(host_hard - grace, 1), host_hard
    resource.setrlimit(kind, (soft, hard))
