# One static library a folder, so that using a folder that is not listed here fails to link.
function(mazerace_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(mazerace_${name} STATIC ${sources})
    target_include_directories(mazerace_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(mazerace_${name} PUBLIC ${ARGN})
endfunction()

mazerace_library(core Qt6::Core Qt6::Concurrent)
mazerace_library(search mazerace_core)
mazerace_library(generate mazerace_search)
mazerace_library(analysis mazerace_generate)
mazerace_library(formats mazerace_search Qt6::Gui)
mazerace_library(render mazerace_analysis Qt6::Gui)
mazerace_library(files mazerace_formats mazerace_render Qt6::Svg)
mazerace_library(arguments mazerace_files)
target_compile_definitions(mazerace_arguments PRIVATE MAZERACE_VERSION="${PROJECT_VERSION}")

set(CMAKE_AUTOMOC ON)
mazerace_library(model mazerace_files)
mazerace_library(view mazerace_model Qt6::Widgets)
mazerace_library(window mazerace_view mazerace_arguments Qt6::PrintSupport)
file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*.ui)
qt_wrap_ui(form_headers ${forms})
target_sources(mazerace_window PRIVATE ${form_headers})
target_include_directories(mazerace_window SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(mazerace_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
set(CMAKE_AUTOMOC OFF)

# scripts/translate keeps the .ts files up to date with the sources.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(mazerace_arguments translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

mazerace_library(cli mazerace_arguments)

add_executable(mazerace WIN32 window/main.cpp)
target_link_libraries(mazerace PRIVATE mazerace_window)
add_executable(mazerace-cli cli/main.cpp)
target_link_libraries(mazerace-cli PRIVATE mazerace_cli)
install(TARGETS mazerace mazerace-cli)
