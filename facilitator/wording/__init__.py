"""Rules, rulings and changes as sentences, and the catalogues that translate them."""
