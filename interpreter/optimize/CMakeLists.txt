gomap_layer(optimize USES bytecode)
