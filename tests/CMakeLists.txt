find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
list(FILTER support EXCLUDE REGEX "TestMain\\.cpp$")
add_library(mazerace_test_support STATIC ${support})
target_include_directories(mazerace_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(mazerace_test_support PUBLIC mazerace_generate Qt6::Test)

set(MAZERACE_PUBLIC_MAZES ${PROJECT_SOURCE_DIR}/../shared/mazes CACHE PATH
    "Public maze files with an expected.tsv; their tests are skipped where there are none")
# The system's own, since a version manager's wrapper takes ten times as long to start.
find_program(MAZERACE_PYTHON NAMES python3 python HINTS /usr/bin REQUIRED)
target_compile_definitions(mazerace_test_support PUBLIC
    MAZERACE_PYTHON="${MAZERACE_PYTHON}"
    MAZERACE_PUBLIC_MAZES="${MAZERACE_PUBLIC_MAZES}"
    MAZERACE_SOURCE="${PROJECT_SOURCE_DIR}"
    MAZERACE_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

if(WIN32)
    file(TO_CMAKE_PATH "$ENV{WINDIR}/Fonts" fonts)
    set(fonts QT_QPA_FONTDIR=${fonts})
endif()

# A folder is one program, and each of its files one test.
function(mazerace_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    file(GLOB headers CONFIGURE_DEPENDS ${folder}/*.h)
    if(NOT UNIX)
        list(FILTER sources EXCLUDE REGEX "FullDiskTest") # it fills the disk by setrlimit
    endif()
    add_executable(${folder}-tests ${sources} ${headers} support/TestMain.cpp)
    target_link_libraries(${folder}-tests PRIVATE mazerace_test_support ${ARGN})
    set_target_properties(${folder}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(NOT MSVC)
        # Optimising the tests themselves doubles their build and gains nothing.
        target_compile_options(${folder}-tests PRIVATE -O0)
    endif()
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${name} COMMAND ${folder}-tests ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=900000;LC_ALL=C.UTF-8;LANGUAGE=en;XDG_CURRENT_DESKTOP=;${fonts}")
    endforeach()
endfunction()

mazerace_tests(core)
mazerace_tests(search)
mazerace_tests(generate)
mazerace_tests(analysis mazerace_books)
mazerace_tests(formats mazerace_files)
mazerace_tests(programs mazerace_programs)
mazerace_tests(render mazerace_render)
mazerace_tests(files mazerace_teaching mazerace_books)
mazerace_tests(jobs mazerace_jobs)
mazerace_tests(teaching mazerace_teaching)
mazerace_tests(model mazerace_tables mazerace_arguments)
mazerace_tests(window mazerace_window)
mazerace_tests(cli mazerace_files)
mazerace_tests(released mazerace_window)

add_dependencies(cli-tests mazerace mazerace-cli)
add_dependencies(window-tests mazerace)
# The longest start first, so that no core is left waiting at the end.
set_tests_properties(CheckingTest PublicMazesTest RandomActionsTest PROPERTIES COST 100)

if(MAZERACE_SANITIZE MATCHES "fuzzer")
    add_executable(ReaderFuzzer formats/ReaderFuzzer.cpp)
    target_link_libraries(ReaderFuzzer PRIVATE mazerace_formats mazerace_test_support)
    target_link_options(ReaderFuzzer PRIVATE -fsanitize=fuzzer)
endif()
# The starter is built here for its warnings, and for clang-tidy.
add_executable(starter ${PROJECT_SOURCE_DIR}/resources/starters/solver.cpp)
set_target_properties(starter PROPERTIES AUTOMOC OFF UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# Never built: it puts the source that only the fuzz preset uses where clang-tidy finds it.
add_library(mazerace_lint_only OBJECT EXCLUDE_FROM_ALL formats/ReaderFuzzer.cpp)
set_target_properties(mazerace_lint_only PROPERTIES AUTOMOC OFF)
target_link_libraries(mazerace_lint_only PRIVATE mazerace_formats mazerace_test_support)

if(MAZERACE_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
