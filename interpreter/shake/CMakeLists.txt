gomap_layer(shake USES vm)
