"""What a printed puzzle and a worksheet say. Nothing here knows of paper."""
