# Embeds the three listings of the Unicode Character Database that tables.cpp reads, without comments and spaces.
find_path(UNICODE_DATA Scripts.txt PATH_SUFFIXES share/unicode share/unicode/ucd REQUIRED
  DOC "The folder of the Unicode Character Database (Debian: unicode-data)")

set(listings "")
foreach(listing extracted/DerivedGeneralCategory Scripts PropList)
  file(READ ${UNICODE_DATA}/${listing}.txt text)
  string(REGEX REPLACE "#[^\n]*| +" "" text "${text}")
  string(REGEX REPLACE "\n\n+" "\n" text "${text}")
  string(APPEND listings "R\"(${text})\",\n")
endforeach()
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/unicode_data/unicode_listings.inc CONTENT "${listings}")
target_include_directories(gomap_stdlib PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/unicode_data)
