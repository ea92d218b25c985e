# Cross-compiles for 64-bit Windows with Debian's MinGW-w64. The "posix" variant is the one that has std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# A program holds all of its libraries, so it needs no DLL but those of Windows.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

# Libraries come from MinGW and from CMAKE_FIND_ROOT_PATH, never from this Linux.
list(APPEND CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# Qt's moc and rcc run here, so they are this system's own.
file(GLOB host_qt /usr/lib/*/cmake/Qt6CoreTools)
if(host_qt)
    list(GET host_qt 0 host_qt)
    cmake_path(GET host_qt PARENT_PATH host_qt)
    set(QT_HOST_PATH /usr CACHE PATH "")
    set(QT_HOST_PATH_CMAKE_DIR ${host_qt} CACHE PATH "")
endif()
