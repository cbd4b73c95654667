find_package(absl REQUIRED)
find_package(benchmark REQUIRED)

add_executable(map_benchmark gomap.cpp peers.cpp)
target_link_libraries(map_benchmark PRIVATE gomap_runtime absl::flat_hash_map benchmark::benchmark_main)
target_compile_options(map_benchmark PRIVATE -O2 -DNDEBUG)
set_target_properties(map_benchmark PROPERTIES UNITY_BUILD OFF)
gomap_warnings(map_benchmark)
