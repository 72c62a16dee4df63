# Turns the .po FILES into the C table in OUTPUT, so that building needs no gettext. Run with
# cmake -P. Strings in a .po file are C strings already: only the keywords around them change.
set(rows "")
foreach(path ${FILES})
  file(READ ${path} text)
  string(REGEX REPLACE "\n#[^\n]*" "" text "\n${text}")
  string(REGEX REPLACE "\nmsgid \"\"\nmsgstr \"\"(\n\"[^\n]*)*" "" text "${text}") # the header
  string(REGEX REPLACE "\nmsgid_plural [^\n]*(\n\"[^\n]*)*" "" text "${text}")
  string(REGEX REPLACE "\nmsg(id|str|str\\[0\\]) " " \"\\\\0\"\n" text "${text}")
  string(APPEND rows "${text}")
endforeach()
string(REGEX MATCH "\n\".*" rows "${rows}") # from the first text on
file(WRITE ${OUTPUT} "#include \"base/messages.h\"\n"
     "const char korean_messages[] =${rows} \"\\0\";\n")
