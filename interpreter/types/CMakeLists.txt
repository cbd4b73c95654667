gomap_layer(types USES source constant)
