# One static library a folder. scripts/check-layers reads what each may use from the calls below.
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
mazerace_library(programs mazerace_formats mazerace_generate)
mazerace_library(render mazerace_analysis Qt6::Gui)
mazerace_library(files mazerace_formats mazerace_render Qt6::Svg GIF::GIF)
mazerace_library(books mazerace_files)
mazerace_library(arguments mazerace_books mazerace_programs)
target_compile_definitions(mazerace_arguments PRIVATE MAZERACE_VERSION="${PROJECT_VERSION}")

set(CMAKE_AUTOMOC ON)
mazerace_library(jobs mazerace_core)
mazerace_library(document mazerace_jobs mazerace_files)
mazerace_library(timeline mazerace_jobs mazerace_render)
mazerace_library(teaching mazerace_timeline mazerace_files)
qt_add_resources(mazerace_teaching lessons
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/lessons.lecture)
mazerace_library(play mazerace_timeline)
mazerace_library(storage mazerace_play mazerace_files)
mazerace_library(model mazerace_document mazerace_books mazerace_storage mazerace_teaching)
mazerace_library(tables mazerace_model)
mazerace_library(view mazerace_tables Qt6::Widgets)
mazerace_library(window mazerace_view mazerace_arguments Qt6::PrintSupport)
file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*.ui)
qt_wrap_ui(form_headers ${forms})
target_sources(mazerace_window PRIVATE ${form_headers})
target_include_directories(mazerace_window SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(mazerace_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
qt_add_resources(mazerace_window starters PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/starters/solver.py ${PROJECT_SOURCE_DIR}/resources/starters/solver.cpp)
set(CMAKE_AUTOMOC OFF)

# scripts/translate keeps the .ts files up to date with the sources.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(mazerace_arguments translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

mazerace_library(cli mazerace_arguments mazerace_teaching)

add_executable(mazerace WIN32 MACOSX_BUNDLE window/main.cpp)
target_link_libraries(mazerace PRIVATE mazerace_window)
set_target_properties(mazerace PROPERTIES
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/macos/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
add_executable(mazerace-cli cli/main.cpp)
target_link_libraries(mazerace-cli PRIVATE mazerace_cli)

if(APPLE)
    # The bundle holds all the programs, so that they share its copy of Qt.
    set(programs_folder mazerace.app/Contents/MacOS)
    set(keeper_folder ${programs_folder})
    set(keeper_from_programs ../../..) # where the build leaves it
    set_target_properties(mazerace-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
else()
    set(programs_folder ${CMAKE_INSTALL_BINDIR})
    set(keeper_folder ${CMAKE_INSTALL_LIBEXECDIR}/mazerace)
    set(keeper_from_programs ../${keeper_folder})
endif()
install(TARGETS mazerace mazerace-cli BUNDLE DESTINATION . RUNTIME DESTINATION ${programs_folder})

if(UNIX)
    add_executable(mazerace-keeper keeper/main.cpp)
    add_dependencies(mazerace_programs mazerace-keeper)
    install(TARGETS mazerace-keeper DESTINATION ${keeper_folder})
    target_compile_definitions(mazerace_programs PRIVATE MAZERACE_KEEPER_FOLDER="${keeper_from_programs}")
endif()

if(WIN32 OR APPLE)
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET mazerace FILENAME_VARIABLE deploy_script)
    else()
        qt_generate_deploy_app_script(TARGET mazerace OUTPUT_SCRIPT deploy_script)
    endif()
    install(SCRIPT ${deploy_script})
endif()
