"""What a person has chosen, and handing out or erasing what is stored."""
