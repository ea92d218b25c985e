set(sources
    command_line.cpp
    class_flags.cpp
    commands.cpp
    console.cpp
    flags.cpp
    homework_commands.cpp
    item_flags.cpp
    language.cpp
    main.cpp
    packaged_fonts.cpp
    terminal_progress.cpp)

# The folder of a package's fonts, as seen from its program.
if(WIN32)
    set(fonts fonts)
elseif(APPLE)
    set(fonts ../Resources/fonts)
else()
    set(fonts ../share/kernelscope/fonts)
endif()

function(add_program target)
    add_executable(${target} ${ARGN} ${sources})
    target_compile_definitions(${target} PRIVATE KERNELSCOPE_VERSION="${PROJECT_VERSION}" KERNELSCOPE_FONTS="${fonts}")
    target_link_libraries(${target} PRIVATE kernelscope_ui)
    join_sources(${target} commands "." -Og)
endfunction()

add_program(kernelscope WIN32 MACOSX_BUNDLE)

# A Windows program either always has a console or never has one, so the program is linked twice. A double-click starts
# kernelscope.exe, and a shell prefers kernelscope.com.
if(WIN32)
    add_program(kernelscope_console)
    set_target_properties(kernelscope_console PROPERTIES OUTPUT_NAME kernelscope SUFFIX .com)
else()
    add_executable(kernelscope_console ALIAS kernelscope)
endif()
