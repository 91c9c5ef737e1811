"""Changes to the rules: won, agreed, shared and repealed."""
