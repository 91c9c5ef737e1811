"""The screens, in Flet. No rule is decided here."""
