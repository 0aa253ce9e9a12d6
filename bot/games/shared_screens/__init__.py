"""The screens that every game has, such as the lobby, the board's frame and the replay."""
