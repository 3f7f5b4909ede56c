"""From blocks of squares to kingdoms, with their doubts."""
