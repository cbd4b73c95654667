package main

import (
	"fmt"
	"reflect"
)

func box[T any]() any {
	type local struct{ v T }
	return local{}
}

func plain[T any]() any {
	type unrelated int
	return func() any { return []unrelated{1} }()
}

type pair[K comparable, V any] struct {
	k K
	v V
}

func (pair[A, _]) zero() any {
	type inner struct{ pair[A, A] }
	type list struct {
		next *list
		inner
	}
	return list{}.inner
}

func main() {
	fmt.Println(box[int]() == box[int](), box[int]() == box[uint]())
	fmt.Println(reflect.TypeOf(plain[int]()) == reflect.TypeOf(plain[string]()))
	type here struct{}
	fmt.Printf("%T %T %T\n", box[[]byte](), plain[error](), pair[string, here]{})
	fmt.Printf("%T %v\n", pair[int8, bool]{}.zero(), pair[int8, bool]{}.zero())
}

// Output:
// true false
// false
// main.local[[]uint8] []main.unrelated[error] main.pair[string,main.here·5]
// main.inner[int8,bool] {{0 0}}
