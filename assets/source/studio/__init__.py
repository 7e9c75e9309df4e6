"""What every part of the art pipeline shares: the scene, meshes, images and file formats."""
