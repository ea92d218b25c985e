# The program with its manual and its desktop files.
target_link_options(kernelscope PRIVATE LINKER:-z,now) # Debian asks for this hardening.
install(TARGETS kernelscope)
install_manual(${CMAKE_INSTALL_DATADIR}/doc/kernelscope)
install(FILES ${packaging}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/kernelscope)

set(manual ${PROJECT_BINARY_DIR}/kernelscope.1)
configure_file(${packaging}/kernelscope.1 ${manual} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${manual}.gz PATHS ${manual} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES ${manual}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

install(FILES ${packaging}/kernelscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${packaging}/kernelscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icon.png RENAME kernelscope.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)

include(${packaging}/debian.cmake)
