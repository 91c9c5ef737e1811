"""All that leans on Flet's private parts, which is why its version is pinned exactly."""
