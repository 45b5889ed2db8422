cmake_minimum_required(VERSION 3.24)
project(astar_lab LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(ASTAR_SANITIZE "Build natively with AddressSanitizer and UBSan" OFF)

# A fused multiply-add rounds differently, and traces must be the same on every machine.
add_compile_options(-Wall -Wextra -ffp-contract=off)
include_directories(cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/*.cpp)

if(EMSCRIPTEN)
  # Exceptions are on so that destructors run when memory runs out; see cpp/wasm/out_of_memory.cpp.
  set(flags -O2 -flto -msimd128 -fwasm-exceptions)
  add_executable(engine ${sources})
  target_compile_options(engine PRIVATE ${flags} -DNDEBUG)
  target_link_options(engine PRIVATE ${flags} -lembind --emit-tsd=engine.d.ts
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
    -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore
    # No `new Function`, which a Content Security Policy would block.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
else()
  # A native build is for the tests, so it keeps its assertions even when optimised.
  add_compile_options(-Wpedantic -UNDEBUG)
  if(ASTAR_SANITIZE)
    add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
  endif()
  list(FILTER sources EXCLUDE REGEX "cpp/wasm/")
  add_library(astar ${sources})
  enable_testing()
  add_subdirectory(tests/engine)
endif()
