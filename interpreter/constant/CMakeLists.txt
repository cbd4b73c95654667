gomap_layer(constant USES source LINKS libgmp.a)
