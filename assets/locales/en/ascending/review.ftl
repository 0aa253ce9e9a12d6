review-partly = -# In a solo scenario I cannot judge luck and decisions reliably, so I leave them out.
