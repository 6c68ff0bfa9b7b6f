MEMORY {
  FLASH : ORIGIN = 0, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
ENTRY(reset)

/* The stack has all the RAM, and nothing is mapped below it, so an overflow faults. */
RAM_START = ORIGIN(RAM);
RAM_END = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS {
  .text : { LONG(RAM_END) KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) } > FLASH
  .data : { *(.data .data.* .bss .bss.*) } > RAM
  /DISCARD/ : { *(.ARM.exidx*) }
}
ASSERT(SIZEOF(.data) == 0, "sudokit must have no mutable statics")
