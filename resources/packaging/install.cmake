# The program with its desktop files, and the core library for find_package(Kernelscope).
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(packaging ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS kernelscope)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/kernelscope)
install(FILES ${packaging}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/kernelscope)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/kernelscope
        PATTERN screenshots EXCLUDE)
if(UNIX)
    set(manual ${PROJECT_BINARY_DIR}/kernelscope.1)
    configure_file(${packaging}/kernelscope.1 ${manual} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${manual}.gz PATHS ${manual} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(FILES ${manual}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(UNIX AND NOT APPLE)
    install(FILES ${packaging}/kernelscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${packaging}/kernelscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icon.png RENAME kernelscope.png
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
endif()

set(cmake_files ${CMAKE_INSTALL_LIBDIR}/cmake/Kernelscope)
install(TARGETS kernelscope_core EXPORT KernelscopeTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/core/kernelscope.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT KernelscopeTargets NAMESPACE Kernelscope:: DESTINATION ${cmake_files})
write_basic_package_version_file(${PROJECT_BINARY_DIR}/KernelscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${packaging}/KernelscopeConfig.cmake ${PROJECT_BINARY_DIR}/KernelscopeConfigVersion.cmake
        DESTINATION ${cmake_files})

include(${packaging}/debian.cmake)
