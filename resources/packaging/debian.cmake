# The Debian package, which holds all that install.cmake installs.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kernelscope)
set(CPACK_PACKAGE_CONTACT "The Kernelscope developers" CACHE STRING "The package's maintainer, as Name <address>")
# Debian demands an address. One under .invalid is known to reach nobody.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_PACKAGE_CONTACT}")
if(NOT CPACK_PACKAGE_CONTACT MATCHES "@")
    string(APPEND CPACK_DEBIAN_PACKAGE_MAINTAINER " <nobody@kernelscope.invalid>")
endif()
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_policy.cmake)
set(CPACK_STRIP_PROGRAM ${CMAKE_STRIP})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Click points onto a canvas, pick a kernel, and watch a kernel perceptron or a
support vector machine learn, step by step. It has a presenter mode and
lessons for a course, and includes the core library for C++.")
# dpkg-shlibdeps finds the libraries. The platform plugins and the fonts are loaded by name.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-stix")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libhwy-dev)
include(CPack)
