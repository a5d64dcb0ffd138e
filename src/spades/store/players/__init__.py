"""What is stored of a player beside their games: devices, ratings, the queue, blocks, reports."""
