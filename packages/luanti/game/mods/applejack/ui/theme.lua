-- Colours, and sizes in pixels.
return {
  NIGHT = "#171c24",
  SURFACE = "#212833",
  RAISED = "#2c3543",
  LINE = "#46536a",
  TEXT = "#f3eee2",
  MUTED = "#aab3c0",
  ACCENT = "#f2b544",
  --- By a mood, or a toast's tone.
  MOODS = { good = "#7fcf8a", success = "#7fcf8a", bad = "#ff8e7f", warning = "#ff8e7f", info = "#7fbcf0" },
  LINE_HEIGHT = 20,
  CONTROL_HEIGHT = 32,
  ICON = 32,
  GAP = 8,
}
