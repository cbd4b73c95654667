gomap_layer(source LINKS libutf8proc.a)
