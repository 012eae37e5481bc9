cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES C CXX)

find_package(MLIR REQUIRED CONFIG)
find_package(rocdl-bindgen REQUIRED)

rocdl_bindgen_add_dialect(dialect LLVM "${TREE}" DIALECT ours FILTER "\\.s\\.barrier$")
add_executable(user main.cpp)
target_link_libraries(user PRIVATE dialect)
