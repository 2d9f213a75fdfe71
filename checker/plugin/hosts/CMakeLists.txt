# Builds the C host against an installed Provost.
cmake_minimum_required(VERSION 3.16)
project(ProvostHost LANGUAGES C)

find_package(Provost REQUIRED)
add_executable(host host.c)
target_link_libraries(host PRIVATE Provost::provost)
