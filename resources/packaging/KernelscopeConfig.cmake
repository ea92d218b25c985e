# Defines the target Kernelscope::core. It is a static library, so its users link Highway too.
include(CMakeFindDependencyMacro)
find_dependency(hwy CONFIG)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/KernelscopeTargets.cmake)
