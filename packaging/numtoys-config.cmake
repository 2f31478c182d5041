# What find_package(numtoys) reads. It defines the target numtoys::solver.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/numtoys-targets.cmake")
