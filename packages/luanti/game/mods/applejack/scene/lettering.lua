-- Paints a sign's texture, in capitals of 5 by 7 pixels.
local import = ...
local text = import("ui/text")

--- A digit in base 32 for each row.
local GLYPHS = {
  A = "ehhvhhh", B = "uhhuhhu", C = "ehggghe", D = "uhhhhhu", E = "vgguggv", F = "vgguggg",
  G = "ehgjhhf", H = "hhhvhhh", I = "e44444e", J = "11111he", K = "hikokih", L = "ggggggv",
  M = "hrllhhh", N = "hppljjh", O = "ehhhhhe", P = "uhhuggg", Q = "ehhhlid", R = "uhhukih",
  S = "fgge11u", T = "v444444", U = "hhhhhhe", V = "hhhhaa4", W = "hhhllrh", X = "hha4ahh",
  Y = "hha4444", Z = "v1248gv", ["0"] = "ehjlphe", ["1"] = "4c4444e", ["2"] = "eh1248v",
  ["3"] = "u11e11u", ["4"] = "hhhv111", ["5"] = "vgu11he", ["6"] = "egguhhe", ["7"] = "v124444",
  ["8"] = "ehhehhe", ["9"] = "ehhf11e", [" "] = "0000000", ["-"] = "000e000", ["."] = "0000004",
  [","] = "0000048", ["'"] = "4400000", ["&"] = "cik8lid", ["!"] = "4444404",
}
local ACCENTED = {
  A = "ÀÁÂÃÄÅàáâãäå", C = "Çç", E = "ÈÉÊËèéêë", I = "ÌÍÎÏìíîï", N = "Ññ",
  O = "ÒÓÔÕÖØòóôõöø", U = "ÙÚÛÜùúûü", Y = "Ýýÿ",
}
for plain, letters in pairs(ACCENTED) do
  for letter in text.characters(letters) do GLYPHS[letter] = GLYPHS[plain] end
end
local HEIGHT, MARGIN, MOST_LETTERS = 13, 4, 40
local BOARD, EDGE, INK = 0xff212833, 0xfff2b544, 0xfff6f0df

--- Returns the texture and how many times as wide as high it is, or nil if a letter is missing.
return function(label)
  local glyphs = {}
  for letter in text.characters(label) do
    local glyph = GLYPHS[letter] or GLYPHS[letter:upper()]
    if not glyph or #glyphs == MOST_LETTERS then return nil end
    table.insert(glyphs, glyph)
  end
  local width, pixels = #glyphs * 6 - 1 + MARGIN * 2, {}
  for y = 0, HEIGHT - 1 do
    for x = 0, width - 1 do
      local is_edge = x == 0 or y == 0 or x == width - 1 or y == HEIGHT - 1
      local glyph, column, row = glyphs[math.floor((x - MARGIN) / 6) + 1], (x - MARGIN) % 6, y - 2
      local bits = glyph and column < 5 and row >= 1 and row <= 7 and tonumber(glyph:sub(row, row), 32)
      local is_ink = bits and math.floor(bits / 2 ^ (4 - column)) % 2 == 1
      table.insert(pixels, is_edge and EDGE or is_ink and INK or BOARD)
    end
  end
  return "[png:" .. core.encode_base64(core.encode_png(width, HEIGHT, pixels)), width / HEIGHT
end
