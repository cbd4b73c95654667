gomap_layer(vm HOT)
