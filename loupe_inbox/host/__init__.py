"""What a host implements and hands over: the board, its snapshots, its ids and signals."""
