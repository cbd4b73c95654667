package main

import (
	"fmt"
	"unsafe"
)

func main() {
	s := struct {
		a int8
		b [3]uint16
		t string
	}{1, [3]uint16{2, 3, 4}, "text"}
	b := unsafe.Add(unsafe.Pointer(&s), unsafe.Offsetof(s.b))
	*(*uint16)(unsafe.Pointer(uintptr(b) + 2)) = 30
	f := 1.0
	fmt.Println(unsafe.Slice((*uint16)(b), int8(3)), *(*uint64)(unsafe.Pointer(&f))>>52)
	fmt.Println(unsafe.String(unsafe.StringData(s.t), 2), *unsafe.SliceData(s.b[2:]), unsafe.Slice((*int)(nil), 0) == nil)
	fmt.Println(*(*int8)(unsafe.Add(b, -2)))
}

// Output:
// [2 30 4] 1023
// te 4 true
// 1
