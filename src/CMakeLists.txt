# One static library a folder, so that using a folder that is not listed here fails to link.
function(mazerace_library name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(mazerace_${name} STATIC ${sources})
    target_include_directories(mazerace_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(mazerace_${name} PUBLIC ${ARGN})
endfunction()

mazerace_library(core Qt6::Core Qt6::Concurrent)
mazerace_library(search mazerace_core)
mazerace_library(generate mazerace_search)
mazerace_library(analysis mazerace_generate)
mazerace_library(render mazerace_analysis Qt6::Gui Qt6::Svg)

set(CMAKE_AUTOMOC ON)
mazerace_library(model mazerace_render)
mazerace_library(view mazerace_model Qt6::Widgets)
