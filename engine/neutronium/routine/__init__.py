"""Play my routine turns: the order that takes whole turns until one offers a real decision."""
