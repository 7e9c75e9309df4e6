"""Models of the items. Each is about a metre tall, stands along z and faces -y."""
