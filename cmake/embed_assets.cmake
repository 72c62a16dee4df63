# Writes the FILES of FOLDER to OUTPUT as the C table SYMBOL. Run with cmake -P.
set(arrays "")
set(rows "")
set(count 0)
foreach(name ${FILES})
  file(READ ${FOLDER}/${name} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char file${count}[] = {${bytes}0};\n")
  string(APPEND rows "{\"${name}\", (const char *)file${count}, sizeof file${count} - 1},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"base/assets.h\"\n${arrays}"
     "static const asset files[] = {\n${rows}{0}};\n"
     "const asset_folder ${SYMBOL} = {files, ${count}};\n")
