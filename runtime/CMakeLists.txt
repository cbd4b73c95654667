find_library(GOMAP_GC_LIBRARY libgc.a REQUIRED)
gomap_layer(runtime HOT LINKS ${GOMAP_GC_LIBRARY})
