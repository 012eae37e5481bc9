cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES ${LANGUAGE})

if(URL)
  include(FetchContent)
  FetchContent_Declare(rocdl-bindgen GIT_REPOSITORY "${URL}" GIT_TAG main)
  FetchContent_MakeAvailable(rocdl-bindgen)
else()
  find_package(rocdl-bindgen 0.1 REQUIRED)
endif()

rocdl_bindgen_add_tables(tables LLVM "${TREE}" FILTER "\\.(wmma|new)\\.|ballot$"
  INTRINSICS facts TEMPLATES forms)
configure_file(main.c main.${SUFFIX} COPYONLY)
add_executable(user main.${SUFFIX})
target_link_libraries(user PRIVATE tables)

enable_testing()
rocdl_bindgen_add_check(uses LLVM "${TREE}" PATHS kernels TARGETS gfx1100 gfx1101 WAVE 32)
