include(FetchContent)
FetchContent_Declare(googletest
  GIT_REPOSITORY https://github.com/google/googletest.git
  GIT_TAG v1.17.0
  GIT_SHALLOW ON
  FIND_PACKAGE_ARGS NAMES GTest)
FetchContent_MakeAvailable(googletest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(engine_tests ${test_sources})
target_include_directories(engine_tests PRIVATE .)
target_link_libraries(engine_tests PRIVATE astar GTest::gtest_main)
add_test(NAME engine COMMAND engine_tests --gtest_brief=1)

add_executable(print_traces print_traces.cpp)
target_link_libraries(print_traces PRIVATE astar)

if(ASTAR_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # The parsers are compiled again, with the coverage hooks that steer the fuzzer.
  file(GLOB_RECURSE parser_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/formats/*.cpp)
  add_executable(fuzz_parse_map formats/fuzz_parse_map.cpp ${parser_sources})
  target_compile_options(fuzz_parse_map PRIVATE -fsanitize=fuzzer)
  target_link_options(fuzz_parse_map PRIVATE -fsanitize=fuzzer)
  add_test(NAME fuzz COMMAND fuzz_parse_map -seed=1 -runs=60000 -max_len=400 -len_control=0 -verbosity=0
    -dict=${CMAKE_CURRENT_SOURCE_DIR}/formats/maps.dict)
endif()
