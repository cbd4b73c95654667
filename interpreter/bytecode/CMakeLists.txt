gomap_layer(bytecode USES runtime source)
