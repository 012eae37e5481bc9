set(CMAKE_C_STANDARD 11)

set(ROCDL_BINDGEN_TEST_LLVM /usr/lib/llvm-22 CACHE PATH "The LLVM 22 that the tests compare with")
set(ROCDL_BINDGEN_TEST_RELEASES "${PROJECT_SOURCE_DIR}/.cache/llvm" CACHE PATH
  "Where scripts/fetch-llvm.sh put the other LLVM releases")

if(ROCDL_BINDGEN_FUZZ)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.c)
  foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE rocdl-bindgen-stages)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    target_compile_definitions(${name} PRIVATE TEST_LLVM="${ROCDL_BINDGEN_TEST_LLVM}"
      TEST_RELEASES="${ROCDL_BINDGEN_TEST_RELEASES}")
  endforeach()
  return()
endif()

set(missing_packages)
rocdl_bindgen_find_library(cmocka cmocka.h libcmocka-dev)
find_program(ROCDL_BINDGEN_LIT lit HINTS "${ROCDL_BINDGEN_TEST_LLVM}/bin")
if(NOT ROCDL_BINDGEN_LIT)
  list(APPEND missing_packages llvm-22-tools)
endif()

# The product still builds without the test tools, but ctest must not pass without them.
if(missing_packages)
  list(JOIN missing_packages " " missing_packages)
  message(STATUS "The tests need these packages (Debian's names): ${missing_packages}")
  add_test(NAME missing-packages COMMAND "${CMAKE_COMMAND}" -E echo "Install ${missing_packages}")
  set_tests_properties(missing-packages PROPERTIES WILL_FAIL ON)
  return()
endif()

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(source IN LISTS unit_tests)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE rocdl-bindgen-stages rocdl-bindgen::cmocka)
  target_compile_definitions(${name} PRIVATE TEST_LLVM="${ROCDL_BINDGEN_TEST_LLVM}")
  add_test(NAME unit/${name} COMMAND ${name})
endforeach()

# Loading the sanitizers' libraries and relocating their tables is a tenth of a typical run.
if(ROCDL_BINDGEN_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  target_link_options(rocdl-bindgen PRIVATE -static-libasan -static-libubsan -no-pie)
endif()

add_executable(print-fields tablegen/print_fields.c)
target_link_libraries(print-fields PRIVATE rocdl-bindgen-stages)

add_library(resident MODULE tools/resident.c)
target_compile_definitions(resident PRIVATE _GNU_SOURCE)
target_link_libraries(resident PRIVATE ${CMAKE_DL_LIBS})

function(label_if_found test label pattern)
  file(STRINGS ${test} found REGEX "${pattern}")
  if(found)
    set_property(TEST ${test} APPEND PROPERTY LABELS ${label})
  endif()
endfunction()

# What the lit tests run or install. Each unit test would take another link of the whole program.
add_custom_target(lit-programs)
add_dependencies(lit-programs rocdl-bindgen print-fields resident)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
file(GLOB_RECURSE lit_tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.test)
list(FILTER lit_tests EXCLUDE REGEX "/Inputs/")
foreach(test IN LISTS lit_tests)
  add_test(NAME ${test} COMMAND "${ROCDL_BINDGEN_LIT}" --verbose --skip-test-time-recording
    "${CMAKE_CURRENT_BINARY_DIR}/${test}")
  if(test MATCHES "\\.slow\\.test$")
    set_tests_properties(${test} PROPERTIES LABELS slow COST 100)
  endif()
  # These take minutes, and would end a run on one core if they started late.
  if(test MATCHES "/dialect\\.slow\\.test$")
    set_tests_properties(${test} PROPERTIES COST 200)
  endif()
  label_if_found(${test} releases "%releases|%source|%sarif_schema|%wheel_tools")
  label_if_found(${test} unsanitized "^NO-SANITIZERS:")
  label_if_found(${test} limits-memory "%limit_memory")
endforeach()
