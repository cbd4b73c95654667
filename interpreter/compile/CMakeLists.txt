gomap_layer(compile USES check bytecode optimize)
