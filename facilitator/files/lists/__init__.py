"""Finding the people in a list: by what its cells look like, and then by what its headings say."""
