"""Finding the sentences to translate, and giving a browser its translations."""
