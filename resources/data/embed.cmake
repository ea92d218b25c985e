# Writes a source file with a function for each table here, as core/data/bundled_tables.h declares them.
set(source "#include \"core/data/bundled_tables.h\"\n")
foreach(table countries digits iris penguins wine)
    set(path ${CMAKE_CURRENT_LIST_DIR}/${table}.csv)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND source "std::string_view kernelscope::bundled::${table}() {\n"
        "    static const unsigned char bytes[] = {${bytes}};\n"
        "    return {reinterpret_cast<const char*>(bytes), sizeof bytes};\n}\n")
endforeach()
set(bundled_tables ${CMAKE_CURRENT_BINARY_DIR}/bundled_tables.cpp)
file(CONFIGURE OUTPUT ${bundled_tables} CONTENT "${source}" @ONLY)
