"""What is stored, and how what an earlier release stored is read."""
