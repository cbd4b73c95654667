if(NOT TARGET gomap_check)
  return()
endif()
gomap_layer(load USES check syntax)
