cmake_minimum_required(VERSION 3.21)

# The wheel and the program take their version from the same line.
file(STRINGS pyproject.toml version_line REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pyproject.toml)

project(rocdl-bindgen
  VERSION ${version}
  DESCRIPTION "C tables, MLIR bindings and checks from LLVM's AMDGPU intrinsics"
  LANGUAGES C)

option(ROCDL_BINDGEN_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ROCDL_BINDGEN_WERROR "Treat compiler warnings as errors" OFF)
option(ROCDL_BINDGEN_SANITIZE "Build with ASan and UBSan" OFF)
option(ROCDL_BINDGEN_FUZZ "Build the libFuzzer targets (needs Clang; implies the sanitizers)" OFF)
option(ROCDL_BINDGEN_LTO "Optimize across files, which slows every link" ${PROJECT_IS_TOP_LEVEL})
set(ROCDL_BINDGEN_STATIC OFF CACHE STRING
  "Link libyaml, PCRE2 and jansson statically, and install their licences: ON, OFF or AUTO")
set(ROCDL_BINDGEN_WITH_LIBCLANG AUTO CACHE STRING
  "Build the features that load libclang, which takes its header: ON, OFF or AUTO")
set(ROCDL_BINDGEN_EXECUTABLE "" CACHE FILEPATH "A built rocdl-bindgen for the CMake functions to run")

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The kind of build" FORCE)
  endif()
endif()

include(cmake/Functions.cmake)
_rocdl_bindgen_list_c_files(c_files "${PROJECT_SOURCE_DIR}/templates" CONFIGURE_DEPENDS)
set_property(GLOBAL PROPERTY ROCDL_BINDGEN_C_FILES ${c_files})

# A parent project that names a program needs only the functions.
if(ROCDL_BINDGEN_EXECUTABLE AND NOT PROJECT_IS_TOP_LEVEL)
  _rocdl_bindgen_import("${ROCDL_BINDGEN_EXECUTABLE}")
  return()
endif()

include(cmake/Dependencies.cmake)
if(ROCDL_BINDGEN_LTO AND NOT ROCDL_BINDGEN_SANITIZE AND NOT ROCDL_BINDGEN_FUZZ)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT has_lto LANGUAGES C)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ${has_lto})
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELWITHDEBINFO ${has_lto})
  string(REPLACE -O2 -O3 CMAKE_C_FLAGS_RELWITHDEBINFO "${CMAKE_C_FLAGS_RELWITHDEBINFO}")
endif()
set(has_manual ${PROJECT_IS_TOP_LEVEL})
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  set(has_manual OFF)
endif()
add_subdirectory(gen)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()

if(ROCDL_BINDGEN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
