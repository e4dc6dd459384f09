"""What every tab and dialog builds on."""
