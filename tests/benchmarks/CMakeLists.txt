find_package(Boost REQUIRED)
find_library(LEMON_LIBRARY lemon REQUIRED)

add_executable(EngineBenchmark EngineBenchmark.cpp)
target_link_libraries(EngineBenchmark PRIVATE mazerace_arguments peers)

# LEMON 1.3 does not compile as C++20, so the peers are a library with a plain interface.
add_library(peers STATIC Peers.cpp)
set_target_properties(peers PROPERTIES CXX_STANDARD 17 AUTOMOC OFF)
target_link_libraries(peers PRIVATE Boost::headers ${LEMON_LIBRARY})

add_executable(CommandBenchmark CommandBenchmark.cpp)
target_link_libraries(CommandBenchmark PRIVATE Qt6::Core)

add_executable(WindowBenchmark WindowBenchmark.cpp)
target_link_libraries(WindowBenchmark PRIVATE mazerace_window Qt6::Test)
