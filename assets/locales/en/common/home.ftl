feed-title = Results
feed-about = The results of this server's games, and its champions, appear here.
