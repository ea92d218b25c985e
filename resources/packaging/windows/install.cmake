# The two programs, with an icon, a version and a manifest. `make` beside this file adds the fonts and the licences.
enable_language(RC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/kernelscope.rc ${PROJECT_BINARY_DIR}/kernelscope.rc @ONLY)
foreach(program kernelscope kernelscope_console)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/kernelscope.rc)
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endforeach()

install(TARGETS kernelscope kernelscope_console RUNTIME DESTINATION .)
install_manual(.)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)
install(FILES ${packaging}/copyright RENAME kernelscope.txt DESTINATION licences)
