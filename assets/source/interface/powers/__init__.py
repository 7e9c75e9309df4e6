"""The icons of the classes' skills, talents and statuses: embossed motifs over painted light."""
