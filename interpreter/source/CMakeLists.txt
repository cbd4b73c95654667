gomap_layer(source LINKS utf8proc.a)
