"""A game as something to take away: the diary, the CSV and the chart's figures."""
