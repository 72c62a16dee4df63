# Turns the .po FILES into the C table in OUTPUT, so that building needs no gettext. Run with
# cmake -P. Strings in a .po file are C strings already: only the keywords around them change.
set(rows "")
foreach(path ${FILES})
  file(READ ${path} text)
  string(REGEX REPLACE "\n#[^\n]*" "" text "\n${text}")
  string(REGEX REPLACE "\nmsgid_plural [^\n]*(\n\"[^\n]*)*" "" text "${text}")
  string(REGEX REPLACE "\nmsgstr(\\[0\\])? " ", " text "${text}")
  string(REPLACE "\nmsgid " "},\n{" text "${text}")
  string(APPEND rows "${text}")
endforeach()
file(WRITE ${OUTPUT} "#include \"base/messages.h\"\n"
     "const translation korean_messages[] = {{\"\", \"\"${rows}},\n{0}};\n")
