"""Matrix Companion: a play aid for Politics by Other Means and The Balkan League."""
