cmake_minimum_required(VERSION 3.21)
project(XorExample LANGUAGES CXX)

find_package(Kernelscope 0.1 REQUIRED)
add_executable(xor xor.cpp)
target_link_libraries(xor PRIVATE Kernelscope::core)
