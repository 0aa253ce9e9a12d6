review-partly = -# In einem Solo-Szenario kann ich Glück und Entscheidungen nicht verlässlich beurteilen und lasse sie darum weg.
