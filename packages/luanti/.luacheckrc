std = "lua51"
max_line_length = 120
read_globals = {
  "bit",
  "vector",
  "VoxelArea",
  core = { other_fields = true, fields = { registered_on_chat_messages = { read_only = false } } },
}
