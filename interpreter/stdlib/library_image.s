/* Embeds the output of pack_library; image.h gives its layout. */
        .section .rodata
        .balign 8
        .globl gomapLibraryImage
gomapLibraryImage:
        .incbin "library.image"
        .section .note.GNU-stack, "", %progbits
