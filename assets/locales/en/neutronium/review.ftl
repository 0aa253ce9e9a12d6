review-partly = -# Level 5 alone decides this game, and the levels before it do not foretell the winner. So the review covers level 5 only. With more than two players, the graph tends to overrate the leader.
review-no-cards = 🃏 You hold no cards.
