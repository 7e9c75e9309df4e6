"""What every character is made of: shapes, clay, cloth, bones and clips. All of it is numpy."""
