"""What happens in a game: each event is proposed, may be replaced, and is seen by triggers."""
