rulings: [bf2wyl, zvnj35]
definition: they describe a watermark that points to the story
