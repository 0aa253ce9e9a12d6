"""The ledger of results, and the ratings and records that follow from it."""
