gomap_layer(check USES ast types)
