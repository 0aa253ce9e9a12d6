"""What every part needs: the transaction, jobs, time, limits, pings and consent."""
