gomap_layer(ast USES source)
