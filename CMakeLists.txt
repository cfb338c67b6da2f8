cmake_minimum_required(VERSION 3.22)
project(Mazerace VERSION 1.0.0 DESCRIPTION "Generate mazes, walk them and race searches" LANGUAGES CXX)

option(MAZERACE_TESTS "Build the tests" ON)
option(MAZERACE_BENCHMARKS "Build the benchmarks, which need Boost.Graph and LEMON" OFF)
option(MAZERACE_WERROR "Treat warnings as errors" OFF)
set(MAZERACE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Gui LinguistTools PrintSupport Svg Widgets)
find_package(GIF 5 REQUIRED)

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_CAST_TO_ASCII)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        $<$<BOOL:${MAZERACE_WERROR}>:-Werror>)
endif()
if(MAZERACE_SANITIZE)
    add_compile_options(-fsanitize=${MAZERACE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${MAZERACE_SANITIZE})
endif()

add_subdirectory(src)
add_subdirectory(resources)

if(MAZERACE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
