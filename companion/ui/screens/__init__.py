"""A module per screen. Each is a function from the app and its route to a `Screen`."""
