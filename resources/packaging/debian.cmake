# The Debian package, which holds all that install.cmake installs.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kernelscope)
set(CPACK_PACKAGE_CONTACT "The Kernelscope developers" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Click points onto a canvas, pick a kernel, and watch a kernel perceptron or a
support vector machine learn, step by step. It has a presenter mode and
lessons for a course, and includes the core library for C++.")
# dpkg-shlibdeps finds the libraries. The platform plugins and the fonts are loaded by name.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-stix")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libhwy-dev, qt6-wayland")
include(CPack)
