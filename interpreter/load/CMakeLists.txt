gomap_layer(load USES check syntax)
