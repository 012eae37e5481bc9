cmake_minimum_required(VERSION 3.21)
project(example LANGUAGES C)

find_package(rocdl-bindgen REQUIRED)

rocdl_bindgen_add_tables(amdgcn-tables CONFIG rocdl-bindgen.yaml FILTER "mfma|wmma")
add_executable(pick src/pick.c)
target_link_libraries(pick PRIVATE amdgcn-tables)

enable_testing()
rocdl_bindgen_add_check(intrinsics CONFIG rocdl-bindgen.yaml)
