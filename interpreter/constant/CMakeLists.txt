gomap_layer(constant USES source LINKS gmp.a utf8proc.a)
