# Finds the libraries, and names every missing package in one message.

# Finds a library by its header, as the imported target rocdl-bindgen::<name>.
# Appends `package` to the caller's `missing_packages` when it is not there.
function(rocdl_bindgen_find_library name header package)
  string(MAKE_C_IDENTIFIER "ROCDL_BINDGEN_${name}" variable)
  string(TOUPPER "${variable}" variable)
  find_path(${variable}_INCLUDE_DIR ${header})
  find_library(${variable}_LIBRARY ${name})
  if(NOT ${variable}_INCLUDE_DIR OR NOT ${variable}_LIBRARY)
    set(missing_packages ${missing_packages} ${package} PARENT_SCOPE)
    return()
  endif()
  add_library(rocdl-bindgen::${name} UNKNOWN IMPORTED)
  set_target_properties(rocdl-bindgen::${name} PROPERTIES
    IMPORTED_LOCATION "${${variable}_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${${variable}_INCLUDE_DIR}")
endfunction()

set(missing_packages)
rocdl_bindgen_find_library(yaml yaml.h libyaml-dev)
rocdl_bindgen_find_library(pcre2-8 pcre2.h libpcre2-dev)
rocdl_bindgen_find_library(jansson jansson.h libjansson-dev)

# libclang is loaded at run time, so only its header is needed, and that of 12 or newer will do.
file(GLOB llvm_include_dirs /usr/lib/llvm-*/include /usr/lib*/llvm*/include
  /opt/homebrew/opt/llvm*/include /usr/local/opt/llvm*/include)
list(SORT llvm_include_dirs COMPARE NATURAL ORDER DESCENDING)
find_path(ROCDL_BINDGEN_LIBCLANG_INCLUDE_DIR clang-c/Index.h PATHS ${llvm_include_dirs})
if(NOT ROCDL_BINDGEN_LIBCLANG_INCLUDE_DIR)
  list(APPEND missing_packages libclang-22-dev)
endif()

if(missing_packages)
  list(JOIN missing_packages " " missing_packages)
  message(FATAL_ERROR "rocdl-bindgen needs these packages (Debian's names): ${missing_packages}\n"
    "With Homebrew: brew install libyaml pcre2 jansson llvm")
endif()
