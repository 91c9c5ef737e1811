"""Rolls and judgements that need no battle or war."""
