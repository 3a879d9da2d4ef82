"""What every part uses: the clock, the settings, the hooks, the display and the signals."""
