"""Finding the people in a list: by what its cells look like, and then by what its headings say.

What the reader knows is data in `files/words/`: `headings.toml` for what a column holds, `lists.toml` for
titles, sections, statuses and running text, `systems.toml` for particular systems, and `given_names.txt` as
evidence only. Its words beyond English are model-translated, and the shapes of other systems' exports are
our own samples, not real exports.
"""
